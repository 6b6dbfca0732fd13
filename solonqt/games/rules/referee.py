"""Which moves a game's rules allow, what comes of them, and why the others are refused."""

from typing import ClassVar

from solonqt.core.cards import Card, Face, rank_above
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer
from solonqt.core.places import Kind, Shape
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.rules.columns import ANYTHING, ONE_CARD, BuildRule, LiftRule, SpaceRule
from solonqt.games.rules.discards import pair_moves, play_pair
from solonqt.games.rules.foundations import UP_IN_SUIT, HomeRule
from solonqt.games.rules.stock import NO_REFILL, NO_STOCK, RefillRule, StockRule

_ANY_CELL = "C"


class Referee(Rules):
    """The half of `Patience` that judges moves."""

    build: BuildRule
    lift: LiftRule = ONE_CARD
    space: SpaceRule = ANYTHING
    refills: RefillRule = NO_REFILL
    turn: StockRule = NO_STOCK
    home: HomeRule = UP_IN_SUIT
    foundation_stays: ClassVar[Refusal] = Refusal.FOUNDATION_STAYS

    def check_build(self, card: Card, under: Card) -> Refusal | None:
        return self.build.check(card, under)

    def takes(self, state: State, column: int) -> frozenset[Face]:
        rule = self.build if state.piles[column].cards else self.space
        return rule.takes(self, state, column)

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        if count == 1 or count in self.lift.counts(self.build, column):
            return None
        return self.lift.refusal(self.build)

    def check_room(self, state: State, target: int, count: int) -> Refusal | None:
        return None if count == 1 else self.lift.check_room(self, state, target, count)

    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        return self.home.find(self, state, card)

    def refill(self, state: State, column: int) -> State:
        return self.refills.refilled(self, state, column)

    def is_won(self, state: State) -> bool:
        return self.home.is_won(self, state)

    def check_turn(self, state: State) -> Refusal | None:
        return self.turn.check(self, state)

    def turn_stock(self, state: State) -> Step | Refusal:
        return self.turn.check(self, state) or self.follow_up(self.turn.play(self, state))

    def follow_up(self, step: Step) -> Step:
        """The step with whatever else happens by itself."""
        if self.shape is Shape.PEAKS:
            step = self._turn_up_uncovered(step)
        step = self.refills.follow_up(self, step)
        return self.home.follow_up(self, self.turn.follow_up(self, step))

    def check_lift(self, state: State, pile: int, count: int) -> Refusal | None:
        cards, kind = state.piles[pile], self.places[pile].kind
        if kind is Kind.FOUNDATION and not self.take_back:
            return self.foundation_stays
        if not cards.cards:
            return self._why_empty(state, kind)
        if self.covers[pile] and self.is_covered(state, pile):
            return Refusal.COVERED
        if count > len(cards.cards) - cards.face_down:
            return Refusal.FACE_DOWN
        if kind is Kind.COLUMN:
            return self.check_run(cards, count)
        return None if count == 1 else Refusal.ONE_CARD

    def find_source(self, state: State, key: str) -> int | Refusal:
        if key.startswith("F") and self.foundations:
            if not self.take_back:
                return self.foundation_stays
            if key not in self.sources:
                return Refusal.NEEDS_SUIT
        if key == _ANY_CELL and self.cells:
            return Refusal.NEEDS_CELL
        return super().find_source(state, key)

    def legal_moves(self, state: State) -> list[Move]:
        if self.is_won(state):
            return []
        places, piles = self.places, state.piles
        takers: dict[Face, list[int]] = {}
        for column in self.columns:
            for face in self.takes(state, column):
                takers.setdefault(face, []).append(column)
        empty_cells = [places[cell].key for cell in self.cells if not piles[cell].cards]
        free = [pile for pile in self.sources.values() if not self.check_lift(state, pile, 1)]
        moves = []
        for source in free:
            key, cards = places[source].key, piles[source].cards
            if self.can_go_up(state, source):
                moves.append(Move(key, "F"))
            fits = sorted(
                (target, -count)
                for count in self._counts(state, source)
                for target in takers.get(cards[-count][:2], ())
                if target != source and not self.check_room(state, target, count)
            )
            for order, (target, count) in enumerate(fits):
                is_longest = not order or fits[order - 1][0] != target
                moves.append(Move(key, places[target].key, None if is_longest else -count))
            if empty_cells and places[source].kind is Kind.COLUMN:
                moves += [Move(key, cell) for cell in empty_cells]
        if self.plays_in_pairs:
            moves += pair_moves(self, state, free)
        return moves if self.check_turn(state) else [*moves, DRAW]

    def can_go_up(self, state: State, source: int) -> bool:
        """For a pile whose top card can be lifted."""
        if self.places[source].kind is Kind.FOUNDATION:
            return False
        return not isinstance(self.home.find(self, state, state.piles[source].cards[-1]), Refusal)

    def move_cards(self, state: State, move: Move) -> Step | Refusal:
        source = self.find_source(state, move.source)
        if isinstance(source, Refusal):
            return source
        if move.cards is not None and not 1 <= move.cards <= len(state.piles[source].face_up):
            return Refusal.TOO_FEW_CARDS
        if move.target == "F":
            return self._play_to_foundation(state, move, source)
        if self.plays_in_pairs:
            played = play_pair(self, state, source, move)
            return played if isinstance(played, Refusal) else self.follow_up(played)
        target = self.sources.get(move.target)
        if target == source and self.places[source].target_key:
            return Refusal.SAME_PILE
        if target in self.cells or (move.target == _ANY_CELL and self.cells):
            return self._play_to_cell(state, move, source, target)
        if target is None or self.places[target].kind is not Kind.COLUMN:
            known = target is not None or move.target in ("", DRAW.target)
            return Refusal.NOT_A_TARGET if known else Refusal.NO_SUCH_PILE
        return self._play_to_column(state, move, source, target)

    def _play_to_column(self, state: State, move: Move, source: int, target: int) -> Step | Refusal:
        cards, taken = state.piles[source].cards, self.takes(state, target)
        counts = [
            count
            for count in self._counts(state, source)
            if cards[-count][:2] in taken and not self.check_room(state, target, count)
        ]
        count = move.cards or (counts[0] if counts else 0)
        if count not in counts:
            return self._explain(state, source, target, move.cards)
        written = Move(move.source, move.target, None if count == counts[0] else count)
        return self._carry(state, written, source, target, count)

    def _play_to_foundation(self, state: State, move: Move, source: int) -> Step | Refusal:
        if source in self.foundations:
            return Refusal.SAME_PILE
        if move.cards not in (None, 1):
            return Refusal.ONE_CARD
        target = self.find_foundation(state, state.piles[source].top)
        if isinstance(target, Refusal):
            return target
        return self._carry(state, Move(move.source, "F"), source, target, 1)

    def _play_to_cell(
        self, state: State, move: Move, source: int, cell: int | None
    ) -> Step | Refusal:
        """With no `cell`, to the leftmost empty one."""
        if source in self.cells:
            return Refusal.CELL_TO_CELL
        if source not in self.columns:
            return Refusal.NOT_A_TARGET
        if move.cards not in (None, 1):
            return Refusal.ONE_CARD
        if cell is None:
            cell = next((index for index in self.cells if not state.piles[index].cards), None)
        if cell is None:
            return Refusal.NO_EMPTY_CELL
        if state.piles[cell].cards:
            return Refusal.CELL_TAKEN
        return self._carry(state, Move(move.source, self.places[cell].key), source, cell, 1)

    def _counts(self, state: State, source: int) -> list[int]:
        """How many cards may leave a pile together, most first."""
        is_column = self.places[source].kind is Kind.COLUMN
        return self.lift.counts(self.build, state.piles[source]) if is_column else [1]

    def _carry(self, state: State, move: Move, source: int, target: int, count: int) -> Step:
        before = state.piles[source]
        cards, left = before.cards[-count:], before.minus(count)
        state = state.with_piles({source: left, target: state.piles[target].plus(cards)})
        kind = self.places[source].kind
        if move.target == "F":
            event = Event.REACHED_FOUNDATION
        elif kind is Kind.FOUNDATION:
            event = Event.TOOK_BACK
        else:
            event = Event.MOVED if kind in (Kind.COLUMN, Kind.CELL) else Event.JOINED_COLUMNS
        transfers = [Transfer(source, target, cards, event)]
        if kind is Kind.COLUMN and left.face_down < before.face_down:
            transfers.append(Transfer(source, source, (left.top,), Event.TURNED_UP))
        return self.follow_up(Step(move, state, tuple(transfers)))

    def _turn_up_uncovered(self, step: Step) -> Step:
        state = step.state
        turned = tuple(
            Transfer(index, index, state.piles[index].cards, Event.TURNED_UP)
            for index in self.columns
            if state.piles[index].face_down and not self.is_covered(state, index)
        )
        state = state.with_piles({each.source: Pile(each.cards) for each in turned})
        return Step(step.move, state, step.transfers + turned)

    # Why a move is refused.

    def _why_empty(self, state: State, kind: Kind) -> Refusal:
        match kind:
            case Kind.WASTE if any(state.piles[i].cards for i in self.piles_of(Kind.STOCK)):
                return Refusal.EMPTY_WASTE
            case Kind.WASTE | Kind.STOCK:
                return Refusal.EMPTY_STOCK
            case Kind.RESERVE:
                return Refusal.EMPTY_RESERVE
            case Kind.FOUNDATION:
                return Refusal.EMPTY_FOUNDATION
            case Kind.CELL:
                return Refusal.EMPTY_CELL
            case _ if self.shape in (Shape.GRID, Shape.PEAKS):
                return Refusal.EMPTY_PLACE
            case _:
                return Refusal.EMPTY_FAN if self.has_fans else Refusal.EMPTY_COLUMN

    def _check_target(self, state: State, card: Card, column: int) -> Refusal | None:
        if card[:2] in self.takes(state, column):
            return None
        rule = self.build if state.piles[column].cards else self.space
        return rule.refusal(self, state, card, column)

    def _explain(self, state: State, source: int, target: int, count: int | None) -> Refusal:
        """Why a move to a column fails. With no count, speak of the run most likely meant."""
        pile, column = state.piles[source], state.piles[target]
        reach = len(pile.face_up) if source in self.columns else 1
        if count is not None:
            if count > reach:
                return Refusal.ONE_CARD
            return (
                self.check_run(pile, count)
                or self._check_target(state, pile.cards[-count], target)
                or self.check_room(state, target, count)
                or Refusal.NOT_A_TARGET
            )
        movable = []
        for length in range(1, reach + 1):
            card = pile.cards[-length]
            of_run, of_card = self.check_run(pile, length), self._check_target(state, card, target)
            if not of_card and of_run is not Refusal.ONE_CARD:
                return of_run or self.check_room(state, target, length) or Refusal.NOT_A_TARGET
            if of_card and not of_run:
                if column.cards and rank_above(card.rank) == column.top.rank:
                    return of_card
                movable.append(of_card)
        return Refusal.OUT_OF_SEQUENCE if Refusal.OUT_OF_SEQUENCE in movable else movable[0]
