"""Cyclic best-first search for Canfield.

Plain best-first search drowns in the first promising dead end, and depth-first search in its first
mistake. This one sorts the plays into layers by how far the game has gone, and takes the best of
each layer in turn. Its first round is a greedy game, and each later round tries the next best idea
at every stage of the game. It leaves nothing out, so running dry is a proof.

When it has kept as many positions as it may, it searches all that follows from each further play
depth first, which needs room only for one path.
"""

from solonqt.engine.specialists.canfield import board
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.candidate_plays import CandidatePlays
from solonqt.engine.specialists.canfield.costs import CostTables
from solonqt.engine.specialists.canfield.layout import LOST, UNDECIDED, WON, Carried
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.budget import GaveUp
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

_NODE = 7  # Words: a saved position, and the candidate that led to it.
_DEEPEST = 30_000
_NO_BOUND = 1 << 30
_SITES = 4096


class CanfieldSearch:
    """A *candidate* is a play, plus 1024 times the number of the position that it starts from."""

    def __init__(
        self, position: CanfieldBoard, cost_tables: CostTables, most_kept: int, most_seen: int
    ) -> None:
        if most_kept + _DEEPEST > 1 << 21:
            raise ValueError("A candidate has no room for so many positions.")
        self._board = position
        self._candidates = CandidatePlays(position, cost_tables)
        self._seen = PositionTable(most_seen, wide=True)
        layers = self._candidates.last_layer + 1 if most_kept else 0
        self._layers = [PriorityQueue(newest_first=True) for _ in range(layers)]
        self._path = PriorityQueue(newest_first=True)  # The candidates of the depth-first search.
        self._most_kept = most_kept
        self._room = 256
        self._memory = bytearray(8 * _NODE * self._room)
        self._words = arrays.of_words(self._memory)
        self._visits = [0] * 4096
        self._known_line: list[Carried] = []
        self.bound = _NO_BOUND  # A win must take fewer moves than this.
        self._kept = self._waiting = self._layer = self._winner = self.positions = 0

    def start(self) -> None:
        """From the position that the board is in now."""
        self._clear([], _NO_BOUND)
        self._kept = 1
        self._keep(0, 0)
        self._path.push(0, board.NO_PLAY)

    def improve_on(self, line: list[Carried], moves: int) -> None:
        """Starts a search for wins in fewer moves than `line`, which branches off all along it."""
        self._board.saves_draws = True
        self._clear(line, moves)
        for carried in line:
            self._is_new()
            self._candidates.find()
            self._branch(0)
            self._board.carry(carried[0], carried[2])

    def run(self, positions: int) -> int:
        """Goes on for up to so many new positions. After `improve_on`, each win is the shortest
        so far, and LOST says that there is no shorter one."""
        at = self._board
        end = self.positions + positions
        while self.positions < end:
            candidate = self._next_candidate()
            if candidate < 0:
                return LOST
            at.load(self._words, _NODE * (candidate >> 10))
            at.play(candidate & 1023)
            if not self._is_new():
                continue
            self.positions += 1
            if at.is_won():
                self._winner = candidate
                if self.bound < _NO_BOUND:
                    self.bound = at.moves
                return WON
            if self._candidates.find():
                self._branch(candidate)
                self._layer += 1
        return UNDECIDED

    def line(self) -> list[Carried]:
        """The win that `run` has just found."""
        candidate = self._winner
        plays = [candidate & 1023]
        while candidate >> 10 >= max(1, len(self._known_line)):
            candidate = self._words[_NODE * (candidate >> 10) + board.WORDS]
            plays.append(candidate & 1023)
        self._board.load(self._words, _NODE * (candidate >> 10))
        line = self._board.log = self._known_line[: candidate >> 10]
        for play in reversed(plays):
            self._board.play(play)
        self._board.log = None
        return line

    def _clear(self, known_line: list[Carried], bound: int) -> None:
        self._known_line, self.bound = known_line, bound
        self._seen.clear()
        self._path.clear()
        if self._most_kept:
            for layer in range(self._candidates.last_layer + 1):
                self._queue(layer).clear()
            for site in range(_SITES):
                self._visits[site] = 0
        self._kept = self._waiting = self._layer = self._winner = self.positions = 0

    def _queue(self, layer: int) -> PriorityQueue:
        return self._layers[layer]

    def _next_candidate(self) -> int:
        if self._path.count:
            return self._path.pop()
        if not self._waiting:
            return -1
        while True:
            if self._layer > self._candidates.last_layer:
                self._layer = 0
            queue = self._queue(self._layer)
            if queue.count:
                self._waiting -= 1
                return queue.pop()
            self._layer += 1

    def _branch(self, candidate: int) -> int:
        """Keeps the position that `candidate` led to, queues its plays and returns its number."""
        found = self._candidates
        if self._kept >= self._most_kept:
            # All candidates of deeper positions are used up, so their places are free.
            node = max(self._kept, (candidate >> 10) + 1)
            depth = node - self._kept
            if depth >= _DEEPEST:
                raise GaveUp
            for each in range(found.count):
                cost = found.costs[each] - found.costs[0] - 65536 * depth
                self._path.push(cost, node << 10 | found.plays[each])
        else:
            node = self._kept
            self._kept += 1
            crowding = found.weights.crowding * self._root_of_visits()
            for each in range(found.count):
                queue = self._queue(found.layers[each])
                queue.push(found.costs[each] + crowding, node << 10 | found.plays[each])
            self._waiting += found.count
        self._keep(node, candidate)
        return node

    def _keep(self, node: int, candidate: int) -> None:
        if node >= self._room:
            self._room = min(4 * node, self._most_kept + _DEEPEST + 1)
            self._memory = arrays.enlarged(self._memory, 8 * _NODE * self._room)
            self._words = arrays.of_words(self._memory)
        self._board.save(self._words, _NODE * node)
        self._words[_NODE * node + board.WORDS] = candidate

    def _root_of_visits(self) -> int:
        """Counts a visit to these bottoms and foundations. The count is kept as its root, times
        4096, and what it has beyond the root's square."""
        site = bits.mix(self._board.bottoms | self._board.up) >> 52
        self._visits[site] += 1
        root = self._visits[site] >> 12
        if self._visits[site] & 4095 > 2 * root:
            root += 1
            self._visits[site] = root << 12
        return root

    def _is_new(self) -> bool:
        """Whether the position could lead to anything that those met before could not."""
        at = self._board
        if self._seen.is_full():
            self._seen.clear()  # That only repeats work: all that is still to try is queued.
        low, high = at.stock_key(), at.column_key()
        if self.bound < _NO_BOUND:
            # Every card has to go up, and each needs a move.
            if at.moves + 52 - bits.count(at.up) >= self.bound:
                return False
            high = high << 8 | at.turned << 2 | at.turns_left
            known = self._seen.add(low, high, at.moves)
            better = at.moves if at.moves < known else known
        else:
            known = self._seen.add(low, high, self._with_this_talon(0))
            better = self._with_this_talon(known) if known >= 0 else known
        if better != known:
            self._seen.put(low, high, better)
        return known < 0 or better != known

    def _with_this_talon(self, known: int) -> int:
        """Adds the talon's state to the record of those that these cards were searched with.

        The talon after a play depends only on the card taken and the turns left. So a talon is no
        better than another if it reaches no card that the other does not reach with as many turns
        left. With draw 1, that orders them all by time.

        With draw 3, what a pass still reaches depends on the waste's size modulo 3, and grows with
        the draws to come. The record has four bits for the most such draws, plus one, for each
        number of turns and each remainder. A turn in hand is worth a whole pass of remainder 0.
        With two turns left the search is in its first pass, where the cards fix the remainder.
        """
        at = self._board
        if at.draw == 1:
            return max(known, 64 * at.turns_left + at.size - at.turned) if at.limited else 0
        draws = (at.size - at.turned + 2) // 3 + 1
        remainder = at.turned % 3 if draws > 1 else 0
        for turns in range(0 if at.limited else 1, at.turns_left + 1):
            shift = 12 * turns + (4 * remainder if turns < 2 else 0)
            known += max(0, draws - (known >> shift & 15)) << shift
            if turns < at.turns_left or not at.limited:
                known |= 15 << 12 * turns
            elif not known >> 12 * turns & 15:
                known |= 1 << 12 * turns  # Every remainder reaches the last card.
        return known
