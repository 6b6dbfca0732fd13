"""The halving that finds the losing move."""

from itertools import combinations

import pytest

from solonqt.coach.turning_point import TurningPoint
from solonqt.engine.toolkit.solution import Verdict


def reviewed(last, first_lost, undecided=()):
    """The review of a game that is lost from `first_lost` on, and the positions asked about."""
    review, asked = TurningPoint(last), []
    while (position := review.question()) is not None:
        assert position not in asked
        asked.append(position)
        truth = Verdict.UNWINNABLE if position >= first_lost else Verdict.WINNABLE
        review.answer(position, Verdict.UNKNOWN if position in undecided else truth)
    return review, asked


@pytest.mark.parametrize("losing", [1, 2, 77, 149, 150])
def test_the_losing_move_is_found_in_few_questions(losing):
    review, asked = reviewed(150, losing)

    assert review.losing_move == losing
    assert len(asked) <= 10
    assert review.verdict(losing - 1) is Verdict.WINNABLE
    assert review.verdict(losing) is Verdict.UNWINNABLE


def test_a_game_that_can_still_be_won_takes_one_question():
    review, asked = reviewed(40, first_lost=99)
    assert (asked, review.losing_move, review.verdict(0)) == ([40], None, Verdict.WINNABLE)


@pytest.mark.parametrize("last", [0, 40])
def test_a_hopeless_deal_blames_no_move(last):
    review, _ = reviewed(last, first_lost=0)
    assert (review.first_lost, review.last_winnable, review.losing_move) == (0, None, None)


def test_undecided_positions_are_stepped_around():
    review, asked = reviewed(100, 30, undecided={100, 0, 49, 50})
    assert review.losing_move == 30 and {100, 0} < set(asked)


def test_no_move_is_blamed_beside_an_undecided_position():
    review, _ = reviewed(100, 30, undecided={30})

    assert (review.last_winnable, review.first_lost, review.losing_move) == (29, 31, None)
    assert review.verdict(30) is Verdict.UNKNOWN


def test_it_gives_up_where_nothing_can_be_decided():
    review, asked = reviewed(100, 30, undecided=range(101))

    assert len(asked) == 6
    assert {review.verdict(position) for position in range(101)} == {Verdict.UNKNOWN}


def test_whatever_is_undecided_it_says_only_what_is_true_and_all_that_can_be_learnt():
    for first_lost in range(10):
        for undecided in (c for size in range(4) for c in combinations(range(9), size)):
            review, _ = reviewed(8, first_lost, undecided)
            for position in range(9):
                truth = Verdict.UNWINNABLE if position >= first_lost else Verdict.WINNABLE
                allowed = (truth, Verdict.UNKNOWN) if position in undecided else (truth,)
                assert review.verdict(position) in allowed
            proved = 0 < first_lost < 9 and not {first_lost - 1, first_lost} & set(undecided)
            assert review.losing_move == (first_lost if proved else None)
