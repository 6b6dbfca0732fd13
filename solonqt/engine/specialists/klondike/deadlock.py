"""A quick proof that a position is lost.

It plays an easier game, in which no move can do harm: a card that has gone up still takes a child,
and a card that could be moved takes no room where it goes. So it just makes every move, a whole
set at a time. If that leaves a root in its place or a talon card out of reach, so will any play.
"""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import BOTH, KINGS, NOT_KINGS
from solonqt.engine.toolkit import bits

_MOST_TRIES = 100  # They can double with each pair of twins.


class DeadlockTest:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._waste = [0] * 52
        self._sharing = self._blamed = 0

    def is_stuck(self) -> bool:
        return self._play_out(False, 0)

    def is_stuck_by_twins(self) -> bool:
        """Slower, but it also sees that twins cannot share one parent.

        In any real line one of them gets there first, and the other must wait until that one is
        up or the second parent shows. So wherever both took the place, it tries with each of them
        waiting.
        """
        self._tries = _MOST_TRIES
        return self._is_stuck_with(0)

    def _is_stuck_with(self, waiting: int) -> bool:
        """If so, `_blamed` is those of `waiting` whose waiting is enough to lose."""
        self._tries -= 1
        if self._play_out(True, waiting):
            return True
        pair, blamed = self._sharing, 0
        if not pair or self._tries <= 0:
            return False
        while pair:
            twin = bits.bit(bits.lowest(pair))
            pair ^= twin
            if not self._is_stuck_with(waiting | twin):
                return False
            if not self._blamed & twin:
                return True
            blamed |= self._blamed ^ twin
        self._blamed = blamed
        return True

    def _play_out(self, minds_twins: bool, waiting: int) -> bool:
        """Whether it got stuck. If not, `_sharing` is the first twins that shared a parent."""
        board = self._board
        roots, built, up = board.roots, board.built, board.up
        face_up = roots | built
        at_hand = up if board.take_back else 0
        if board.turns_left:
            at_hand |= board.reach
        else:
            self._lay_out_last_pass()
        comers = 0
        self._sharing = self._blamed = 0
        while roots or board.talon & ~at_hand:
            free = shifts.free_kinds(face_up, built)
            fits = free >> 1 & NOT_KINGS
            if bits.count(roots | built & KINGS) < 7:
                fits |= KINGS
            if minds_twins:
                two_places = (face_up & face_up >> 26) * BOTH >> 1
                contested = fits & NOT_KINGS & ~(two_places | up | shifts.twins(up | built))
                contested &= roots | (board.talon | at_hand) & ~face_up
                self._blamed = contested & waiting
                fits ^= self._blamed
                if not self._sharing:
                    comers |= contested & ~waiting & (roots | at_hand)
                    pairs = comers & comers >> 26
                    self._sharing = (pairs & ~(pairs - 1)) * BOTH
            ready = shifts.ready_for(up)
            rising = ready & (at_hand | face_up & free)
            leaving = roots & (fits | rising)
            if rising or leaving or at_hand & fits & ~face_up:
                up |= rising
                built &= ~rising
                shown = self._under(leaving)
                settled = shown & board.bottoms & KINGS
                face_up |= at_hand & fits | shown
                roots ^= leaving | shown ^ settled
                built |= settled
            elif board.is_open:
                return True
            elif board.turns_left:
                unlocked = self._ever_in_reach(at_hand & (face_up | up))
                if not unlocked & ~at_hand:
                    return True
                at_hand |= unlocked
            else:
                taken = self._take_in_last_pass(fits | ready)
                if not taken:
                    self._blamed = waiting  # Even a wait that is over may have buried a card.
                    return True
                at_hand |= taken
                face_up |= taken & fits
                up |= taken & ready
        return False

    def _under(self, roots: int) -> int:
        cards = 0
        while roots:
            cards |= self._board.under[bits.lowest(roots)]
            roots &= roots - 1
        return cards

    def _ever_in_reach(self, playable: int) -> int:
        """At least the cards that later passes could turn up, if only `playable` can be taken."""
        board = self._board
        reached = 0
        before = 0
        taken = 0
        place = 0
        for first_place in range(board.row_size):
            card = board.row[first_place] & board.talon
            if not card:
                continue
            if taken == board.draw - 1:  # From here on, the draws can fall on any card.
                return reached | board.talon & ~board.ahead[bits.lowest(card)]
            place += 1
            if place % 3 <= taken:
                reached |= card
            if card & playable:
                reached |= before  # Taking a card lays bare the one before it.
                taken += 1
            before = card
        return reached

    def _lay_out_last_pass(self) -> None:
        """`_waste` holds the waste up to `_top`, and the stock from `_next`."""
        board = self._board
        size = 0
        for place in range(board.row_size):
            if board.row[place] & board.talon:
                self._waste[size] = board.row[place]
                size += 1
        self._top = self._next = board.turned

    def _take_in_last_pass(self, playable: int) -> int:
        """Within a pass, taking a card changes no later draw, so drawing is the last resort."""
        board = self._board
        while not (self._top and self._waste[self._top - 1] & playable):
            if self._next == board.size:
                return 0
            for _ in range(min(board.draw, board.size - self._next)):
                self._waste[self._top] = self._waste[self._next]
                self._top += 1
                self._next += 1
        taken = 0
        while self._top and self._waste[self._top - 1] & playable:
            self._top -= 1
            taken |= self._waste[self._top]
        return taken
