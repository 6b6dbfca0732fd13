"""Makes a round's line fit to be shown: no needless moves, and cards go up as early as they can.

Moves are restated as "this card onto that card", which still makes sense when earlier moves are
dropped. A changed line is kept only if it ends with the same foundations, and so the same redeal.
"""

from solonqt.core.cards import ACE
from solonqt.games.families.fans import FAN_SIZE
from solonqt.solver.fans.table import RANK, UP, FanMove, FanTable

_FOUNDATION = -1
_NOWHERE = -1

_CardMove = tuple[int, int]  # A card, and the card it goes on or _FOUNDATION.


def shortened(table: FanTable, moves: list[FanMove]) -> list[FanMove]:
    opening = _Replay(table)
    end = opening.copy()
    line = [end.move(source, target) for source, target in moves]
    while len(shorter := _without_detours(opening, line, end.wanted)) < len(line):
        line = shorter
    replay = opening.copy()
    moves = []
    for card, onto in _cards_up_sooner(opening, line, end.wanted):
        moves.append((replay.top_of[card], UP if onto == _FOUNDATION else replay.top_of[onto]))
        replay.move(*moves[-1])
    return moves


def _without_detours(opening: "_Replay", line: list[_CardMove], goal: list[int]) -> list[_CardMove]:
    """Try leaving out each build, along with the later moves that it made possible."""
    replay, kept = opening.copy(), []
    while line:
        first, *line = line
        if first[1] != _FOUNDATION and (rest := replay.copy().reach(line, goal)) is not None:
            line = rest
        else:
            replay.reach([first], goal)
            kept.append(first)
    return kept


def _cards_up_sooner(opening: "_Replay", line: list[_CardMove], goal: list[int]) -> list[_CardMove]:
    """Bring each foundation move forward if the rest of the line can bear it."""
    replay, kept = opening.copy(), []
    while line:
        for card, onto in line if line[0][1] != _FOUNDATION else ():
            if onto == _FOUNDATION and replay.allows(card, onto):
                sooner = replay.copy().reach([(card, onto), *line], goal)
                if sooner is not None:
                    line = sooner
                    break
        first, *line = line
        replay.reach([first], goal)
        kept.append(first)
    return kept


class _Replay:
    """A table whose cards are numbered, so that twins can be told apart."""

    def __init__(self, table: FanTable) -> None:
        self._faces = b"".join(table.fans) + table.stock
        self._fans: list[tuple[int, ...]] = []
        self._dealt = 0
        self.top_of = [_NOWHERE] * len(self._faces)  # The fan that each card is on top of.
        for index, fan in enumerate(table.fans):
            self._fans.append(tuple(range(self._dealt, self._dealt + len(fan))))
            self._dealt += len(fan)
            if fan:
                self.top_of[self._dealt - 1] = index
        self.wanted = [table.wanted.count(face) for face in range(table.wanted[-1] | RANK)]

    def copy(self) -> "_Replay":
        other = object.__new__(_Replay)
        other._faces, other._dealt = self._faces, self._dealt
        other._fans, other.top_of, other.wanted = self._fans[:], self.top_of[:], self.wanted[:]
        return other

    def allows(self, card: int, onto: int) -> bool:
        if self.top_of[card] == _NOWHERE:
            return False
        if onto == _FOUNDATION:
            return self.wanted[self._faces[card]] > 0
        return self.top_of[onto] != _NOWHERE

    def reach(self, line: list[_CardMove], goal: list[int]) -> list[_CardMove] | None:
        """Play those moves that are legal, and return them if they end at `goal`."""
        played = []
        for card, onto in line:
            if self.allows(card, onto):
                target = UP if onto == _FOUNDATION else self.top_of[onto]
                played.append(self.move(self.top_of[card], target))
            elif onto == _FOUNDATION and self._is_buried(card):
                return None
        return played if self.wanted == goal else None

    def move(self, source: int, target: int) -> _CardMove:
        fans, top_of = self._fans, self.top_of
        card = fans[source][-1]
        if target == UP:
            onto, top_of[card] = _FOUNDATION, _NOWHERE
            self._send_up(card)
        else:
            onto = fans[target][-1]
            fans[target] += (card,)
            top_of[card], top_of[onto] = target, _NOWHERE
        fans[source] = left = fans[source][:-1] or self._refill()
        if left:
            top_of[left[-1]] = source
        return card, onto

    def _is_buried(self, card: int) -> bool:
        return any(card in fan for fan in self._fans)

    def _send_up(self, card: int) -> None:
        self.wanted[self._faces[card]] -= 1
        self.wanted[self._faces[card] + 1] += 1

    def _refill(self) -> tuple[int, ...]:
        fan: tuple[int, ...] = ()
        while len(fan) < FAN_SIZE and self._dealt < len(self._faces):
            if self._faces[self._dealt] & RANK == ACE:
                self._send_up(self._dealt)
            else:
                fan += (self._dealt,)
            self._dealt += 1
        return fan
