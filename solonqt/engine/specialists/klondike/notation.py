"""Turns the search's card moves into moves of the plain rules."""

from typing import NamedTuple

from solonqt.core.moves import DRAW, Move
from solonqt.core.state import State
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import CARD_OF, bit_of
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.games.klondike import Klondike


class _Written(NamedTuple):
    move: Move
    drawn: int  # The card, if it comes from the talon; else 0.
    changes: set[int | str]  # Columns by number and foundations by suit.


def moves_for(
    rules: Klondike, state: State, line: list[CardMove], reorder: bool = True
) -> list[Move]:
    """With `reorder`, moves change places to save draws, where the rules allow it."""
    writer = _Writer(rules, state, line)
    for card, rises in line:
        writer.write(card, rises)
    return _with_draws(writer.written, Layout.of(rules, state), reorder)


class _Writer:
    """Keeps the real columns, to choose between twins and to move runs out of the way."""

    def __init__(self, rules: Klondike, state: State, line: list[CardMove]) -> None:
        self.written: list[_Written] = []
        self._keys = [rules.places[index].key for index in rules.columns]
        self._columns = [list(map(bit_of, state.piles[index].cards)) for index in rules.columns]
        talon = state.piles[rules.stock].cards + state.piles[rules.waste].cards
        self._talon = set(map(bit_of, talon))
        self._to_rise = [card for card, rises in line if rises]

    def write(self, card: int, rises: bool) -> None:
        suit = CARD_OF[card].suit
        source = next((n for n, column in enumerate(self._columns) if card in column), None)
        drawn = card if card in self._talon else 0
        self._talon.discard(card)
        changes: set[int | str] = set()
        if source is not None:
            column = self._columns[source]
            if rises and column[-1] != card:  # Its run moves over to its twin.
                self.write(column[column.index(card) + 1], False)
            at = column.index(card)
            run, key = column[at:], self._keys[source]
            changes.add(source)
        else:
            run, key = [card], "S" if drawn else f"F{suit}"
        if rises or (source is None and not drawn):
            changes.add(suit)
        if rises:
            self._to_rise.remove(card)
            move = Move(key, "F", 1)
        else:
            target = self._column_for(card)
            self._columns[target] += run
            changes.add(target)
            move = Move(key, self._keys[target], len(run))
        if source is not None:
            del self._columns[source][-len(run) :]
        self.written.append(_Written(move, drawn, changes))

    def _column_for(self, card: int) -> int:
        """Of two parents, the one that goes up later, so that the run is seldom in the way."""
        child = CARD_OF[card]
        choices = []
        for number, column in enumerate(self._columns):
            if not column:
                if child.rank == 13:
                    return number
            elif (top := CARD_OF[column[-1]]).rank == child.rank + 1 and top.red != child.red:
                rises = column[-1] in self._to_rise
                choices.append((self._to_rise.index(column[-1]) if rises else 999, number))
        return max(choices)[1]


def _with_draws(written: list[_Written], layout: Layout, reorder: bool) -> list[Move]:
    board = Board(layout, is_open=False)
    moves = []
    while written:
        # Unless the talon is open, the order of its cards is part of the win.
        step = written.pop(_nearest(written, board) if reorder and layout.is_open else 0)
        if step.drawn:
            moves += [DRAW] * board.draws_to(step.drawn)
            board.move(step.drawn, True)
        moves.append(step.move)
    return moves


def _nearest(written: list[_Written], board: Board) -> int:
    """Which move needs the fewest draws. A move may overtake those that change other piles."""
    busy: set[int | str] = set()
    choices = []
    for index, step in enumerate(written):
        if busy.isdisjoint(step.changes):
            if not step.drawn:
                return index
            choices.append((board.draws_to(step.drawn), index))
        busy |= step.changes
    return min(choices)[1]
