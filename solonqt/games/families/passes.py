"""Passes through a stock, for the games that have a waste."""

from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import Pile, State


def turn_waste_over(state: State, waste: int, stock: int, limit: int | None) -> Step | Refusal:
    """Begin the next pass. The stock is empty."""
    cards = state.piles[waste].cards[::-1]
    if not cards:
        return Refusal.EMPTY_STOCK
    if limit and state.passes_used + 1 >= limit:
        return Refusal.NO_PASSES
    turned = state.with_piles({stock: Pile.hidden(cards), waste: Pile()}).next_pass()
    return Step(DRAW, turned, (Transfer(waste, stock, cards, Event.TURNED_WASTE_OVER),))


def pass_caption(state: State, limit: int | None) -> Phrase:
    number = state.passes_used + 1
    if limit:
        return Phrase(
            QT_TRANSLATE_NOOP("Table", "Pass {number} of {limit}"), number=number, limit=limit
        )
    #: Under the stock: which time through it this is. Keep it short.
    return Phrase(QT_TRANSLATE_NOOP("Table", "Pass {number}"), number=number)
