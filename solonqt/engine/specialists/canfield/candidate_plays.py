"""The plays of a Canfield position, and how promising each is.

Nothing is left out but the move of a whole column to an empty one, and the choice between empty
columns: neither changes more than the order of the columns.
"""

from solonqt.engine.specialists.canfield import board, cards, deadlock
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import CanfieldCosts, CostTables
from solonqt.engine.toolkit import bits

_NO_BRIDGE = 12  # The length that stands for a bridge too long to matter, or for none.


class CandidatePlays:
    """After `find`, the first `count` of `plays`, `costs` and `layers` are the candidates."""

    def __init__(self, position: CanfieldBoard, cost_tables: CostTables) -> None:
        self._board = position
        self._with_reserve = CanfieldCosts(cost_tables[0])
        self._reserve_gone = CanfieldCosts(cost_tables[1])
        self._first_left, self._first_size = self._board.left, self._board.size
        self.weights = self._reserve_gone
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
        at = self._board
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
        self._add_raises(self._ready & free, free | at.bottoms)
        space = -1
        for column in range(4):
            if at.length[column]:
                self._add_builds(column)
            elif space < 0:
                space = column
        if space >= 0:
            self._add_fills(space)
        return self.count

    def _survey(self, spaces: int) -> None:
        """Works out the position's own cost, and what the costs of its plays depend on.

        A bridge is a run of talon cards down from a column's top that makes a place for the
        reserve's top or for another column.
        """
        at = self._board
        self.weights = self._with_reserve if at.left else self._reserve_gone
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
            self.weights.reserve_card * at.left
            + self.weights.talon_card * at.size
            + self.weights.card_up * raised
            + self.weights.base_card_up * bits.count(at.up & cards.LOWEST)
            + self.weights.space * spaces
            + self.weights.overhang * self._overhang
            + (self.weights.tangled if self._overhang else 0)
            + self.weights.bridge * bridges
            + self.weights.move * at.moves
            + self.weights.card_gone * at.turned
            + self.weights.turn_left * at.turns_left
        )

    def _progress_of(self, left: int, size: int, raised: int) -> int:
        return (
            self.weights.reserve_progress * (self._first_left - left)
            + self.weights.talon_progress * (self._first_size - size)
            + self.weights.up_progress * raised
        )

    def _add(self, card: int, target: int, cost: int) -> None:
        at = self._board
        progress = self._progress
        if at.talon >> card & 1:
            progress += self.weights.talon_progress
        elif at.left and (at.reserve_top[at.left] | at.bottoms) >> card & 1:
            progress += self.weights.reserve_progress
        if target >= board.UP:
            progress += self.weights.up_progress
        self.plays[self.count] = card + 64 * target
        self.costs[self.count] = self._base + cost
        self.layers[self.count] = min(progress >> 4, self.last_layer)
        self.count += 1

    def _add_dig(self, card: int, target: int, cost: int) -> None:
        self._add(card, target + board.THEN_UP // 64, cost)

    def _cost_of_drawing(self, card: int) -> int:
        at = self._board
        place = at.place_of(card)
        cost = self.weights.move * at.draws_to(place) if self.weights.move else 0
        if at.this_pass >> card & 1:
            return cost + self.weights.card_drawn * (place - at.turned)
        return cost + self.weights.card_drawn * place + self.weights.turn

    def _add_raises(self, rising: int, in_play: int) -> None:
        at = self._board
        while rising:
            card = bits.lowest(rising)
            rising &= rising - 1
            cost = self.weights.needed_up if self._needed_up >> card & 1 else 0
            if cards.next_in_suit(bits.bit(card)) & in_play:
                cost += self.weights.next_is_near
            if cards.CHILDREN[card] & self._unplaced:
                cost += self.weights.loses_a_parent
            if at.talon >> card & 1:
                cost += self.weights.raise_drawn + self._cost_of_drawing(card)
            elif not at.tops >> card & 1:
                cost += self.weights.raise_reserve
            else:
                cost += (
                    self.weights.raise_last if at.bottoms >> card & 1 else self.weights.raise_top
                )
            self._add(card, board.UP, cost)

    def _add_builds(self, column: int) -> None:
        at = self._board
        fitting = cards.CHILDREN[at.top[column]] & self._movable
        wrap = self.weights.wrap if fitting & cards.HIGHEST else 0
        while fitting:
            card = bits.lowest(fitting)
            fitting &= fitting - 1
            if at.talon >> card & 1:
                self._add(card, column, wrap + self._cost_of_building(card, column))
            elif at.reserve_top[at.left] >> card & 1:
                self._add(card, column, wrap + self.weights.build_reserve)
            elif at.length[column] >= 26 and at.column_of(card) == column:
                at.met_ring = True
            elif at.bottoms >> card & 1:
                self._add(card, column, wrap + self.weights.join)
            else:
                if self._ready >> at.parent_of(card) & 1:
                    self._add_dig(card, column, wrap + self.weights.dig)
                if not at.forgets_links and (at.partial_runs or at.tops >> card & 1):
                    self._add(card, column, wrap + self.weights.shuffle)

    def _cost_of_building(self, card: int, column: int) -> int:
        cost = self._cost_of_drawing(card)
        bridge = self._bridges[column]
        if bridge == 1:
            cost += self.weights.build_last
        elif 1 < bridge < _NO_BRIDGE:
            cost += self.weights.build_bridge + self.weights.build_far * bridge
        else:
            cost += self.weights.build_idle
        if cards.twins(self._unplaced) >> card & 1:
            cost += self.weights.takes_twins_place
        if self._ready >> card & 1:
            cost += self.weights.build_ready
        if cards.CHILDREN[card] & self._board.reach:
            cost += self.weights.child_in_reach
        return cost

    def _add_fills(self, space: int) -> None:
        at = self._board
        fill = self.weights.fill + (self.weights.fill_while_tangled if self._overhang else 0)
        rest = at.reach
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            cost = (
                fill + self.weights.fill_height * cards.HEIGHT[card] + self._cost_of_drawing(card)
            )
            if cards.CHILDREN[card] & at.bottoms:
                cost += self.weights.fill_to_join
            self._add(card, space, cost)
        rest = self._movable & (at.in_columns() ^ at.bottoms)
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if self._ready >> at.parent_of(card) & 1:
                unwraps = cards.HEIGHT[card] == 12
                self._add_dig(card, space, self.weights.unwrap if unwraps else self.weights.dig)
            if at.partial_runs or at.tops >> card & 1:
                self._add(card, space, self.weights.shuffle)
