import re

import psutil
import pytest
from PySide6.QtWidgets import QWidgetAction

from solonqt.challenges.deal_lists import Grade, graded_deals
from solonqt.challenges.stored_wins import read_wins, wins_file
from solonqt.coach.teaching.hints import fair_hint, hint
from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.records import read_record
from solonqt.session import coach_controller, solver_process
from solonqt.table.scene.highlights import Highlight
from tests.core.tables import position
from tests.engine.test_dead_ends import WITH_TAKE_BACKS
from tests.window.player import known_win, moves

LOST_GOLF_DEAL, HARD_SPIDER_DEAL = 1, 2
WHOLE_GAMES = [game for game in list(GAMES)[:9] if game != "golf"]


def ask(player, key):
    player.press(key)
    player.wait_for(lambda: not player.parts.coaching.player_waits)


def lose_at_golf(player):
    """Five moves of a win, then the whole stock thrown away."""
    for move in player.start_known_win("golf")[:5]:
        player.session.play(move)
    player.press(*"d" * 16)


def follow_hints(player):
    ask(player, "F6")
    while not player.session.history.won:
        ask(player, "h")
        move = player.session.hinted
        assert player.view.highlights.spots[Highlight.HINT] == [s for s in player.spots(move) if s]
        assert "guess" not in player.message
        player.drag_move(move)

    assert player.record() == (1, 1)
    assert Aid.HINT in player.session.profile.ledger.last_result().aids


@pytest.mark.parametrize(
    "game", ["golf", *(pytest.param(x, marks=pytest.mark.long) for x in WHOLE_GAMES)]
)
def test_hints_alone_win_a_whole_game(player, game):
    rules = GAMES[game]()
    player.preferences.set_options(
        player.preferences.options(game)._replace(auto_place=rules.auto_place_modes[-1])
    )
    player.session.deal(rules, graded_deals(rules, Grade.EASY)[0])
    follow_hints(player)


@pytest.mark.long
def test_hints_finish_every_game(player):
    for game in GAMES:
        player.start_known_win(game, left=6)
        player.table.ignore_input(0)
        follow_hints(player)
        player.parts.ending.stop()
        if player.dialog:
            player.dialog.reject()


def test_a_hint_without_proof_is_called_a_guess(player):
    player.deal("golf", LOST_GOLF_DEAL)
    ask(player, "h")
    assert "best guess" in player.message
    assert "No win" not in player.message


def test_fair_hints_come_from_the_coach_who_sees_no_hidden_card(player):
    player.commands.fair_hints.trigger()
    player.press("d")
    ask(player, "h")

    expected = fair_hint(player.session.history)
    assert player.table.message == " ".join(map(str, expected.sentences))
    assert player.session.hinted == expected.moves[0]
    assert player.session.attempt.aids == {Aid.HINT}
    knowledge = player.parts.coach.knowledge(player.session.rules, 24)
    assert not knowledge.winning_line(player.session.state)
    assert player.preferences.fair_hints and "only what you" in player.commands.hint.statusTip()


def test_the_menu_says_which_coach_sees_what(player):
    menu = player.commands.coach_menu
    for _ in range(2):
        menu.aboutToShow.emit()
    texts = [
        each.defaultWidget().text() if isinstance(each, QWidgetAction) else each.objectName()
        for each in menu.actions()
    ]
    assert list(filter(None, texts)) == [
        *["hint", "review", "training"],
        *["Sees only what you have seen", "fair_hints", "tutor", "coach_pane"],
        *["Sees every card, even face down", "can_i_win", "rewind", "show_me", "lamp"],
    ]


def test_a_row_of_draws_is_said_once_and_the_stock_stays_marked(player):
    player.deal("klondike", 24, draw=1)
    while True:
        ask(player, "h")
        if re.match(r"Draw (\d|twice|until)", player.table.message):
            break
        player.drag_move(player.session.hinted)
    knowledge = player.parts.coach.knowledge(player.session.rules, 24)
    row = hint(player.session.history, knowledge.solution(player.session.state)).moves

    assert len(row) > 1
    for _ in row:
        assert player.view.highlights.spots[Highlight.HINT] == [player.spots(DRAW)[0]]
        player.press("d")
        assert (player.message, player.table.message) == ("", "")
    assert not player.view.highlights.spots[Highlight.HINT]


def test_a_listed_deal_too_hard_for_a_hint_is_hinted_from_its_stored_win(player):
    rules = GAMES["spider"]({"suits": "4"})
    deal, win = next(iter(read_wins(wins_file(rules)).items()))
    player.session.deal(rules, deal)
    ask(player, "h")

    line = player.parts.coach.knowledge(rules, deal).winning_line(player.session.state)
    assert [step.move for step in line] == moves(win)
    assert player.session.hinted == line[0].move


