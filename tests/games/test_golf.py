import pytest

from solonqt.core.options import AutoPlace
from solonqt.games.golf import Golf
from tests.core.tables import position


def test_a_card_one_rank_above_or_below_goes_on_the_discard_in_any_suit():
    assert position(Golf(), "4S", "6H", "5D", "7C", up="5H").legal == ["1-F", "2-F"]


def test_a_queen_goes_on_a_king():
    assert position(Golf(), "QS", up="KH").legal == ["1-F"]


@pytest.mark.parametrize(("card", "discard"), [("AS", "KH"), ("KS", "AH")])
def test_king_and_ace_are_neighbours_only_with_wrap(card, discard):
    assert position(Golf(), card, up=discard).legal == []
    assert position(Golf({"wrap": "yes"}), card, up=discard).legal == ["1-F"]


def test_the_stock_turns_one_card_at_a_time_and_has_one_pass():
    table = position(Golf(), "KS", stock="5C 9D", up="AH").after("S-S S-S")

    assert (table.pile("F"), table.legal) == ("AH 5C 9D", [])


def test_clearing_the_columns_wins_with_cards_left_in_the_stock():
    table = position(Golf(), "2S", stock="5C", up="AH").after("1-F")

    assert table.rules.is_won(table.state)
    assert table.legal == []


def test_nothing_is_placed_automatically():
    assert position(Golf(), "2S", up="AH").sent_up(AutoPlace.ALL) == ""
