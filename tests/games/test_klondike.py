import pytest

from solonqt.core.options import AutoPlace
from solonqt.games.klondike import Klondike
from tests.core.tables import position

DRAW_1 = Klondike({"draw": "1"})


def test_any_part_of_a_run_moves_as_a_unit():
    table = position(Klondike(), "9S 8H 7C", "9C").after("1-2")

    assert (table.pile(1), table.pile(2)) == ("9S", "9C 8H 7C")


def test_an_uncovered_card_turns_up():
    assert position(Klondike(), "2C 5D | 8H", "9C").after("1-2").pile(1) == "2C | 5D"


def test_a_whole_column_under_a_king_may_move_to_an_empty_one():
    assert position(Klondike(), "KS QH").after("1-7").pile(7) == "KS QH"


def test_a_foundation_card_comes_back_where_take_backs_are_on():
    table = position(Klondike({"take-back": "yes"}), "4S", up="3H").after("FH-1")

    assert (table.pile(1), table.pile("FH")) == ("4S 3H", "AH 2H")


def test_draw_3_turns_cards_one_by_one_and_fewer_at_the_end():
    table = position(Klondike(), stock="2C 3C 4C 5C")

    assert table.after("S-S").pile("S") == "2C 3C 4C"
    assert table.after("S-S S-S").pile("S") == "2C 3C 4C 5C"


def test_turning_the_waste_over_keeps_its_order_and_turns_no_card_up():
    table = position(Klondike(), waste="2C 3C 4C").after("S-S")

    assert (table.stock, table.pile("S"), table.state.passes_used) == ("2C 3C 4C", "", 1)


@pytest.mark.parametrize(("passes", "draws"), [("1", 1), ("3", 5)])
def test_the_waste_is_not_turned_over_on_the_last_pass(passes, draws):
    table = position(Klondike({"passes": passes}), stock="5C")

    assert table.after("S-S " * draws).legal == []


def test_only_draw_1_allows_a_peek():
    assert DRAW_1.can_peek
    assert not Klondike().can_peek


def test_limited_passes_are_one_with_draw_1_and_three_with_draw_3():
    limited = Klondike().choose("passes", "limited")

    assert (limited.pass_limit, limited.chosen("passes")) == (3, "limited")
    assert limited.choose("draw", "1").pass_limit == 1
    assert Klondike().choose("draw", "1").pass_limit is None


def test_choosing_vegas_scoring_also_limits_the_passes():
    assert DRAW_1.choose("scoring", "vegas").pass_limit == 1


def test_aces_and_twos_are_safe():
    assert position(Klondike(), "3H 2H AH").sent_up(AutoPlace.SAFE) == "AH 2H"


def test_a_card_is_safe_once_both_its_children_are_up():
    assert position(Klondike(), "5H", up="4H 4S 3C").sent_up(AutoPlace.SAFE) == ""
    assert position(Klondike(), "5H", up="4H 4S 4C").sent_up(AutoPlace.SAFE) == "5H"


def test_a_waste_card_is_safe_only_with_draw_1():
    assert position(DRAW_1, waste="AH").sent_up(AutoPlace.SAFE) == "AH"
    assert position(Klondike(), waste="AH").sent_up(AutoPlace.SAFE) == ""


def test_all_cards_means_every_card_that_can_go_and_off_means_none():
    table = position(Klondike(), "3H | 2H", waste="4H AH")

    assert table.sent_up(AutoPlace.ALL) == "AH 2H 3H 4H"
    assert table.sent_up(AutoPlace.OFF) == ""
