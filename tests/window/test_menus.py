import re
import sys

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.session.clock import Clock
from solonqt.storage.profile import Profile
from solonqt.table.scene.view import TableView
from solonqt.window.help.browser import HelpWindow


def test_the_title_names_the_game_and_the_deal(player):
    assert player.window.windowTitle() == "Klondike #24 - SolonQt"


def test_every_menu_item_has_its_own_mnemonic_and_a_line_of_help(player):
    for game in GAMES:
        player.deal(game)
        check_menus(player)


def check_menus(player):
    menus = [player.window.menuBar()]
    for menu in menus:
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        actions = [each for each in menu.actions() if each.isVisible() and not each.isSeparator()]
        letters = [re.search("&(.)", action.text())[1].lower() for action in actions]
        assert len(set(letters)) == len(letters), letters
        for action in actions:
            submenu = QMenu.menuInAction(action)
            assert submenu or action.statusTip(), action.text()
            menus += [submenu] if submenu else []


def test_the_table_shows_its_numbers(player):
    player.deal("klondike", passes=3)
    player.press(*"d" * 10)
    texts = player.view.markings.texts()
    assert texts["caption 0"] == "Pass 2 of 3"
    assert texts["count 0"] == "21"
    assert [text for name, text in texts.items() if name.startswith("key")] == list("1234567")
    assert [text for name, text in texts.items() if name.startswith("hidden")] == list("123456")


def test_a_rule_changed_before_any_move_applies_at_once(player):
    player.choose_option("draw=1")
    assert (player.session.rules.draw, player.session.history.deal) == (1, 24)
    assert player.option("draw=1").isChecked()


def test_a_rule_changed_in_mid_game_can_wait_for_the_next_deal(player):
    player.press("d")
    player.choose_option("draw=1")
    player.press("n")
    assert (player.made, player.session.rules.draw) == ("S-S", 3)
    player.press("F2", "y")
    assert player.session.rules.draw == 1


def test_a_rule_changed_in_mid_game_can_deal_again(player):
    player.press("d")
    player.choose_option("scoring=vegas")
    player.press("y")
    assert player.status.score.text() == "Score: -$52"
    assert (player.session.rules.pass_limit, player.record()) == (3, (1, 0))


def test_each_game_keeps_its_own_options(player):
    player.choose_option("draw=1")
    player.parts.flow.switch_to("canfield")
    assert player.session.rules.draw == 3


def test_one_undo_takes_back_a_move_with_what_auto_place_played(player):
    player.choose_option("auto-place=safe")
    assert player.session.options.auto_place is AutoPlace.SAFE
    player.press("6", "5")
    assert player.made.startswith("6-5 3-F")
    player.press("u")
    assert player.made == ""


def test_a_card_that_was_taken_back_stays_down_until_another_is_played(player):
    player.deal("klondike", 12, take_back="yes")
    player.choose_option("auto-place=safe")
    player.press("5", "f", "f", "s", "7", "d", "d")
    ace = Card.parse("AS")
    assert "FS-7" in player.made
    assert ace in player.session.state.piles[player.session.rules.columns[6]].cards


def test_freecell_sends_safe_cards_up_unless_told_not_to(player):
    player.parts.flow.switch_to("freecell")
    assert player.option("auto-place=safe").isChecked()
    player.choose_option("auto-place=off")
    assert Profile(read_only=True).preferences.options("freecell").auto_place is AutoPlace.OFF


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game().redeals == 2])
def test_a_click_never_spends_a_redeal_unasked(player, game):
    player.deal(game, 2)
    player.session.send_all_up()
    made = player.made
    player.click_move(DRAW)
    assert (player.made, "uses up a redeal" in player.question) == (made, True)
    player.press("y", "Ctrl+U", "d")
    assert (player.session.state.passes_used, player.dialog) == (2, None)


def test_a_redeal_that_is_the_only_move_is_not_asked_about(player):
    player.deal("montana", 2)
    history = player.session.history
    while moves := [move for move in history.rules.legal_moves(history.state) if move != DRAW]:
        history.play(moves[-1])
    assert player.session.request(DRAW) and player.dialog is None


def test_a_redeal_that_costs_nothing_is_not_asked_about(player):
    player.deal("cruel", 2)
    player.click_move(DRAW)
    assert (player.made, player.dialog) == ("S-S", None)


def switch_games(player):
    player.commands.switch_menu.aboutToShow.emit()
    return [action for action in player.commands.switch_menu.actions() if action.text()]


