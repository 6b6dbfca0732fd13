"""Rules of the columns: what is built on what, what moves together and what a space takes."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from solonqt.core.cards import FACES, KING, Card, Face, rank_above, rank_below
from solonqt.core.form import Form, Lift, Match, Space
from solonqt.core.moves import Refusal
from solonqt.core.phrase import QT_TRANSLATE_NOOP, plural
from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.rules.rule import Played, Rule, Sentence, goes_to_a_column, sentence

NO_CARDS: frozenset[Face] = frozenset()
ALL_CARDS = frozenset(FACES)

NOT_A_RUN = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "Cards move together only if they run down in alternating colours."
    )
)
MIXED_RUN = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Cards move together only if they run down in one suit.")
)
BROKEN_RUN = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Cards move together only if they run down in rank.")
)
COLUMN_STAYS_EMPTY = Refusal(QT_TRANSLATE_NOOP("Refusals", "An empty column stays empty."))
ONLY_BELOW_BASE = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Only a card one rank below the base goes on an empty column.")
)
ONLY_TO_A_SPACE = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Cards are not built on each other in this game.")
)


def too_long(most: int) -> Refusal:
    text = plural(
        "Refusals",
        "That run is too long for the free cells and columns: only %n can move there.",
        "",
        most,
    )
    return Refusal(text)


def too_long_for_cells(most: int) -> Refusal:
    text = plural(
        "Refusals", "That run is too long for the free cells: only %n can move.", "", most
    )
    return Refusal(text)


@cache
def cards_of_rank(rank: int) -> frozenset[Face]:
    return frozenset(face for face in FACES if face[0] == rank)


# What goes on a column's top card.


class BuildRule(Rule):
    """Down by one rank. With `wraps` a king goes on an ace; with `both_ways`, up by one too."""

    def __init__(self, match: Match, *, wraps: bool = False, both_ways: bool = False) -> None:
        self.match, self.wraps, self.both_ways = match, wraps, both_ways
        self._children: dict[Face, frozenset[Face]] = {}

    def check(self, card: Card, under: Card) -> Refusal | None:
        if self.match is Match.SAME_SUIT and card.suit != under.suit:
            return Refusal.OTHER_SUIT
        if self.match is Match.ALTERNATING_COLOURS and card.red == under.red:
            return Refusal.SAME_COLOUR
        above = rank_above(card.rank) if self.wraps else card.rank + 1
        fits = above == under.rank or (self.both_ways and card.rank - 1 == under.rank)
        return None if fits else Refusal.OUT_OF_SEQUENCE

    def children(self, under: Card) -> frozenset[Face]:
        """The cards that may lie on `under`."""
        face = under[:2]
        if face not in self._children:
            self._children[face] = frozenset(f for f in FACES if not self.check(Card(*f), under))
        return self._children[face]

    def takes(self, game: Rules, state: State, column: int) -> frozenset[Face]:
        """What may go on a column that is not empty."""
        return self.children(state.piles[column].cards[-1])

    def refusal(self, game: Rules, state: State, card: Card, column: int) -> Refusal:
        """Why that column does not take `card`."""
        return self.check(card, state.piles[column].top) or Refusal.NOT_A_TARGET

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(
            match=self.match, columns_wrap=self.wraps, builds_both_ways=self.both_ways
        )

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        builds = goes_to_a_column(game, played, empty=False)
        yield sentence(_BUILD_SENTENCES[self.match, self.both_ways], builds)
        if self.wraps:
            wrapped = builds and played and played.step.cards[0].rank == KING
            yield sentence(QT_TRANSLATE_NOOP("Rules", "A king goes on an ace."), wrapped)


_BUILD_SENTENCES = {
    (Match.ANY_SUIT, False): QT_TRANSLATE_NOOP(
        "Rules", "A card goes on a card that is one rank higher, of any suit."
    ),
    (Match.ALTERNATING_COLOURS, False): QT_TRANSLATE_NOOP(
        "Rules", "A card goes on a card that is one rank higher and of the other colour."
    ),
    (Match.SAME_SUIT, False): QT_TRANSLATE_NOOP(
        "Rules", "A card goes on a card that is one rank higher and of the same suit."
    ),
    (Match.SAME_SUIT, True): QT_TRANSLATE_NOOP(
        "Rules", "A card goes on a card that is one rank higher or lower and of the same suit."
    ),
}


class NoBuilding(BuildRule):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(Match.NO_BUILDING)
        self._refusal = refusal

    def check(self, card: Card, under: Card) -> Refusal | None:
        return self._refusal

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        return iter(())


ANY_SUIT = BuildRule(Match.ANY_SUIT)
ALTERNATING_COLOURS = BuildRule(Match.ALTERNATING_COLOURS)
ALTERNATING_COLOURS_WRAPPING = BuildRule(Match.ALTERNATING_COLOURS, wraps=True)
IN_SUIT = BuildRule(Match.SAME_SUIT)
IN_SUIT_WRAPPING = BuildRule(Match.SAME_SUIT, wraps=True)
UP_OR_DOWN_IN_SUIT = BuildRule(Match.SAME_SUIT, both_ways=True)
NO_BUILDING = NoBuilding(ONLY_TO_A_SPACE)
ONLY_DISCARDS = NoBuilding(Refusal.NO_BUILDING)


# Which cards move together.


class LiftRule(Rule):
    """One card at a time."""

    fact = Lift.ONE_CARD
    text = QT_TRANSLATE_NOOP("Rules", "Only the top card of a pile moves, one card at a time.")

    def counts(self, build: BuildRule, column: Pile) -> list[int]:
        """How many cards may leave a column together, most first. It has a face-up card."""
        return [1]

    def refusal(self, build: BuildRule) -> Refusal:
        """Why any other number may not."""
        return Refusal.ONE_CARD

    def check_room(self, game: Rules, state: State, target: int, count: int) -> Refusal | None:
        return None

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(lift=self.fact)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        if game.places[game.columns[-1]].spread is Spread.FLAT:
            return  # A place holds just one card.
        moved = played and played.step.source in game.columns and self.is_example(game, played)
        yield sentence(self.text, moved)

    def is_example(self, game: Rules, played: Played) -> bool:
        return self.fact is Lift.ONE_CARD or len(played.step.cards) > 1


class _Run(LiftRule):
    fact = Lift.RUN
    text = QT_TRANSLATE_NOOP(
        "Rules", "Cards that are built on each other make a run, and any part of it moves as one."
    )

    def counts(self, build: BuildRule, column: Pile) -> list[int]:
        cards, length = column.face_up, 1
        while length < len(cards) and cards[-length][:2] in build.children(cards[-length - 1]):
            length += 1
        return list(range(length, 0, -1))

    def refusal(self, build: BuildRule) -> Refusal:
        by_match = {Match.SAME_SUIT: MIXED_RUN, Match.ALTERNATING_COLOURS: NOT_A_RUN}
        return by_match.get(build.match, BROKEN_RUN)


class _RunOfOneSuit(_Run):
    fact = Lift.RUN_OF_ONE_SUIT
    text = QT_TRANSLATE_NOOP("Rules", "Cards move together only if they run down in one suit.")

    def counts(self, build: BuildRule, column: Pile) -> list[int]:
        return super().counts(IN_SUIT_WRAPPING if build.wraps else IN_SUIT, column)

    def refusal(self, build: BuildRule) -> Refusal:
        return MIXED_RUN


class _ShortRun(_Run):
    """As many cards as could be moved one by one."""

    fact = Lift.SHORT_RUN
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "Cards that are built on each other move as one run, of at most one card more than there "
        "are empty cells.",
    )

    def check_room(self, game: Rules, state: State, target: int, count: int) -> Refusal | None:
        most = 1 + sum(not state.piles[cell].cards for cell in game.cells)
        if game.form.space is not Space.ANYTHING:
            return None if count <= most else too_long_for_cells(most)
        most <<= sum(not state.piles[index].cards for index in game.columns if index != target)
        return None if count <= most else too_long(most)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        yield from super().sentences(game, played)
        if game.form.space is Space.ANYTHING:
            doubles = QT_TRANSLATE_NOOP(
                "Rules",
                "Each empty column doubles the number of cards that can move together, unless they "
                "go there.",
            )
            yield sentence(doubles, played and self._needs_a_column(game, played))

    def _needs_a_column(self, game: Rules, played: Played) -> bool:
        empty_cells = sum(not played.before.piles[cell].cards for cell in game.cells)
        return played.step.source in game.columns and len(played.step.cards) > empty_cells + 1


class _AnyGroup(LiftRule):
    fact = Lift.ANY_GROUP
    text = QT_TRANSLATE_NOOP(
        "Rules", "Any face-up card can move, and takes along all the cards on it, in any order."
    )

    def counts(self, build: BuildRule, column: Pile) -> list[int]:
        return list(range(len(column.cards) - column.face_down, 0, -1))

    def is_example(self, game: Rules, played: Played) -> bool:
        return any(game.check_build(card, under) for under, card in pairwise(played.step.cards))


class _WholeColumnOrTopCard(_Run):
    fact = Lift.WHOLE_COLUMN_OR_TOP_CARD
    text = QT_TRANSLATE_NOOP("Rules", "Either a whole column moves, or just its top card.")

    def counts(self, build: BuildRule, column: Pile) -> list[int]:
        return [n for n in super().counts(build, column) if n in (len(column.face_up), 1)]

    def refusal(self, build: BuildRule) -> Refusal:
        return Refusal.PART_OF_RUN


ONE_CARD = LiftRule()
RUN: LiftRule = _Run()
RUN_OF_ONE_SUIT = _RunOfOneSuit()
SHORT_RUN: LiftRule = _ShortRun()
ANY_GROUP = _AnyGroup()
WHOLE_COLUMN_OR_TOP_CARD = _WholeColumnOrTopCard()


# What an empty column takes.


class SpaceRule(Rule):
    def __init__(self, fact: Space, text: str = "", why: Refusal = Refusal.NOT_A_TARGET) -> None:
        self._fact, self._text, self._why = fact, text, why

    def takes(self, game: Rules, state: State, column: int) -> frozenset[Face]:
        if self._fact is Space.HIGHEST_RANK:
            return cards_of_rank(rank_below(state.base_rank))
        return ALL_CARDS if self._fact is Space.ANYTHING else NO_CARDS

    def refusal(self, game: Rules, state: State, card: Card, column: int) -> Refusal:
        return self._why

    def alike_columns(self, game: Rules) -> list[tuple[int, ...]]:
        return [game.columns]

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(space=self._fact)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        if self._text:
            yield sentence(self._text, goes_to_a_column(game, played, empty=True))


ANYTHING = SpaceRule(
    Space.ANYTHING, QT_TRANSLATE_NOOP("Rules", "An empty column takes anything that can move.")
)
KINGS_ONLY = SpaceRule(
    Space.HIGHEST_RANK,
    QT_TRANSLATE_NOOP(
        "Rules", "An empty column takes only a king, with any cards that move with it."
    ),
    Refusal.ONLY_KINGS,
)
RANK_BELOW_BASE = SpaceRule(
    Space.HIGHEST_RANK,
    QT_TRANSLATE_NOOP(
        "Rules",
        "An empty column takes only a card one rank below the base, with any cards that move "
        "with it.",
    ),
    ONLY_BELOW_BASE,
)
COLUMNS_STAY_EMPTY = SpaceRule(
    Space.NOTHING, QT_TRANSLATE_NOOP("Rules", "An empty column stays empty."), COLUMN_STAYS_EMPTY
)
FANS_STAY_EMPTY = SpaceRule(
    Space.NOTHING,
    QT_TRANSLATE_NOOP("Rules", "No card can be moved to an empty fan."),
    Refusal.STAYS_EMPTY,
)
NO_SPACES = SpaceRule(Space.NOTHING, why=Refusal.NO_BUILDING)
