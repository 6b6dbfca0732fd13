"""La Belle Lucie: which moves are worth trying.

A card has one parent, the next card up in its suit, so it moves between fans at most once.
"""

from solonqt.core.cards import KING
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.families.fans import FanRules
from solonqt.solver.fans.redeals import FanMethod, RedealSearch
from solonqt.solver.fans.table import RANK, UP, FanTable

_SEND_UP = -4
_BUILD = 1


def search(rules: FanRules, state: State, budget: Budget) -> list[Move] | None:
    return RedealSearch(rules, state, FanMethod(choices)).run(budget)


def choices(table: FanTable, last: bool) -> list[tuple[int, int, int]]:
    fans, wanted, _ = table
    tops = {fan[-1]: index for index, fan in enumerate(fans) if fan}
    moves = [(_SEND_UP, tops[card], UP) for card in wanted if card in tops]
    if last and moves:
        # The only card that could be built on this one is up already, and no shuffle is to come.
        return moves[:1]
    for card, source in tops.items():
        parent = card + 1
        # A card alone in its fan hides nothing, and an empty fan is of no use.
        if parent not in tops or len(fans[source]) == 1:
            continue
        target = tops[parent]
        below = fans[target][:-1]
        if not below or parent & RANK == KING or parent + 1 in below:
            # The parent need not or cannot move, but to its foundation, where this card goes
            # first; and it takes no other card. So this build shuts off nothing.
            return [(0, source, target)]
        moves.append((_BUILD, source, target))
    return moves
