import pytest

from solonqt.core.options import AutoPlace
from solonqt.games.one_at_a_time import Intelligence, LaBelleLucie
from tests.core.tables import Table, position

BOTH = pytest.mark.parametrize("rules", [LaBelleLucie(), Intelligence()], ids=repr)


def test_la_belle_lucie_builds_down_in_suit():
    assert position(LaBelleLucie(), "5H", "6H", "6S", passes_used=2).legal == ["1-2"]


def test_intelligence_builds_up_or_down_and_may_change_direction():
    table = position(Intelligence(), "KS 5H", "KS 6H", "KS 5H").after("2-1 3-1")

    assert table.pile(1) == "KS 5H 6H 5H"


def test_a_redeal_gives_three_cards_to_each_fan_while_cards_last():
    table = position(LaBelleLucie(), "2H 3H 4H 5H 6H", "7H 8H").after("S-S")

    assert [len(table.pile(fan).split()) for fan in (1, 2, 3, 4)] == [3, 3, 1, 0]


@BOTH
def test_moving_cards_between_fans_buys_no_new_shuffle(rules):
    table = position(rules, "KS 5H", "6H", "2C 9D", "JD")

    assert table.after("S-S") == table.after("1-2 S-S")


@BOTH
def test_there_are_two_redeals_and_they_differ(rules):
    first = Table(rules, rules.deal(7)).after("S-S")
    second = first.after("S-S")

    assert first.pile(1) != second.pile(1)
    assert "S-S" not in second.legal


def test_an_emptied_fan_takes_three_cards_and_a_dealt_ace_goes_up():
    table = position(Intelligence(), "5H", "6H", stock="9C AS 2D KD 7C").after("1-2")

    assert (table.pile(1), table.stock) == ("9C 2D KD", "7C")
    assert table.rules.cards_up(table.state) == 1


def test_an_emptied_fan_takes_as_many_cards_as_are_left():
    assert position(Intelligence(), "5H", "6H", stock="9C").after("1-2").pile(1) == "9C"
    assert position(Intelligence(), "5H", "6H").after("1-2").pile(1) == ""


def test_twins_go_to_the_two_foundations_of_their_suit():
    assert position(Intelligence(), "2H", "2H", up="AH AH").sent_up(AutoPlace.ALL) == "2H 2H"


def test_in_la_belle_lucie_cards_are_safe_only_after_the_last_redeal():
    assert position(LaBelleLucie(), "2H AH", passes_used=1).sent_up(AutoPlace.SAFE) == ""
    assert position(LaBelleLucie(), "2H AH", passes_used=2).sent_up(AutoPlace.SAFE) == "AH 2H"


def test_intelligence_has_no_safe_cards():
    assert position(Intelligence(), "2H", up="AH", passes_used=2).sent_up(AutoPlace.SAFE) == ""
    assert Intelligence.auto_place_modes == (AutoPlace.OFF, AutoPlace.ALL)
