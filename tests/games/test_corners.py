"""The corners of the later games' rules, which the reference games seldom reach."""

import pytest

from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.core.places import Wanted
from solonqt.core.state import Pile
from solonqt.games import GAMES
from solonqt.games.rules import columns, discards, grids, stock
from tests.core.tables import Table, position, spelled

SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
HEARTS = SPADES.replace("S", "H")


def table(name, *piles, **others):
    return position(GAMES[name](), *piles, **others)


def grid(name, cards, **others):
    """`cards` has the number of each place that is not empty."""
    return table(name, *(cards.get(number, "") for number in range(1, 53)), **others)


def from_pack(name, first):
    rules, first = GAMES[name](), [Card.parse(text) for text in first.split()]
    rest = [card for card in rules.full_pack() if card not in first]
    return Table(rules, rules.deal_cards(first + rest))


def clicked(game, number):
    move = game.rules.click_move(game.state, game.rules.sources[str(number)])
    return move and str(move)


def test_of_two_groups_that_fit_the_longer_is_meant():
    yukon = table("yukon", "9C | 7H 2C 7D 4S", "8S")

    assert [move for move in yukon.legal if move.startswith("1-2")] == ["1-2", "1-2x2"]
    assert yukon.after("1-2").pile(2) == "8S 7H 2C 7D 4S"
    assert yukon.step("1-2x4").move == Move("1", "2")


def test_an_empty_column_doubles_a_run_only_where_it_takes_anything():
    piles, full = ("9H 8H", "TH"), {"cells": "KC KD KH KS"}

    assert table("bakers-game", *piles, **full).after("1-2").pile(2) == "TH 9H 8H"
    assert table("seahaven-towers", *piles, **full).refusal("1-2") == columns.too_long_for_cells(1)


def test_penguin_wraps_and_its_spaces_take_the_rank_below_the_base():
    penguin = table("penguin", "9C KH QH", "AH", "4D", base="5", cells="2C 3C 4C 6C 7C 8C TC")

    assert penguin.after("1-2 3-4").pile(2) == "AH KH QH"
    assert penguin.refusal("1-4") is columns.ONLY_BELOW_BASE
    assert table("penguin", "9C KH", base="A").after("1-2").pile(2) == "KH"


def test_penguin_buries_the_last_card_of_the_base_rank():
    penguin = from_pack("penguin", "7H 2C 7S 7C 7D")

    assert (penguin.pile(1)[:2], penguin.pile(2)[:2], penguin.pile("FD")) == ("7D", "2C", "")


def test_bakers_dozen_deals_a_pack_from_its_first_card_and_sinks_the_kings():
    rules = GAMES["bakers-dozen"]()
    first = [Card.parse(text) for text in ("2C", "3C", "KH", "KS")]
    rest = [card for card in rules.full_pack() if card not in first]
    pack = [card for row in range(4) for card in (first[row], *rest[12 * row : 12 * row + 12])]

    assert Table(rules, rules.deal_cards(pack)).pile(1) == "KH KS 2C 3C"


def test_a_suit_that_a_whole_suit_uncovers_leaves_too():
    after = table("scorpion", f"2C | {HEARTS} {SPADES[:-3]}", "AS").after("2-1")

    assert (after.pile(1), after.rules.cards_up(after.state)) == ("2C", 26)


def test_a_suit_with_a_hidden_king_stays():
    assert table("wasp", "KS | " + SPADES[3:-3], "AS").after("2-1").pile(1).endswith("2S AS")


def test_a_dealt_card_can_complete_a_suit():
    assert table("scorpion", SPADES[:-3], stock="AS 2C 3C").after("S-S").pile(1) == ""


def test_only_spiderette_needs_full_columns_for_a_row_and_only_while_it_has_the_cards():
    seven, row = "2C 3C 4C 5C 6C 7C 8C", {"stock": "9H TH JH"}

    assert table("spiderette", seven, **row).refusal("S-S") is stock.COLUMN_IS_EMPTY
    assert table("spiderette", seven[3:], **row).after("S-S").pile(3) == "JH"
    assert table("easthaven", seven, **row).after("S-S").pile(3) == "JH"


