"""What every game's rules answer. Legality is decided behind this interface and nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar, Self

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace, Option
from solonqt.core.phrase import Phrase
from solonqt.core.places import Kind, Place
from solonqt.core.scoring import CardsUp, Scoring
from solonqt.core.shuffle import shuffled_pack, with_twins_apart
from solonqt.core.state import State

_NO_PROGRESS = {Event.MOVED, Event.DREW, Event.TURNED_WASTE_OVER, Event.TOOK_BACK}


class Rules(ABC):
    """One game with its options chosen. Immutable, hashable and picklable."""

    name: ClassVar[str]  # As in a record.
    title: ClassVar[str]
    summary: ClassVar[str]  # One line for the game menu.
    options: ClassVar[tuple[Option, ...]] = ()
    # The options that `key` names even at their default. Secret words and statistics depend on
    # the keys, so this never changes once a game is released.
    always_in_key: ClassVar[tuple[str, ...]] = ()
    packs: ClassVar[int] = 1
    auto_place_modes: ClassVar[tuple[AutoPlace, ...]] = (AutoPlace.OFF,)
    default_auto_place: ClassVar[AutoPlace] = AutoPlace.OFF
    plays_on_click: ClassVar[bool] = False  # For a game where a card has only one place to go.
    plays_in_pairs: ClassVar[bool] = False
    shades_stuck_cards: ClassVar[bool] = False  # So that those that can be lifted stand out.
    redeals: ClassVar[int] = 0
    scorecard_holes: ClassVar[int] = 0
    par: ClassVar[int] = 0  # Of a hole.

    places: tuple[Place, ...]  # In the order of `State.piles`.
    stock: int | None = None
    draw = 1
    pass_limit: int | None = 1
    take_back = False
    can_peek = False
    scoring: Scoring = CardsUp()

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        """Options that the game does not have are ignored; a bad value raises ValueError."""
        given = values or {}
        self.values = {o.key: o.checked(given.get(o.key, o.default)) for o in self.options}
        self.columns = self.piles_of(Kind.COLUMN)
        self.foundations = self.piles_of(Kind.FOUNDATION)
        self.cells = self.piles_of(Kind.CELL)
        self.stock = next(iter(self.piles_of(Kind.STOCK)), None)
        # The piles that cards can be picked from, by the key that is typed.
        self.sources = {p.key: index for index, p in enumerate(self.places) if index != self.stock}
        self.target_keys = tuple(dict.fromkeys(p.target_key for p in self.places if p.target_key))
        self.covers = tuple(
            tuple(self.sources[key] for key in place.covered_by) for place in self.places
        )

    # What a game supplies.

    @abstractmethod
    def lay_out(self, pack: list[Card]) -> State:
        """The opening layout, dealt from the end of `pack`."""

    @abstractmethod
    def legal_moves(self, state: State) -> list[Move]:
        """Every legal move, as a record writes it. After a win there is none."""

    @abstractmethod
    def move_cards(self, state: State, move: Move) -> Step | Refusal:
        """Play any move but `S-S`, in a game that is not won."""

    @abstractmethod
    def check_lift(self, state: State, pile: int, count: int) -> Refusal | None:
        """Why the top `count` cards of a pile cannot be picked up."""

    def turn_stock(self, state: State) -> Step | Refusal:
        """Play `S-S`."""
        return Refusal.NO_STOCK

    def is_won(self, state: State) -> bool:
        return self.cards_up(state) == 52 * self.packs

    def is_progress(self, step: Step) -> bool:
        """Whether a move does more than shift cards to and fro or turn the stock."""
        return not _NO_PROGRESS.issuperset(step.events)

    def progress(self, state: State) -> tuple[int, int]:
        """How many cards are home, and how many a win needs."""
        return self.cards_up(state), 52 * self.packs

    def shuffled(self, number: int) -> list[Card]:
        return shuffled_pack(number, self.packs)

    def send_up(self, state: State, mode: AutoPlace, held: Collection[Card] = ()) -> Iterator[Step]:
        """Play to the foundations for as long as `mode` allows, leaving the `held` cards down."""
        return iter(())

    def finishing_moves(self, state: State) -> list[Move] | None:
        """The moves of auto-finish, or None where it is not offered."""
        return None

    # What a game may change about how it is handled and shown.

    def click_move(self, state: State, pile: int) -> Move | None:
        """What one click on a pile tries to play, where it does not pick a card up."""
        return DRAW if pile == self.stock else None

    def double_click_move(self, state: State, pile: int, count: int) -> Move | None:
        """What a double-click on these cards tries to play. With None, it is a second click."""
        return Move(self.places[pile].key, "F", count)

    def preference(self, state: State, step: Step) -> tuple[int, ...]:
        """Ranks the places that the same cards could go to, lowest first, for one-click moves."""
        empty = not state.piles[step.target].cards
        return step.move.target != "F", step.target in self.cells, empty, step.target < step.source

    def caption(self, state: State, pile: int) -> Phrase | None:
        """What is written on the table by a pile, such as the number of the pass."""
        return None

    # What follows from that.

    def deal(self, number: int) -> State:
        return self.lay_out(self.shuffled(number))._replace(deal=number)

    def full_pack(self) -> list[Card]:
        return sorted(self.shuffled(1))

    def deal_cards(self, cards: Sequence[Card]) -> State:
        """The opening of `cards`, first dealt first. Raises ValueError unless they are the pack."""
        pack = with_twins_apart(cards)
        if sorted(pack) != self.full_pack():
            raise ValueError(f"these are not the cards of {self.title}")
        return self.lay_out(pack[::-1])

    def play(self, state: State, move: Move) -> Step | Refusal:
        if self.is_won(state):
            return Refusal.GAME_WON
        return self.turn_stock(state) if move == DRAW else self.move_cards(state, move)

    def find_source(self, state: State, key: str) -> int | Refusal:
        """The pile that `key` names, if its top card can be picked up."""
        pile = self.sources.get(key)
        if pile is not None:
            return self.check_lift(state, pile, 1) or pile
        if key == DRAW.source:
            return Refusal.NO_STOCK if self.stock is None else Refusal.ONLY_DRAWS
        return Refusal.NO_SUCH_PILE

    def check_source(self, state: State, key: str) -> Refusal | None:
        """Why no move can start from `key`, whatever its target."""
        if self.is_won(state):
            return Refusal.GAME_WON
        found = self.find_source(state, key)
        if not isinstance(found, Refusal):
            return None
        if key == DRAW.source:
            turned = self.turn_stock(state)
            return turned if isinstance(turned, Refusal) else None
        return found

    def source_keys(self, state: State) -> list[str]:
        """The keys that a move can start from, whether or not it then finds a target."""
        keys = dict.fromkeys([*self.sources, DRAW.source])
        return [key for key in keys if not self.check_source(state, key)]

    def move_between(self, source: int, count: int, target: int) -> Move:
        """What it means to put the top `count` cards of one pile on another."""
        return Move(self.places[source].key, self.places[target].target_key, count)

    def steps_from(self, state: State, pile: int, count: int) -> list[Step]:
        """The legal moves of the top `count` cards of a pile, the most likely first."""
        key = self.places[pile].key
        played = (self.play(state, Move(key, target, count)) for target in self.target_keys)
        steps = {step.move: step for step in played if isinstance(step, Step)}
        return sorted(steps.values(), key=lambda step: self.preference(state, step))

    def aimed_at(self, step: Step, source: int) -> int:
        """The pile that a player puts the cards of `source` on, to make this move."""
        return step.target

    def liftable(self, state: State, pile: int) -> int:
        """The most cards that can be picked up from a pile."""
        counts = range(len(state.piles[pile].face_up), 0, -1)
        return next((count for count in counts if not self.check_lift(state, pile, count)), 0)

    def is_covered(self, state: State, pile: int) -> bool:
        return any(state.piles[cover].cards for cover in self.covers[pile])

    def next_stock_card(self, state: State) -> Card | None:
        """What Peek shows, where it is allowed."""
        if self.can_peek and self.stock is not None and state.piles[self.stock].cards:
            return state.piles[self.stock].top
        return None

    def cards_up(self, state: State) -> int:
        return sum([len(state.piles[index].cards) for index in self.foundations])

    def canonical(self, state: State) -> State:
        """The position without what cannot matter to a win, such as one of unlimited passes."""
        if state.streak:
            state = state._replace(streak=0)
        return state if self.pass_limit else state._replace(passes_used=0)

    def piles_of(self, kind: Kind) -> tuple[int, ...]:
        return tuple(index for index, place in enumerate(self.places) if place.kind is kind)

    # The rules as a value.

    @property
    def key(self) -> str:
        """The game and its options, such as `golf wrap=no`."""
        return self._key(self.options)

    @property
    def play_key(self) -> str:
        """Like `key`, without the options that change only the score."""
        return self._key([option for option in self.options if option.affects_play])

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

    def _key(self, options: Sequence[Option]) -> str:
        named = (
            f"{option.key}={self.values[option.key]}"
            for option in options
            if option.key in self.always_in_key or self.values[option.key] != option.default
        )
        return " ".join([self.name, *named])
