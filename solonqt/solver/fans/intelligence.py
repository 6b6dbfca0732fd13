"""Intelligence: which moves are worth trying, and in what order.

No card is ever safe to send up, even in the last round: a higher card may need it to lie on, and
its twin may be the one that should go.
"""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.families.fans import FanRules
from solonqt.solver.fans.deadlock import Deadlocks
from solonqt.solver.fans.redeals import FanMethod, RedealSearch
from solonqt.solver.fans.table import UP, FanTable

# The costs of moves only order the search.
_SEND_UP = -2
_BUILD = 4
_REFILL = -10
_UNTANGLE = -4  # Leaving a card that is no neighbour, which cannot be undone.
_UNCOVER = -2  # For each wanted card beneath.
_BURY = 2


def search(rules: FanRules, state: State, budget: Budget) -> list[Move] | None:
    method = FanMethod(choices, aces_go_up=True, is_lost=Deadlocks(budget.check).is_lost)
    return RedealSearch(rules, state, method).run(budget)


def choices(table: FanTable, last: bool) -> list[tuple[int, int, int]]:
    fans, wanted, stock = table
    tops: dict[int, list[int]] = {}
    for index, fan in enumerate(fans):
        if fan:
            tops.setdefault(fan[-1], []).append(index)
    moves = []
    for card, sources in tops.items():
        if not (card in wanted or card + 1 in tops or card - 1 in tops):
            continue
        targets = tops.get(card + 1, []) + tops.get(card - 1, [])
        for source in sources:
            fan = fans[source]
            if len(fan) > 1:
                cost = 0 if abs(fan[-2] - card) == 1 else _UNTANGLE
                cost += _UNCOVER * _count(fan[:-1], wanted)
            else:
                cost = _REFILL if stock else 0
            if card in wanted:
                moves.append((cost + _SEND_UP, source, UP))
            # With no stock, a card alone in its fan is best left there: it hides nothing, takes
            # the same cards as it would elsewhere, and an empty fan is of no use.
            if stock or len(fan) > 1:
                for target in targets:
                    buried = _count(fans[target], wanted)
                    moves.append((cost + _BUILD + _BURY * buried, source, target))
    return moves


def _count(fan: bytes, wanted: bytes) -> int:
    """How many cards of `fan` are wanted: deleting them is the quickest way to count."""
    return len(fan) - len(fan.translate(None, wanted))
