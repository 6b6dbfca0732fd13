"""A quick proof that a Canfield position on its last pass is lost.

It plays an easier game, in which no move can do harm: a card that has once been bare takes any
number of children for ever, and an emptied column waits until a reserve card needs it. So it just
makes every move. If that wins no space after the reserve, and leaves talon cards, nothing will.
"""

from solonqt.solver.canfield.node import CanfieldNode, Reserve
from solonqt.solver.stock_games.bits import PACK, children, each, ready_for, twins


def is_deadlocked(node: CanfieldNode, reserve: Reserve) -> bool:
    _, _, talon, columns, left, up, bare, bottoms, _ = node
    spaces = len(columns) - bare.bit_count()
    on_table = PACK ^ up ^ talon.cards ^ reserve.cards[left]
    built, covered = on_table ^ bottoms, on_table ^ bare
    waste, stock = list(talon.row[: talon.turned]), talon.row[talon.turned :]
    while (left or not spaces) and (waste or stock):
        fits, ready = children(bare), ready_for(up)
        playable = fits | ready
        if moved_off := covered & twins(bare):
            covered ^= moved_off
            bare |= moved_off
        elif rising := ready & bare:
            up |= rising
            for card in each(rising & built):
                column = next(column for column in columns if card in column)
                bare |= column[column.index(card) - 1]
        elif leaving := bottoms & (fits | up):
            bottoms ^= leaving
            spaces += leaving.bit_count()
        elif reserve.top[left] & playable:
            bare |= reserve.top[left]
            left -= 1
        elif spaces:
            spaces -= 1
            bare |= reserve.top[left]
            bottoms |= reserve.top[left]
            left -= 1
        else:
            # Within a pass, taking a card changes no later draw, so draw only as a last resort.
            while not (waste and waste[-1] & playable):
                if not stock:
                    return True
                waste += stock[: talon.draw]
                stock = stock[talon.draw :]
            bare |= waste.pop()
    return False
