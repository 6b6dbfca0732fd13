import pytest

from solonqt.games import GAMES
from solonqt.table.input.typed_move import keys_for
from solonqt.text import table_words
from solonqt.text.words import card_name
from tests.core.tables import position
from tests.games.wins import stored_win


def said(phrases):
    return [str(phrase) for phrase in phrases]


def after(table, move):
    return said(table_words.move_reading(table.rules, table.state, table.step(move)))


def legal(table):
    rules = table.rules
    return said(table_words.legal_moves_reading(rules, table.state, lambda m: keys_for(rules, m)))


def montana(*cards):
    """The rest of the grid is filled with kings."""
    return position(GAMES["montana"](), *cards, *["KS"] * (52 - len(cards)))


def test_a_grid_is_read_gaps_first_and_then_by_rows():
    table = montana("2H", "3H", "", "", "4H")
    reading = said(table_words.table_reading(*table))
    assert reading[1:3] == [
        "place 3, empty, takes the four of hearts from place 5",
        "place 4, empty, takes nothing",
    ]
    assert reading[3].startswith(
        "Places 1 to 13: settled up to the three of hearts, gap, gap, four"
    )
    assert len(reading) == 7


def test_a_move_in_a_grid_tells_of_each_gap_that_it_changes():
    assert after(montana("2H", "3H", "", "", "9C", "4H", "5H", "TC"), "6-3") == [
        "four of hearts to place 3",
        "place 4, empty, takes the five of hearts from place 7",
        "place 6, empty, takes the ten of clubs from place 8",
    ]


def test_a_group_that_moves_is_followed_by_its_last_card_and_the_space_that_it_leaves():
    assert after(position(GAMES["yukon"](), "7H 2C KD", "8S"), "1-2") == [
        "seven of hearts to column 2",
        "column 2 now shows king of diamonds",
        "column 1, empty, takes any king",
    ]


def test_the_list_of_moves_has_the_group_that_typing_does_not_move():
    assert legal(position(GAMES["yukon"](), "7H 2C 7D", "8S")) == [
        "1 2: seven of hearts to column 2",
        "With the arrows, from column 1: seven of diamonds to column 2",
    ]


def test_the_list_of_moves_says_where_enter_is_needed_and_keeps_unlike_gaps_apart():
    assert legal(montana("", "2H", *["KS"] * 11, ""))[:2] == [
        "2 Enter 1 Enter: two of hearts to place 1",
        "2 Enter 14: two of hearts to place 14",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_face_down_card_is_named(game):
    win = stored_win(game)
    for number in range(0, win.move_count, win.move_count // 5):
        before, step = win.state_at(number), win.entries[number].step
        shown = {
            card[:2] for state in (before, step.state) for p in state.piles for card in p.face_up
        }
        hidden = [card for pile in step.state.piles for card in pile.cards if card[:2] not in shown]
        words = said(table_words.move_reading(win.rules, before, step))
        words += said(table_words.table_reading(win.rules, step.state))
        assert not [card for card in hidden if str(card_name(card)) in " ".join(words)]
