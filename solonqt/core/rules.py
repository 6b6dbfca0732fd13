"""What every game's rules have in common. Legality is decided here and nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from solonqt.core.cards import Card, rank_above
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace, Option
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import Kind, Place
from solonqt.core.scoring import CardsUp, Scoring
from solonqt.core.state import Pile, State


class Rules(ABC):
    """One game with its options chosen. Immutable, hashable and picklable."""

    name: ClassVar[str]  # As in a record.
    title: ClassVar[str]
    summary: ClassVar[str]  # One line for the game menu.
    places: ClassVar[tuple[Place, ...]]
    options: ClassVar[tuple[Option, ...]] = ()
    packs: ClassVar[int] = 1
    auto_place_modes: ClassVar[tuple[AutoPlace, ...]] = tuple(AutoPlace)
    plays_on_click: ClassVar[bool] = False  # For a game where a card has only one place to go.
    redeals: ClassVar[int] = 0
    scorecard_holes: ClassVar[int] = 0
    column_name: ClassVar[str] = QT_TRANSLATE_NOOP("Rules", "column {number}")
    foundation_name: ClassVar[str] = QT_TRANSLATE_NOOP("Rules", "foundation of {suit}")
    empty_column: ClassVar[Refusal] = Refusal.EMPTY_COLUMN

    draw = 1
    pass_limit: int | None = 1
    take_back = False
    can_peek = False
    scoring: Scoring = CardsUp()

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        """Options that the game does not have are ignored; a bad value raises ValueError."""
        given = values or {}
        self.values = {option.key: given.get(option.key, option.default) for option in self.options}
        for option in self.options:
            if self.values[option.key] not in option.values:
                allowed = ", ".join(sorted(option.values))
                raise ValueError(
                    f"{option.key} must be one of {allowed}, not {given[option.key]!r}"
                )
        self.columns = self._indices(Kind.COLUMN)
        self.foundations = self._indices(Kind.FOUNDATION)
        self.stock = self._indices(Kind.STOCK)[0]
        # The piles that cards can be picked from, by the key that is typed.
        self.sources = {
            place.key: index
            for index, place in enumerate(self.places)
            if place.kind is not Kind.STOCK
        }

    @property
    def key(self) -> str:
        """The game and all its options, such as `golf wrap=no`."""
        return " ".join([self.name, *(f"{key}={value}" for key, value in self.values.items())])

    @property
    def play_key(self) -> str:
        """Like `key`, without the options that change only the score."""
        options = (f"{o.key}={self.values[o.key]}" for o in self.options if o.affects_play)
        return " ".join([self.name, *options])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{self.key}>"

    def chosen(self, key: str) -> str:
        """The menu choice that stands for this option's value."""
        return self.values[key]

    def choose(self, key: str, choice: str) -> Self:
        """These rules after a menu choice, which may bring other options along."""
        return type(self)({**self.values, key: choice})

    # What a game supplies.

    @abstractmethod
    def deal(self, number: int) -> State:
        """The opening layout."""

    @abstractmethod
    def turn_stock(self, state: State) -> Step | Refusal:
        """Play `S-S`."""

    @abstractmethod
    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        """Why `card`, with any run on it, may not go on `column`."""

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        """Why the top `count` face-up cards may not leave `column` together."""
        return None if count == 1 else Refusal.ONE_CARD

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

    def is_won(self, state: State) -> bool:
        return self.cards_up(state) == 52 * self.packs

    def finishing_moves(self, state: State) -> list[Move] | None:
        """The moves of auto-finish, or None where it is not offered."""
        if any(pile.face_down for pile in state.piles):
            return None
        steps = list(self.send_up(state, AutoPlace.ALL))
        return [step.move for step in steps] if steps and self.is_won(steps[-1].state) else None

    # What follows from that.

    def cards_up(self, state: State) -> int:
        return sum(len(state.piles[index].cards) for index in self.foundations)

    def canonical(self, state: State) -> State:
        """The position without its pass number, where passes are unlimited and so do not matter."""
        return state if self.pass_limit else state._replace(passes_used=0)

    def check_source(self, state: State, key: str) -> Refusal | None:
        """Why no move can start from `key`, whatever its target."""
        if self.is_won(state):
            return Refusal.GAME_WON
        found = self._find_source(state, key)
        if not isinstance(found, Refusal):
            return None
        if key == DRAW.source:
            turned = self.turn_stock(state)
            return turned if isinstance(turned, Refusal) else None
        return found

    def play(self, state: State, move: Move) -> Step | Refusal:
        if self.is_won(state):
            return Refusal.GAME_WON
        if move == DRAW:
            return self.turn_stock(state)
        source = self._find_source(state, move.source)
        if isinstance(source, Refusal):
            return source
        if move.cards is not None and not 1 <= move.cards <= len(state.piles[source].face_up):
            return Refusal.TOO_FEW_CARDS
        if move.target == "F":
            return self._play_to_foundation(state, move, source)
        target = self.sources.get(move.target)
        if target is None or self.places[target].kind is not Kind.COLUMN:
            known = target is not None or move.target == DRAW.target
            return Refusal.NOT_A_TARGET if known else Refusal.NO_SUCH_PILE
        if target == source:
            return Refusal.SAME_PILE
        counts = self._counts(state, source, target)
        count = move.cards or (counts[0] if counts else 0)
        if count not in counts:
            return self._explain(state, source, target, move.cards)
        written = Move(move.source, move.target, None if count == counts[0] else count)
        return self._carry(state, written, source, target, count)

    def legal_moves(self, state: State) -> list[Move]:
        if self.is_won(state):
            return []
        moves = []
        for key in self.sources:
            source = self._find_source(state, key)
            if isinstance(source, Refusal):
                continue
            if self._can_go_up(state, source):
                moves.append(Move(key, "F"))
            for target in self.columns:
                if target != source:
                    for order, count in enumerate(self._counts(state, source, target)):
                        moves.append(Move(key, self.places[target].key, count if order else None))
        if not isinstance(self.turn_stock(state), Refusal):
            moves.append(DRAW)
        return moves

    def send_up(self, state: State, mode: AutoPlace) -> Iterator[Step]:
        """Play to the foundations for as long as `mode` allows, lowest card first."""
        while mode is not AutoPlace.OFF and mode in self.auto_place_modes:
            ready = [
                ((state.piles[source].top.rank - state.base_rank) % 13, source)
                for source in self.sources.values()
                if self._can_go_up(state, source)
                and (mode is AutoPlace.ALL or self.is_safe(state, source))
            ]
            if not ready:
                return
            step = self.play(state, Move(self.places[min(ready)[1]].key, "F"))
            assert isinstance(step, Step)
            yield step
            state = step.state

    def _indices(self, kind: Kind) -> tuple[int, ...]:
        return tuple(index for index, place in enumerate(self.places) if place.kind is kind)

    def _find_source(self, state: State, key: str) -> int | Refusal:
        if key.startswith("F"):
            if not self.take_back:
                return Refusal.FOUNDATION_STAYS
            if key not in self.sources:
                return Refusal.NEEDS_SUIT
        index = self.sources.get(key)
        if index is None:
            return Refusal.ONLY_DRAWS if key == DRAW.source else Refusal.NO_SUCH_PILE
        if state.piles[index].cards:
            return index
        match self.places[index].kind:
            case Kind.WASTE:
                return Refusal.EMPTY_WASTE if state.piles[self.stock].cards else Refusal.EMPTY_STOCK
            case Kind.RESERVE:
                return Refusal.EMPTY_RESERVE
            case Kind.FOUNDATION:
                return Refusal.EMPTY_FOUNDATION
            case _:
                return self.empty_column

    def _can_go_up(self, state: State, source: int) -> bool:
        pile = state.piles[source]
        if not pile.cards or source in self.foundations:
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

    def _reach(self, state: State, source: int) -> int:
        """How many cards of a pile could lead a move, if any run were allowed."""
        pile = state.piles[source]
        return len(pile.cards) - pile.face_down if self.places[source].kind is Kind.COLUMN else 1

    def _counts(self, state: State, source: int, target: int) -> list[int]:
        """The lengths of the runs that may go from `source` to column `target`, longest first."""
        pile, column = state.piles[source], state.piles[target]
        return [
            count
            for count in range(self._reach(state, source), 0, -1)
            if not self.check_run(pile, count) and not self.check_column(pile.cards[-count], column)
        ]

    def _explain(self, state: State, source: int, target: int, count: int | None) -> Refusal:
        """Why a move to a column fails. With no count, speak of the run most likely meant."""
        pile, column = state.piles[source], state.piles[target]
        reach = self._reach(state, source)
        if count is not None:
            if count > reach:
                return Refusal.ONE_CARD
            refusal = self.check_run(pile, count) or self.check_column(pile.cards[-count], column)
            assert refusal is not None
            return refusal
        movable = []
        for length in range(1, reach + 1):
            card = pile.cards[-length]
            of_run, of_card = self.check_run(pile, length), self.check_column(card, column)
            if of_run is Refusal.PART_OF_RUN and not of_card:
                return of_run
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
        events = []
        if move.target == "F":
            events.append(Event.REACHED_FOUNDATION)
        elif kind is Kind.FOUNDATION:
            events.append(Event.TOOK_BACK)
        elif kind is not Kind.COLUMN:
            events.append(Event.JOINED_COLUMNS)
        if kind is Kind.COLUMN and left.face_down < before.face_down:
            events.append(Event.TURNED_UP)
        if kind is Kind.COLUMN and not left.cards:
            emptied, state = state, self.refill(state, source)
            if state != emptied:  # Even if the only cards dealt went straight to a foundation.
                events.append(Event.REFILLED)
        return Step(move, state, source, target, cards, tuple(events))
