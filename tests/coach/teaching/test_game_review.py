"""The fair review and its all-seeing track."""

from random import Random

import pytest

from solonqt.coach.fair.judging import Comparison, Mark
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.teaching import fair_review, game_review
from solonqt.coach.teaching.fair_review import JudgedMove
from solonqt.coach.teaching.game_review import GameReview, LosingMove, closing_sentence, review_game
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Effort, Plan
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import seen_through
from tests.coach.games import (
    by_greed,
    by_the_coach,
    mostly_long,
    partly_played,
    played,
    with_a_blunder,
    with_unseen_shuffled,
)
from tests.core.tables import position
from tests.engine.specialists.test_klondike import compiled_only


def coachs_game(key, deal, effort=Effort.NORMAL):
    return by_the_coach(rules_from_key(key), deal, effort)


def simple_game(key, deal):
    return by_greed(rules_from_key(key), deal)


def whole_review(history):
    return list(review_game(history))[-1]


@pytest.mark.parametrize(
    ("best", "played", "error", "mark"),
    [
        (0.50, 0.46, 0.0, None),
        (0.50, 0.44, 0.01, Mark.INACCURACY),
        (0.50, 0.38, 0.01, Mark.MISTAKE),
        (0.50, 0.20, 0.01, Mark.BLUNDER),
        (0.50, 0.20, 0.15, None),
        (0.20, 0.50, 0.01, None),
    ],
)
def test_a_mark_goes_by_the_cost_and_never_lies_within_the_noise(best, played, error, mark):
    assert Comparison(Plan((), best, error), Plan((), played, error)).mark is mark


@pytest.mark.parametrize(
    ("key", "effort"),
    [pytest.param("klondike", Effort.NORMAL, marks=pytest.mark.long), ("golf", Effort.QUICK)],
)
def test_the_coachs_own_games_have_almost_no_mistakes(key, effort):
    """At another effort than the review's, many of its moves differ from the review's own."""
    moves = [m for deal in (1, 2, 3) for m in whole_review(coachs_game(key, deal, effort)).moves]
    assert len(moves) > 100
    assert sum(bool(move.mark and move.mark >= Mark.MISTAKE) for move in moves) <= 1


@pytest.mark.parametrize(
    "key", mostly_long(["klondike", "canfield", "tripeaks", "freecell"], "freecell")
)
def test_a_planted_blunder_is_found_at_its_move(key):
    games = (with_a_blunder(coachs_game(key, deal)) for deal in range(1, 30))
    history = next(filter(None, games))
    review = whole_review(history)
    blunder = review.moves[-1]

    assert blunder.mark is Mark.BLUNDER and review.accuracy < 90


@pytest.mark.long
def test_shuffling_the_unseen_cards_changes_no_mark_of_a_whole_game():
    games = (partly_played(rules_from_key("klondike"), deal, 60) for deal in range(1, 20))
    history, review = next((g, found) for g in games if (found := whole_review(g)).marked)
    forget_plans()
    twin = whole_review(with_unseen_shuffled(history, Random(1)))

    assert (twin.moves, twin.accuracy) == (review.moves, review.accuracy)


def test_each_change_of_the_chances_is_choice_or_luck():
    history = simple_game("klondike", 1)
    *parts, review = review_game(history)
    before = review.opening_chance
    for move in review.moves:
        assert move.chance == pytest.approx(before - move.cost + move.luck)
        assert bool(move.mark) == bool(move.better) <= bool(move.cost)
        before = move.chance
    trail = seen_through(history)[1:]
    assert all(0 < m.chance < 1 for m, s in zip(review.moves, trail, strict=True) if not s.is_open)

    assert any(move.cost for move in review.moves) and any(move.luck for move in review.moves)
    assert (len(review.moves), before) == (history.move_count, 1)
    shares = [part.progress for part in (*parts, review)]
    assert shares == sorted(shares) and shares[-2] < shares[-1] == 1
    assert str(review.closing) == "You played well, and won."


