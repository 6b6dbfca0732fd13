"""The toolbar, the View menu's switches and the status bar."""

import random

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from solonqt.storage.profile import Profile
from solonqt.table.scene.highlights import Highlight
from solonqt.window.placement import first_size
from tests.window.finger import Finger
from tests.window.player import LEFT
from tests.window.test_storms import Storm


def settle(player, width=None):
    if width:
        player.window.resize(width, 600)
    for _ in range(3):
        QApplication.processEvents()


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def click(widget):
    QTest.mouseClick(widget.window().windowHandle(), LEFT, pos=middle(widget))


@pytest.mark.parametrize("way", ["mouse", "touch"])
def test_a_whole_game_with_undo_a_hint_and_the_next_deal_needs_no_menu(player, way):
    finger = Finger(player)
    move_by, press = (
        (player.drag_move, click) if way == "mouse" else (finger.move, finger.tap_widget)
    )
    buttons, commands = player.window.toolbar.buttons, player.commands
    first, *rest = player.start_known_win("klondike")
    won_deal = player.session.history.deal

    move_by(first)
    press(buttons[commands.undo])
    assert player.made == ""
    press(buttons[commands.redo])
    press(buttons[commands.hint])
    player.wait_for(lambda: player.table.message)
    assert player.view.highlights.spots[Highlight.HINT]
    while not player.session.can_finish:
        move_by(rest.pop(0))
    assert player.message == player.table.message == "The rest of this game can play itself."
    press(*player.table.message_buttons)
    player.wait_for(lambda: player.question)
    press(player.dialog.onward)

    assert player.record() == (1, 1)
    assert (player.made, player.dialog) == ("", None)
    assert player.session.history.deal != won_deal


def test_send_up_plays_what_can_go_up_and_is_grey_otherwise(player):
    button = player.window.toolbar.buttons[player.commands.send_up]
    click(button)
    assert player.made.startswith("3-F")
    assert not button.isEnabled()


def test_passing_over_a_button_leaves_the_message(player):
    player.press("1", "2")
    refusal, surface = player.message, player.window.windowHandle()
    QTest.mouseMove(surface, middle(player.window.toolbar.buttons[player.commands.hint]))
    QTest.mouseMove(surface, middle(player.table))
    assert player.message == refusal != ""


@pytest.mark.parametrize("width", [640, 900])
def test_every_button_has_an_icon_a_key_and_room_for_a_finger(player, width):
    settle(player, width)
    for action, button in player.window.toolbar.buttons.items():
        assert button.isVisible() and min(button.size().toTuple()) >= 44
        assert not action.icon().pixmap(28).isNull()
        assert action.shortcut() or "\t" in action.text()
        assert "&" not in button.text()


def test_the_mouses_back_and_forward_buttons_undo_and_redo(player):
    surface, buttons = player.window.windowHandle(), Qt.MouseButton
    player.press("d", "d", "d")
    QTest.mouseDClick(surface, buttons.BackButton, pos=middle(player.table))
    assert player.made == "S-S"
    QTest.mouseClick(surface, buttons.ForwardButton, pos=middle(player.status))
    assert player.made == "S-S S-S"


def test_view_hides_the_toolbar_the_prompts_and_the_numbers_for_good(launch):
    player = launch()
    commands = player.commands
    for action in (commands.show_toolbar, commands.show_prompts, commands.show_numbers):
        action.trigger()
    player.window.close()

    player = launch()
    assert not any(each.isVisible() for each in (player.window.toolbar, player.status.prompt))
    assert not [name for name in player.view.markings.texts() if name.startswith("key")]
    player.commands.show_toolbar.trigger()
    assert player.window.toolbar.isVisible() and Profile(read_only=True).preferences.toolbar


def test_without_prompts_escape_still_asks_and_typing_still_shows(player):
    player.commands.show_prompts.trigger()
    player.press("d", "Escape")
    assert player.question.startswith("End this game?")
    player.press("Return", "3")
    assert player.status.prompt.isVisible()
    player.press("f")
    assert (player.made, player.status.prompt.isVisible()) == ("S-S 3-F", False)


@pytest.mark.parametrize(
    ("width", "prompts", "rows"), [(1300, True, 1), (640, True, 2), (640, False, 1)]
)
def test_the_status_bar_takes_one_row_where_it_fits(player, width, prompts, rows):
    player.commands.show_prompts.setChecked(prompts)
    settle(player, width)
    assert player.status.height() // player.status.time.height() == rows
    assert player.status.keys.fits(player.status.keys.text())


@pytest.mark.parametrize("width", [640, 1300])
@pytest.mark.parametrize("words", [1, 12, 90])
def test_no_message_is_cut_off_or_moves_the_cards(player, width, words):
    settle(player, width)
    status, text, table = player.status, " ".join(["word"] * words), player.table.size()
    status.showMessage(text)
    settle(player)

    if status.message.text():
        assert status.message.text() == text and status.message.fits(text)
        assert player.table.strip.isHidden()
    else:
        words = player.table.strip.words
        assert words.isVisible() and words.text() == text
        assert words.height() >= words.heightForWidth(words.width())
    assert player.table.size() == table


