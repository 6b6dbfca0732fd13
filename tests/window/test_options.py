"""All Options, rules that change in mid-game, and the question before giving up."""

import random
from datetime import date

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.records import read_record, write_record
from solonqt.storage.preferences import Preferences
from solonqt.storage.profile import Profile
from solonqt.window.widgets.style import apply_style
from tests.core.tables import EVERY_RULES, random_game

# What the program remembers, and the player does not choose.
NO_OPTIONS = {"welcomed", "player_name", "geometry", "opened_mysteries", "found_deals"}
NO_OPTIONS |= {"_recent_games", "_favourite_games"}
IN_CARDS_AND_TABLE = {"back", "felt", "face", "large_print", "four_colour", "card_size", "volume"}
IN_CARDS_AND_TABLE |= {"celebration", "added_decks", "back_picture", "table_picture"}


def open_options(player):
    player.commands.options.trigger()
    return player.dialog


@pytest.mark.parametrize("game", ["klondike", "canfield", "spider", "golf", "montana"])
def test_all_options_has_every_choice_that_the_menus_have(player, game):
    player.deal(game)
    commands, dialog = player.commands, open_options(player)
    menus, found = [player.window.menuBar()], []
    for menu in menus:
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        found += filter(QAction.isCheckable, menu.actions())
        menus += [m for m in map(QMenu.menuInAction, menu.actions()) if m]
    no_options = {commands.pause, *commands.switch_menu.actions()}
    offered = {*dialog.switches, *(each for menu in dialog.choices for each in menu.actions())}

    missing = {each.objectName() for each in set(found) - offered - no_options}
    assert missing == set(dialog.controls.buttons)


def test_all_options_reaches_every_stored_preference(player):
    names = {name for name, each in vars(Preferences).items() if hasattr(each, "_key")}
    before = {name: getattr(player.preferences, name) for name in names}
    dialog = open_options(player)
    for switch in dialog.switches.values():
        switch.click()
    for choice in dialog.choices.values():
        choice.setCurrentIndex(1 if choice.currentIndex() == 0 else 0)
    dialog.accept()

    kept = {name for name in names if getattr(player.preferences, name) == before[name]}
    apply_style(before["style"], before["colour_scheme"])
    assert kept - IN_CARDS_AND_TABLE == NO_OPTIONS


def test_cards_and_table_opens_over_all_options_and_returns_to_it(player):
    options = open_options(player)
    options.cards_and_table.click()
    assert player.dialog.windowTitle() == "Cards and Table"
    player.press("Escape")
    assert player.dialog is options


def test_all_options_changes_nothing_until_ok(player):
    for key, is_changed in (("Escape", False), ("Return", True)):
        dialog = open_options(player)
        dialog.switches[player.commands.left_handed].click()
        dialog.choices[player.commands.speed_menu].setCurrentText("Slow")
        player.press(key)
        assert player.view.look.left_handed == (player.view.look.speed == "slow") == is_changed


def test_a_new_language_waits_for_the_question_about_a_new_rule(player):
    player.press("d")
    dialog = open_options(player)
    dialog.controls.buttons["draw=1"].click()
    dialog.choices[player.commands.language_menu].setCurrentText("Deutsch")
    dialog.accept()
    assert player.question.startswith("Deal again now") and not player.preferences.language
    player.press("y")
    assert (player.session.rules.draw, player.preferences.language) == (1, "de")


def test_winnable_deals_replace_an_untouched_deal_and_wait_for_one_in_play(player):
    player.choose_option("grade=easy")
    assert player.session.grade == "easy"
    player.press("d")
    player.choose_option("grade=hard")
    assert (player.made, player.message) == ("S-S", "The new options apply from the next deal.")


def test_take_back_applies_to_the_game_in_play_at_no_cost(player):
    player.press("3", "f", "d", "u")
    saved = write_record(player.session.attempt)
    player.choose_option("take-back")
    assert (player.dialog, player.made, player.record()) == (None, "3-F", (0, 0))
    assert player.session.rules.take_back and player.commands.redo.isEnabled()
    assert Profile(read_only=True).saves.load_current().history.rules.take_back

    player.session.open(read_record(saved).attempt)
    assert player.session.attempt.at_stake and player.session.rules.take_back


def test_a_game_counts_under_the_rules_with_which_it_ended(player):
    player.deal(passes=3)
    player.press(*"d" * 27)
    assert player.message == "There are no passes left."
    player.choose_option("passes=unlimited")
    player.press("d", "Escape", "y")
    result = player.session.profile.ledger.last_result()
    assert (result.rules, result.moves) == (GAMES["klondike"](), 27)
    assert read_record(result.record).attempt.history.move_count == 27


def test_a_rule_that_takes_moves_away_still_asks(player):
    player.deal(take_back="yes")
    player.press("d")
    player.choose_option("take-back")
    assert player.question.startswith("Deal again now")


def test_a_change_that_waits_for_the_next_deal_does_not_hold_back_one_that_adds_moves(player):
    player.press("d")
    player.choose_option("draw=1")
    player.press("n")
    player.choose_option("take-back")
    assert (player.dialog, player.session.rules) == (None, GAMES["klondike"]({"take-back": "yes"}))


def test_a_challenge_keeps_its_rules(player):
    player.session.play_challenge(GAMES["klondike"](), 24, challenge_names.daily(date(2027, 1, 1)))
    player.press("3", "f")
    player.choose_option("take-back")
    assert not (player.dialog or player.session.rules.take_back)
    assert player.message.startswith("This deal has the same rules for everyone.")
    player.press("f", "c")
    assert player.message.endswith(
        "stay where they are. This deal has the same rules for everyone."
    )


def test_rules_that_only_add_moves_replay_every_game_with_the_same_cards_and_score():
    chance, pairs = random.Random(1), 0
    for strict in (rules for rules in EVERY_RULES if rules.options):
        lenient = [r for r in EVERY_RULES if r != strict and r.only_adds_moves_to(strict)]
        if lenient:
            game, rules = random_game(strict, chance, 40), chance.choice(lenient)
            again, pairs = game.under(rules), pairs + 1
            assert [(e.step.state, e.score) for e in again.entries] == [
                (e.step.state, e.score) for e in game.entries
            ]
    assert pairs == 61


def test_do_not_ask_again_counts_only_with_a_yes_and_can_be_taken_back(player):
    for key in "ny":
        player.press("d", "F2")
        player.dialog.checkBox().click()
        player.press(key)
    player.press("d", "F2")
    assert (player.dialog, player.record()) == (None, (2, 0))
    player.press("d", "Escape")
    assert player.question.startswith("End this game?")
    player.press("n")

    open_options(player).switches[player.commands.ask_before_giving_up].click()
    player.press("Return", "F2")
    assert player.question.startswith("Give up")


def test_the_hint_item_says_when_it_looks_at_face_down_cards(player):
    hint = player.commands.hint
    assert "Face-down" in hint.text()
    player.commands.fair_hints.trigger()
    assert "Face-down" not in hint.text() and hint.statusTip() in hint.toolTip()
    player.commands.fair_hints.trigger()
    player.deal("freecell")
    assert "Face-down" not in hint.text()
