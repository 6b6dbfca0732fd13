"""A position of the plain rules, in the numbers that the kernel knows cards by."""

from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.state import State
from solonqt.games.canfield import Canfield

# How a search stands.
LOST, WON, UNDECIDED = 0, 1, 2
# Piles are numbered so: the columns are 0 to 3.
TALON, RESERVE, FOUNDATION = -1, -2, 4
DRAW_PLAY = 62  # One draw by itself, which only a player who cannot see the stock needs.
# A step of a line: the card, its source, its target, the length of its run, and the draws before.
Carried = tuple[int, int, int, int, int]


class CanfieldLayout(NamedTuple):
    draw: int
    partial_runs: bool
    turns_left: int | None  # How often the waste may still be turned over, if that is limited.
    row: list[int]  # The waste and then the stock, in the order of drawing.
    turned: int  # The size of the waste.
    reserve: list[int]
    columns: list[list[int]]
    up: list[int]


def number_of(card: Card, base_rank: int) -> int:
    """Its place in the ring that cards.py describes."""
    height = (card.rank - base_rank) % 13
    kind = height if card.red == (height % 2 == 0) else height + 13
    return kind + 26 * (card.suit in "HS")


def layout_of(rules: Canfield, state: State) -> CanfieldLayout:
    piles = [[number_of(card, state.base_rank) for card in pile.cards] for pile in state.piles]
    return CanfieldLayout(
        rules.draw,
        rules.partial_runs,
        rules.pass_limit - 1 - state.passes_used if rules.pass_limit else None,
        piles[rules.waste] + piles[rules.stock][::-1],
        len(piles[rules.waste]),
        piles[rules.reserve],
        [piles[index] for index in rules.columns],
        [card for index in rules.foundations for card in piles[index]],
    )
