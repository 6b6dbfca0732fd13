"""Canfield's columns and reserve."""

from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.stock_games.bits import (
    CHILDREN,
    KINDS,
    PACK,
    bit_of,
    each,
    ready_for,
    set_of,
)
from solonqt.solver.stock_games.model import COLUMN, UP, Node, Play
from solonqt.solver.stock_games.talon import Talon

Columns = tuple[tuple[int, ...], ...]
CanfieldTable = tuple[Columns, int, int, int]  # Columns, reserve size, cards up, links.


def _link(card: int, parent: int) -> int:
    return 0 if not parent else card if parent & KINDS else card << 52


class CanfieldModel:
    def __init__(self, rules: Canfield, state: State, partial_runs: bool) -> None:
        def bits(index: int) -> tuple[int, ...]:
            return tuple(bit_of(card, state.base_rank) for card in state.piles[index].cards)

        self.partial_runs = partial_runs
        self.reserve = (0, *bits(rules.reserve))
        columns = tuple(bits(index) for index in rules.columns if state.piles[index].cards)
        up = sum(set_of(state.piles[i].cards, state.base_rank) for i in rules.foundations)
        links = sum(_link(c[i], c[i - 1]) for c in columns for i in range(1, len(c)))
        self.start = self._node(Talon.of(rules, state), columns, len(self.reserve) - 1, up, links)

    @staticmethod
    def _node(
        talon: Talon, columns: Columns, left: int, up: int, links: int
    ) -> Node[CanfieldTable]:
        stage = (up << 52 | talon.cards) << 4 | left
        return stage << 104 | links, stage, talon, (columns, left, up, links)

    def is_won(self, node: Node[CanfieldTable]) -> bool:
        return node[3][2] == PACK

    def plays(self, node: Node[CanfieldTable]) -> list[Play]:
        talon = node[2]
        columns, left, up, _ = node[3]
        ready = ready_for(up)
        reserve = self.reserve[left]
        tops = sum(column[-1] for column in columns)
        for card in each(ready & (tops | reserve | talon.spare())):
            if not CHILDREN[card] & ~up:
                return [(card, UP)]
        first: list[Play] = [(card, UP) for card in each(ready & (reserve | tops))]
        taking: list[Play] = [(card, UP) for card in each(ready & talon.reach)]
        last: list[Play] = []
        for column in columns:
            top = column[-1]
            fits = CHILDREN[top]
            if reserve & fits:
                first.insert(0, (reserve, top))
            taking += [(card, top) for card in each(fits & talon.reach)]
            for other in columns:
                if other is not column:
                    if other[0] & fits:
                        first.insert(0, (other[0], top))
                    part = other[1:] if self.partial_runs else other[1:][-1:]
                    last += [(card, top) for card in part if card & fits]
        if len(columns) < 4:
            last += [(card, COLUMN) for card in sorted(each(talon.reach), key=talon.draws_to)]
            for other in columns:
                part = other[1:] if self.partial_runs else other[1:][-1:]
                last += [(card, COLUMN) for card in part]
        taking.sort(key=lambda play: talon.draws_to(play[0]))
        return first + taking + last

    def after(self, node: Node[CanfieldTable], play: Play) -> Node[CanfieldTable]:
        card, target = play
        talon = node[2]
        old, left, up, links = node[3]
        columns = list(old)
        run: tuple[int, ...] = (card,)
        if card & talon.cards:
            talon = talon.without(card)
        elif card == self.reserve[left]:
            left -= 1
        else:
            index = next(i for i, column in enumerate(old) if card in column)
            place = old[index].index(card)
            run = old[index][place:]
            if place:
                links -= _link(card, old[index][place - 1])
                columns[index] = old[index][:place]
            elif left:
                columns[index] = (self.reserve[left],)
                left -= 1
            else:
                del columns[index]
        if target == UP:
            up |= card
        elif target == COLUMN:
            columns.append(run)
        else:
            links += _link(card, target)
            columns = [column + run if column[-1] == target else column for column in columns]
        return self._node(talon, tuple(columns), left, up, links)
