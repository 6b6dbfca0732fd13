"""The plays of a Canfield position, and how promising each is.

Nothing is left out but the move of a whole column to an empty one, and the choice between empty
columns: neither changes more than the order of the columns.
"""

from solonqt.solver.canfield import cards, deadlock, table
from solonqt.solver.canfield.costs import CanfieldCosts
from solonqt.solver.canfield.styles import Style
from solonqt.solver.canfield.table import CanfieldTable
from solonqt.solver.toolkit import bits

_NO_BRIDGE = 12  # The length that stands for a bridge too long to matter, or for none.


class CanfieldOffers:
    """After `find`, the first `count` of `plays`, `costs` and `layers` are the offers."""

    def __init__(self, position: CanfieldTable, style: Style) -> None:
        self._table = position
        self._with_reserve = CanfieldCosts(style[0])
        self._reserve_gone = CanfieldCosts(style[1])
        self._first_left, self._first_size = self._table.left, self._table.size
        self.prices = self._reserve_gone
        self.last_layer = self._progress_of(0, 0, 52) >> 4
        self.sees_all = True  # Without that, a deadlock would be only one sample's.
        self.count = 0
        # A card has at most two plays into a space; the foundations and columns take 20 more.
        self.plays = [0] * 128
        self.costs = [0] * 128
        self.layers = [0] * 128
        self._bridges = [0] * 4
        self._base = self._progress = self._overhang = 0
        self._ready = self._movable = self._unplaced = self._needed_up = 0

    def find(self) -> int:
        at = self._table
        self.count = 0
        at.find_reach()
        self._ready = cards.ready_for(at.up)
        spaces = 4 - bits.count(at.tops)
        free = at.reserve_top[at.left] | at.reach | at.tops
        self._movable = free | at.bottoms
        if at.partial_runs or spaces > 1:  # Two empty columns can ferry any part of a run.
            self._movable |= at.in_columns()
        if not (self._ready & free or spaces or cards.children(at.tops) & self._movable):
            return 0
        if self.sees_all and not at.turns_left and deadlock.is_deadlocked(at):
            return 0
        self._survey(spaces)
        self._offer_raises(self._ready & free, free | at.bottoms)
        space = -1
        for column in range(4):
            if at.length[column]:
                self._offer_builds(column)
            elif space < 0:
                space = column
        if space >= 0:
            self._offer_fills(space)
        return self.count

    def _survey(self, spaces: int) -> None:
        """Works out the position's own cost, and what the costs of its plays depend on.

        A bridge is a run of talon cards down from a column's top that makes a place for the
        reserve's top or for another column.
        """
        at = self._table
        self.prices = self._with_reserve if at.left else self._reserve_gone
        self._unplaced = at.reserve_cards[at.left] | at.bottoms
        self._needed_up = cards.BEFORE[at.reserve[at.left]] if at.left else 0
        gaps = cards.both_twins(cards.KINDS ^ cards.kinds_of(at.talon))
        wanting = at.reserve_top[at.left] | at.bottoms
        self._overhang = bridges = 0
        for column in range(4):
            if not at.length[column]:
                continue
            top, bottom = at.top[column], at.bottom[column]
            self._needed_up |= cards.BEFORE[bottom]
            self._overhang += max(0, at.length[column] - cards.HEIGHT[bottom] - 1)
            # Below a second twin's bit lie the kinds that could be built down from it, in order.
            start = top if top >= 26 else top + 26
            ends = cards.both_twins(cards.kinds_of(wanting ^ bits.bit(bottom))) & bits.below(start)
            end = bits.highest(ends) + 1 if ends else 0
            broken = start - end > _NO_BRIDGE or (gaps & bits.below(start)) >> end != 0
            self._bridges[column] = _NO_BRIDGE if broken else start - end
            bridges += self._bridges[column]
        raised = bits.count(at.up)
        self._progress = self._progress_of(at.left, at.size, raised)
        self._base = (
            self.prices.reserve_card * at.left
            + self.prices.talon_card * at.size
            + self.prices.card_up * raised
            + self.prices.base_card_up * bits.count(at.up & cards.LOWEST)
            + self.prices.space * spaces
            + self.prices.overhang * self._overhang
            + (self.prices.tangled if self._overhang else 0)
            + self.prices.bridge * bridges
            + self.prices.move * at.moves
            + self.prices.card_gone * at.turned
            + self.prices.turn_left * at.turns_left
        )

    def _progress_of(self, left: int, size: int, raised: int) -> int:
        return (
            self.prices.reserve_progress * (self._first_left - left)
            + self.prices.talon_progress * (self._first_size - size)
            + self.prices.up_progress * raised
        )

    def _offer(self, card: int, target: int, cost: int) -> None:
        at = self._table
        progress = self._progress
        if at.talon >> card & 1:
            progress += self.prices.talon_progress
        elif at.left and (at.reserve_top[at.left] | at.bottoms) >> card & 1:
            progress += self.prices.reserve_progress
        if target >= table.UP:
            progress += self.prices.up_progress
        self.plays[self.count] = card + 64 * target
        self.costs[self.count] = self._base + cost
        self.layers[self.count] = min(progress >> 4, self.last_layer)
        self.count += 1

    def _offer_dig(self, card: int, target: int, cost: int) -> None:
        self._offer(card, target + table.THEN_UP // 64, cost)

    def _cost_of_drawing(self, card: int) -> int:
        at = self._table
        place = at.place_of(card)
        cost = self.prices.move * at.draws_to(place) if self.prices.move else 0
        if at.this_pass >> card & 1:
            return cost + self.prices.card_drawn * (place - at.turned)
        return cost + self.prices.card_drawn * place + self.prices.turn

    def _offer_raises(self, rising: int, in_play: int) -> None:
        at = self._table
        while rising:
            card = bits.lowest(rising)
            rising &= rising - 1
            cost = self.prices.needed_up if self._needed_up >> card & 1 else 0
            if cards.next_in_suit(bits.bit(card)) & in_play:
                cost += self.prices.next_is_near
            if cards.CHILDREN[card] & self._unplaced:
                cost += self.prices.loses_a_parent
            if at.talon >> card & 1:
                cost += self.prices.raise_drawn + self._cost_of_drawing(card)
            elif not at.tops >> card & 1:
                cost += self.prices.raise_reserve
            else:
                cost += self.prices.raise_last if at.bottoms >> card & 1 else self.prices.raise_top
            self._offer(card, table.UP, cost)

    def _offer_builds(self, column: int) -> None:
        at = self._table
        fitting = cards.CHILDREN[at.top[column]] & self._movable
        wrap = self.prices.wrap if fitting & cards.HIGHEST else 0
        while fitting:
            card = bits.lowest(fitting)
            fitting &= fitting - 1
            if at.talon >> card & 1:
                self._offer(card, column, wrap + self._cost_of_building(card, column))
            elif at.reserve_top[at.left] >> card & 1:
                self._offer(card, column, wrap + self.prices.build_reserve)
            elif at.length[column] >= 26 and at.column_of(card) == column:
                at.met_ring = True
            elif at.bottoms >> card & 1:
                self._offer(card, column, wrap + self.prices.join)
            else:
                if self._ready >> at.parent_of(card) & 1:
                    self._offer_dig(card, column, wrap + self.prices.dig)
                if not at.forgets_links and (at.partial_runs or at.tops >> card & 1):
                    self._offer(card, column, wrap + self.prices.shuffle)

    def _cost_of_building(self, card: int, column: int) -> int:
        cost = self._cost_of_drawing(card)
        bridge = self._bridges[column]
        if bridge == 1:
            cost += self.prices.build_last
        elif 1 < bridge < _NO_BRIDGE:
            cost += self.prices.build_bridge + self.prices.build_far * bridge
        else:
            cost += self.prices.build_idle
        if cards.twins(self._unplaced) >> card & 1:
            cost += self.prices.takes_twins_place
        if self._ready >> card & 1:
            cost += self.prices.build_ready
        if cards.CHILDREN[card] & self._table.reach:
            cost += self.prices.child_in_reach
        return cost

    def _offer_fills(self, space: int) -> None:
        at = self._table
        fill = self.prices.fill + (self.prices.fill_while_tangled if self._overhang else 0)
        rest = at.reach
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            cost = fill + self.prices.fill_height * cards.HEIGHT[card] + self._cost_of_drawing(card)
            if cards.CHILDREN[card] & at.bottoms:
                cost += self.prices.fill_to_join
            self._offer(card, space, cost)
        rest = self._movable & (at.in_columns() ^ at.bottoms)
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if self._ready >> at.parent_of(card) & 1:
                unwraps = cards.HEIGHT[card] == 12
                self._offer_dig(card, space, self.prices.unwrap if unwraps else self.prices.dig)
            if at.partial_runs or at.tops >> card & 1:
                self._offer(card, space, self.prices.shuffle)