def test_no_solver_runs_until_it_is_needed_and_none_after_the_window(player):
    player.press("d")
    assert not player.parts.coach.process.pid
    ask(player, "F6")
    solver = psutil.Process(player.parts.coach.process.pid)
    player.window.close()
    assert not solver.is_running()


@pytest.mark.long
def test_killing_the_solver_in_mid_search_costs_nothing(player, monkeypatch, home):
    monkeypatch.setattr(coach_controller, "_VERDICT_SECONDS", 0.01)
    player.deal("spider", HARD_SPIDER_DEAL, suits=4)
    ask(player, "F6")  # All is imported now, so the time that follows is the search's.
    solver = psutil.Process(player.parts.coach.process.pid)
    idle = solver.cpu_times().user
    monkeypatch.setattr(coach_controller, "_VERDICT_SECONDS", 1)

    player.press("d", "F6")
    player.wait_for(lambda: solver.cpu_times().user > idle + 0.1)
    assert player.parts.coaching.player_waits
    solver.kill()
    player.wait_for(lambda: not player.parts.coaching.player_waits)

    assert player.parts.coach.process.pid not in (0, solver.pid)
    assert player.message.startswith(("Yes", "The coach does not know"))
    assert player.made == "S-S"
    assert "process ended" in (home / "errors.log").read_text()


@pytest.mark.parametrize("key", ["F6", "F9", "lamp"])
@pytest.mark.long
def test_a_crash_in_the_solver_is_logged_and_is_not_called_too_hard(player, monkeypatch, home, key):
    monkeypatch.setattr(coach_controller, "_VERDICT_SECONDS", "no number")
    if key == "lamp":
        player.commands.lamp.trigger()
        player.wait_for(lambda: player.status.lamp.text() == "Winnable: error")
    else:
        player.press(key, "y")
        player.wait_for(lambda: "errors.log" in player.message)

    assert (home / "errors.log").read_text().count("TypeError") == 1
    assert (player.session.attempt.aids, player.parts.coach.busy) == (set(), False)


def test_a_solver_that_cannot_start_is_logged_and_review_says_so(player, monkeypatch, home):
    monkeypatch.setattr(solver_process, "_command", lambda: (str(home / "no-such-program"), []))
    player.press("d", "F8")
    player.wait_for(lambda: "errors.log" in player.dialog.finding.text())
    assert "could not start" in (home / "errors.log").read_text()


def test_declining_show_me_gives_nothing_away(player):
    player.press("F9")
    assert "can still be won" not in player.message + player.question
    player.press("n")
    assert (player.session.attempt.aids, player.parts.coach.process.pid) == (set(), 0)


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


def test_show_me_can_be_stopped_and_its_win_is_not_the_players(player):
    player.start_known_win("golf", left=5)
    start = player.session.history.move_count
    player.press("F9", "y")
    player.wait_for(lambda: player.session.history.move_count > start)
    player.press("x")
    assert not player.parts.coaching.show.playing

    player.press("F9", "y")
    player.wait_for(lambda: player.session.history.won)
    assert player.record() == (1, 0)
    assert "secret word is" not in player.message

    player.wait_for(lambda: player.question)
    player.dialog.replay.click()
    for move in known_win("golf").moves:
        player.session.play(move)
    assert player.session.profile.ledger.last_result().aids == (Aid.SHOW_ME,)


def test_no_moves_left_is_noticed_and_offers_the_ways_out(player):
    player.deal("golf", LOST_GOLF_DEAL)
    for move in moves("S-S " * 16 + "4-F"):
        player.session.play(move)
    player.wait_for(lambda: player.parts.dead_end_bar)
    bar = player.parts.dead_end_bar
    assert player.table.strip.words.text().startswith("No moves are left.")
    bar.undo.click()
    player.wait_for(bar.isHidden)

    player.press("Ctrl+Y")
    player.wait_for(bar.isVisible)
    bar.restart.click()
    assert (player.made, player.session.history.deal) == ("", LOST_GOLF_DEAL)


def test_a_dead_end_among_take_backs_is_found_by_the_solvers_process(player):
    player.session.open(read_record(WITH_TAKE_BACKS).attempt)
    player.wait_for(lambda: player.parts.dead_end_bar)
    assert "This game can no longer be won" in player.message
    assert player.parts.coach.process.pid


def test_a_stock_that_only_turns_is_no_move(player):
    player.lay(position(GAMES["klondike"](), "9S", stock="2C 3C 4C 5C"))
    player.wait_for(lambda: player.parts.dead_end_bar)
    assert "No moves are left" in player.message


@pytest.mark.long
def test_the_next_winnable_deal_is_found_in_the_background(player):
    options = player.preferences.options("golf")._replace(grade="easy")
    player.preferences.set_options(options)
    player.parts.flow.deal(known_win("golf").rules.name)
    player.wait_for(lambda: player.preferences.found_deals)
    (found,) = player.preferences.found_deals.values()
    player.press("F2")
    assert player.session.history.deal == found
