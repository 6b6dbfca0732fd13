"""Lists and plays the moves of any game. A test shows that they are those of the plain rules.

A move is one number: the source pile, the target pile and the count of cards, in 6, 6 and 7 bits.
A pair has its two piles and a count of 0.
"""

from solonqt.core.form import Home, Lift, Refill
from solonqt.engine.board import stock
from solonqt.engine.board.board import Board
from solonqt.engine.toolkit import bits

_TURN = 63
_MOST = 1023  # Far more moves than a position of two packs can have.
_ONE_CARD = int(Lift.ONE_CARD)
_ANY_GROUP = int(Lift.ANY_GROUP)
_SHORT_RUN = int(Lift.SHORT_RUN)
_WHOLE_OR_TOP = int(Lift.WHOLE_COLUMN_OR_TOP_CARD)
_WHOLE_SUITS = int(Home.WHOLE_SUITS)
_OUTRANKED = int(Home.OUTRANKED)
_PAIRS = int(Home.PAIRS_OF_THIRTEEN)
_RESERVE_CARD = int(Refill.RESERVE_CARD)
_STOCK_CARD = int(Refill.STOCK_CARD)
_FAN_FROM_STOCK = int(Refill.FAN_FROM_STOCK)


def code(source: int, target: int, count: int) -> int:
    return source | target << 6 | count << 12


def turn_code() -> int:
    """The move `S-S`."""
    return _TURN


def takes(board: Board, pile: int) -> int:
    """The faces that may be put on a pile."""
    facts = board.facts
    face = board.top_face(pile)
    if facts.foundations >> pile & 1:
        if facts.home == _OUTRANKED:
            faces = 0
            piles = facts.columns
            while piles:
                faces |= facts.forerunners[board.top_face(bits.lowest(piles))]
                piles &= piles - 1
            return faces
        if not face or facts.has_series or facts.home == _WHOLE_SUITS:
            return facts.when_empty[pile]
        return 0 if face & 15 == facts.last_rank[pile] else facts.next_home[face]
    if not board.height[pile]:
        if facts.has_gaps and not facts.when_empty[pile]:
            return facts.next_home[board.top_face(pile - 1)]
        return facts.when_empty[pile]
    if facts.series >> pile & 1:
        belongs = facts.when_empty[pile] >> board.face[board.bottom(pile)] & 1
        return facts.next_home[face] if belongs else 0
    return facts.children[face] if facts.columns >> pile & 1 else 0


def play(board: Board, move: int) -> None:
    """Plays a legal move, and all that follows by itself."""
    facts = board.facts
    source = move & 63
    target = move >> 6 & 63
    if move == _TURN:
        stock.turn(board)
        piles = facts.columns
    else:
        if move >> 12:
            board.shift(source, target, move >> 12)
        else:
            board.shift(source, facts.discard, 1)
            board.shift(target, facts.discard, 1)
            _after_leaving(board, target)
        _after_leaving(board, source)
        piles = bits.bit(source) | bits.bit(target)
    while facts.home == _WHOLE_SUITS and piles:
        _remove_whole_suits(board, bits.lowest(piles))
        piles &= piles - 1


def _after_leaving(board: Board, source: int) -> None:
    facts = board.facts
    if board.height[source]:
        return
    if source == facts.stock_top:
        stock.show_next(board)
    elif facts.has_covers:
        piles = facts.covered[source]
        while piles:
            if not facts.covers[bits.lowest(piles)] & board.filled:
                board.turn_up(bits.lowest(piles))
            piles &= piles - 1
    elif facts.columns >> source & 1:
        if facts.refill == _RESERVE_CARD and board.height[facts.reserve]:
            board.shift(facts.reserve, source, 1)
        elif facts.refill == _STOCK_CARD and board.height[facts.stock]:
            board.put(board.take(facts.stock), source, False)
        elif facts.refill == _FAN_FROM_STOCK:
            stock.deal_fan(board, source)


def _remove_whole_suits(board: Board, pile: int) -> None:
    while board.top_face(pile) & 15 == 1 and board.height[pile] - board.face_down[pile] >= 13:
        card = board.top[pile]
        for _ in range(12):
            if board.face[board.under[card]] != board.face[card] + 1:
                return
            card = board.under[card]
        board.shift(pile, board.facts.discard, 13)


