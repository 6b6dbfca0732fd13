"""Between FreeCell's plain positions and moves, and the cards and spots of `board`."""

from itertools import pairwise

from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.freecell import FreeCell

# As in `board`, whose constants Python cannot see once it is compiled.
_FOUNDATION, _TABLE, _CELL = 1, 2, 3
_SUITS = "CDSH"


def _number(card: Card) -> int:
    return 4 * card.rank + _SUITS.index(card.suit)


def _piles(rules: FreeCell, state: State) -> dict[str, list[int]]:
    """Each column and cell by its key: the spot at its bottom, then its cards."""
    return {
        rules.places[index].key: [bottom, *map(_number, state.piles[index].cards)]
        for bottom, indices in ((_TABLE, rules.columns), (_CELL, rules.cells))
        for index in indices
    }


def spots_in(rules: FreeCell, state: State) -> list[int]:
    spots = [_FOUNDATION] * 56
    for pile in _piles(rules, state).values():
        for spot, card in pairwise(pile):
            spots[card] = spot
    return spots


def moves_of(rules: FreeCell, state: State, line: list[tuple[int, int]]) -> list[Move]:
    piles, moves = _piles(rules, state), []
    for card, spot in line:
        source = next(key for key, pile in piles.items() if card in pile)
        target = next((key for key, pile in piles.items() if pile[-1] == spot), "F")
        start = piles[source].index(card)
        piles[source], run = piles[source][:start], piles[source][start:]
        if spot != _FOUNDATION:
            piles[target] += run
        moves.append(Move(source, target, len(run)))
    return moves
