"""The plays of a Canfield position, and how promising each is."""

from collections.abc import Iterator
from itertools import pairwise
from math import isqrt

from solonqt.solver.canfield import costs
from solonqt.solver.canfield.deadlock import is_deadlocked
from solonqt.solver.canfield.node import THEN_UP, CanfieldNode, Reserve
from solonqt.solver.stock_games.bits import (
    BEFORE,
    BOTH,
    CHILDREN,
    HEIGHT,
    HIGHEST,
    KINDS,
    LOWEST,
    NEXT,
    PACK,
    RING,
    TWIN,
    children,
    each,
)
from solonqt.solver.stock_games.model import UP, Offer
from solonqt.solver.stock_games.safety import foundations

# Both twins of each kind make the ring twice over. So the bits below a card's second twin are the
# kinds that could be built down from it, in order and with no break at the wrap.
_WAY_DOWN = {card: max(card, TWIN[card]) - 1 for card in each(PACK)}

# A column's number, the cards that could go on it, and the length of its bridge.
_Landing = tuple[int, int, int]


class Offers:
    def __init__(self, reserve: Reserve, partial_runs: bool, style: costs.Style) -> None:
        self._reserve = reserve
        self._partial_runs = partial_runs
        self._foundations = foundations(True, False)
        self._pace = style.pace
        self._style = style
        self._visits: dict[int, int] = {}

    def of(self, node: CanfieldNode) -> list[Offer] | None:
        _, _, talon, columns, left, up, tops, bottoms, _ = node
        if up == PACK:
            return None
        if talon.turns_left == 0 and is_deadlocked(node, self._reserve):
            return []
        ready = self._foundations[up][0]
        reserve, reach = self._reserve.top[left], talon.reach
        spaces = len(columns) - tops.bit_count()
        in_play = movable = reserve | reach | tops | bottoms
        if self._partial_runs or spaces > 1:  # Two empty columns can ferry any part of a run.
            movable |= PACK ^ up ^ talon.cards ^ self._reserve.cards[left]
        rising = ready & (reserve | reach | tops)
        if not (rising or spaces or children(tops) & movable):
            return []
        landings, overhang, bridges, needed_up = _survey(node, reserve, movable)

        site = bottoms | up
        visits = self._visits[site] = self._visits.get(site, 0) + 1
        raised = up.bit_count()
        base = (
            costs.RESERVE_CARD * left
            + costs.CARD_UP * raised
            + costs.BASE_CARD_UP * (up & LOWEST).bit_count()
            + costs.SPACE * spaces
            + self._style.overhang * overhang
            + (costs.TANGLED if overhang and not left else 0)
            + costs.BRIDGE * bridges
            + self._style.crowding * isqrt(visits)
        )
        if talon.turns_left is not None:
            base += talon.wear(self._pace)
        layer = 52 - len(talon.row) + raised
        phase = costs.WITH_RESERVE if left else costs.RESERVE_GONE
        unplaced = self._reserve.cards[left] | bottoms
        offers: list[Offer] = []
        while rising:
            card = rising & -rising
            rising ^= card
            cost = base + phase.needed_up if card & needed_up else base
            if NEXT[card] & in_play:
                cost += phase.next_is_near
            if CHILDREN[card] & unplaced:
                cost += phase.loses_a_parent
            if card & reach:
                cost += phase.raise_drawn + talon.cost_of(card, self._pace)
                offers.append((cost, layer + 2, card, UP))
            elif card == reserve:
                offers.append((cost + phase.from_reserve, layer + 1, card, UP))
            else:
                cost += phase.raise_last if card & bottoms else phase.raise_top
                offers.append((cost, layer + 1, card, UP))
        for number, fitting, bridge in landings:
            start = base + phase.wrap if fitting & HIGHEST else base
            while fitting:
                card = fitting & -fitting
                fitting ^= card
                if card & reach:
                    cost = start + phase.build[bridge] + talon.cost_of(card, self._pace)
                    if TWIN[card] & unplaced:
                        cost += phase.takes_twins_place
                    if card & ready:
                        cost += phase.build_ready
                    if CHILDREN[card] & reach:
                        cost += phase.child_in_reach
                    offers.append((cost, layer + 1, card, number))
                elif card == reserve:
                    offers.append((start + phase.from_reserve, layer, card, number))
                elif card & bottoms:
                    offers.append((start + phase.join, layer, card, number))
                elif card not in columns[number]:
                    source = next(column for column in columns if card in column)
                    if parent := source[source.index(card) - 1] & ready:
                        dig = parent << THEN_UP | card
                        offers.append((start + phase.dig, layer + 1, dig, number))
                    if card & tops or self._partial_runs:
                        offers.append((start + phase.shuffle, layer, card, number))
        if spaces:
            offers += self._into_a_space(node, movable, base, layer, overhang > 0)
        return offers

    def _into_a_space(
        self, node: CanfieldNode, movable: int, base: int, layer: int, tangled: bool
    ) -> Iterator[Offer]:
        _, _, talon, columns, _, up, tops, bottoms, _ = node
        space = columns.index(())
        fill = base + costs.FILL + (costs.FILL_WHILE_TANGLED if tangled else 0)
        for card in each(talon.reach):
            cost = fill + costs.FILL_HEIGHT * HEIGHT[card] + talon.cost_of(card, self._pace)
            if CHILDREN[card] & bottoms:
                cost += costs.FILL_TO_JOIN
            yield cost, layer + 1, card, space
        ready = self._foundations[up][0]
        for column in columns:
            for parent, card in pairwise(column):
                if card & movable and parent & ready:
                    cost = costs.UNWRAP if card & HIGHEST else costs.RESERVE_GONE.dig
                    yield base + cost, layer + 1, parent << THEN_UP | card, space
                if card & tops or self._partial_runs:
                    yield base + costs.RESERVE_GONE.shuffle, layer, card, space


def _survey(node: CanfieldNode, reserve: int, movable: int) -> tuple[list[_Landing], int, int, int]:
    """The columns that take a card; the cards beyond the wrap; the bridges' total length; and the
    cards that must go up before the reserve's top or a column's bottom can.

    A bridge is a run of talon cards down from a column's top that makes a place for one of those.
    """
    talon, columns, bottoms = node[2].cards, node[3], node[7]
    gaps = (KINDS & ~(talon | talon >> RING)) * BOTH
    wanting = reserve | bottoms
    needed_up = BEFORE[reserve] if reserve else 0
    overhang = bridges = 0
    landings = []
    for number, column in enumerate(columns):
        if not column:
            continue
        top, bottom = column[-1], column[0]
        needed_up |= BEFORE[bottom]
        beyond = len(column) - HEIGHT[bottom] - 1
        if beyond > 0:
            overhang += beyond
        way, others = _WAY_DOWN[top], wanting ^ bottom
        end = (((others | others >> RING) & KINDS) * BOTH & way).bit_length()
        bridge = way.bit_length() - end
        if bridge > costs.NO_BRIDGE or (gaps & way) >> end:
            bridge = costs.NO_BRIDGE
        bridges += bridge
        fitting = CHILDREN[top] & movable
        if fitting and fitting != bottom:
            landings.append((number, fitting & ~bottom, bridge))
    return landings, overhang, bridges, needed_up
