"""A reason is given only if it is the real one."""

import pytest

from solonqt.coach.teaching.explanation import explain
from solonqt.coach.teaching.tempting import why_not
from solonqt.core.moves import Move
from solonqt.games import rules_from_key
from solonqt.play.steps import steps_of
from tests.core.tables import position


def said(key, moves, *columns, unseen="", **piles):
    rules, state = position(rules_from_key(key), *columns, **piles)
    known = {c for pile in state.piles for c in pile.cards if str(c) not in unseen.split()}
    line = steps_of(rules, state, map(Move.parse, moves.split()))
    return " ".join(map(str, explain(rules, state, line, known).sentences))


@pytest.mark.parametrize(
    ("moves", "columns", "words"),
    [
        ("1-2", ("3D 2D | 8H", "9S"), "That turns up a hidden card."),
        ("1-2", ("2D | 8H", "9S"), "That turns up the last hidden card in column 1."),
        ("1-2 1-F", ("2D | AC 8H", "9S"), "That frees the ace of clubs for the foundation."),
        ("1-2 3-1", ("8H", "9S", "2D | KC"), "That empties column 1 for the king of clubs."),
        (
            "1-2 3-2",
            ("8H", "9S", "2D | 7C"),
            "The seven of clubs can then move there, which turns up a hidden card.",
        ),
    ],
)
def test_the_reason_is_what_the_move_does_or_makes_possible(moves, columns, words):
    assert said("klondike", moves, *columns) == f"Move the eight of hearts to column 2. {words}"


def test_a_card_is_not_freed_unless_it_is_soon_played():
    columns = ("9C 8H", "9S", "KD", "", "TH")
    assert "frees the nine of clubs" in said("klondike", "1-2 1-5", *columns)
    assert "nine of clubs" not in said("klondike", "1-2 " + "3-4 4-3 " * 4 + "1-5", *columns)


def test_a_row_of_draws_is_said_once():
    table = ("klondike draw=1", "S-S S-S S-S S-1", "9S")
    words = "Draw until the eight of hearts shows. That card can go to column 1."

    assert said(*table, stock="2C 3C 8H 4C") == words
    assert said(*table, stock="2C 3C 8H 4C", unseen="8H") == (
        "Draw 3 times. That brings up a card to play."
    )


def test_a_waste_card_may_be_played_for_what_the_next_pass_shows():
    line = "S-1 S-S S-S S-S S-F"
    words = said("klondike", line, "9S", waste="2C 3C 8H", stock="AD 5C 6C")
    assert words.endswith("That changes the draws, so that the ace of diamonds shows.")


def test_the_other_games_have_their_own_words():
    assert said("canfield", "1-2", "8H", "9S", reserve="2C | 5D").endswith("out a reserve card.")
    assert said("freecell", "1-C1 1-C2 1-F", "AC 5D 9S").endswith("dig out the ace of clubs.")
    assert said("golf", "1-F 2-F", "2C 8H", "3C 9S", up="7D") == (
        "Play the eight of hearts. The nine of spades can then follow it."
    )
    assert said("spider", "2-1", "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS").endswith("a suit.")


def test_in_spider_keeping_to_a_suit_is_part_of_the_reason():
    columns = ("2C 3C | 7H", "8H", "8S")
    assert said("spider suits=4", "1-2", *columns).endswith("card, and keeps to one suit.")
    assert said("spider suits=4", "1-3", *columns).endswith("That turns up a hidden card.")


def test_a_warning_says_what_the_tempting_move_would_spoil():
    rules, state = position(rules_from_key("klondike"), "3H", "9D | 2S", up="2H")
    (tempting,) = steps_of(rules, state, [Move.parse("1-F")])
    line = steps_of(rules, state, [Move.parse("2-1")])

    assert str(why_not(rules, tempting, line, line[0].cards)) == (
        "It is wanted first as a place for the two of spades."
    )
    assert why_not(rules, tempting, line, known=()) is None
