"""A review's better lines, its praise, and its accuracy."""

from statistics import mean

import pytest

from solonqt.coach.decisions import decisions_in
from solonqt.coach.fair.judging import Stake, accuracy
from solonqt.coach.teaching.fair_review import fair_review
from solonqt.coach.teaching.game_review import review_game
from solonqt.core.moves import DRAW, Move
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.seen import seen_through
from solonqt.play.steps import steps_of
from tests.coach.better_lines import fault_in
from tests.coach.games import (
    at_random,
    by_greed,
    by_the_coach,
    case,
    doing_nothing,
    mostly_long,
    played,
)
from tests.engine.specialists.test_klondike import compiled_only

pytestmark = compiled_only


def marks_of(history):
    moves = enumerate(fair_review(history).moves, 1)
    return {number: move.marked for number, move in moves if move.marked}


def accuracy_of(history):
    return fair_review(history).as_plain_data()["accuracy"]


def check_marks(history):
    marks = marks_of(history)
    assert set(marks) <= {decision.number for decision in decisions_in(seen_through(history))}
    faults = {number: fault_in(history, number, marks[number].better) for number in marks}
    assert faults == dict.fromkeys(marks)
    return len(marks)


@pytest.mark.parametrize(
    "name",
    mostly_long(
        ["klondike-101", "freecell-107", "canfield-104", "spider-106"],
        "klondike-101",
        "freecell-107",
    ),
)
def test_a_better_line_is_no_shuffle_nor_the_move_played_nor_the_next(name):
    assert check_marks(case(name))


@pytest.mark.long
@pytest.mark.parametrize("key", ["klondike draw=1", "canfield", "freecell", "golf"])
def test_nor_is_it_in_greedy_and_random_games(key):
    rules = rules_from_key(key)
    games = [play(rules, deal) for play in (by_greed, at_random) for deal in (1, 2)]
    assert sum(map(check_marks, games))


@pytest.mark.parametrize(
    ("number", "better", "fault"),
    [
        (12, "S-2", "the move played"),
        (12, "S-S", "the move played next"),
        (23, "2-1", "a move to no purpose"),
    ],
)
def test_the_check_finds_those_faults(number, better, fault):
    assert fault_in(case("klondike-101"), number, (Move.parse(better),)) == fault


def test_a_better_look_through_the_stock_goes_on_to_a_play():
    """The king of hearts was yet to show when the king of diamonds took the space."""
    history = case("klondike-101")
    better = marks_of(history)[23].better
    last = steps_of(history.rules, history.state_at(22), better)[-1]

    assert set(better[:-1]) == {DRAW} and (str(last.cards[0]), str(last.move)) == ("KH", "S-1")


def test_a_hard_decision_is_praised_and_what_it_resisted_would_have_lost():
    games = (by_the_coach(rules_from_key("freecell"), deal) for deal in range(1, 30))
    reviews = ((game, list(review_game(game))[-1]) for game in games)
    history, review = next(pair for pair in reviews if pair[1].praised)

    for number in review.praised:
        praise, start = review.moves[number - 1].praise, history.state_at(number - 1)
        end = steps_of(history.rules, start, praise.resisted)[-1].state
        assert solve(history.rules, end, 60).verdict is Verdict.UNWINNABLE
        assert praise.gain == 1 and not review.moves[number - 1].mark


def test_a_temptation_that_is_resisted_three_times_is_praised_once():
    review = fair_review(by_the_coach(rules_from_key("klondike"), 5).up_to(22))
    review.find_praise()

    assert [move.praise.resisted for move in review.moves if move.praise] == [(Move.parse("5-6"),)]


def test_accuracy_goes_by_the_share_of_the_chances_that_is_lost_for_each_decision():
    assert accuracy([]) is accuracy([Stake(0, 0)]) is None
    assert accuracy([Stake(0.6, 0.6), Stake(0.5, 0.52)]) == 100
    assert accuracy([Stake(1, 0.93)] * 3) == accuracy([Stake(0.2, 0.186)] * 30) == 50
    assert accuracy([Stake(0.5, 0)]) == 0


def test_aimless_decisions_do_not_water_down_a_mistake_but_can_be_one():
    assert accuracy([Stake(1, 0.93), *[Stake(1, 1, False)] * 20]) == 50
    assert accuracy([*[Stake(1, 1)] * 13, Stake(1, 0, False)]) == 49
    assert accuracy([Stake(1, 0.99, False)]) == 91


def test_seeming_gains_even_out_slips_but_never_a_clear_loss():
    gain = Stake(0.5, 0.57)

    assert accuracy([gain, Stake(0.5, 0.43)]) == 100
    assert accuracy([gain, Stake(0.5, 0.43, is_clear=True)]) == 50


def test_turning_up_a_card_is_not_blamed_for_the_mistake_that_could_follow_it():
    """After move 21 most trials take the wrong king, as the player did at move 23."""
    marks = marks_of(case("klondike-101"))

    assert 21 not in marks and 23 in marks


def test_a_player_who_only_draws_has_given_up():
    *_, review = review_game(case("only-draws"))

    assert (review.accuracy, review.accuracy_of_moves, review.marked) == (0, None, [])
    assert str(review.closing) == "You decided nothing, and stopping here gives up your chances."


@pytest.mark.long
def test_stopping_where_the_coach_itself_stops_is_not_giving_up():
    """At its end nothing is hidden, and only a long search proves the loss."""
    assert fair_review(by_the_coach(rules_from_key("canfield"), 22)).given_up() == 0


def test_giving_up_costs_accuracy_and_is_no_mark():
    won = by_the_coach(rules_from_key("freecell"), 617)
    scores = [accuracy_of(won.up_to(length)) for length in (3, 25, won.move_count)]

    assert scores[0] < 20 < scores[1] < 80 and scores[2] == 100
    assert marks_of(won.up_to(25)) == {} and accuracy_of(played("freecell", 617)) is None


@pytest.mark.long
@pytest.mark.parametrize("key", ["freecell", "klondike"])
def test_accuracy_ranks_the_players(key):
    rules, players = rules_from_key(key), (by_the_coach, by_greed, at_random, doing_nothing)
    coach, greedy, random, idle = (
        mean(accuracy_of(play(rules, deal)) for deal in (102, 104, 105)) for play in players
    )
    assert coach > 95 and coach > greedy > random > idle
