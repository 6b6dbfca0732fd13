"""Puts the draws back into a line, and as few as it can."""

from typing import NamedTuple

from solonqt.core.moves import DRAW, Move
from solonqt.solver.stock_games.talon import Talon


class Carry(NamedTuple):
    move: Move
    drawn: int  # The card, if it comes from the talon; else 0.
    piles: set[int]  # Those that it changes, other than the stock and the waste.


def with_draws(carries: list[Carry], talon: Talon) -> list[Move]:
    any_order = talon.is_open  # Otherwise the order of the talon's cards is part of the win.
    waiting = list(carries)
    moves = []
    while waiting:
        carry = waiting.pop(_nearest(waiting, talon) if any_order else 0)
        if carry.drawn:
            moves += [DRAW] * talon.draws_to(carry.drawn)
            talon = talon.without(carry.drawn)
        moves.append(carry.move)
    return moves


def _nearest(waiting: list[Carry], talon: Talon) -> int:
    """Which move needs the fewest draws. A move may overtake those that change other piles."""
    busy: set[int] = set()
    choices = []
    for index, carry in enumerate(waiting):
        if busy.isdisjoint(carry.piles):
            if not carry.drawn:
                return index
            choices.append((talon.draws_to(carry.drawn), index))
        busy |= carry.piles
    return min(choices)[1]
