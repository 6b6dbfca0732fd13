"""A quick proof that a Canfield position on its last pass is lost.

It plays an easier game, in which no move can do harm: a card that has once been bare takes any
number of children for ever, and an emptied column waits until a reserve card needs it. So it just
makes every move. If that wins no space after the reserve, and leaves talon cards, nothing will.
"""

from solonqt.engine.specialists.canfield import cards
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.toolkit import bits


def is_deadlocked(board: CanfieldBoard) -> bool:
    left, up, bare, bottoms = board.left, board.up, board.tops, board.bottoms
    spaces = 4 - bits.count(bare)
    built, covered = board.in_columns() ^ bottoms, board.in_columns() ^ bare
    stock = board.stock()
    waste = board.in_row ^ stock
    while (left or not spaces) and (waste or stock):
        fits, ready = cards.children(bare), cards.ready_for(up)
        playable = fits | ready
        if moved_off := covered & cards.twins(bare):
            covered ^= moved_off
            bare |= moved_off
        elif rising := ready & bare:
            up |= rising
            rising &= built
            while rising:
                bare |= bits.bit(board.parent_of(bits.lowest(rising)))
                rising &= rising - 1
        elif leaving := bottoms & (fits | up):
            bottoms ^= leaving
            spaces += bits.count(leaving)
        elif board.reserve_top[left] & playable:
            bare |= board.reserve_top[left]
            left -= 1
        elif spaces:
            spaces -= 1
            bare |= board.reserve_top[left]
            bottoms |= board.reserve_top[left]
            left -= 1
        else:
            # Within a pass, taking a card changes no later draw, so draw only as a last resort.
            while not (waste and playable >> board.row[bits.highest(waste)] & 1):
                if not stock:
                    return True
                waste |= stock
                for _ in range(board.draw):
                    stock &= stock - 1 if stock else 0
                waste ^= stock
            bare |= bits.bit(board.row[bits.highest(waste)])
            waste ^= bits.bit(bits.highest(waste))
    return False
