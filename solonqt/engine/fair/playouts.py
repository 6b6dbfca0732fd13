"""Plays a sample of the unseen cards to its end, looking at each card only when it shows."""

from solonqt.core.form import Home
from solonqt.engine.board import moves, stock
from solonqt.engine.board.board import Board, Pack
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights
from solonqt.engine.toolkit import bits, blocks
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.random_numbers import RandomNumbers

_WHOLE_SUITS = int(Home.WHOLE_SUITS)
_NEAR_MISS = 250  # A loss earns this for coming all the way, and again for its last few cards.


class Playouts:
    """Two boards hold the same cards. One has the sample's faces, and the other only those seen."""

    def __init__(
        self, start: Board, unseen: bytes, fair: Weights, solving: Weights, budget: Budget
    ) -> None:
        faces = start.pack.faces
        self._start = start
        self._known = Board(start.facts, Pack(bytearray(faces)))
        self._real = Board(start.facts, Pack(bytearray(faces)))
        self._search = Search(self._known, budget)
        self._fair, self._solving = fair, solving
        self._blanks = [card for card in range(1, len(faces)) if not faces[card]]
        self._unseen = bytearray(unseen)
        self._search.cost_of(start, fair)
        self.left_at_start = max(1, self._search.evaluation.left)
        self.width = 8  # The expansions for each decision...
        self.open_width = 300  # ...and for the rest of the game once nothing is hidden.
        self.sees_all = False  # Whether it may look at the whole sample after the first line.

    def play(self, line: list[int], seed: int) -> int:
        """The score, in thousandths of a win."""
        known, real, search = self._known, self._real, self._search
        self._deal(seed)
        real.copy_from(self._start)
        for move in line:
            moves.play(real, move)
        self._look(self._start.passes)
        left = 1000
        while True:
            is_blind = self._hidden > 0 or (stock.shuffles(real.facts) and stock.can_turn(real))
            if is_blind:
                search.start(known, self._fair, True)
                search.run(self.width)
                search.run(0 if search.can_reveal else self.width)
            if not is_blind or not (search.can_reveal or search.is_exhausted or search.win >= 0):
                search.start(known, self._solving, is_blind)
                search.run(self.open_width)
            if search.win >= 0:
                return 1000
            node = search.reveals.pop()
            if node < 0:
                if search.is_exhausted or search.fewest_left >= left:
                    return self._near_miss(search.fewest_left)
                node, left = search.furthest, search.fewest_left
            passes = real.passes
            real.touched = 0
            real.has_news = False
            search.replay(real, node)
            self._look(passes)

    def _near_miss(self, left: int) -> int:
        """A loss scores by how much of the way it came, or few playouts would differ."""
        real, facts = self._real, self._real.facts
        piles = facts.columns if facts.home == _WHOLE_SUITS else 0
        while piles:  # There a card is nearly home once it has joined its suit.
            card = real.top[bits.lowest(piles)]
            piles &= piles - 1
            while real.under[card]:
                left -= real.face[real.under[card]] == real.face[card] + 1
                card = real.under[card]
        done = max(0, self.left_at_start - left)
        way = _NEAR_MISS * done * done // (self.left_at_start * self.left_at_start)
        return way + (_NEAR_MISS >> min(10, max(0, left - 1)))

    def _deal(self, seed: int) -> int:
        known, real = self._known, self._real
        chance = RandomNumbers(seed)
        blocks.copy(known.face, self._start.face, len(known.pack.faces))
        self._hidden = len(self._blanks)
        for index in range(self._hidden):
            other = self._blanks[chance.below(index + 1)]
            card = self._blanks[index]
            real.face[card] = real.face[other]
            real.face[other] = self._unseen[index]
        if self.sees_all:
            blocks.copy(known.face, real.face, len(known.pack.faces))
            self._hidden = 0
        for index in range(416 if stock.shuffles(real.facts) else 0):
            real.pack.fractions[index] = chance.below(1 << 30) / 1073741824.0
        return 0

    def _look(self, passes: int) -> int:
        """Learns the cards that have come face up. A shuffle since `passes` hides the stock."""
        known, real, facts = self._known, self._real, self._real.facts
        piles = real.touched
        while piles:
            pile = bits.lowest(piles)
            piles &= piles - 1
            card = real.top[pile]
            for _ in range(real.height[pile] - real.face_down[pile]):
                self._hidden -= not known.face[card]
                known.face[card] = real.face[card]
                card = real.under[card]
        if real.passes != passes and stock.shuffles(facts):
            card = real.top[facts.stock]
            while card:
                self._hidden += known.face[card] > 0
                known.face[card] = 0
                card = real.under[card]
        known.copy_from(real)
        return 0
