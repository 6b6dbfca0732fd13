from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from solonqt.games import GAMES
from solonqt.records import RecordError, read_file, write_record
from tests.core.tables import DATA
from tests.window.player import LEFT

GOLF = "solonqt 1\ngame: golf\ndeal: 112\n"


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def name_file(player, path):
    player.dialog.selectFile(str(path))
    player.dialog.accept()


def test_a_game_is_saved_and_opened_again_as_the_players_own(player, tmp_path):
    player.press("3", "f", "Ctrl+S")
    name_file(player, tmp_path / "mine")
    assert read_file(tmp_path / "mine.solon").attempt.history.moves == player.session.history.moves

    player.press("d", "Ctrl+O")
    name_file(player, tmp_path / "mine.solon")
    assert (player.made, player.session.attempt.practice) == ("3-F", False)
    assert player.record() == (0, 0)


def test_copy_puts_the_record_on_the_clipboard(player):
    player.press("3", "f", "Ctrl+C")
    assert (
        QApplication.clipboard()
        .text()
        .startswith("solonqt 1\nmove-count: 1\ngame: klondike\ndeal: 24\n")
    )


def test_a_pasted_game_with_moves_is_practice(player):
    paste(player, GOLF + "moves: 7-F")
    assert (player.made, player.status.mode.text()) == ("7-F", "Practice")


def test_a_pasted_game_asks_before_it_replaces_one_in_play(player):
    player.press("d")
    paste(player, "solonqt 1\ngame: klondike\ndeal: 5")
    player.press("y")
    assert (player.session.history.deal, player.record()) == (5, (1, 0))


def test_pasted_practice_sets_the_game_aside_and_the_table_offers_it_back(player):
    player.press("d")
    paste(player, "solonqt 1\ngame: klondike\ndeal: 5\nmoves: S-S")
    assert "Your Klondike game is waiting: Ctrl+B returns to it." in player.message
    assert player.commands.go_back.text() == "&Back to Klondike #24"
    player.table.message_buttons[0].click()
    assert (player.session.history.deal, player.made, player.record()) == (24, "S-S", (0, 0))
    assert not player.commands.go_back.isVisible()


def test_a_game_given_by_its_cards_has_a_title_and_a_file_name(player, tmp_path):
    cards = " ".join(map(str, GAMES["golf"]().shuffled(7)))
    paste(player, f"solonqt 1\ngame: golf\npack: {cards}")
    assert player.window.windowTitle() == "Golf (given cards) - SolonQt"
    player.press("d", "Ctrl+S")
    assert player.dialog.selectedFiles()[0].endswith("golf-game.solon")
    name_file(player, tmp_path / "cards")
    assert read_file(tmp_path / "cards.solon").attempt.history.state == player.session.state


def test_select_deal_takes_the_title_of_any_game(player):
    player.press("Ctrl+G", *"Golf #906", "Return")
    assert player.window.windowTitle() == "Golf #906 - SolonQt"


def test_a_wrong_record_names_its_move_and_leaves_the_game(player):
    player.press("d")
    paste(player, GOLF + "moves: 7-F 1-2")
    assert "1-2" in player.question
    assert player.made == "S-S"


def test_a_file_name_stays_plain_text(player, tmp_path):
    player.parts.records.open_file(tmp_path / "<b>{lost}&amp;.solon")
    assert "<b>{lost}&amp;.solon" in player.question
    assert player.dialog.textFormat() == Qt.TextFormat.PlainText


def test_a_file_dropped_on_the_table_opens(player, tmp_path):
    (tmp_path / "golf.solon").write_text(GOLF, encoding="utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "golf.solon"))])
    how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)

    QApplication.sendEvent(player.window.windowHandle(), QDragEnterEvent(QPoint(300, 300), *how))
    QApplication.sendEvent(player.window.windowHandle(), QDropEvent(QPointF(300, 300), *how))

    assert player.window.windowTitle() == "Golf #112 - SolonQt"


def test_a_damaged_save_is_reported_once_the_window_is_up(launch, home):
    home.mkdir()
    (home / "current.solon").write_text(GOLF + "moves: 7-F 5-F 4-\0\0\0")
    player = launch()
    player.wait_for(lambda: player.question)
    assert "current.solon" in player.question
    assert player.made == "7-F 5-F"


def test_a_report_card_goes_to_the_hall_of_fame(player):
    player.parts.records.open_file(DATA / "format-1.soloncard")
    assert player.dialog.windowTitle() == "Import Report Cards"
    assert player.dialog.parent().windowTitle() == "Hall of Fame"


def test_a_saved_game_that_is_cut_at_any_line_end_is_noticed(player, tmp_path):
    player.press(*"d" * 16, "u")
    lines = write_record(player.session.attempt).splitlines(keepends=True)
    for kept in range(1, len(lines)):
        (tmp_path / "cut.solon").write_text("".join(lines[:kept]))
        try:
            warnings = read_file(tmp_path / "cut.solon").warnings
        except RecordError:
            assert not any(line.startswith("deal") for line in lines[:kept])
        else:
            assert "cut short" in str(warnings[0])
