"""The plays worth trying in a position. If it can be won, one of them brings the win nearer."""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import EVERY_THIRD, KINGS
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.random_numbers import RandomNumbers


class PlayStack:
    """The plays of all the positions on a search's way, one position's after another's."""

    def __init__(self, board: Board, costs: Costs) -> None:
        self.count = 0
        self.noise = 0  # Chance adds up to this much to each cost.
        self.random = RandomNumbers(0)
        self._board = board
        self._costs = costs
        self._play_memory = bytearray()
        self._cost_memory = bytearray()
        self._make_room(512)

    def add_all(self) -> int:
        """Adds those of the board as it stands, and returns the new count."""
        board = self._board
        fits = board.fits()
        back = shifts.foundation_tops(board.up) if board.take_back else 0
        movers = board.roots & ~board.bottoms
        if not fits & KINGS and (board.roots | board.reach | back) & KINGS:
            movers = board.roots  # A bottom card hides nothing, so it moves only for a king.
        if board.is_open:
            self._add_open(fits, movers | back)
        else:
            self._add_dealt(fits, movers | back)
        return self.count

    def take_best(self, first: int) -> int:
        """Moves the cheapest of the plays from `first` on to that place, and returns it."""
        plays, costs = self.plays, self.costs
        best = first
        for at in range(first + 1, self.count):
            if costs[at] < costs[best]:
                best = at
        plays[first], plays[best] = plays[best], plays[first]
        costs[first], costs[best] = costs[best], costs[first]
        return plays[first]

    def _add_dealt(self, fits: int, movers: int) -> int:
        board = self._board
        ready = shifts.ready_for(board.up)
        rising = ready & (board.free & (board.roots | board.built) | board.reach)
        if rising & board.built and not board.take_back:
            rising &= ~board.built | self._worth_raising()
        landing = fits & (movers | board.reach)
        if (rising | landing) & board.talon:
            self._survey_talon(fits, ready)
        while rising:
            card = bits.bit(bits.lowest(rising))
            rising ^= card
            cost = self._cost_to_raise(card) + self._cost_to_draw(card)
            self._add(shifts.play_of(card, True, 0), cost)
        while landing:
            card = bits.bit(bits.lowest(landing))
            landing ^= card
            cost = self._cost_to_land(card, fits) + self._cost_to_draw(card)
            self._add(shifts.play_of(card, False, 0), cost)
        return 0

    def _worth_raising(self) -> int:
        """At least the built cards whose going up leads to the play of a root or a talon card.

        A built card that goes up changes nothing but its foundation and the place that it leaves.
        So in any line it can wait until a play needs one of those: the next card of its suit going
        up, its twin taking the place, or its parent going up. A king leaves its place to any king.
        """
        board = self._board
        movers = board.roots | board.reach
        # First, all that could go up if only built cards moved.
        risers = 0
        more = shifts.ready_for(board.up) & board.built & board.free
        while more:
            risers |= more
            bare = board.free | shifts.parents(risers)
            more = shifts.ready_for(board.up | risers) & board.built & bare
        needs = movers & shifts.ready_for(board.up | risers)
        worth = shifts.twins(movers) | (KINGS if movers & KINGS else 0)
        worth |= shifts.previous_in_suit(needs) | shifts.children(needs & board.roots)
        more = worth & risers
        while more:
            more = (shifts.previous_in_suit(more) | shifts.children(more)) & risers & ~worth
            worth |= more
        return worth

    def _add_open(self, fits: int, movers: int) -> int:
        """A card that is always at hand loses nothing by waiting.

        So it comes down only as a link in a chain that is used at once, and goes up only when it
        is safe or a column's card of its suit follows it. That leaves few positions.
        """
        board = self._board
        while movers:
            card = bits.bit(bits.lowest(movers))
            movers ^= card
            self._add_chains(
                card, fits, shifts.play_of(card, False, 0), self._cost_to_land(card, fits)
            )
        ready = shifts.ready_for(board.up)
        while ready:
            card = bits.bit(bits.lowest(ready))
            ready ^= card
            cost = 0
            while card & board.talon:
                cost += self._costs.link
                card = shifts.next_in_suit(card)
            if not card & (board.roots | board.built):
                continue
            cost += self._cost_to_raise(card)
            twin = shifts.twins(card)
            if card & board.free:
                self._add(shifts.play_of(card, True, 0), cost)
            elif twin & board.talon:  # It can come down and take over the child.
                self._add_chains(
                    twin, fits, shifts.play_of(card, True, twin), cost + self._costs.link
                )
        return 0

    def _add_chains(self, card: int, fits: int, play: int, cost: int) -> int:
        """Adds the play once for each set of talon cards that makes a place for `card`."""
        if card & fits:
            return self._add(play, cost)
        links = shifts.parents(card) & self._board.talon
        while links:
            link = bits.bit(bits.lowest(links))
            links ^= link
            self._add_chains(link, fits, play | link, cost + self._cost_of_link(link))
        return 0

    def _cost_of_link(self, card: int) -> int:
        return self._costs.link + self._cost_of_blocking(card)

    def _cost_of_blocking(self, card: int) -> int:
        """For a talon card that takes the only place that its twin has."""
        board, twin = self._board, shifts.twins(card)
        if not shifts.parents(card) & ~(board.roots | board.built):
            return 0
        if twin & board.roots:
            return self._costs.build_blocks_root
        return self._costs.build_blocks_hidden if twin & board.hidden() else 0

    def _cost_to_raise(self, card: int) -> int:
        board, costs = self._board, self._costs
        index, face_up = bits.lowest(card), board.roots | board.built
        cost = costs.ahead * (4 * (index % 13) - bits.count(board.up)) >> 2
        if not shifts.twins(card) & face_up:
            orphans = shifts.children(card) & ~(board.up | board.built)
            if orphans:
                cost += costs.leaves_root if orphans & board.roots else costs.leaves_child
        if not shifts.children(card) & ~(board.up | shifts.ready_for(board.up)):
            cost += costs.nearly_safe
        if card & board.roots:
            return cost + costs.raise_root + costs.raise_root_depth * board.depth[index]
        follower = shifts.next_in_suit(card)
        if card & board.built:
            opens = (follower | shifts.twins(card)) & board.roots
            return cost + costs.raise_built + (costs.raise_built_opens if opens else 0)
        if follower & face_up:
            cost += (
                costs.raise_drawn_for_root if follower & board.roots else costs.raise_drawn_opens
            )
        return cost + costs.raise_drawn

    def _cost_to_land(self, card: int, fits: int) -> int:
        board, costs = self._board, self._costs
        index = bits.lowest(card)
        if card & board.up:
            return costs.take_back
        if card & board.roots:
            cost = costs.move_root + costs.move_root_depth * board.depth[index]
            if card & board.bottoms:
                cost += costs.empty_column
            if card & KINGS:
                cost += costs.move_king
            elif shifts.twins(card) & ~(board.up | board.built):
                cost += costs.root_blocks_twin
            if card & shifts.ready_for(board.up):
                cost += costs.move_ready
            return cost
        cost = costs.build + costs.build_rank * (index % 13) + self._cost_of_blocking(card)
        if card & KINGS:
            cost += costs.build_king + (costs.king_blocks_root if board.roots & KINGS else 0)
        if shifts.twins(card) & (board.roots | board.built) & fits << 1:
            cost += costs.build_second_place
        if card & shifts.ready_for(board.up):
            cost += costs.build_ready
        placed = shifts.children(card) & ~fits
        if placed & board.roots:
            depth = board.depth[bits.lowest(placed & board.roots)]
            cost += costs.build_opens + costs.build_opens_depth * depth
        elif shifts.children(placed & board.talon) & board.roots & ~fits:
            cost += costs.build_nearly_opens
        elif placed & board.talon:
            cost += costs.build_for_drawn
        if placed & board.hidden():
            cost += costs.build_for_hidden
        return cost

    def _survey_talon(self, fits: int, ready: int) -> None:
        """Notes the places of the playable talon cards, and of those that a root could follow."""
        board = self._board
        openers = fits & shifts.parents(board.roots & ~(fits | board.bottoms))
        openers |= ready & shifts.previous_in_suit(board.roots)
        self._playable = board.places_of(fits | ready)
        self._openers = board.places_of(openers)

    def _cost_to_draw(self, card: int) -> int:
        board, costs = self._board, self._costs
        if not card & board.talon:
            return 0
        place = board.place_of(card)
        cost = costs.place * place
        if card & board.this_pass:
            cost += costs.draw * (place + 1 - board.turned)
        else:
            cost += costs.draw * (place + 1) + costs.turn
        if place + 1 == board.size:
            cost += costs.last
        elif place % 3 != 2:
            cost += costs.out_of_step
        bared = bits.bit(place) >> 1
        if bared & self._playable:
            cost += costs.bares_playable
        # Taking it moves each later card one place forward, and so changes what turns up.
        reach = bared | EVERY_THIRD << place + 3 if board.draw == 3 else bared
        if not board.is_limited:
            reach |= EVERY_THIRD << 2 & bits.below(place) | EVERY_THIRD & ~bits.below(place + 1)
        cost += costs.leaves_playable * bits.count(reach & self._playable)
        return cost + (costs.leaves_opener if reach & self._openers else 0)

    def _add(self, play: int, cost: int) -> int:
        if self.count == self._room:
            self._make_room(2 * self._room)
        self.plays[self.count] = play
        self.costs[self.count] = cost + self.random.below(self.noise) if self.noise else cost
        self.count += 1
        return 0

    def _make_room(self, room: int) -> None:
        self._play_memory = arrays.enlarged(self._play_memory, 8 * room)
        self._cost_memory = arrays.enlarged(self._cost_memory, 4 * room)
        self.plays = arrays.of_words(self._play_memory)
        self.costs = arrays.of_ints(self._cost_memory)
        self._room = room
