"""How far from a win a position of any game looks, and which positions are the same."""

from solonqt.core.form import Home
from solonqt.engine.board import moves, stock
from solonqt.engine.board.board import Board
from solonqt.engine.search import counting, shortcuts
from solonqt.engine.search.weights import Weights
from solonqt.engine.toolkit import bits

_NEIGHBOURS = int(Home.NEIGHBOURS)
_PAIRS = int(Home.PAIRS_OF_THIRTEEN)
_OUTRANKED = int(Home.OUTRANKED)
_UP_IN_SUIT = int(Home.UP_IN_SUIT)
_SCRAMBLE = 0x9E3779B97F4A7C15
_MINUS_ONE = 0xFFFFFFFFFFFFFFFF


class Evaluation:
    """`start_from` a position, then `judge` each that follows from it by its touched piles alone.

    Most figures are sums over the piles, so the order of piles that are alike drops out.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.ignores_time = False  # Leave the place in the stock out of `key`, and give `time`.
        self.cost = 0
        self.left = 0  # Cards to bring home, and to turn up. It is 0 only in a won game.
        self.time = 0
        self.key = 0
        self.family = 0  # Like `key`, without the cards that lie on a parent or in a cell.
        self._costs = [0] * 64
        self._lefts = [0] * 64
        self._keys = [0] * 64
        self._families = [0] * 64
        self._tallies = [0] * 64
        self._faces = [0] * 104
        self._stamps = [0] * 1024
        self._known_costs = [0] * 1024
        self._known_families = [0] * 1024
        self._era = 0
        self._paired = [0] * 1024

    def use(self, weights: Weights) -> None:
        if weights is not self.weights:
            self.weights = weights
            self._era += 1  # What is known of columns no longer holds.

    def start_from(self, board: Board) -> None:
        facts = board.facts
        self._in_order = shortcuts.order_matters(board)
        self._counts_ranks = facts.home == _NEIGHBOURS or facts.home == _PAIRS
        self._base_cost = self._base_left = self._base_key = self._base_family = 0
        self._base_ranks = self._base_spare = 0
        for pile in range(0 if facts.has_gaps else facts.piles):
            self._judge_pile(board, pile)
            self._costs[pile], self._lefts[pile] = self._pile_cost, self._pile_left
            self._keys[pile] = bits.times(self._pile_key, _MINUS_ONE)
            self._families[pile], self._tallies[pile] = self._pile_family, self._pile_ranks
            self._base_cost += self._pile_cost
            self._base_left += self._pile_left
            self._base_key = bits.plus(self._base_key, self._pile_key)
            self._base_family ^= self._pile_family
            if facts.columns >> pile & 1:
                self._base_ranks += self._pile_ranks
            else:
                self._base_spare += self._pile_ranks
        board.touched = 0
        self.judge(board)

    def judge(self, board: Board) -> None:
        facts = board.facts
        if facts.has_gaps:
            self._judge_gaps(board)
            return
        self.cost, self.left = self._base_cost, self._base_left
        self.key, self.family = self._base_key, self._base_family
        self._ranks, self._spare = self._base_ranks, self._base_spare
        piles = board.touched
        in_order = self._in_order
        self._in_order = shortcuts.order_matters(board)
        if self._in_order != in_order or (
            piles & (facts.foundations | facts.series) and board.ready
        ):
            piles |= board.filled  # Every pile's cost depends on what can go home.
        while piles:
            pile = bits.lowest(piles)
            piles &= piles - 1
            self._judge_pile(board, pile)
            self.cost += self._pile_cost - self._costs[pile]
            self.left += self._pile_left - self._lefts[pile]
            self.key = bits.plus(self.key, bits.plus(self._pile_key, self._keys[pile]))
            self.family ^= self._pile_family ^ self._families[pile]
            if facts.columns >> pile & 1:
                self._ranks = self._ranks - self._tallies[pile] + self._pile_ranks
            else:
                self._spare = self._spare - self._tallies[pile] + self._pile_ranks
        self._in_order = in_order
        self.time = 0
        if not self.ignores_time:
            self.key = bits.plus(self.key, bits.times(board.passes, _SCRAMBLE))
        elif facts.home == _PAIRS:
            # Kings leave as they show, so they take no time.
            self.time = 64 * board.passes
            card = board.top[facts.waste]
            while card:
                self.time += board.face[card] & 15 != 13
                card = board.under[card]
        elif facts.passes:
            self.time = 128 - board.height[facts.stock]

    def key_after_a_draw(self, board: Board) -> int:
        """That of the start, without the discard that a draw covers."""
        return bits.plus(self._base_key, self._keys[max(0, board.facts.discard)]) ^ _SCRAMBLE

    def add_up(self, board: Board) -> bool:
        """Adds to `cost` what no one pile shows. False if a count shows that there is no win."""
        facts, weights = board.facts, self.weights
        if facts.has_gaps:
            return True
        if self._counts_ranks:
            return self._judge_ranks(board)
        room = bits.count(facts.cells & ~board.filled)
        if facts.when_empty[bits.highest(facts.columns)]:
            room += bits.count(facts.columns & ~board.filled)
        if room < 2:
            self.cost += weights.little_room + (0 if room else weights.no_room)
        return True

    def _judge_ranks(self, board: Board) -> bool:
        facts, weights = board.facts, self.weights
        exposed = 0
        piles = facts.columns & board.filled
        while piles:
            pile = bits.lowest(piles)
            piles &= piles - 1
            if facts.covers[pile] & board.filled:
                self.cost += weights.covered
            else:
                exposed |= bits.bit(board.face[board.top[pile]] & 15)
        self.cost -= weights.exposed_ranks * bits.count(exposed >> 1)
        for rank in range(1, 14):
            count = self._ranks >> 4 * rank & 15
            self.cost += weights.same_ranks * count * count >> 1
        if facts.home == _PAIRS:
            return self._could_pair_off(board)
        lacking = counting.lacking_neighbours(board, self._ranks, 0)
        self.cost += weights.lacking_neighbours * lacking
        return not lacking or not counting.lacking_neighbours(board, self._ranks, self._spare)

    def _could_pair_off(self, board: Board) -> bool:
        holders = [0] * 14
        for rank in range(14):
            holders[rank] = 0
        piles = board.facts.columns & board.filled
        while piles:
            holders[board.face[board.top[bits.lowest(piles)]] & 15] |= bits.bit(bits.lowest(piles))
            piles &= piles - 1
        for rank in range(1, 7):
            low, high = holders[rank], holders[13 - rank]
            spare_low, spare_high = self._spare >> 4 * rank & 15, self._spare >> 52 - 4 * rank & 15
            stamp = bits.mix(bits.mix(low) ^ high << 8 ^ spare_low << 4 ^ spare_high)
            if self._paired[stamp & 1023] != stamp:
                if not counting.could_pair_off(board.facts, low, high, spare_low, spare_high):
                    return False
                self._paired[stamp & 1023] = stamp
        return True

    def is_last_pair(self, board: Board, move: int) -> bool:
        """Whether two places of the start hold the last cards of their ranks, and so must pair."""
        rank = board.top_face(move & 63) & 15
        both = bits.bit(move & 63) | bits.bit(move >> 6 & 63)
        is_last = self._base_ranks + self._base_spare >> 4 * rank & 15 == 1
        return is_last and not move >> 12 and not both & ~board.facts.columns

    def _judge_pile(self, board: Board, pile: int) -> None:
        facts, weights = board.facts, self.weights
        self._pile_cost = self._pile_left = self._pile_key = 0
        self._pile_family = self._pile_ranks = 0
        height = board.height[pile]
        if not height:
            return
        if facts.foundations >> pile & 1:
            if facts.home == _UP_IN_SUIT or facts.home == _NEIGHBOURS:
                face = board.top_face(pile) & (63 if facts.home == _UP_IN_SUIT else 15)
                self._pile_key = self._pile_family = bits.mix(face + 64)
            return
        key = board.face_down[pile]
        card = board.top[pile]
        # In a single pass, the stock's height tells what it holds.
        is_plain = pile == facts.stock and facts.passes == 1 and not self._counts_ranks
        for index in range(-1 if is_plain else height - 1, -1, -1):
            face = self._faces[index] = board.face[card]
            key = bits.times(key + face + 1 & _MINUS_ONE, _SCRAMBLE)
            if self._counts_ranks and face:
                self._pile_ranks += bits.bit(4 * (face & 15))
                if facts.home == _PAIRS and face & 15 != 13:
                    self._pile_key = bits.plus(self._pile_key, bits.mix(card))
            card = board.under[card]
        salt = pile + 2
        if facts.columns >> pile & 1:
            salt = salt if self._in_order else 0
            # Most columns have been met before, with the same cards ready to go home.
            stamp = bits.mix(key ^ bits.times(board.ready, _SCRAMBLE) + self._era & _MINUS_ONE)
            slot = stamp & 1023
            if self._stamps[slot] != stamp:
                self._stamps[slot] = stamp
                self._judge_column(board, pile, height, slot)
            self._pile_cost, self._pile_family = self._known_costs[slot], self._known_families[slot]
            self._pile_left = height + board.face_down[pile]
            if facts.home == _OUTRANKED and self._faces[0] & 15 == 1:
                self._pile_left -= 1
        elif facts.series >> pile & 1:
            salt = bits.lowest(facts.when_empty[pile]) + 64
            self._pile_left = not facts.when_empty[pile] >> self._faces[0] & 1
            self._pile_cost = self._pile_left * (weights.card + weights.full_cell)
        elif facts.cells >> pile & 1:
            salt = 1
            self._pile_left = 1
            self._pile_cost = weights.card + weights.full_cell
            self._pile_cost += weights.low_card * (12 - facts.order[self._faces[0]]) >> 3
        else:
            self._pile_left = 0 if self._counts_ranks else height
            self._pile_cost = height * weights.stock_card + self._pile_left * weights.card
            if self.ignores_time:
                return  # In pairs the key has the cards. Elsewhere they follow from the rest.
            if pile != facts.stock:
                self._judge_waste(board, height)
            self._pile_family = bits.mix(256 * salt + height)
        self._pile_key = bits.mix(key ^ salt)

    def _judge_column(self, board: Board, pile: int, height: int, slot: int) -> None:
        facts, weights = board.facts, self.weights
        hidden = board.face_down[pile]
        under = self._faces[0]
        below = bits.bit(under)
        family = under if hidden or facts.order[under] < 12 else 0
        lowness = 12 - facts.order[under]
        cost = weights.filled_column + (weights.low_bottom * lowness >> 3)
        ready = loose = 0
        for index in range(1, height):
            face = self._faces[index]
            if board.ready >> under & 1:
                ready += weights.over_ready
            elif board.soon >> under & 1:
                ready += weights.over_soon
            cost += ready >> 1
            lowness += 12 - facts.order[face]
            is_loose = index <= hidden or not facts.children[under] >> face & 1
            if is_loose:
                loose += 1
                family = bits.times(family + face + 1 & _MINUS_ONE, _SCRAMBLE)
                if below & facts.parents[face]:
                    cost += weights.over_parent
                if facts.order[face] == 12:
                    cost += weights.buried_king
            elif not facts.followers[under] >> face & 1:
                cost += weights.off_suit
            if below & facts.earlier[face]:
                cost += weights.over_lower + (weights.loose_over_lower if is_loose else 0)
                if below & facts.forerunners[face]:
                    cost += weights.over_forerunner
            below |= bits.bit(face)
            under = face
        cost += loose * (weights.loose + (weights.loose_squared * loose >> 4))
        cost += height * (weights.card + (weights.height_squared * height >> 4))
        if hidden:
            cost += weights.hiding_column + weights.face_down * hidden
            cost += weights.over_face_down * (loose + 1 - hidden)
        self._known_costs[slot] = cost + (weights.low_card * lowness >> 3)
        self._known_families[slot] = bits.mix(family) if loose else 0

    def _judge_waste(self, board: Board, height: int) -> None:
        facts, weights = board.facts, self.weights
        below = ready = 0
        cost = weights.waste_card * height
        for index in range(height):
            face = self._faces[index]
            cost += (ready >> 2) + (weights.waste_low_card * (12 - facts.order[face]) >> 3)
            if below & facts.forerunners[face]:
                cost += weights.waste_over_forerunner
            if board.ready >> face & 1:
                ready += weights.waste_over_ready
            below |= bits.bit(face)
        self._pile_cost += cost

    def _judge_gaps(self, board: Board) -> None:
        facts, weights = board.facts, self.weights
        key = board.passes
        self.family = self.left = cost = 0
        for row in range(4):
            place = facts.first_column + 13 * row
            left = 12 - stock.settled_in_row(board, place)
            self.left += left
            cost += left * (weights.card + (weights.height_squared * left >> 4))
            key = bits.times(key + 64 * left + board.top_face(place) & _MINUS_ONE, _SCRAMBLE)
            gap = 13
            for column in range(12 - left, 13):
                face = board.top_face(place + column)
                key = bits.times(key + face + 1 & _MINUS_ONE, _SCRAMBLE)
                if not face:
                    gap = min(gap, column)
                    cost += 0 if moves.takes(board, place + column) else weights.dead_gap
                    continue
                if not column or board.top_face(place + column - 1) + 1 != face:
                    cost += weights.loose
                if face & 15 != column + 2:
                    cost += weights.out_of_column
            cost += weights.far_gap * (gap + left - 12) >> 3
            self.family = 16 * self.family + left
        self.cost, self.key, self.time = cost, bits.mix(key), 0
        self.family = bits.mix(4 * self.family + board.passes)
