import psutil
import pytest

from solonqt.challenges.deal_lists import Grade, graded_deals
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.table.scene.highlights import Mark
from tests.core.tables import position
from tests.window.player import known_win, moves

LOST_GOLF_DEAL = 1


def ask(player, key):
    player.press(key)
    player.wait_for(lambda: not player.parts.coaching.player_waits)


def lose_at_golf(player):
    """Five moves of a win, then the whole stock thrown away."""
    for move in player.start_known_win("golf")[:5]:
        player.session.play(move)
    player.press(*"d" * 16)


@pytest.mark.parametrize("game", GAMES)
def test_hints_alone_win_a_whole_game(player, game):
    rules = GAMES[game]()
    player.preferences.set_options(
        player.preferences.options(game)._replace(auto_place=rules.auto_place_modes[-1])
    )
    player.session.deal(rules, graded_deals(rules, Grade.EASY)[0])
    ask(player, "F6")

    while not player.session.history.won:
        ask(player, "h")
        move = player.session.hinted
        assert player.view.highlights.spots[Mark.HINT] == [s for s in player.spots(move) if s]
        assert "guess" not in player.message
        player.drag_move(move)

    assert player.record() == (1, 1)
    assert Aid.HINT in player.session.profile.ledger.last_result().aids


def test_a_hint_without_proof_is_called_a_guess(player):
    player.deal("golf", LOST_GOLF_DEAL)
    ask(player, "h")
    assert "Best guess" in player.message


def test_no_solver_runs_until_it_is_needed_and_none_after_the_window(player):
    player.press("d")
    assert not player.parts.coach.process.pid
    ask(player, "F6")
    solver = psutil.Process(player.parts.coach.process.pid)
    player.window.close()
    assert not solver.is_running()


def test_killing_the_solver_in_mid_search_costs_nothing(player):
    player.press("d", "F6")
    player.wait_for(lambda: player.parts.coach.process.pid)
    psutil.Process(player.parts.coach.process.pid).kill()
    player.wait_for(lambda: not player.parts.coaching.player_waits)
    assert (player.message, player.made) == ("Yes, this game can still be won.", "S-S")


def test_a_move_drops_the_question_and_never_waits_for_it(player):
    player.press("h", "d")
    assert player.made == "S-S"
    assert not player.parts.coach.busy
    assert player.session.attempt.aids == set()


def test_the_lamp_is_off_until_chosen_and_follows_the_game(player):
    lamp = player.status.lamp
    assert lamp.isHidden()
    player.start_known_win("golf")
    player.commands.lamp.trigger()
    assert lamp.text() == "Winnable: thinking"
    player.wait_for(lambda: lamp.text() == "Winnable: yes")
    player.press(*"d" * 16)
    player.wait_for(lambda: lamp.text() == "Winnable: no")


def test_rewind_goes_to_the_last_winnable_position(player):
    lose_at_golf(player)
    ask(player, "F7")
    assert player.session.history.move_count >= 5
    ask(player, "F6")
    assert player.message.startswith("Yes")
    player.press("Ctrl+Y")
    ask(player, "F6")
    assert player.message.startswith("No")


def test_review_marks_the_losing_move_and_plays_what_would_have_won(player):
    lose_at_golf(player)
    player.press("F8")
    review = player.dialog
    player.wait_for(lambda: review.done_thinking)

    number = review.timeline.review.losing_move
    assert review.finding.text().startswith(f"Move {number} lost the game: draw from the stock.")
    assert review.view.plan.state == player.session.history.state_at(number - 1)
    review.better.click()
    player.wait_for(lambda: review.timeline.value() >= number)
    player.press("Escape")
    assert player.dialog is review
    assert not review.replay.isChecked()
    review.last.click()
    assert player.session.rules.is_won(review.view.plan.state)
    assert player.session.history.move_count == 21


def test_review_after_a_new_deal_is_of_the_game_before(player):
    player.deal("golf", LOST_GOLF_DEAL)
    player.press("d", "F2", "y", "F8")
    player.wait_for(lambda: player.dialog.done_thinking)
    assert player.dialog.windowTitle() == "Review of Golf #1"
    assert player.dialog.finding.text() == "This deal could never be won."


def test_show_me_can_be_stopped_and_its_win_is_not_the_players(player):
    player.start_known_win("golf", left=5)
    start = player.session.history.move_count
    ask(player, "F9")
    player.press("y")
    player.wait_for(lambda: player.session.history.move_count > start)
    player.press("x")
    assert not player.parts.coaching.show.playing

    ask(player, "F9")
    player.press("y")
    player.wait_for(lambda: player.session.history.won)
    assert player.record() == (1, 0)
    assert "secret word is" not in player.message


def test_no_moves_left_is_noticed_and_offers_the_ways_out(player):
    player.deal("golf", LOST_GOLF_DEAL)
    for move in moves("S-S " * 16 + "4-F"):
        player.session.play(move)
    player.wait_for(lambda: player.parts.dead_end_bar)
    bar = player.parts.dead_end_bar
    assert bar.account.text().startswith("No moves are left.")
    bar.undo.click()
    player.wait_for(bar.isHidden)

    player.press("Ctrl+Y")
    player.wait_for(bar.isVisible)
    bar.restart.click()
    assert (player.made, player.session.history.deal) == ("", LOST_GOLF_DEAL)


def test_a_stock_that_only_turns_is_no_move(player):
    player.lay(position(GAMES["klondike"](), "9S", stock="2C 3C 4C 5C"))
    player.wait_for(lambda: player.parts.dead_end_bar)
    assert "No moves are left" in player.message


def test_the_next_winnable_deal_is_found_in_the_background(player):
    options = player.preferences.options("golf")._replace(grade="easy")
    player.preferences.set_options(options)
    player.parts.flow.deal(known_win("golf").rules.name)
    player.wait_for(lambda: player.preferences.found_deals)
    (found,) = player.preferences.found_deals.values()
    player.press("F2")
    assert player.session.history.deal == found
