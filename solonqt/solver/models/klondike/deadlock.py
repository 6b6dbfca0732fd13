"""A quick proof that a Klondike position is lost.

It plays an easier game, in which no move can do harm: a card that has gone up still takes a child,
and a card that could be moved takes no room where it goes. So it just makes every move, a whole
set at a time. If that leaves a root in its place or a talon card out of reach, so will any play.
"""

from solonqt.solver.models.klondike.columns import COLUMNS, KINGS, NOT_KINGS, Columns, free_kinds
from solonqt.solver.stock_games.safety import foundations
from solonqt.solver.stock_games.talon import Talon


def is_deadlocked(
    columns: Columns, roots: int, built: int, up: int, at_hand: int, talon: Talon | None = None
) -> bool:
    """`at_hand` can be played whenever they fit, and the cards of `talon` as draws allow."""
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
            return True
        elif talon.turns_left != 0:
            unlocked = talon.ever_in_reach(at_hand & (face_up | up))
            if not unlocked & ~at_hand:
                return True
            at_hand |= unlocked
        else:
            # Within a pass, taking a card changes no later draw, so draw only as a last resort.
            playable = fits | ready
            while not (waste and waste[-1] & playable):
                if not stock:
                    return True
                waste += stock[: talon.draw]
                stock = stock[talon.draw :]
            while waste and waste[-1] & playable:
                card = waste.pop()
                at_hand |= card
                face_up |= card & fits
                up |= card & ready
    return False
