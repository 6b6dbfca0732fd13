"""Cards and Table, with small pictures and decks that the tests make."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from solonqt.core.cards import RANKS, SUITS
from solonqt.storage.profile import Profile
from solonqt.table.decks.kept import Kind, forget, kept, kept_file
from solonqt.table.layout.look import Look
from solonqt.window.sound.player import Sound
from solonqt.window.widgets import plaques

RED = QColor("#ff0000")


@pytest.fixture(autouse=True)
def no_installed_decks(monkeypatch):
    monkeypatch.setattr("solonqt.window.dialogs.appearance.dialog.find_decks", list)


@pytest.fixture
def picture(tmp_path):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(RED)
    image.save(path := str(tmp_path / "red.png"))
    return path


@pytest.fixture
def deck(tmp_path):
    """Its cards are taller than ours."""
    (folder := tmp_path / "Stripes").mkdir()
    for order, name in enumerate(rank + suit for rank in RANKS for suit in SUITS):
        image = QImage(100, 160, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.fillRect(QRect(20, 20, 60, 10 + 2 * order), Qt.GlobalColor.black)
        image.save(str(folder / f"{name}.png"))
    return folder


def open_dialog(player):
    player.commands.deck.trigger()
    QApplication.processEvents()
    return player.dialog


def turn_to(dialog, widget):
    dialog.tabs.setCurrentWidget(widget.parentWidget())
    QApplication.processEvents()


def click(dialog, view, label):
    turn_to(dialog, view)
    (item,) = view.findItems(label, Qt.MatchFlag.MatchExactly)
    view.setCurrentItem(item)


def browse(player, button, path):
    dialog = player.dialog
    turn_to(dialog, button)
    button.click()
    chooser = player.dialog
    assert isinstance(chooser, QFileDialog)
    chooser.selectFile(str(path))
    chooser.accept()


def wait_for_files(player, dialog):
    player.wait_for(lambda: not any(each.awaited for each in dialog.galleries.values()))


def table_colour(player):
    return player.view.viewport().grab().toImage().pixelColor(2, player.view.height() // 2)


def test_each_choice_shows_at_once_in_the_preview_and_ok_stores_it(player):
    dialog, previews = open_dialog(player), []
    for choose in (
        lambda: None,
        dialog.four_colour.click,
        dialog.large_print.click,
        lambda: click(dialog, dialog.backs, "Owl"),
        lambda: click(dialog, dialog.felts, "Oak"),
    ):
        choose()
        preview = dialog.preview.grab().toImage()
        assert preview not in previews
        previews.append(preview)
    click(dialog, dialog.celebrations, "Fireworks")
    player.press("Return")

    stored = Profile(read_only=True).preferences
    assert Look.stored(stored) == player.view.look == Look("owl", "oak", True, True, speed="off")
    assert stored.celebration == "fireworks"


def test_cancel_puts_the_table_back_and_stores_nothing(player):
    look, colour, dialog = player.view.look, table_colour(player), open_dialog(player)
    click(dialog, dialog.felts, "Claret")
    click(dialog, dialog.celebrations, "Confetti")
    assert table_colour(player) != colour
    player.press("Escape")
    assert (player.view.look, table_colour(player)) == (look, colour)
    assert (Look.stored(player.preferences), player.preferences.celebration) == (look, "cascade")


def test_the_preview_plays_a_celebration_only_on_its_tab_and_with_animation(launch):
    player = launch(speed="fast")
    dialog = open_dialog(player)
    click(dialog, dialog.celebrations, "Confetti")
    assert dialog.preview.celebration.isVisible() and not dialog.no_animation.isVisible()
    turn_to(dialog, dialog.faces)
    assert dialog.preview.celebration is None
    dialog.reject()

    player.commands.speed_off.trigger()
    dialog = open_dialog(player)
    click(dialog, dialog.celebrations, "Confetti")
    assert dialog.preview.celebration is None and dialog.no_animation.isVisible()


def test_the_volume_is_tried_at_once_and_then_used_for_moves(player, monkeypatch):
    played = []
    monkeypatch.setattr(Sound, "play", lambda _, name, volume: played.append(volume))
    dialog = open_dialog(player)
    for _ in range(2):
        QTest.keyClick(dialog.volume, Qt.Key.Key_Left)
    assert played == [90, 80]
    player.press("Return")
    played.clear()
    player.press("d")
    assert player.commands.sound.isChecked() and played == [80]


def test_ok_waits_for_a_picture_and_the_game_does_without_it_once_it_is_deleted(
    player, picture, tmp_path
):
    dialog = open_dialog(player)
    browse(player, dialog.add_felt, picture)
    dialog.accept()
    assert dialog.status.text() == "Reading the picture..."
    player.wait_for(lambda: not player.dialog)
    assert player.preferences.felt == picture
    assert table_colour(player).red() > 190 > 20 > table_colour(player).green()

    (tmp_path / "red.png").unlink()
    player.wait_for(lambda: player.table.message)
    assert "red.png is no longer there" in player.table.message
    assert player.preferences.felt == player.view.look.felt == "green"


def test_a_damaged_picture_is_refused_with_the_cause_and_the_dialog_stays(player, tmp_path):
    (path := tmp_path / "<b>torn.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    dialog = open_dialog(player)
    browse(player, dialog.add_back, path)
    dialog.accept()
    wait_for_files(player, dialog)
    assert dialog.status.text() == "<b>torn.png is damaged, or is not a picture."
    assert dialog.isVisible() and dialog.look == player.view.look == Look(speed="off")
    assert dialog.status.grab().toImage().pixelColor(1, 1) == plaques.RED
    click(dialog, dialog.backs, "Owl")
    assert dialog.status.text() == ""
    assert dialog.status.grab().toImage().pixelColor(1, 1) != plaques.RED


def test_a_start_with_pictures_that_are_gone_or_spoilt_shows_the_usual_table(launch, picture):
    usual = launch().view.viewport().grab().toImage().copy(0, 300, 4, 100)
    kept_file(Kind.PICTURE, picture).parent.mkdir(parents=True, exist_ok=True)
    kept_file(Kind.PICTURE, picture).write_bytes(b"{spoilt")
    forget()
    player = launch(felt=picture, back=picture + ".gone", face=picture + ".gone", card_size=-3)
    assert player.view.viewport().grab().toImage().copy(0, 300, 4, 100) == usual
    assert open_dialog(player).faces.currentItem().text() == "red.png.gone"


def test_an_added_deck_keeps_its_shape_is_listed_next_time_and_can_be_removed(player, deck):
    dialog = open_dialog(player)
    browse(player, dialog.add_deck, deck / "QH.png")
    wait_for_files(player, dialog)
    assert dialog.faces.currentItem().text() == "Stripes" and not dialog.four_colour.isEnabled()
    dialog.accept()
    card = player.view.plan.card
    assert card.height() / card.width() == pytest.approx(1.6, abs=0.02)

    dialog = open_dialog(player)
    assert dialog.faces.currentItem().text() == "Stripes"
    dialog.remove_deck.click()
    assert dialog.faces.currentItem().text() == "Classic"
    dialog.accept()
    assert (player.preferences.added_decks, player.view.look.face) == ([], "classic")
    assert len(list(deck.iterdir())) == 52


def test_listed_decks_get_their_pictures_unasked_and_a_chosen_one_shows_its_progress(
    launch, deck, tmp_path
):
    def picture_in(row):
        return dialog.faces.item(row).icon().pixmap(dialog.faces.iconSize()).toImage()

    player = launch(added_decks=[str(tmp_path / "Gone"), str(deck)])
    dialog = open_dialog(player)
    player.wait_for(lambda: picture_in(3) != picture_in(2))
    sample = picture_in(3)
    assert sample.pixelColor(sample.width() // 4, sample.height() * 3 // 4) == QColor("white")
    assert (dialog.status.text(), kept(Kind.DECK, str(deck))) == ("", None)
    assert not dialog.progress.isVisible()

    shares = []
    dialog.progress.valueChanged.connect(shares.append)
    click(dialog, dialog.faces, "Stripes")
    assert dialog.progress.isVisible() and dialog.status.text() == "Drawing the cards..."
    wait_for_files(player, dialog)
    assert shares[-2:] == [100, 0] and not dialog.progress.isVisible()


def test_the_arrow_keys_get_past_a_deck_that_is_refused(launch, deck, tmp_path):
    (deck / "QH.png").unlink()
    player = launch(added_decks=[str(deck), str(tmp_path / "Next")])
    dialog = open_dialog(player)
    click(dialog, dialog.faces, "Stripes")
    wait_for_files(player, dialog)
    assert dialog.status.text() == "Missing from this deck: queen of hearts."
    assert dialog.look.face == "classic" and not dialog.faces.selectedItems()
    player.press("Down")
    assert dialog.faces.currentItem().text() == "Next"
