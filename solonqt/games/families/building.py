"""Rules for games where cards are built on columns and on foundations, perhaps by way of cells."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import ClassVar

from solonqt.core.cards import Card, rank_above, rank_below
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer, transfers_from
from solonqt.core.options import AutoPlace
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State

_ANY_CELL = "C"


class BuildingRules(Rules):
    auto_place_modes: ClassVar[tuple[AutoPlace, ...]] = tuple(AutoPlace)
    foundation_stays: ClassVar[Refusal] = Refusal.FOUNDATION_STAYS
    empty_column: ClassVar[Refusal] = Refusal.EMPTY_COLUMN

    # What a game supplies.

    @abstractmethod
    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        """Why `card`, with any run on it, may not go on `column`."""

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        """Why the top `count` face-up cards may not leave `column` together."""
        return None if count == 1 else Refusal.ONE_CARD

    def check_room(self, state: State, target: int, count: int) -> Refusal | None:
        """Why the rest of the table does not let `count` cards go to column `target`."""
        return None

    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        for index in self.foundations:
            if self.places[index].suit == card.suit:
                cards = state.piles[index].cards
                wanted = rank_above(cards[-1].rank) if cards else state.base_rank
                if card.rank == wanted and len(cards) < 13:
                    return index
        return Refusal.NOT_NEXT

    def refill(self, state: State, column: int) -> State:
        """What happens by itself to a column that has just been emptied."""
        return state

    def is_safe(self, state: State, source: int) -> bool:
        """Whether sending this pile's top card up can never lose a winnable game."""
        return False

    def follow_up(self, step: Step) -> Step:
        """The step with whatever else happens by itself."""
        return step

    # What follows from that.

    def finishing_moves(self, state: State) -> list[Move] | None:
        if any(pile.face_down for pile in state.piles):
            return None
        steps = list(self.send_up(state, AutoPlace.ALL))
        return [step.move for step in steps] if steps and self.is_won(steps[-1].state) else None

    def children_are_up(self, state: State, card: Card) -> bool:
        """Whether both cards of the other colour that could lie on `card` are on foundations."""
        height = (rank_below(card.rank) - state.base_rank) % 13 + 1
        return all(
            len(state.piles[index].cards) >= height
            for index in self.foundations
            if (self.places[index].suit in "DH") != card.red
        )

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
        if key.startswith("F"):
            if not self.take_back:
                return self.foundation_stays
            if key not in self.sources:
                return Refusal.NEEDS_SUIT
        if key == _ANY_CELL and self.cells:
            return Refusal.NEEDS_CELL
        return super().find_source(state, key)

    def move_cards(self, state: State, move: Move) -> Step | Refusal:
        source = self.find_source(state, move.source)
        if isinstance(source, Refusal):
            return source
        if move.cards is not None and not 1 <= move.cards <= len(state.piles[source].face_up):
            return Refusal.TOO_FEW_CARDS
        if move.target == "F":
            return self._play_to_foundation(state, move, source)
        target = self.sources.get(move.target)
        if target == source and self.places[source].target_key:
            return Refusal.SAME_PILE
        if target in self.cells or (move.target == _ANY_CELL and self.cells):
            return self._play_to_cell(state, move, source, target)
        if target is None or self.places[target].kind is not Kind.COLUMN:
            known = target is not None or move.target in ("", DRAW.target)
            return Refusal.NOT_A_TARGET if known else Refusal.NO_SUCH_PILE
        counts = self._counts(state, source, target, self._runs(state, source))
        count = move.cards or (counts[0] if counts else 0)
        if count not in counts:
            return self._explain(state, source, target, move.cards)
        written = Move(move.source, move.target, None if count == counts[0] else count)
        return self._carry(state, written, source, target, count)

    def legal_moves(self, state: State) -> list[Move]:
        if self.is_won(state):
            return []
        moves = []
        empty_cells = [self.places[cell].key for cell in self.cells if not state.piles[cell].cards]
        for key, source in self.sources.items():
            if self.check_lift(state, source, 1):
                continue
            if self._can_go_up(state, source):
                moves.append(Move(key, "F"))
            runs = self._runs(state, source)
            for target in self.columns:
                if target != source:
                    for order, count in enumerate(self._counts(state, source, target, runs)):
                        moves.append(Move(key, self.places[target].key, count if order else None))
            if empty_cells and source in self.columns:
                moves += [Move(key, cell) for cell in empty_cells]
        if not isinstance(self.turn_stock(state), Refusal):
            moves.append(DRAW)
        return moves

    def send_up(self, state: State, mode: AutoPlace, held: Collection[Card] = ()) -> Iterator[Step]:
        """The lowest card goes first."""
        while mode is not AutoPlace.OFF and mode in self.auto_place_modes:
            ready = [
                ((state.piles[source].top.rank - state.base_rank) % 13, source)
                for source in self.sources.values()
                if self._can_go_up(state, source)
                and state.piles[source].top not in held
                and (mode is AutoPlace.ALL or self.is_safe(state, source))
            ]
            if not ready:
                return
            step = self.play(state, Move(self.places[min(ready)[1]].key, "F"))
            assert isinstance(step, Step)
            yield step
            state = step.state

    def _why_empty(self, state: State, kind: Kind) -> Refusal:
        match kind:
            case Kind.WASTE if self.stock is not None and state.piles[self.stock].cards:
                return Refusal.EMPTY_WASTE
            case Kind.WASTE | Kind.STOCK:
                return Refusal.EMPTY_STOCK
            case Kind.RESERVE:
                return Refusal.EMPTY_RESERVE
            case Kind.FOUNDATION:
                return Refusal.EMPTY_FOUNDATION
            case Kind.CELL:
                return Refusal.EMPTY_CELL
            case _:
                return self.empty_column

    def _can_go_up(self, state: State, source: int) -> bool:
        pile = state.piles[source]
        if not pile.cards or source in self.foundations or self.is_covered(state, source):
            return False
        return not isinstance(self.find_foundation(state, pile.top), Refusal)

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

    def _reach(self, state: State, source: int) -> int:
        """How many cards of a pile could lead a move, if any run were allowed."""
        pile = state.piles[source]
        return len(pile.cards) - pile.face_down if self.places[source].kind is Kind.COLUMN else 1

    def _runs(self, state: State, source: int) -> list[int]:
        """The lengths of the runs that may leave a pile, longest first."""
        pile = state.piles[source]
        return [n for n in range(self._reach(state, source), 0, -1) if not self.check_run(pile, n)]

    def _counts(self, state: State, source: int, target: int, runs: list[int]) -> list[int]:
        """Those of `runs` that may go from `source` to column `target`."""
        cards, column = state.piles[source].cards, state.piles[target]
        return [
            count
            for count in runs
            if not self.check_column(cards[-count], column)
            and not self.check_room(state, target, count)
        ]

    def _explain(self, state: State, source: int, target: int, count: int | None) -> Refusal:
        """Why a move to a column fails. With no count, speak of the run most likely meant."""
        pile, column = state.piles[source], state.piles[target]
        reach = self._reach(state, source)
        if count is not None:
            if count > reach:
                return Refusal.ONE_CARD
            refusal = self.check_run(pile, count) or self.check_column(pile.cards[-count], column)
            return refusal or self.check_room(state, target, count) or Refusal.NOT_A_TARGET
        movable = []
        for length in range(1, reach + 1):
            card = pile.cards[-length]
            of_run, of_card = self.check_run(pile, length), self.check_column(card, column)
            if not of_card and of_run is not Refusal.ONE_CARD:
                return of_run or self.check_room(state, target, length) or Refusal.NOT_A_TARGET
            if of_card and not of_run:
                if column.cards and rank_above(card.rank) == column.top.rank:
                    return of_card
                movable.append(of_card)
        return Refusal.OUT_OF_SEQUENCE if Refusal.OUT_OF_SEQUENCE in movable else movable[0]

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
        if kind is Kind.COLUMN and not left.cards:
            emptied, state = state, self.refill(state, source)
            for index, (old, new) in enumerate(zip(emptied.piles, state.piles, strict=True)):
                if len(new.cards) < len(old.cards):
                    transfers += transfers_from(index, emptied, state, Event.REFILLED)
        return self.follow_up(Step(move, state, tuple(transfers)))


def check_alternating(card: Card, under: Card) -> Refusal | None:
    """Down by one, in the other colour."""
    if card.red == under.red:
        return Refusal.SAME_COLOUR
    return None if card.rank + 1 == under.rank else Refusal.OUT_OF_SEQUENCE
