"""The stock and the waste, as a player with a perfect memory knows them."""

from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.rules import NO_PILE, Rules
from solonqt.play.seen import UNSEEN, Seen


class StockCard(NamedTuple):
    """Which pass turns a card up is told for draws alone, with no card played meanwhile."""

    card: Card | None  # None if it has not been seen.
    in_waste: bool
    is_on_top: bool  # It can be played now.
    up_in_this_pass: bool
    up_in_next_pass: bool


def has_waste(rules: Rules) -> bool:
    return rules.waste != NO_PILE


def seen_stock(seen: Seen) -> list[StockCard]:
    """In the order in which a pass draws them: the waste from its bottom, and then the stock."""
    rules, piles = seen.rules, seen.state.piles
    if rules.stock is None or not has_waste(rules):
        return []
    waste = piles[rules.waste].cards
    face_up = () if rules.stock_top == NO_PILE else piles[rules.stock_top].cards
    cards = (*waste, *face_up, *reversed(piles[rules.stock].cards))
    drawn = len(waste) + len(face_up)
    comes_round = not rules.pass_limit or seen.state.passes_used + 1 < rules.pass_limit

    def ends_a_draw(number: int, start: int) -> bool:
        return number > start and ((number - start) % rules.draw == 0 or number == len(cards))

    return [
        StockCard(
            None if card == UNSEEN else card,
            in_waste=number <= len(waste),
            is_on_top=number in (len(waste), drawn),
            up_in_this_pass=ends_a_draw(number, drawn),
            up_in_next_pass=comes_round and ends_a_draw(number, 0),
        )
        for number, card in enumerate(cards, 1)
    ]
