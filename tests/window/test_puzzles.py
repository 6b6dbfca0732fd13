"""Training, Try Again and the day's puzzle, in the real window."""

from datetime import date
from functools import cache

import pytest
from PySide6.QtWidgets import QApplication

from solonqt.coach.teaching.game_review import review_game
from solonqt.coach.training.library import TRAINING_GAMES, puzzle_of_day, puzzles_of
from solonqt.coach.training.progress import FIRST_RATING, Mistake
from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.session.puzzles import Stage
from solonqt.storage.profile import Profile
from solonqt.storage.training_store import TrainingStore
from solonqt.table.scene.highlights import Highlight
from tests.coach.games import by_greed
from tests.window.player import moves

BLUNDER = 11  # Of greedy play in FreeCell 1. Five of the seven decisions there lose.


@cache
def blundered():
    game = by_greed(GAMES["freecell"](), 1).up_to(BLUNDER)
    return game, list(review_game(game))[-1]


def stored():
    return TrainingStore(Profile(read_only=True).folder).progress


def arrow(player):
    return player.view.highlights.spots.get(Highlight.HINT)


def train(player, choice=""):
    player.parts.coaching.puzzles.store.progress.choice = choice
    player.commands.training.trigger()
    return player.parts.coaching.puzzles, player.parts.panels.puzzle


def play(player, line):
    for move in line:
        player.session.play(move)
        QApplication.processEvents()


@pytest.fixture
def reviewer(launch):
    """Has just reviewed their own unfinished game, and chosen Try Again."""
    player, (game, review) = launch(), blundered()
    player.deal("freecell", 1)
    for move in game.moves:
        player.session.history.play(move)
    player.parts.reviews._last = game, review
    player.press("F8")
    player.wait_for(lambda: player.dialog.done_thinking)
    player.dialog.try_again.click()
    player.wait_for(lambda: player.parts.coaching.puzzles.stage is Stage.ASKED)
    return player


@pytest.mark.parametrize("game", TRAINING_GAMES)
def test_solving_one_raises_the_rating_and_costs_the_game_in_play_nothing(player, game):
    play(player, moves("3-F 6-5"))
    own, made = player.session.attempt.id, player.made
    puzzles, panel = train(player, game)
    play(player, puzzles.puzzle.right[0].line)

    assert panel.title.text() == "Solved" and puzzles.puzzle.habit.topic in panel.habit.text()
    assert stored().rating > FIRST_RATING and f"{stored().rating}, up" in panel.rating.text()
    panel.leave.click()
    attempt = player.session.attempt
    assert (attempt.id, player.made, attempt.practice, attempt.aids) == (own, made, False, set())
    assert player.record() == player.record(game) == (0, 0) and player.session.plays_by_itself


def test_the_answer_is_hidden_until_a_try_and_is_then_shown_with_why(player):
    puzzles, panel = train(player, "freecell")
    start, puzzle = player.made, puzzles.puzzle
    player.press("h", "F6", "F8")
    assert player.message.startswith("Try the puzzle first") and not player.dialog
    assert not (arrow(player) or panel.step.isVisible() or panel.habit.isVisible())

    play(player, puzzle.wrong[0].line)
    assert player.made == start and stored().rating < FIRST_RATING
    assert panel.answer.text().startswith("The answer: ") and panel.reply.text()
    assert arrow(player)[0] == player.spots(puzzle.plan[0])[0]
    panel.step.click()
    assert player.made == f"{start} {puzzle.plan[0]}"

    rating = stored().rating
    panel.retry.click()
    assert (player.made, arrow(player)) == (start, [])
    play(player, puzzle.right[0].line)
    assert (panel.title.text(), stored().rating) == ("Solved", rating)


def test_pressing_d_never_solves_and_the_seen_stock_is_lent(player):
    puzzles, panel = train(player, "klondike")
    for _ in range(3):
        play(player, [DRAW] * 12)
        assert puzzles.stage is not Stage.SOLVED and player.parts.seen_stock.panel.isVisible()
        panel.onward.click()
    panel.leave.click()
    player.wait_for(player.parts.seen_stock.panel.isHidden)


def test_a_move_that_decides_nothing_is_met_with_play_on(player):
    puzzles, panel = train(player, "freecell")
    led_up = next(each for each in puzzles_of("freecell") if len(each.right[0].line) > 1)
    puzzles._ask(led_up)
    play(player, led_up.right[0].line[:1])
    assert puzzles.stage is Stage.ASKED and panel.answer.text().endswith("play on.")

    player.press("u")
    player.wait_for(panel.answer.isHidden)


