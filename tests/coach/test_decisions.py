"""What counts as a decision."""

import pytest

from solonqt.coach.decisions import (
    Decision,
    decisions_in,
    has_a_choice,
    headway_in,
    is_decision,
    open_decisions,
    up_to_decision,
    with_stock_as_drawn,
)
from solonqt.core.moves import DRAW, Move
from solonqt.games import rules_from_key
from solonqt.play.seen import Watcher, seen_in, seen_through
from tests.coach.games import case, played
from tests.core.tables import position


def seen_at(key, *columns, **piles):
    rules = rules_from_key(key)
    return Watcher(rules, position(rules, *columns, **piles).state).seen


def line(text):
    return tuple(map(Move.parse, text.split()))


def commits(seen, move):
    return is_decision(seen, seen.foresee(line(move))[0])


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("1-7", False),  # A king, from one empty column to another.
        ("2-3", False),  # An eight, from one red nine to the other.
        ("4-1", True),  # It turns up a card.
        ("5-F", True),
        ("S-6", True),
    ],
)
def test_a_decision_cannot_be_taken_back_or_shows_a_card(move, expected):
    columns = "KS", "9H 8C", "9D", "3C 4C | QH", "AD", "6S"
    assert commits(seen_at("klondike draw=1", *columns, waste="5H"), move) is expected


def test_a_card_that_may_come_back_down_is_not_decided_on():
    table = ("klondike take-back=yes", "3S 2H", "5C 6C | 9D")
    assert not commits(seen_at(*table, up="AH"), "1-F")
    assert commits(seen_at("klondike", *table[1:], up="AH"), "1-F")


@pytest.mark.parametrize(
    ("key", "count"), [("klondike", 0), ("klondike passes=3", 4), ("spider", 4), ("golf", 4)]
)
def test_only_a_free_look_through_the_stock_is_no_decision(key, count):
    assert len(decisions_in(seen_through(played(key, 24, "S-S " * 4)))) == count


def test_a_draw_is_a_decision_if_it_passes_a_play_that_will_not_come_round_again():
    table, stock = ("klondike", "3C 4C | 6S"), "KS KD KH KC QS"
    assert commits(seen_at(*table, waste="9C 5H", stock=stock), "S-S")
    assert not commits(seen_at(*table, waste="8C 9C 5H", stock=stock), "S-S")


def test_a_decision_takes_in_the_moves_that_lead_up_to_it():
    decisions = decisions_in(seen_through(case("klondike-101").up_to(11)))
    assert decisions[-2:] == [Decision(6, 6), Decision(7, 11)]


def test_a_line_is_cut_at_its_first_decision():
    seen = seen_at("klondike", "AS 9H 8C", "9D", "3C 4C | TS")
    assert up_to_decision(seen, line("1-2 1-3 1-F")) == line("1-2 1-3")
    assert up_to_decision(seen, line("1-2 2-1")) == ()


def test_alike_cells_and_lead_ups_make_no_more_decisions():
    seen = seen_in(played("freecell", 617))
    assert (
        sum(way[-1].target.startswith("C") and len(way) == 1 for way in open_decisions(seen)) == 8
    )
    assert not has_a_choice(seen_at("klondike", "3C 4C | 8C", "9D"))


def test_the_stock_is_known_as_far_as_it_was_drawn_later():
    history = case("klondike-101").up_to(13)
    trail, stock = seen_through(history), history.rules.stock
    later = with_stock_as_drawn(trail[7:])
    real = history.state_at(7).piles[stock].cards

    assert history.moves[7:].count(DRAW) == 4
    assert later.state.piles[stock].cards[-12:] == real[-12:]
    assert set(real[:-12]) <= set(later.unseen) and len(later.unseen) == len(trail[7].unseen) - 12


def test_a_card_that_goes_up_makes_headway_and_moves_to_and_fro_make_none():
    """The game begins 8-F 3-4 7-4 4-7."""
    assert headway_in(seen_through(case("freecell-107").up_to(4))) & {1, 4} == {1}


def test_only_the_first_pass_through_the_stock_makes_headway():
    assert headway_in(seen_through(case("only-draws"))) == set(range(1, 9))
