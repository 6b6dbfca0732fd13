from solonqt.core.options import AutoPlace
from solonqt.games.canfield import Canfield
from tests.core.tables import position

PARTIAL = Canfield({"partial-runs": "yes"})


def test_a_king_goes_on_an_ace_of_the_other_colour():
    assert position(Canfield(), "AH", waste="KS").after("S-1").pile(1) == "AH KS"


def test_foundations_start_at_the_base_rank_and_wrap():
    table = position(Canfield(), "AH KH QH", "AS", base="Q")

    assert table.after("1-F 1-F 1-F").pile("FH") == "QH KH AH"
    assert table.refusal("2-F")


def test_a_base_rank_card_can_be_built_on():
    assert position(Canfield(), "7H", reserve="6S", base="7").after("R-1").pile(1) == "7H 6S"


def test_a_whole_column_or_its_top_card_moves():
    table = position(Canfield(), "9S 8H 7C", "TD", "9C", "8D")

    assert [move for move in table.legal if move[0] == "1"] == ["1-2", "1-4"]


def test_with_partial_runs_any_part_moves():
    assert position(PARTIAL, "9S 8H 7C", "9C").after("1-2").pile(2) == "9C 8H 7C"


def test_an_emptied_column_takes_the_top_of_the_reserve_at_once():
    table = position(Canfield(), "8H", "9C", reserve="2C 3C | 4C").after("1-2")

    assert (table.pile(1), table.pile("R")) == ("4C", "2C | 3C")


def test_with_the_reserve_gone_an_empty_column_takes_anything_that_may_move():
    table = position(Canfield(), "9S 8H 7C", "2H", "2D", waste="5D")

    assert table.legal == ["1-4", "1-4x1", "2-4", "3-4", "S-4", "S-S"]


def test_a_move_with_no_count_takes_the_longest_run():
    table = position(PARTIAL, "9S 8H 7C")

    assert table.after("1-2").pile(2) == "9S 8H 7C"
    assert table.after("1-2x2").pile(2) == "8H 7C"


def test_a_count_is_written_only_where_a_longer_run_could_go():
    table = position(PARTIAL, "9S 8H 7C", "9C")

    written = [str(table.step(move).move) for move in ("1-2x2", "1-3x3", "1-3x2")]
    assert written == ["1-2", "1-3", "1-3x2"]


def test_vegas_style_is_three_passes_with_either_draw():
    assert Canfield().choose("passes", "limited").choose("draw", "1").pass_limit == 3


def test_a_base_rank_card_is_not_safe():
    assert position(Canfield(), "7H", up="9S 9C", base="7").sent_up(AutoPlace.SAFE) == ""


def test_a_card_is_safe_once_both_its_children_are_up_across_the_wrap():
    assert position(Canfield(), "AH", up="KH KS QC", base="Q").sent_up(AutoPlace.SAFE) == ""
    assert position(Canfield(), "AH", up="KH KS KC", base="Q").sent_up(AutoPlace.SAFE) == "AH"