def test_a_screen_reader_is_told_the_task_and_then_the_verdict_habit_and_rating(player):
    told = []
    player.parts.panels._table.tell = told.append
    puzzles, panel = train(player, "freecell")
    assert told[-1].startswith("Find the best move\nFreeCell: ")

    play(player, puzzles.puzzle.wrong[0].line)
    verdict, *_, answer, habit, rating = told[-1].splitlines()
    assert (verdict, answer, rating) == ("Not that one", panel.answer.text(), panel.rating.text())
    assert habit == f"The habit: {puzzles.puzzle.habit.advice}" and "down" in rating


def test_the_habit_opens_its_page_from_the_keyboard(player):
    puzzles, panel = train(player, "canfield")
    play(player, puzzles.puzzle.wrong[0].line)
    topics = []
    panel.help_wanted.disconnect()
    panel.help_wanted.connect(topics.append)
    panel.habit.setFocus()
    player.press("Return")

    assert topics == [puzzles.puzzle.habit.topic]


def test_undo_stops_at_the_puzzle_and_another_deal_ends_it(player):
    player.press("Ctrl+K")
    puzzles, panel = train(player, "freecell")
    start = player.made
    player.press("u")
    player.wait_for(lambda: player.made == start)
    assert player.parts.panels.pane.isHidden() and puzzles.stage is Stage.ASKED

    player.deal("golf", 7)
    player.wait_for(lambda: panel.isHidden() and player.parts.panels.pane.isVisible())
    assert player.session.plays_by_itself


def test_escape_and_end_game_leave_the_puzzles_and_end_no_game(player):
    play(player, moves("3-F"))
    own = player.session.attempt.id
    for end in (lambda: player.press("Escape"), player.commands.end_game.trigger):
        puzzles, _ = train(player, "freecell")
        end()

        assert not (puzzles.is_on or player.dialog) and player.session.attempt.id == own
    assert player.record() == (0, 0)


def test_closing_the_window_puts_the_players_deal_back(player):
    play(player, moves("3-F"))
    train(player, "canfield")
    player.window.close()

    assert Profile(read_only=True).saves.load_current().history.deal == 24


def test_a_missed_mistake_comes_back_in_training_until_it_is_solved(reviewer):
    puzzles, panel = reviewer.parts.coaching.puzzles, reviewer.parts.panels.puzzle
    assert f"move {BLUNDER} was a mistake" in panel.origin.text()
    play(reviewer, blundered()[0].moves[-1:])
    assert puzzles.stage is Stage.MISSED and len(stored().mistakes) == 1
    panel.onward.click()
    assert panel.origin.text() == "Solved: 0 of 1"

    train(reviewer, "own")
    reviewer.wait_for(lambda: puzzles.stage is Stage.ASKED)
    play(reviewer, puzzles.puzzle.right[-1].line)
    assert (stored().mistakes, stored().rating) == ([], FIRST_RATING)
    assert list(stored().settled.values()) == [True]
    panel.leave.click()
    assert reviewer.session.history.moves == blundered()[0].moves
    assert not reviewer.session.attempt.practice


@pytest.mark.long
def test_the_review_comes_back_at_the_puzzles_move(reviewer):
    reviewer.parts.panels.puzzle.review.click()
    reviewer.wait_for(lambda: reviewer.dialog)

    assert reviewer.dialog.done_thinking and reviewer.dialog.graph.value() == BLUNDER


@pytest.mark.long
def test_a_mistake_that_makes_no_puzzle_gets_one_on_its_habit(player):
    puzzles = player.parts.coaching.puzzles
    harmless = Mistake.at(blundered()[0], 1)._replace(habit="keep-cells-free")
    puzzles.store.progress.remember([harmless._replace(habit="", record="?"), harmless])
    train(player, "own")
    player.wait_for(lambda: puzzles.stage is Stage.ASKED)

    assert puzzles.puzzle.habit == "keep-cells-free" and stored().mistakes == [harmless]


def test_the_days_puzzle_is_recorded_when_solved_and_is_no_game_played(player):
    day, puzzles = date(2027, 1, 1), player.parts.coaching.puzzles
    puzzles.begin_daily(day)
    play(player, puzzle_of_day(day).right[0].line)

    game = puzzle_of_day(day).rules.name
    statistics = Profile(read_only=True).ledger.statistics
    assert challenge_names.puzzle(day) in statistics.games[game].challenges_won
    assert player.record(game) == (0, 0)
