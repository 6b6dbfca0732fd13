"""Cyclic best-first search for Canfield.

Plain best-first search drowns in the first promising dead end, and depth-first search in its first
mistake. This one sorts the offers into layers by how far the game has gone, and takes the best of
each layer in turn. Its first round is a greedy game, and each later round tries the next best idea
at every stage of the game. It leaves nothing out, so running dry is a proof.

When it has kept as many positions as it may, it searches all that follows from each further offer
depth first, which needs room only for one path.
"""

from solonqt.solver.canfield import table
from solonqt.solver.canfield.layout import LOST, UNDECIDED, WON, Carried
from solonqt.solver.canfield.offers import CanfieldOffers
from solonqt.solver.canfield.styles import Style
from solonqt.solver.canfield.table import CanfieldTable
from solonqt.solver.toolkit import arrays, bits
from solonqt.solver.toolkit.budget import GaveUp
from solonqt.solver.toolkit.position_table import PositionTable
from solonqt.solver.toolkit.priority_queue import PriorityQueue

_NODE = 7  # Words: a saved position, and the offer that led to it.
_DEEPEST = 30_000
_NO_BOUND = 1 << 30
_SITES = 4096


class CanfieldSearch:
    """An *offer* is a play, plus 1024 times the number of the kept position that it starts from."""

    def __init__(
        self, position: CanfieldTable, style: Style, most_kept: int, most_seen: int
    ) -> None:
        if most_kept + _DEEPEST > 1 << 21:
            raise ValueError("An offer has no room for so many positions.")
        self._table = position
        self._offers = CanfieldOffers(position, style)
        self._seen = PositionTable(most_seen, wide=True)
        layers = self._offers.last_layer + 1 if most_kept else 0
        self._layers = [PriorityQueue(newest_first=True) for _ in range(layers)]
        self._path = PriorityQueue(newest_first=True)  # The offers of the depth-first search.
        self._most_kept = most_kept
        self._room = 256
        self._memory = bytearray(8 * _NODE * self._room)
        self._words = arrays.of_words(self._memory)
        self._visits = [0] * 4096
        self._known_line: list[Carried] = []
        self.bound = _NO_BOUND  # A win must take fewer moves than this.
        self._kept = self._waiting = self._layer = self._winner = self.positions = 0

    def start(self) -> None:
        """From the position that the table is in now."""
        self._clear([], _NO_BOUND)
        self._kept = 1
        self._keep(0, 0)
        self._path.push(0, table.NO_PLAY)

    def improve_on(self, line: list[Carried], moves: int) -> None:
        """Starts a search for wins in fewer moves than `line`, which branches off all along it."""
        self._table.saves_draws = True
        self._clear(line, moves)
        for carried in line:
            self._is_new()
            self._offers.find()
            self._branch(0)
            self._table.carry(carried[0], carried[2])

    def run(self, positions: int) -> int:
        """Goes on for up to so many new positions. After `improve_on`, each win is the shortest
        so far, and LOST says that there is no shorter one."""
        at = self._table
        end = self.positions + positions
        while self.positions < end:
            offer = self._next_offer()
            if offer < 0:
                return LOST
            at.load(self._words, _NODE * (offer >> 10))
            at.play(offer & 1023)
            if not self._is_new():
                continue
            self.positions += 1
            if at.is_won():
                self._winner = offer
                if self.bound < _NO_BOUND:
                    self.bound = at.moves
                return WON
            if self._offers.find():
                self._branch(offer)
                self._layer += 1
        return UNDECIDED

    def line(self) -> list[Carried]:
        """The win that `run` has just found."""
        offer = self._winner
        plays = [offer & 1023]
        while offer >> 10 >= max(1, len(self._known_line)):
            offer = self._words[_NODE * (offer >> 10) + table.WORDS]
            plays.append(offer & 1023)
        self._table.load(self._words, _NODE * (offer >> 10))
        line = self._table.log = self._known_line[: offer >> 10]
        for play in reversed(plays):
            self._table.play(play)
        self._table.log = None
        return line

    def _clear(self, known_line: list[Carried], bound: int) -> None:
        self._known_line, self.bound = known_line, bound
        self._seen.clear()
        self._path.clear()
        if self._most_kept:
            for layer in range(self._offers.last_layer + 1):
                self._queue(layer).clear()
            for site in range(_SITES):
                self._visits[site] = 0
        self._kept = self._waiting = self._layer = self._winner = self.positions = 0

    def _queue(self, layer: int) -> PriorityQueue:
        return self._layers[layer]

    def _next_offer(self) -> int:
        if self._path.count:
            return self._path.pop()
        if not self._waiting:
            return -1
        while True:
            if self._layer > self._offers.last_layer:
                self._layer = 0
            queue = self._queue(self._layer)
            if queue.count:
                self._waiting -= 1
                return queue.pop()
            self._layer += 1

    def _branch(self, offer: int) -> int:
        """Keeps the position that `offer` led to, and queues its offers. Returns its number."""
        found = self._offers
        if self._kept >= self._most_kept:
            # All offers of deeper positions are used up, so their places are free.
            node = max(self._kept, (offer >> 10) + 1)
            depth = node - self._kept
            if depth >= _DEEPEST:
                raise GaveUp
            for each in range(found.count):
                cost = found.costs[each] - found.costs[0] - 65536 * depth
                self._path.push(cost, node << 10 | found.plays[each])
        else:
            node = self._kept
            self._kept += 1
            crowding = found.prices.crowding * self._root_of_visits()
            for each in range(found.count):
                queue = self._queue(found.layers[each])
                queue.push(found.costs[each] + crowding, node << 10 | found.plays[each])
            self._waiting += found.count
        self._keep(node, offer)
        return node

    def _keep(self, node: int, offer: int) -> None:
        if node >= self._room:
            self._room = min(4 * node, self._most_kept + _DEEPEST + 1)
            self._memory = arrays.enlarged(self._memory, 8 * _NODE * self._room)
            self._words = arrays.of_words(self._memory)
        self._table.save(self._words, _NODE * node)
        self._words[_NODE * node + table.WORDS] = offer

    def _root_of_visits(self) -> int:
        """Counts a visit to these bottoms and foundations. The count is kept as its root, times
        4096, and what it has beyond the root's square."""
        site = bits.mix(self._table.bottoms | self._table.up) >> 52
        self._visits[site] += 1
        root = self._visits[site] >> 12
        if self._visits[site] & 4095 > 2 * root:
            root += 1
            self._visits[site] = root << 12
        return root

    def _is_new(self) -> bool:
        """Whether the position could lead to anything that those met before could not."""
        at = self._table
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
        at = self._table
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