class MoveList:
    """`aim` at the targets once, and then `fill` from any sources for as long as those stay."""

    def __init__(self) -> None:
        self.count = 0
        self.moves = [0] * 1024
        self._takes = [0] * 64

    def aim(self, board: Board, targets: int, in_steps: bool) -> None:
        """With `in_steps`, a run is listed if it can go one card at a time by way of spaces."""
        facts = board.facts
        if facts.home == _PAIRS:
            self._aim_at_pairs(board)
            return
        self._targets = self._wanted = 0
        piles = targets
        while piles:
            pile = bits.lowest(piles)
            piles &= piles - 1
            self._takes[pile] = takes(board, pile)
            if self._takes[pile]:
                self._targets |= bits.bit(pile)
                self._wanted |= self._takes[pile]
        self._longest = self._longest_to_space = 1 if facts.lift == _ONE_CARD else 104
        if facts.lift == _SHORT_RUN or (facts.lift == _ONE_CARD and in_steps):
            self._longest = self._longest_to_space = bits.count(facts.cells & ~board.filled) + 1
            if facts.spaces_double:
                self._longest <<= bits.count(facts.columns & ~board.filled)
                self._longest_to_space = max(self._longest_to_space, self._longest >> 1)

    def fill(self, board: Board, sources: int) -> None:
        """Lists every move from these piles, but not `S-S`."""
        facts = board.facts
        self.count = 0
        if facts.home == _PAIRS:
            self._fill_with_pairs(board, sources)
            return
        sources &= board.filled
        while sources:
            source = bits.lowest(sources)
            sources &= sources - 1
            if facts.covers[source] & board.filled:
                continue
            reach = board.height[source] - board.face_down[source]
            reach = min(reach, self._longest if facts.columns >> source & 1 else 1)
            card = board.top[source]
            for count in range(1, reach + 1):
                face = board.face[card]
                if self._wanted >> face & 1 and (
                    facts.lift != _WHOLE_OR_TOP or count == 1 or count == board.height[source]
                ):
                    self._add(board, source, face, count)
                card = board.under[card]
                if facts.lift != _ANY_GROUP and not facts.followers[board.face[card]] >> face & 1:
                    break

    def _add(self, board: Board, source: int, face: int, count: int) -> None:
        facts = board.facts
        piles = self._targets & ~bits.bit(source)
        if count > 1 or facts.foundations >> source & 1:
            piles &= facts.columns
        elif not facts.columns >> source & 1:
            piles &= ~facts.cells
        if count > self._longest_to_space:
            piles &= board.filled
        while piles and self.count < _MOST:
            target = bits.lowest(piles)
            piles &= piles - 1
            if self._takes[target] >> face & 1:
                self.moves[self.count] = code(source, target, count)
                self.count += 1
                if facts.foundations >> target & 1:
                    piles &= ~facts.foundations

    def _aim_at_pairs(self, board: Board) -> None:
        """Here `_takes` holds the uncovered places of each rank."""
        facts = board.facts
        self._targets = 0
        for rank in range(14):
            self._takes[rank] = 0
        piles = facts.columns & board.filled
        while piles:
            pile = bits.lowest(piles)
            piles &= piles - 1
            if not facts.covers[pile] & board.filled:
                self._targets |= bits.bit(pile)
                self._takes[board.top_face(pile) & 15] |= bits.bit(pile)

    def _fill_with_pairs(self, board: Board, sources: int) -> None:
        facts = board.facts
        sources &= board.filled & (self._targets | ~facts.columns)
        while sources:
            pile = bits.lowest(sources)
            sources &= sources - 1
            rank = board.top_face(pile) & 15
            if rank == 13:
                self.moves[self.count] = code(pile, facts.discard, 1)
                self.count += 1
            others = self._takes[13 - rank] & ~bits.below(pile) if 0 < rank < 13 else 0
            if pile == facts.waste and 0 < rank < 13 == rank + (
                board.top_face(facts.stock_top) & 15
            ):
                others |= bits.bit(facts.stock_top)
            while others:
                self.moves[self.count] = code(pile, bits.lowest(others), 0)
                self.count += 1
                others &= others - 1

    def legal(self, board: Board) -> list[int]:
        """Every legal move of a game that is not won."""
        facts = board.facts
        self.aim(board, facts.columns | facts.series | facts.cells | facts.foundations, False)
        self.fill(board, facts.sources)
        moves = [self.moves[index] for index in range(self.count)]
        return [*moves, _TURN] if stock.can_turn(board) else moves