@pytest.mark.long
def test_a_loss_that_hung_on_a_hidden_card_could_not_have_been_known():
    games = (coachs_game("klondike", deal) for deal in range(2, 30))
    reviews = (whole_review(game) for game in games if not game.won)
    review = next(found for found in reviews if found.losing_move)
    number = review.losing_move.number

    assert review.verdicts[number - 1 : number + 1] == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    assert not review.losing_move.could_be_known
    assert str(review.closing) == (
        f"You played well; move {number} lost the game, but you could not have known."
    )


def test_going_round_the_stock_to_no_purpose_costs_nothing():
    review = whole_review(played("klondike", 24, "S-S " * 40))

    assert review.marked == [] and len({move.chance for move in review.moves[8:]}) == 1


@compiled_only
def test_the_better_move_is_the_other_place_for_the_card_and_not_a_free_look():
    """Built on the five, the four of diamonds gives the black threes a place."""
    history = History(rules_from_key("canfield"), 8)
    for move in ("R-3", "R-F"):
        history.play(Move.parse(move))

    assert whole_review(history).moves[1].better.moves == (Move("R", "3"),)


@pytest.mark.parametrize(
    ("verdicts", "losing"),
    [
        ((Verdict.WINNABLE,) * 2, None),
        ((Verdict.UNWINNABLE,) * 2, None),
        ((Verdict.UNKNOWN,) * 2, None),
        ((Verdict.WINNABLE, Verdict.UNWINNABLE), LosingMove(1, False, None, None)),
    ],
)
@pytest.mark.parametrize("accuracy_of_moves", [None, 30, 100])
def test_a_low_accuracy_is_never_called_playing_well(verdicts, losing, accuracy_of_moves):
    review = GameReview(1, True, 0.5, (JudgedMove(DRAW, 0.5),), verdicts, losing, accuracy=20)
    review = review._replace(accuracy_of_moves=accuracy_of_moves, gives_up=True)
    closing = str(closing_sentence(review, won=False))

    assert "well" not in closing and "no mistake" not in closing


def test_small_slips_that_add_up_lower_the_accuracy(monkeypatch):
    slip = Comparison(Plan((DRAW,), 0.5, 0.01), Plan((DRAW,), 0.47, 0.01))
    monkeypatch.setattr(fair_review, "first_look", lambda *_: slip)
    review = whole_review(played("golf", 2, "S-S " * 6))

    assert review.marked == [] and review.accuracy_of_moves == 55
    assert str(review.closing) == "No one move was a clear mistake, but small slips added up."


def test_a_hopeless_deal_is_said_to_be_so():
    review = whole_review(simple_game("freecell", 11982))
    assert str(review.closing) == "This deal could not be won."


def test_with_no_verdicts_no_move_is_said_to_have_lost(monkeypatch):
    monkeypatch.setattr(game_review, "solve", lambda *_: Solution(Verdict.UNKNOWN))
    review = whole_review(simple_game("freecell", 3))

    assert (set(review.verdicts), review.losing_move) == ({Verdict.UNKNOWN}, None)
    assert str(review.closing) == f"Move {review.marked[0]} cost you the most."


def test_a_game_with_no_moves_has_no_accuracy():
    review = whole_review(played("klondike", 24))
    assert (review.moves, review.accuracy) == ((), None)


def test_an_open_game_takes_a_few_verdicts_and_shows_no_numbers_if_they_fail(monkeypatch):
    asked = []
    monkeypatch.setattr(fair_review, "verdict_on", lambda *_: asked.append(1) or Verdict.UNKNOWN)
    history = simple_game("grandfathers-clock", 1)
    review = whole_review(history)

    assert len(asked) <= 6 < history.move_count == len(review.moves)
    assert not (review.marked or review.shows_numbers or review.hides_cards)


def test_a_sure_win_that_is_thrown_away_is_marked_though_cards_are_still_unseen():
    """Only the four of spades leads on through every card, and no king will help."""
    history = played("golf", 1)
    history.opening = position(history.rules, "4H", "3D 4S", stock="KS KH QD", up="5C").state
    history.play(DRAW)
    review = whole_review(history)

    assert (review.opening_chance, review.moves[0].mark) == (1, Mark.BLUNDER)