def test_cruel_restacks_in_fours_as_the_cards_lie():
    after = table("cruel", "2C 3C", "", "4D 5D 6D 7D 8D", "9H TH JH").after("S-S")

    assert [after.pile(n) for n in (1, 2, 3, 4)] == ["7D 8D 2C 3C", "JH 4D 5D 6D", "9H TH", ""]


def test_grandfather_redeals_in_its_pattern_and_turns_the_top_cards_up():
    after = table("grandfather", "2C 3C 4C", "5D | 6D 7D 8D 9D").after("S-S")

    assert [after.pile(n) for n in (1, 2, 3, 4, 7)] == ["", "4C | 6D", "3C | 5D", "2C", "7D"]


def test_a_clocks_foundation_stops_at_its_hour():
    clock = from_pack("grandfathers-clock", "")
    five = clock.rules.foundations[0]
    done = Pile(tuple(Card(rank, "S") for rank in (2, 3, 4, 5)))
    state = clock.state.with_piles({five: done, clock.rules.foundations[4]: Pile((Card(9, "S"),))})

    assert clock.rules.is_settled(state, five) and not clock.rules.is_settled(clock.state, five)
    assert not isinstance(clock.rules.find_foundation(state, Card(6, "S")), int)


def test_aces_are_high_in_aces_up_and_must_end_one_to_a_column():
    game = table("aces-up", "KH", "AH", "AC AD", "AS")
    others = tuple(card for card in game.rules.full_pack() if card.rank > 1 and str(card) != "KH")
    game = Table(game.rules, game.state.with_piles({game.rules.discard: Pile(others)}))

    assert game.refusal("2-F") is discards.NOT_OUTRANKED
    assert not game.rules.is_won(game.after("1-F").state)
    assert game.rules.is_won(game.after("1-F 3-1").state)


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        (("5H", "9H"), "1-F"),
        (("2C 5H", "9S", "9D"), "1-4"),
        (("2C 5H", "9S"), None),
        (("5H", "9S", "9D"), None),
    ],
)
def test_a_click_in_aces_up_discards_or_else_fills_the_only_space(piles, move):
    assert clicked(table("aces-up", *piles), 1) == move


def test_mod3_builds_only_on_a_place_that_starts_rightly():
    mod3 = grid("mod3", {1: "4H", 2: "7S", 9: "4D", 25: "7H", 26: "TS", 27: "7D", 28: "4C"})

    assert mod3.after("25-1 28-3").pile(1) == "4H 7H"
    assert mod3.refusal("26-2") is mod3.refusal("27-9") is grids.DOES_NOT_BELONG
    assert mod3.refusal("28-10") is grids.NOT_FIRST_OF_SERIES
    assert mod3.refusal("25-28") is grids.ONLY_WHEN_EMPTY
    assert mod3.after("1-29").pile(29) == "4H"


def test_mod3_refills_and_deals_only_its_bottom_row():
    mod3 = grid("mod3", {1: "AH", 25: "AS", 26: "9C"}, stock="2C 3C 4C")

    assert (mod3.after("1-F").pile(1), mod3.after("25-F").pile(25)) == ("", "2C")
    assert [mod3.after("S-S").pile(n) for n in (1, 25, 26, 28)] == ["AH", "AS 2C", "9C 3C", ""]


def test_montanas_gaps_take_what_follows_their_left_neighbour():
    montana = grid("montana", {1: "2H", 2: "KS", 4: "5D", 13: "3C", 20: "6D", 21: "4C"})
    wanted = [montana.rules.wanted(montana.state, montana.rules.sources[n]) for n in "356"]

    assert wanted == [None, Wanted(6, "D"), None]
    assert montana.legal == ["1-14", "1-27", "1-40", "20-5", "S-S"]
    assert montana.refusal("21-14") is grids.ONLY_TWOS
    assert [clicked(montana, n) for n in (5, 20, 1, 14)] == ["20-5", "20-5", None, None]


def test_montanas_redeal_keeps_the_settled_cards_and_a_gap_after_them():
    before = from_pack("montana", "2H 3H 4H AC 5H")
    after = before.after("S-S")
    gaps = [number for number in range(1, 53) if not after.pile(number)]

    assert spelled(after.pile(number) for number in (1, 2, 3)) == "2H 3H 4H"
    assert gaps == [4, 14, 27, 40]