def test_switch_game_lists_the_leading_favourite_and_recent_games_and_what_is_waiting(player):
    player.press("d")
    player.preferences.set_favourite("spider", True)
    player.parts.flow.switch_to("golf")
    listed = ["&1 Klondike\tat move 1", "&2 Canfield", "&3 Spider", "&4 Golf", "&All Games..."]
    assert [action.text() for action in switch_games(player)] == listed

    switch_games(player)[2].trigger()
    assert player.session.rules.name == "spider"
    switch_games(player)[-1].trigger()
    assert player.dialog.windowTitle() == "New Game"


def test_switch_game_stays_short_and_has_the_game_in_play(player):
    for game in GAMES:
        player.preferences.set_favourite(game, True)
    player.parts.flow.switch_to(list(GAMES)[-1])
    *games, _ = switch_games(player)
    assert [action.isChecked() for action in games] == [False] * 8 + [True]


def test_no_menu_is_long(player):
    for menu in player.window.menuBar().findChildren(QMenu):
        assert len([x for x in menu.actions() if x.isVisible() and not x.isSeparator()]) <= 10


def test_the_clock_stops_while_the_help_is_read(player):
    player.press("d", "F1")
    player.wait_for(lambda: not player.session.clock.running)
    player.window.findChild(HelpWindow).close()
    assert player.session.clock.running


def test_switching_games_parks_each_one(player):
    player.press("3", "f")
    player.parts.flow.switch_to("golf")
    player.press("d")
    player.parts.flow.switch_to("klondike")
    assert player.made == "3-F"
    assert player.record("golf") == player.record("klondike") == (0, 0)


def test_restart_asks_and_deals_the_same_cards(player):
    player.press("3", "f", "Ctrl+R", "y")
    assert (player.made, player.session.history.deal, player.record()) == ("", 24, (1, 0))


def test_the_clock_runs_only_in_play(launch):
    now = [0]
    player = launch(Clock(lambda: now[0]))
    player.deal()

    def seconds_counted():
        before = player.session.clock.elapsed
        now[0] += 10
        return player.session.clock.elapsed - before

    assert seconds_counted() == 0
    player.press("d")
    assert seconds_counted() == 10
    for hold, release in (
        (lambda: player.press("F4"), lambda: player.press("Escape")),
        (lambda: player.press("F3"), lambda: player.press("x")),
        (player.window.showMinimized, player.window.showNormal),
    ):
        hold()
        assert seconds_counted() == 0
        release()
        assert seconds_counted() == 10
    player.press("d")
    assert player.status.time.text() == "Time: 0:40"


def test_pause_hides_the_cards_and_its_ending_key_is_no_move(player):
    player.press("F3")
    assert not any(item.isVisible() for item in player.view.cards.items.values())
    player.press("d")
    assert player.made == ""
    player.assert_table_matches_model()


def test_the_next_launch_resumes_the_game_the_look_and_the_window(launch):
    first = launch()
    first.deal("canfield", 7)
    first.press("d", "d", "u")
    first.commands.left_handed.trigger()
    first.window.setGeometry(40, 60, 640, 520)
    QApplication.processEvents()
    first.window.close()

    second = launch()

    assert second.window.windowTitle() == "Canfield #7 - SolonQt"
    assert (second.made, second.commands.redo.isEnabled()) == ("S-S", True)
    assert second.view.look.left_handed
    assert second.window.geometry() == first.window.geometry()


def test_the_style_can_be_switched(player):
    assert player.commands.style_classic.isChecked() == (sys.platform != "win32")
    player.commands.style_platform.trigger()
    assert Profile(read_only=True).preferences.style == "platform"
    player.commands.style_classic.trigger()
    assert QApplication.style().name() == "windows"
    assert QApplication.palette().window().color().name() == "#d4d0c8"


def test_the_scorecard_keeps_a_hole_for_each_game(player):
    player.deal("golf", 112)
    player.press("7", "f", "F2", "y")
    assert player.view.holes == [34, 35]


def test_sound_is_off_until_chosen_and_no_device_is_no_error(player):
    assert not player.commands.sound.isChecked()
    player.commands.sound.trigger()
    player.press("3", "f", "1", "2")
    assert (player.made, player.dialog) == ("3-F", None)


def test_the_cards_are_drawn_at_one_size_only_on_opening(launch, monkeypatch):
    sizes, set_look = set(), TableView.set_look

    def note_size(view, look):
        sizes.add(view.size().toTuple())
        set_look(view, look)

    monkeypatch.setattr(TableView, "set_look", note_size)
    launch()
    assert len(sizes) == 1


def test_leaving_vegas_scoring_lifts_the_limit_that_came_with_it(player):
    player.choose_option("scoring=vegas")
    assert player.session.rules.pass_limit == 3
    player.choose_option("scoring=standard")
    assert player.session.rules.pass_limit is None
