"""Between Pyramid's plain positions and moves, and the cards, times and pairs of its search."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solonqt.core.cards import KING, SUITS, Card
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.games.rules.stock import STOCK

PASS = 32  # The time that a pass takes.


class PyramidLayout(NamedTuple):
    """A position without its kings."""

    covers: dict[int, int]  # For each card of the pyramid, the set that must leave before it.
    talon: list[int]
    time: int


def number(card: Card) -> int:
    low = min(card.rank, KING - card.rank)
    return 8 * (low - 1) + 4 * (card.rank != low) + SUITS.index(card.suit)


def numbers(cards: Iterable[Card]) -> list[int]:
    return [number(card) for card in cards if card.rank != KING]


def read_layout(rules: Rules, state: State) -> PyramidLayout:
    piles = state.piles
    covers: dict[int, int] = {}
    blocking: dict[int, int] = {}  # For a place, its own card and all that cover it.
    for place in reversed(rules.columns):
        blocking[place] = 0
        for cover in rules.covers[place]:
            blocking[place] |= blocking[cover]
        for card in numbers(piles[place].cards):
            covers[card] = blocking[place]
            blocking[place] |= 1 << card
    waste = numbers(piles[rules.waste].cards)
    stock = numbers(reversed(piles[STOCK].cards + piles[rules.stock_top].cards))
    return PyramidLayout(covers, waste + stock, PASS * state.passes_used + len(waste))


def plain_steps(rules: Rules, state: State, pairs: Iterable[tuple[int, int]]) -> Iterator[Step]:
    """Take each pair as soon as it can be, and each king that is uncovered or in the way."""
    waiting = list(pairs)
    while (move := _next_move(rules, state, waiting)) and not rules.is_won(state):
        step = rules.play(state, move)
        if not isinstance(step, Step):
            raise AssertionError(f"pyramid #{state.deal}: the solver's {move} is refused")
        yield step
        state = step.state


def _next_move(rules: Rules, state: State, pairs: list[tuple[int, int]]) -> Move | None:
    """It takes the pair that it plays off `pairs`."""
    in_play = {}
    kings = []
    for pile in (*rules.columns, rules.waste, rules.stock_top):
        if state.piles[pile].cards and not rules.is_covered(state, pile):
            card, key = state.piles[pile].top, rules.places[pile].key
            if card.rank != KING:
                in_play[number(card)] = key
            elif pile in rules.columns:
                return Move(key, "F")
            else:
                kings.append(key)
    if not pairs:
        return None
    first, second = pairs[0]
    if first in in_play and second in in_play:
        del pairs[0]
        return Move(in_play[first], in_play[second])
    if "S" in kings and {first, second} & {*numbers(state.piles[rules.waste].cards)[-1:]}:
        return Move("S", "F")
    return Move("T", "F") if "T" in kings else DRAW