def test_cumulative_vegas_reads_alike_everywhere_and_is_reset_by_itself(player):
    player.choose_option("scoring=vegas")
    player.choose_option("cumulative")
    player.press("F2", "Ctrl+G", "2", "4", "Return", "3", "f")
    assert player.status.score.text() == "This deal: -$47   Vegas total: -$151"
    player.press("Escape", "y")
    assert "This deal: -$47\nVegas total: -$151" in player.question
    player.press("n")

    player.commands.reset_vegas.trigger()
    assert "-$151" in player.question
    player.press("y")
    assert player.status.score.text().endswith("Vegas total: $0")
    assert player.record() == (1, 0)


def test_the_table_says_which_rules_and_grade_are_in_play(player):
    options = player.session.options
    player.session.set_options(
        options._replace(rules=options.rules.choose("draw", "1"), grade="hard")
    )
    player.press("F2")
    assert player.view.footer == "Draw 1 \N{MIDDLE DOT} Hard deal"


@pytest.mark.parametrize(
    ("keys", "labels"),
    [
        ("F2", {"New Deal", "Keep Playing"}),
        ("Ctrl+R", {"Restart", "Keep Playing"}),
        ("Escape", {"End Game", "Keep Playing"}),
        ("F9", {"Show Me", "Keep Playing"}),
    ],
)
def test_a_questions_buttons_name_their_actions(player, keys, labels):
    player.press("d", keys)
    assert {button.text() for button in player.dialog.buttons()} == labels
    assert player.dialog.testOption(QMessageBox.Option.DontUseNativeDialog)
    player.press("Escape")
    assert (player.made, player.dialog, player.record()) == ("S-S", None, (0, 0))


def test_a_change_of_rules_can_be_cancelled(player):
    player.press("d")
    player.choose_option("draw=1")
    player.press("Escape")
    assert (player.made, player.session.options.rules.draw) == ("S-S", 3)


def test_macos_keeps_its_own_keys(player):
    player.commands.adapt_shortcuts("darwin")
    used = [key for action in player.window.findChildren(QAction) for key in action.shortcuts()]
    assert QKeySequence("F11") not in used and QKeySequence("Ctrl+M") not in used
    assert player.commands.full_screen.shortcut() == QKeySequence("Ctrl+Meta+F")


@pytest.mark.parametrize(
    "screen", [(900, 470), (1366, 728), (1920, 1040), (3840, 2120), (1080, 1880), (768, 1326)]
)
def test_the_first_window_uses_its_screen(screen):
    screen = QSize(*screen)
    size = first_size(screen)
    assert size.boundedTo(screen - QSize(8, 30)) == size
    assert size.width() * size.height() > 0.5 * screen.width() * screen.height()


@pytest.mark.parametrize("game", ["klondike", pytest.param("golf", marks=pytest.mark.long)])
def test_a_storm_on_the_new_controls_leaves_table_and_totals_right(launch, game):
    random.seed(game)  # It picks the new deals.
    player = launch(speed="normal")
    player.deal(game)
    storm, commands, session = Storm(player, game), player.commands, player.session
    buttons = player.window.toolbar.buttons
    quick = [commands.deal, commands.undo, commands.redo, commands.send_up, commands.finish]
    others = [commands.show_toolbar, commands.show_prompts, commands.show_numbers]
    others += [commands.go_back, commands.end_game, commands.self_finish]
    surface, sides = player.window.windowHandle(), Qt.MouseButton
    gusts = [
        lambda: QTest.mouseClick(buttons[storm.chance.choice(quick)], LEFT),
        lambda: storm.chance.choice(others).trigger(),
        lambda: QTest.mouseClick(
            surface, storm.chance.choice([sides.BackButton, sides.ForwardButton])
        ),
        lambda: session.practise(session.history.afresh()),
    ]

    for _ in range(5):  # The storm's answers are random, and may all be No for a long time.
        for gust in storm.chance.choices(gusts, [6, 4, 3, 1], k=120):
            storm.blow(2)
            gust()
            storm.answer()
        storm.rest()
        if player.record()[0]:
            break

    player.assert_table_matches_model()
    ids = [result.id for result in session.profile.ledger.results()]
    assert len(set(ids)) == len(ids) == player.record()[0] > 0
    # A game that was counted may be played on, and is then kept as practice.
    assert not {attempt.id for attempt in session.set_aside() if not attempt.practice} & set(ids)


def test_the_offer_to_finish_stays_on_the_table_but_is_spoken_once(player, monkeypatch):
    told = []
    monkeypatch.setattr(player.table, "tell", told.append)
    for move in player.start_known_win("klondike", left=6)[:4]:
        player.type_move(move)
        assert player.message == player.table.message == "The rest of this game can play itself."

    assert told.count("The rest of this game can play itself.") == 1
