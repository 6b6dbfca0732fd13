"""Tries plans on samples of the unseen cards, each time with a short depth-first search."""

from solonqt.engine.specialists.canfield import board
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.candidate_plays import CandidatePlays
from solonqt.engine.specialists.canfield.costs import CostTables
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.random_numbers import RandomNumbers

_WIDTH = 5  # A trial tries only so many of a position's plays.
_COST_OF_LATENESS = 400
_NEAR_MISS = 300


class CanfieldTrials:
    """A trial scores up to 1000.

    With unlimited passes it stops at the first space after the reserve, since the rest is nearly
    always won. With limited ones it plays on to the win. A trial that gets there late has made more
    use of seeing the sample, so scores less. One that fails scores a little for how far it got.
    """

    def __init__(
        self, start: CanfieldBoard, unseen: int, cost_tables: CostTables, positions: int
    ) -> None:
        """`start` holds any one sample. `unseen` is the set of its cards that are unknown."""
        self._board = start
        self._candidates = CandidatePlays(start, cost_tables)
        self._positions = positions
        self._seen = PositionTable(positions + 1)
        self._chance = RandomNumbers(0)
        self._memory = bytearray(8 * board.WORDS * (positions + 2))
        self._words = arrays.of_words(self._memory)
        self._stack_memory = bytearray(4 * _WIDTH * (positions + 1))
        self._stack = arrays.of_ints(self._stack_memory)
        self._cards = [0] * 52
        self._dealt = [0] * 52
        self._count = self._hidden = self._first_unseen = 0
        self._find_unseen(unseen)

    def _find_unseen(self, unseen: int) -> None:
        at = self._board
        at.save(self._words, 0)
        self._hidden = bits.count(unseen & at.reserve_cards[at.left])
        self._first_unseen = at.size - bits.count(unseen & at.talon)
        while unseen:
            self._cards[self._count] = bits.lowest(unseen)
            self._count += 1
            unseen &= unseen - 1

    def score(self, plan: list[int], seed: int, first: int, samples: int) -> int:
        """The sum over the samples that are numbered from `first`."""
        total = 0
        for sample in range(first, first + samples):
            self._deal(seed, sample)
            for play in plan:
                self._board.make(play)
            total += self._trial()
        return total

    def _deal(self, seed: int, sample: int) -> None:
        """The reserve's next card matters most, so the samples take all cards for it in turn."""
        at = self._board
        at.load(self._words, 0)
        self._chance.state = bits.mix(bits.plus(seed, sample))
        for each in range(self._count):
            self._dealt[each] = self._cards[each]
        for each in range(self._count):
            rest = self._count - each
            pick = each + self._chance.below(rest) if each else ((seed >> 40) + sample) % rest
            card = self._dealt[pick]
            self._dealt[pick] = self._dealt[each]
            if each < self._hidden:
                at.reserve[self._hidden - each] = card
            else:
                at.row[self._first_unseen + each - self._hidden] = card
        at.index_cards()

    def _trial(self) -> int:
        at = self._board
        self._seen.clear()
        at.save(self._words, board.WORDS)
        self._stack[0] = 1 << 10 | board.NO_PLAY
        waiting, positions = 1, 0
        furthest = 0  # In hundredths of the way.
        node = 1  # The saved position that the board is in, if any.
        while waiting and positions < self._positions:
            waiting -= 1
            candidate = self._stack[waiting]
            if candidate >> 10 != node:
                at.load(self._words, board.WORDS * (candidate >> 10))
            at.play(candidate & 1023)
            node = 0
            # No proof rests on this key, so it may be a hash, and keep only the waste's rhythm.
            rhythm = 4 * (at.turned % at.draw) + at.turns_left
            key = bits.mix(at.stock_key()) ^ (at.column_key() << 4 | rhythm)
            if self._seen.add(key, 0, 0) >= 0:
                continue
            positions += 1
            if not at.left and (
                not (at.size or at.tops) if at.limited else bits.count(at.tops) < 4
            ):
                return 1000 - _COST_OF_LATENESS * positions // self._positions
            if at.limited:
                furthest = max(furthest, 100 - 4 * at.left - 7 * at.size // 5)
            else:
                furthest = max(furthest, 100 - 7 * at.left)
            if self._candidates.find():
                node = (candidate >> 10) + 1
                at.save(self._words, board.WORDS * node)
                waiting = self._push_best(node, waiting)
        return _NEAR_MISS * furthest * furthest // 10_000

    def _push_best(self, node: int, waiting: int) -> int:
        """Stacks the cheapest candidates, with the very cheapest on top. Returns the new height."""
        found = self._candidates
        waiting += min(found.count, _WIDTH)
        for rank in range(min(found.count, _WIDTH)):
            best = rank
            for each in range(rank + 1, found.count):
                if found.costs[each] < found.costs[best]:
                    best = each
            self._stack[waiting - 1 - rank] = node << 10 | found.plays[best]
            found.plays[best], found.costs[best] = found.plays[rank], found.costs[rank]
        return waiting
