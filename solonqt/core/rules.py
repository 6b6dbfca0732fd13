"""What every game's rules answer. Legality is decided behind this interface and nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from solonqt.core.cards import SUITS, Card, Face
from solonqt.core.form import Form
from solonqt.core.moves import DRAW, Move, Refusal, Step
from solonqt.core.options import AutoPlace, Option
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import FAN_NAME, Kind, Place, Shape, Wanted
from solonqt.core.scoring import Scoring
from solonqt.core.shuffle import shuffled_pack, with_twins_apart
from solonqt.core.state import Pile, State

NO_PILE = -1  # In place of the index of a pile that a game does not have.
UNLIMITED = 10**9  # Redeals.


class Family(Enum):
    """Games that play alike, in the order of the menus."""

    #: Headings in the list of games.
    KLONDIKE = QT_TRANSLATE_NOOP("Games", "Like Klondike")
    FREECELL = QT_TRANSLATE_NOOP("Games", "Like FreeCell")
    SPIDER = QT_TRANSLATE_NOOP("Games", "Like Spider")
    YUKON = QT_TRANSLATE_NOOP("Games", "Like Yukon")
    FORTY_THIEVES = QT_TRANSLATE_NOOP("Games", "Like Forty Thieves")
    CLEARING = QT_TRANSLATE_NOOP("Games", "Clear the Table")
    ONE_AT_A_TIME = QT_TRANSLATE_NOOP("Games", "One Card at a Time")
    GRIDS = QT_TRANSLATE_NOOP("Games", "Grids")


class Explanation(NamedTuple):
    """A game's rules in whole sentences."""

    goal: Phrase
    deal: list[Phrase]
    play: list[Phrase]


