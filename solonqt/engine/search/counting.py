"""Counts that show a loss in the games where cards leave by their ranks alone.

A *tally* counts cards by rank, in four bits for each.
"""

from solonqt.engine.board.board import Board
from solonqt.engine.board.facts import Facts
from solonqt.engine.toolkit import bits


def could_pair_off(facts: Facts, low: int, high: int, spare_low: int, spare_high: int) -> bool:
    """Whether the places that hold two ranks that make 13 could be cleared with no other card in
    the way, and with the stock's cards of those ranks always at hand.
    """
    both = low | high
    if not (low and high):
        return True  # The stock has a partner for each.
    piles = both
    while piles:
        one = bits.bit(bits.lowest(piles))
        is_free = not facts.above[bits.lowest(piles)] & both
        piles ^= one
        if is_free and one & high:
            if spare_low and could_pair_off(facts, low, high ^ one, spare_low - 1, spare_high):
                return True
        elif is_free:
            if spare_high and could_pair_off(facts, low ^ one, high, spare_low, spare_high - 1):
                return True
            others = high
            while others:
                other = bits.bit(bits.lowest(others))
                if not facts.above[bits.lowest(others)] & both and could_pair_off(
                    facts, low ^ one, high ^ other, spare_low, spare_high
                ):
                    return True
                others ^= other
    return False


def lacking_neighbours(board: Board, ranks: int, spare: int) -> int:
    """How many cards of the tally `ranks` can find no card of their own to be played on.

    `spare` is the tally of the stock.
    """
    facts = board.facts
    supply = ranks + spare + bits.bit(4 * (board.top_face(facts.discard) & 15))
    if facts.next_home[1] >> 13 & 1:  # King and ace are neighbours.
        supply |= supply >> 52 | (supply >> 4 & 15) << 56
    # From the aces up, each card takes a lower neighbour while one is left, which is never worse.
    lacking = 0
    for rank in range(1, 14):
        count = ranks >> 4 * rank & 15
        count -= supply >> 4 * rank - 4 & 15
        if count > 0:
            higher = supply >> 4 * rank + 4 & 15
            lacking += max(0, count - higher)
            supply -= bits.shifted(min(count, higher), 4 * rank + 4)
    return lacking
