"""The plays of a Canfield position, and how promising each is."""

from collections import defaultdict
from itertools import accumulate
from math import sqrt

from solonqt.solver.models.canfield import costs
from solonqt.solver.stock_games.bits import (
    BEFORE,
    BOTH,
    CHILDREN,
    HEIGHT,
    HIGHEST,
    KINDS,
    PACK,
    RING,
    TWIN,
    each,
)
from solonqt.solver.stock_games.model import UP, Offer
from solonqt.solver.stock_games.safety import foundations
from solonqt.solver.stock_games.talon import Talon

Column = tuple[int, ...]
# The key, the chances, the talon, the columns, the size of the reserve, and four sets of cards:
# those up, the columns' tops, their bottoms, and the links: those that lie on a kind's first twin.
CanfieldNode = tuple[int, int, Talon, list[Column], int, int, int, int, int]

# Both twins of each kind make the ring twice over. So the bits below a card's second twin are the
# kinds that could be built down from it, in order and with no break at the wrap.
_DOWN_FROM = {card: max(card, TWIN[card]) - 1 for card in each(PACK)}


class Offers:
    def __init__(self, reserve: Column, partial_runs: bool, talon: Talon) -> None:
        self._reserve = reserve
        self._in_reserve = tuple(accumulate(reserve))
        self._partial_runs = partial_runs
        self._foundations = foundations(True, False)
        self._pace = costs.UNHURRIED if talon.turns_left is None else costs.LIMITED[talon.draw]
        self._visits: defaultdict[tuple[int, int, int], int] = defaultdict(int)

    def of(self, node: CanfieldNode) -> list[Offer] | None:
        _, _, talon, columns, left, up, tops, bottoms, _ = node
        if up == PACK:
            return None
        ready = self._foundations[up][0]
        reserve, reach = self._reserve[left], talon.reach
        spaces = len(columns) - tops.bit_count()
        movable = reserve | reach | tops | bottoms
        if self._partial_runs or spaces > 1:  # Two empty columns can ferry any part of a run.
            movable |= PACK ^ up ^ talon.cards ^ self._in_reserve[left]
        gaps = (KINDS & ~(talon.cards | talon.cards >> RING)) * BOTH
        overhang = bridges = 0
        needed_up = BEFORE[reserve] if left else 0
        landings = []
        for number, column in enumerate(columns):
            if column:
                top, bottom = column[-1], column[0]
                needed_up |= BEFORE[bottom]
                if len(column) > HEIGHT[bottom] + 1:
                    overhang += len(column) - HEIGHT[bottom] - 1
                bridge = _bridge(top, reserve | bottoms ^ bottom, gaps)
                bridges += bridge
                if fitting := CHILDREN[top] & movable & ~bottom:
                    landings.append((number, fitting, bridge))
        rising = ready & (reserve | reach | tops)
        if not (landings or rising or spaces):
            return []

        layer = 52 - len(talon.row) + up.bit_count()
        tangled = overhang and not left
        site = left, len(talon.row), overhang > 0
        visits = self._visits[site] = self._visits[site] + 1
        base = (
            costs.RESERVE_CARD * left
            + (costs.SPACE_TO_UNTANGLE if tangled else costs.SPACE) * spaces
            + costs.OVERHANG * overhang
            + costs.CARD_UP * up.bit_count()
            + (costs.BRIDGE * bridges if left or overhang else 0)
            + costs.CROWDING * sqrt(visits)
            + talon.wear(self._pace)
        )
        offers: list[Offer] = []
        while rising:
            card = rising & -rising
            rising ^= card
            cost = base + costs.NEEDED_UP if card & needed_up else base
            if card & reach:
                cost += costs.RAISE_DRAWN + talon.cost_of(card, self._pace)
                offers.append((cost, layer + 2, card, UP))
            elif card == reserve:
                offers.append((cost + costs.FROM_RESERVE, layer + 1, card, UP))
            else:
                cost += costs.RAISE_LAST if card & bottoms else costs.RAISE_TOP
                offers.append((cost, layer + 1, card, UP))
        for number, fitting, bridge in landings:
            while fitting:
                card = fitting & -fitting
                fitting ^= card
                cost = base + costs.WRAP if card & HIGHEST else base
                if card & reach:
                    cost += costs.BUILD[bridge] + talon.cost_of(card, self._pace)
                    if TWIN[card] & (self._in_reserve[left] | bottoms):
                        cost += costs.TAKES_TWINS_PLACE
                    if card & ready:
                        cost += costs.BUILD_READY
                    offers.append((cost, layer + 1, card, number))
                elif card == reserve:
                    offers.append((cost + costs.FROM_RESERVE, layer, card, number))
                elif card & bottoms:
                    offers.append((cost + costs.JOIN, layer, card, number))
                elif card not in columns[number]:
                    source = next(column for column in columns if card in column)
                    if source[source.index(card) - 1] & ready:
                        offers.append((cost + costs.DIG, layer, card, number))
                    elif card & tops or self._partial_runs:
                        offers.append((cost + costs.SHUFFLE, layer, card, number))
        if spaces:
            base_drawn = base + (costs.FILL_WHILE_TANGLED if tangled else costs.FILL)
            space = columns.index(())
            for card in each(reach):
                cost = base_drawn + costs.FILL_HEIGHT * HEIGHT[card]
                offers.append((cost + talon.cost_of(card, self._pace), layer + 1, card, space))
            for column in columns:
                for place in range(1, len(column)):
                    card = column[place]
                    if not card & movable:
                        continue
                    if column[place - 1] & ready:
                        cost = costs.UNWRAP if card & HIGHEST else costs.DIG
                        offers.append((base + cost, layer, card, space))
                    elif card & tops or self._partial_runs:
                        offers.append((base + costs.SHUFFLE, layer, card, space))
        return offers


def _bridge(top: int, wanting: int, gaps: int) -> int:
    """How many talon cards, built down from `top`, would make a place for one of `wanting`.

    `gaps` are the kinds that the talon lacks. The highest bit on the way down ends the run.
    """
    ends = ((wanting | wanting >> RING) & KINDS) * BOTH
    way = _DOWN_FROM[top]
    if ends & way <= gaps & way & ~ends:
        return costs.NO_BRIDGE
    length = way.bit_length() - (ends & way).bit_length()
    return length if length < costs.NO_BRIDGE else costs.NO_BRIDGE
