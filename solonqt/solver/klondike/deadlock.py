"""A quick proof that a Klondike position is lost.

It plays an easier game, in which no move can do harm: a card that has gone up still takes a child,
and a card that could be moved takes no room where it goes. So it just makes every move, a whole
set at a time. If that leaves a root in its place or a talon card out of reach, so will any play.
"""

from solonqt.solver.klondike.columns import COLUMNS, KINGS, NOT_KINGS, Columns, free_kinds
from solonqt.solver.stock_games.bits import BOTH, RING, each, twins
from solonqt.solver.stock_games.safety import foundations
from solonqt.solver.stock_games.talon import Talon

_MOST_TRIES = 100  # They can double with each pair of twins.


def is_deadlocked(
    columns: Columns, roots: int, built: int, up: int, at_hand: int, talon: Talon | None = None
) -> bool:
    """`at_hand` can be played whenever they fit, and the cards of `talon` as draws allow."""
    return _play_out(columns, roots, built, up, at_hand, talon, None)[0]


def is_deadlocked_by_twins(
    columns: Columns, roots: int, built: int, up: int, at_hand: int, talon: Talon | None = None
) -> bool:
    """Slower, but it also sees that twins cannot share one parent.

    In any real line one of them gets there first, and the other must wait until that one is up or
    the second parent shows. So wherever both took the place, it tries with each of them waiting.
    """
    tries = _MOST_TRIES

    def to_blame(waiting: int) -> int | None:
        """Those of `waiting` whose waiting is enough to lose; None if there is no proof."""
        nonlocal tries
        tries -= 1
        stuck, cards = _play_out(columns, roots, built, up, at_hand, talon, waiting)
        if stuck:
            return cards
        if not cards or tries <= 0:
            return None
        blamed = 0
        for twin in each(cards):
            culprits = to_blame(waiting | twin)
            if culprits is None or not culprits & twin:
                return culprits
            blamed |= culprits ^ twin
        return blamed

    return to_blame(0) is not None


def _play_out(
    columns: Columns,
    roots: int,
    built: int,
    up: int,
    at_hand: int,
    talon: Talon | None,
    waiting: int | None,
) -> tuple[bool, int]:
    """Whether it got stuck. If so, the cards kept waiting; if not, the first twins to share.

    With `waiting` None, twins may share a parent, and no such cards are noted.
    """
    comers = sharing = held = 0
    ready_and_safe, under, settled = foundations(False, False), columns.under, columns.settled
    face_up = roots | built
    waste: list[int] = []
    stock: tuple[int, ...] = ()
    if talon and talon.turns_left == 0:
        waste, stock = list(talon.row[: talon.turned]), talon.row[talon.turned :]
    elif talon:
        at_hand |= talon.reach
    wanted = talon.cards if talon else 0
    while roots or wanted & ~at_hand:
        free = free_kinds(face_up, built)
        fits = free >> 1 & NOT_KINGS
        if (roots | built & KINGS).bit_count() < COLUMNS:
            fits |= KINGS
        if waiting is not None:
            two_places = (face_up & face_up >> RING) * BOTH >> 1
            contested = fits & NOT_KINGS & ~(two_places | up | twins(up | built))
            contested &= roots | (wanted | at_hand) & ~face_up
            held = contested & waiting
            fits ^= held
            if not sharing:
                comers |= contested & ~waiting & (roots | at_hand)
                pairs = comers & comers >> RING
                sharing = (pairs & -pairs) * BOTH
        ready = ready_and_safe[up][0]
        rising = ready & (at_hand | face_up & free)
        leaving = roots & (fits | rising)
        landed = face_up | at_hand & fits
        if rising or leaving or landed != face_up:
            up |= rising
            built &= ~rising
            face_up = landed
            roots ^= leaving
            while leaving:
                root = leaving & -leaving
                leaving ^= root
                card = under[root]
                face_up |= card
                if card & settled:
                    built |= card
                else:
                    roots |= card
        elif not talon:
            return True, held
        elif talon.turns_left != 0:
            unlocked = talon.ever_in_reach(at_hand & (face_up | up))
            if not unlocked & ~at_hand:
                return True, held
            at_hand |= unlocked
        else:
            # Within a pass, taking a card changes no later draw, so draw only as a last resort.
            playable = fits | ready
            while not (waste and waste[-1] & playable):
                if not stock:
                    return True, waiting or 0  # Even a wait that is over may have buried a card.
                waste += stock[: talon.draw]
                stock = stock[talon.draw :]
            while waste and waste[-1] & playable:
                card = waste.pop()
                at_hand |= card
                face_up |= card & fits
                up |= card & ready
    return False, sharing
