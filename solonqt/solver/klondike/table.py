"""Klondike under any options."""

from math import isqrt

from solonqt.solver.klondike import costs
from solonqt.solver.klondike.columns import COLUMNS, KINGS, NOT_KINGS, Columns, free_kinds
from solonqt.solver.klondike.deadlock import is_deadlocked
from solonqt.solver.klondike.refuter import Refuter
from solonqt.solver.klondike.site import Site, Sites
from solonqt.solver.stock_games.bits import CHILDREN, HEIGHT, NEXT, PACK, TWIN, foundation_tops
from solonqt.solver.stock_games.model import ANY_COLUMN, UP, Offer, Play
from solonqt.solver.stock_games.safety import foundations
from solonqt.solver.stock_games.talon import Talon

# The key, the chances, the talon, the roots, the built cards, the cards that are up, free kinds.
KlondikeNode = tuple[int, int, Talon, int, int, int, int]


class KlondikeModel:
    def __init__(self, columns: Columns, talon: Talon, take_back: bool) -> None:
        self.start: KlondikeNode = (0, 0, talon, columns.roots, columns.built, columns.up, 0)
        self._columns = columns
        self._take_back = take_back
        self._foundations = foundations(False, take_back)
        self._sites = Sites(columns)
        self._refuter = Refuter(columns, talon.cards)
        self._pace = costs.UNHURRIED if talon.turns_left is None else costs.LIMITED

    def offers(self, node: KlondikeNode) -> list[Offer] | None:
        _, _, talon, roots, built, up, free = node
        if up == PACK:
            return None
        ready = self._foundations[up][0]
        back = foundation_tops(up) if self._take_back else 0
        fits = free >> 1 & NOT_KINGS
        stay = self._columns.bottoms
        if (roots | built & KINGS).bit_count() < COLUMNS:
            fits |= KINGS
        elif (roots | talon.reach | back) & KINGS:
            stay = 0  # Empty a column only for a king that waits.
        rising = ready & (free & (roots | built) | talon.reach)
        landing = fits & (roots & ~stay | talon.reach | back)
        if not (rising or landing):
            return []
        site = self._sites[roots]
        site.visits += 1
        if self._is_lost(node, site):
            return []

        raised = up.bit_count()
        layer = 52 - len(talon.row) + raised
        base = site.cost + costs.CROWDING * isqrt(site.visits) + costs.CARD_UP * raised
        base += talon.wear(self._pace)
        unplaced = site.hidden | roots
        offers: list[Offer] = []
        while rising:
            card = rising & -rising
            rising ^= card
            cost = base + costs.AHEAD * (HEIGHT[card] - raised // 4)
            if card & roots:
                cost += costs.RAISE_ROOT[self._columns.depth[card]]
                offers.append((cost, layer + 1, card, UP))
            elif card & built:
                opens = NEXT[card] & (roots | talon.reach) or TWIN[card] & roots
                cost += costs.RAISE_BUILT_TO_OPEN if opens else costs.RAISE_BUILT
                offers.append((cost, layer + 1, card, UP))
            else:
                cost += costs.RAISE_DRAWN + talon.cost_of(card, self._pace)
                offers.append((cost, layer + 2, card, UP))
        while landing:
            card = landing & -landing
            landing ^= card
            if card & roots:
                cost = base + costs.MOVE_ROOT[self._columns.depth[card]]
                offers.append((cost, layer, card, ANY_COLUMN))
            elif card & back:
                offers.append((base + costs.TAKE_BACK, layer - 1, card, ANY_COLUMN))
            else:
                opens = CHILDREN[card] & roots & ~fits
                cost = base + (costs.BUILD_TO_OPEN if opens else costs.BUILD)
                if TWIN[card] & unplaced:
                    cost += costs.TAKES_TWINS_PLACE
                offers.append((cost + talon.cost_of(card, self._pace), layer + 1, card, ANY_COLUMN))
        return offers

    def after(
        self, node: KlondikeNode, card: int, target: int, log: list[Play] | None = None
    ) -> KlondikeNode:
        _, _, talon, roots, built, up, _ = node
        while True:
            if log is not None:
                log.append((card, target))
            if card & talon.cards:
                talon = talon.without(card)
            elif card & roots:
                roots, built = self._columns.lift(card, roots, built)
            elif card & built:
                built ^= card
            else:
                up ^= card
            if target == UP:
                up |= card
            else:
                built |= card
            face_up = roots | built
            free = free_kinds(face_up, built)
            safe = self._foundations[up][1]
            forced = safe & face_up & free or (safe & talon.reach and safe & talon.spare())
            if not forced:
                key = (roots | talon.cards) << 52 | up
                return key, talon.chances, talon, roots, built, up, free
            card, target = forced & -forced, UP

    def _is_lost(self, node: KlondikeNode, site: Site) -> bool:
        _, _, talon, roots, built, up, _ = node
        at_hand = up if self._take_back else 0
        if talon.turns_left == 0:
            return is_deadlocked(self._columns, roots, built, up, at_hand, talon)
        if site.visits >= site.next_quick_test:
            if is_deadlocked(self._columns, roots, built, up, at_hand, talon):
                return True
            site.next_quick_test = site.visits * costs.BACK_OFF
        if site.visits >= site.next_thorough_test and not self._take_back:
            if self._refuter.is_lost(talon.cards, roots, built, up):
                return True
            site.next_thorough_test = site.visits * costs.BACK_OFF
        return False
