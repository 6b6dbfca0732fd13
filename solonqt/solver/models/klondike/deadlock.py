"""A quick proof that a Klondike position is lost.

It plays an easier game, in which no move can do harm: a card that has gone up still takes a child,
and a card that could be moved takes no room where it goes. So it just makes every move, a whole
set at a time. If that does not clear the columns, nothing will.
"""

from solonqt.solver.models.klondike.columns import COLUMNS, KINGS, NOT_KINGS, Columns, free_kinds
from solonqt.solver.stock_games.bits import each, ready_for
from solonqt.solver.stock_games.talon import Talon


def is_deadlocked(
    columns: Columns, roots: int, built: int, up: int, at_hand: int, last_pass: Talon | None = None
) -> bool:
    """`at_hand` can be played whenever they fit. The cards of `last_pass` come only in order."""
    face_up = roots | built
    waste = list(last_pass.row[: last_pass.turned]) if last_pass else []
    stock = last_pass.row[last_pass.turned :] if last_pass else ()
    draw = last_pass.draw if last_pass else 0
    while roots or waste or stock:
        lying = built & ~up
        free = free_kinds(face_up, lying)
        fits = free >> 1 & NOT_KINGS
        if (roots | lying & KINGS).bit_count() < COLUMNS:
            fits |= KINGS
        ready = ready_for(up)
        rising = ready & (at_hand | face_up & free)
        landing = at_hand & fits & ~face_up
        leaving = roots & (fits | rising)
        if rising or landing or leaving:
            up |= rising
            face_up |= landing
            for root in each(leaving):
                roots, built = columns.lift(root, roots, built)
                face_up |= columns.under[root]
            continue
        # Within a pass, taking a card changes no later draw, so draw only when all else is done.
        while not (waste and waste[-1] & (fits | ready)):
            if not stock:
                return True
            waste += stock[:draw]
            stock = stock[draw:]
        at_hand |= waste.pop()
    return False