class Rules(ABC):
    """One game with its options chosen. Immutable, hashable and picklable."""

    name: ClassVar[str]  # As in a record.
    title: ClassVar[str]
    summary: ClassVar[str]  # One line for the game menu.
    family: ClassVar[Family]
    other_names: ClassVar[tuple[str, ...]] = ()  # That players search by.
    options: ClassVar[tuple[Option, ...]] = ()
    # The options that `key` names even at their default. Secret words and statistics depend on
    # the keys, so this never changes once a game is released.
    always_in_key: ClassVar[tuple[str, ...]] = ()
    packs: ClassVar[int] = 1
    shape: ClassVar[Shape] = Shape.TOP_ROW
    shades_stuck_cards: ClassVar[bool] = False  # So that those that can be lifted stand out.
    auto_place_modes: ClassVar[tuple[AutoPlace, ...]]
    default_auto_place: ClassVar[AutoPlace] = AutoPlace.OFF
    scorecard_holes: ClassVar[int] = 0
    par: ClassVar[int] = 0  # Of a hole.

    places: tuple[Place, ...]  # In the order of `State.piles`.
    stock: int | None
    form: Form
    scoring: Scoring
    draw: int
    pass_limit: int | None  # A redeal begins a pass too.
    redeals: int
    reshuffles: bool  # Whether a redeal shuffles, so that nobody can foresee it.
    take_back = False
    can_peek: bool
    plays_on_click: bool  # For a game where a card has only one place to go.
    plays_in_pairs: bool

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        """Options that the game does not have are ignored; a bad value raises ValueError."""
        given = values or {}
        self.values = {o.key: o.checked(given.get(o.key, o.default)) for o in self.options}
        self.columns = self.piles_of(Kind.COLUMN)
        self.foundations = self.piles_of(Kind.FOUNDATION)
        self.foundations_of = {
            suit: tuple(index for index in self.foundations if self.places[index].suit == suit)
            for suit in SUITS
        }
        self.cells = self.piles_of(Kind.CELL)
        self.stock = next(iter(self.piles_of(Kind.STOCK)), None)
        # The piles that cards can be picked from, by the key that is typed.
        self.sources = {p.key: index for index, p in enumerate(self.places) if index != self.stock}
        self.waste, self.reserve, self.stock_top = (self.sources.get(key, NO_PILE) for key in "SRT")
        self.discard = self.foundations[0] if len(self.foundations) == 1 else NO_PILE
        self.target_keys = tuple(dict.fromkeys(p.target_key for p in self.places if p.target_key))
        self.covers = tuple(
            tuple(self.sources[key] for key in place.covered_by) for place in self.places
        )

    # What is legal.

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
    def turn_stock(self, state: State) -> Step | Refusal:
        """Play `S-S`."""

    @abstractmethod
    def check_turn(self, state: State) -> Refusal | None:
        """Why `S-S` cannot be played."""

    @abstractmethod
    def check_lift(self, state: State, pile: int, count: int) -> Refusal | None:
        """Why the top `count` cards of a pile cannot be picked up."""

    @abstractmethod
    def check_run(self, column: Pile, count: int) -> Refusal | None:
        """Why the top `count` face-up cards may not leave `column` together."""

    @abstractmethod
    def check_room(self, state: State, target: int, count: int) -> Refusal | None:
        """Why the rest of the table does not let `count` cards go to column `target`."""

    @abstractmethod
    def check_build(self, card: Card, under: Card) -> Refusal | None:
        """Why `card` may not go on `under`. In a grid the place decides too: ask `takes`."""

    @abstractmethod
    def takes(self, state: State, column: int) -> frozenset[Face]:
        """The cards that may be put on a column now."""

    @abstractmethod
    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        """The foundation that takes `card` now."""

    @abstractmethod
    def refill(self, state: State, column: int) -> State:
        """What happens by itself to a column that has just been emptied."""

    @abstractmethod
    def is_won(self, state: State) -> bool: ...

    # What the rules make sound.

    @abstractmethod
    def progress(self, state: State) -> tuple[int, int]:
        """How many cards are home, and how many a win needs."""

    @abstractmethod
    def is_progress(self, step: Step) -> bool:
        """Whether a move does more than shift cards to and fro or turn the stock."""

    @abstractmethod
    def alike_piles(self, state: State) -> list[tuple[int, ...]]:
        """Groups of piles that could change places with no effect on the rest of the game."""

    @abstractmethod
    def is_safe(self, state: State, source: int) -> bool:
        """Whether sending this pile's top card up can never lose a winnable game."""

    @abstractmethod
    def send_up(self, state: State, mode: AutoPlace, held: Collection[Card] = ()) -> Iterator[Step]:
        """Play to the foundations for as long as `mode` allows, leaving the `held` cards down."""

    @abstractmethod
    def finishing_moves(self, state: State) -> list[Move] | None:
        """The moves of auto-finish, or None where it is not offered."""

    # How the game is handled, shown and explained.

    @abstractmethod
    def click_move(self, state: State, pile: int) -> Move | None:
        """What one click on a pile tries to play, where it does not pick a card up."""

    @abstractmethod
    def preference(self, state: State, step: Step) -> tuple[int, ...]:
        """Ranks the places that the same cards could go to, lowest first, for one-click moves."""

    @abstractmethod
    def caption(self, state: State, pile: int) -> Phrase | None:
        """What is written on the table by a pile, such as the number of the pass."""

    @abstractmethod
    def wanted(self, state: State, pile: int) -> Wanted | None:
        """What an empty pile takes now. None if it takes nothing, or is not empty."""

    @abstractmethod
    def is_settled(self, state: State, pile: int) -> bool:
        """Whether a place of a grid holds cards that belong there, or a clock's pile is done."""

    @abstractmethod
    def explanation(self) -> Explanation: ...

    @abstractmethod
    def sentences_used(self, before: State, step: Step) -> list[Phrase]:
        """Those of the explanation's sentences about play that a move is an example of."""

    # What follows from that.

    def shuffled(self, number: int) -> list[Card]:
        return shuffled_pack(number, self.packs)

    def deal(self, number: int) -> State:
        return self.lay_out(self.shuffled(number))._replace(deal=number)

    @cached_property
    def opening_sample(self) -> State:
        """One opening, for what they all have in common."""
        return self.deal(1)

    @property
    def has_fans(self) -> bool:
        """Whether players call the columns fans."""
        return self.places[self.columns[0]].name.template == FAN_NAME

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
            return self.check_turn(state)
        return found

    def move_between(self, source: int, count: int, target: int) -> Move:
        """What it means to put the top `count` cards of one pile on another."""
        return Move(self.places[source].key, self.places[target].target_key, count)

    def steps_from(self, state: State, pile: int, count: int) -> list[Step]:
        """The legal moves of the top `count` cards of a pile, the most likely first."""
        key = self.places[pile].key
        played = (self.play(state, Move(key, target, count)) for target in self.target_keys)
        steps = {step.move: step for step in played if isinstance(step, Step)}
        return sorted(steps.values(), key=lambda step: self.preference(state, step))

    def likely_steps(self, state: State, pile: int, count: int) -> list[Step]:
        """What a click may mean: `steps_from`, without a whole column going to a space like it."""
        steps = self.steps_from(state, pile, count)
        alike = next((group for group in self.alike_piles(state) if pile in group), ())
        return [
            step
            for step in steps
            if step.target not in alike
            or state.piles[step.target].cards
            or step.state.piles[pile].cards
        ]

    def aimed_at(self, step: Step, source: int) -> int:
        """The pile that a player puts the cards of `source` on, to make this move."""
        if self.plays_in_pairs:
            pair = (each.source for each in step.transfers if each.target == self.discard)
            return next((pile for pile in pair if pile != source), self.discard)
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

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, str]]]:
        return type(self), (self.values,)

    def __repr__(self) -> str:
        return f"<{self.key}>"

    def chosen(self, key: str) -> str:
        """The menu choice that stands for this option's value."""
        return self.values[key]

    def choose(self, key: str, choice: str) -> Self:
        """These rules after a menu choice, which may bring other options along."""
        return type(self)({**self.values, key: choice})

    def only_adds_moves_to(self, other: "Rules") -> bool:
        """Whether every game under `other` is also one under these rules, with the same score."""
        return self.name == other.name and all(
            option.only_adds_moves(other.values[option.key], self.values[option.key])
            for option in self.options
        )

    def _key(self, options: Sequence[Option]) -> str:
        named = (
            f"{option.key}={self.values[option.key]}"
            for option in options
            if option.key in self.always_in_key or self.values[option.key] != option.default
        )
        return " ".join([self.name, *named])
