"""Klondike with every talon card at hand: draw 1 with unlimited passes.

For any other draw or limit it is an easier game, so that a loss here is a loss there.

A card that is always at hand loses nothing by waiting. So it comes down only as a link in a chain
that is used at once, and goes up only when it is safe or a column's card of its suit follows it.
That leaves few positions.
"""

from math import isqrt

from solonqt.solver.klondike import costs
from solonqt.solver.klondike.columns import COLUMNS, KINGS, NOT_KINGS, Columns, free_kinds
from solonqt.solver.klondike.deadlock import is_deadlocked_by_twins
from solonqt.solver.klondike.site import Sites
from solonqt.solver.stock_games.bits import (
    BEFORE,
    HEIGHT,
    NEXT,
    PACK,
    PARENTS,
    TWIN,
    each,
    foundation_tops,
)
from solonqt.solver.stock_games.model import ANY_COLUMN, UP, Offer, Play
from solonqt.solver.stock_games.safety import foundations

# The key, 1 for the chances, the talon's cards, the roots, the built cards, those up, free kinds.
OpenNode = tuple[int, int, int, int, int, int, int]
_CHAIN = 52  # An offer's `card` has, this many bits higher, the talon cards that come down first.


class OpenTalonModel:
    def __init__(self, columns: Columns, talon: int, take_back: bool) -> None:
        self.start: OpenNode = (0, 1, talon, columns.roots, columns.built, columns.up, 0)
        self._columns = columns
        self._take_back = take_back
        self._foundations = foundations(False, take_back)
        self._sites = Sites(columns)

    def offers(self, node: OpenNode) -> list[Offer] | None:
        _, _, talon, roots, built, up, _ = node
        if up == PACK:
            return None
        site = self._sites[roots]
        site.visits += 1
        if site.visits >= site.next_thorough_test:
            at_hand = talon | up if self._take_back else talon
            if is_deadlocked_by_twins(self._columns, roots, built, up, at_hand):
                return []
            site.next_thorough_test = site.visits * costs.BACK_OFF
        return self.plays(node, site.cost + costs.CROWDING * isqrt(site.visits))

    def plays(self, node: OpenNode, cost: int) -> list[Offer]:
        _, _, talon, roots, built, up, free = node
        depth = self._columns.depth
        layer = (PACK ^ talon).bit_count() + up.bit_count()
        back = foundation_tops(up) if self._take_back else 0
        fits = free >> 1 & NOT_KINGS
        movers = roots & ~self._columns.bottoms
        if (roots | built & KINGS).bit_count() < COLUMNS:
            fits |= KINGS
        elif (roots | talon | back) & KINGS:
            movers = roots  # Empty a column only for a king that waits.
        offers: list[Offer] = []
        for card in each(movers | back):
            for chain in _chains(card, fits, talon):
                links = chain.bit_count()
                worth = costs.TAKE_BACK if card & back else costs.MOVE_ROOT[depth[card]]
                total = cost + worth + costs.LINK * links
                offers.append((total, layer + links, chain << _CHAIN | card, ANY_COLUMN))
        for card in each(self._foundations[up][0]):
            first = 0
            while card & talon:
                first += 1
                card = NEXT[card]
            if not card & (roots | built):
                continue
            if card & free:
                chains = [0]
            elif TWIN[card] & talon:  # The twin can come down and take over its child.
                chains = [chain | TWIN[card] for chain in _chains(TWIN[card], fits, talon)]
            else:
                continue
            worth = costs.RAISE_ROOT[depth[card]] if card & roots else costs.RAISE_BUILT
            for chain in chains:
                links = chain.bit_count()
                total = cost + worth + costs.LINK * (links + first)
                offers.append((total, layer + links + 2 * first + 1, chain << _CHAIN | card, UP))
        return offers

    def after(
        self, node: OpenNode, card: int, target: int, log: list[Play] | None = None
    ) -> OpenNode:
        _, _, talon, roots, built, up, _ = node
        chain = card >> _CHAIN
        card &= PACK
        first = BEFORE[card] & talon if card and target == UP else 0
        talon ^= chain | first
        built |= chain
        up |= first
        if log is not None:
            log += [(link, ANY_COLUMN) for link in reversed(_lowest_first(chain))]
            log += [(lower, UP) for lower in _lowest_first(first)]
        while True:
            if log is not None:
                log.append((card, target))
            if card & roots:
                roots, built = self._columns.lift(card, roots, built)
            elif card & built:
                built ^= card
            elif card & talon:
                talon ^= card
            else:
                up ^= card
            if target == UP:
                up |= card
            else:
                built |= card
            face_up = roots | built
            free = free_kinds(face_up, built)
            forced = self._foundations[up][1] & (face_up & free | talon)
            if not forced:
                return (roots | talon) << 52 | up, 1, talon, roots, built, up, free
            card, target = forced & -forced, UP


def _chains(card: int, fits: int, talon: int) -> list[int]:
    """Each set of talon cards that, brought down, makes a place for `card`."""
    if card & fits:
        return [0]
    parents = 0 if card & KINGS else PARENTS[card] & talon
    if not parents:
        return []
    return [chain | parent for parent in each(parents) for chain in _chains(parent, fits, talon)]


def _lowest_first(cards: int) -> list[int]:
    return sorted(each(cards), key=HEIGHT.__getitem__)
