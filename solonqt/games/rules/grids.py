"""Rules of the grids, where a place takes a card for where it lies."""

from collections.abc import Iterator, Sequence

from solonqt.core.cards import ACE, KING, Card, Face
from solonqt.core.form import Form, Grid, Home, Match, Refill, Space, Turn
from solonqt.core.moves import Move, Refusal, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.rules.columns import (
    ALL_CARDS,
    NO_CARDS,
    BuildRule,
    NoBuilding,
    SpaceRule,
    cards_of_rank,
)
from solonqt.games.rules.dealing import Dealer
from solonqt.games.rules.foundations import HomeRule
from solonqt.games.rules.redeals import Redeal
from solonqt.games.rules.rule import Played, Sentence, goes_to_a_column, sentence, to_foundation
from solonqt.games.rules.stock import STOCK, DealsRows, RefillRule

_TWO = 2
_SERIES_STEP = 3
_FIRST_RANKS = (4, 3, 2, 0)  # Of each row's series. The last row has none.

NOT_FIRST_OF_SERIES = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "The top row starts with fours, the second with threes and the third with twos."
    )
)
NOT_NEXT_OF_SERIES = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "That place takes the card three ranks higher in the same suit.")
)
DOES_NOT_BELONG = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "The card there is out of place, so nothing can be built on it.")
)
SERIES_IS_DONE = Refusal(QT_TRANSLATE_NOOP("Refusals", "That place is complete."))
ONLY_WHEN_EMPTY = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "A place in the bottom row takes a card only when it is empty.")
)
ONLY_ACES = Refusal(QT_TRANSLATE_NOOP("Refusals", "Only aces go to the discard pile."))
ONLY_TO_A_GAP = Refusal(QT_TRANSLATE_NOOP("Refusals", "A card can move only to a gap."))
ONLY_TWOS = Refusal(QT_TRANSLATE_NOOP("Refusals", "Only a two goes at the start of a row."))
DEAD_GAP = Refusal(QT_TRANSLATE_NOOP("Refusals", "A gap after a king or a gap takes nothing."))
DOES_NOT_FOLLOW = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "That gap takes the card that follows its left neighbour in suit."
    )
)


def _rows(game: Rules) -> list[tuple[int, ...]]:
    width = len(game.columns) // 4
    return [game.columns[first : first + width] for first in range(0, len(game.columns), width)]


# Series in threes.


def _first_rank(game: Rules, place: int) -> int:
    return _FIRST_RANKS[int(game.places[place].y)]


def _starts_rightly(game: Rules, state: State, place: int) -> bool:
    cards = state.piles[place].cards
    return bool(cards) and cards[0].rank == _first_rank(game, place)


class _UpInThrees(BuildRule):
    def check(self, card: Card, under: Card) -> Refusal | None:
        follows = card[:2] == (under.rank + _SERIES_STEP, under.suit)
        return None if follows else NOT_NEXT_OF_SERIES

    def takes(self, game: Rules, state: State, column: int) -> frozenset[Face]:
        builds = _starts_rightly(game, state, column)
        return super().takes(game, state, column) if builds else NO_CARDS

    def refusal(self, game: Rules, state: State, card: Card, column: int) -> Refusal:
        if not _starts_rightly(game, state, column):
            return DOES_NOT_BELONG if _first_rank(game, column) else ONLY_WHEN_EMPTY
        return NOT_NEXT_OF_SERIES if self.takes(game, state, column) else SERIES_IS_DONE

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        text = QT_TRANSLATE_NOOP(
            "Rules",
            "A place that starts with the right rank is built up in its suit, three ranks at a "
            "time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.",
        )
        yield sentence(text, goes_to_a_column(game, played, empty=False))


class _FirstOfSeries(SpaceRule):
    def takes(self, game: Rules, state: State, column: int) -> frozenset[Face]:
        first = _first_rank(game, column)
        return cards_of_rank(first) if first else ALL_CARDS

    def alike_columns(self, game: Rules) -> list[tuple[int, ...]]:
        return _rows(game)

    def add_facts(self, game: Rules, form: Form) -> Form:
        return super().add_facts(game, form)._replace(grid=Grid.SERIES_IN_THREES)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        filled = goes_to_a_column(game, played, empty=True)
        in_series = played and filled and _first_rank(game, played.step.target)
        starts = QT_TRANSLATE_NOOP(
            "Rules",
            "An empty place takes a four in the top row, a three in the second and a two in the "
            "third.",
        )
        yield sentence(starts, in_series)
        any_card = QT_TRANSLATE_NOOP(
            "Rules", "A place in the bottom row takes a card only when empty, and then any card."
        )
        yield sentence(any_card, filled and not in_series)


class _DealsBottomRow(DealsRows):
    text = QT_TRANSLATE_NOOP(
        "Rules", "A click on the stock deals one card to each place of the bottom row."
    )

    def across(self, game: Rules) -> Sequence[int]:
        return _rows(game)[-1]


class _BottomRowFromStock(RefillRule):
    fact = Refill.STOCK_CARD
    text = QT_TRANSLATE_NOOP(
        "Rules", "While the stock lasts, it fills an emptied place of the bottom row at once."
    )

    def refilled(self, game: Rules, state: State, column: int) -> State:
        stock = state.piles[STOCK].cards
        if _first_rank(game, column):
            return state
        return state.with_piles({column: Pile(stock[-1:]), STOCK: Pile.hidden(stock[:-1])})


class _SeriesAndAces(HomeRule):
    fact = Home.ACES
    goal = QT_TRANSLATE_NOOP(
        "Rules", "Build every place of the top three rows up to a picture, and discard the aces."
    )
    text = QT_TRANSLATE_NOOP("Rules", "An ace goes to the discard pile.")

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        return game.discard if card.rank == ACE else ONLY_ACES

    def progress(self, game: Rules, state: State) -> tuple[int, int]:
        return self.score(game, state), 52 * game.packs

    def is_won(self, game: Rules, state: State) -> bool:
        return not state.piles[STOCK].cards and super().is_won(game, state)

    def score(self, game: Rules, state: State) -> int:
        settled = (place for place in game.columns if _starts_rightly(game, state, place))
        return game.cards_up(state) + sum(len(state.piles[place].cards) for place in settled)

    def is_settled(self, game: Rules, state: State, pile: int) -> bool:
        return pile in game.columns and _starts_rightly(game, state, pile)

    def settles(self, game: Rules, step: Step) -> bool:
        source, state = step.source, step.state
        was_first = not state.piles[source].cards and step.cards[0].rank == _first_rank(
            game, source
        )
        was_settled = was_first or _starts_rightly(game, state, source)
        return _starts_rightly(game, state, step.target) and not was_settled

    def click_move(self, game: Rules, state: State, pile: int) -> Move | None:
        cards = state.piles[pile].cards
        is_ace = pile in game.columns and cards and cards[-1].rank == ACE
        return to_foundation(game, pile) if is_ace else None


UP_IN_THREES = _UpInThrees(Match.NO_BUILDING)
FIRST_OF_SERIES = _FirstOfSeries(Space.ANYTHING, why=NOT_FIRST_OF_SERIES)
DEALS_BOTTOM_ROW = _DealsBottomRow()
BOTTOM_ROW_FROM_STOCK = _BottomRowFromStock()
SERIES_AND_ACES = _SeriesAndAces()


# Gaps.


def _starts_a_row(game: Rules, place: int) -> bool:
    return game.places[place].x == 0


def _settled_count(state: State, row: Sequence[int]) -> int:
    """A two in the first place, and the cards that follow it in suit and in order."""
    first = state.piles[row[0]].cards
    for count, place in enumerate(row):
        cards = state.piles[place].cards
        if not cards or cards[0][:2] != (_TWO + count, first[0].suit):
            return count
    return len(row)


class _FollowsLeftNeighbour(SpaceRule):
    def takes(self, game: Rules, state: State, column: int) -> frozenset[Face]:
        if _starts_a_row(game, column):
            return cards_of_rank(_TWO)
        left = state.piles[column - 1].cards
        return frozenset((card.rank + 1, card.suit) for card in left if card.rank != KING)

    def refusal(self, game: Rules, state: State, card: Card, column: int) -> Refusal:
        if _starts_a_row(game, column):
            return ONLY_TWOS
        return DOES_NOT_FOLLOW if self.takes(game, state, column) else DEAD_GAP

    def alike_columns(self, game: Rules) -> list[tuple[int, ...]]:
        return []

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(grid=Grid.GAPS)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        filled = goes_to_a_column(game, played, empty=True)
        at_start = played and filled and _starts_a_row(game, played.step.target)
        follows = QT_TRANSLATE_NOOP(
            "Rules", "A gap takes the card that is one rank above its left neighbour, in that suit."
        )
        yield sentence(follows, filled and not at_start)
        two = QT_TRANSLATE_NOOP("Rules", "A gap at the start of a row takes any two.")
        yield sentence(two, at_start)
        yield sentence(QT_TRANSLATE_NOOP("Rules", "A gap after a king or a gap takes nothing."))


class ReshuffledUnsettled(Redeal):
    fact = Turn.RESHUFFLE_UNSETTLED
    reshuffles = True
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A redeal shuffles the cards that are not settled and deals them again, with a gap after "
        "the settled cards of each row.",
    )

    def gathered(self, game: Rules, state: State) -> Sequence[int]:
        return [place for row in _rows(game) for place in row[_settled_count(state, row) :]]

    def deal(self, dealer: Dealer, piles: list[tuple[Card, ...]]) -> None:
        for row in _rows(dealer.game):
            for place in row[_settled_count(dealer.state, row) + 1 :]:
                dealer.deal_to(place)


class _SettledRows(HomeRule):
    fact = Home.NOWHERE
    goal = QT_TRANSLATE_NOOP("Rules", "Arrange each row in one suit, from the two up to the king.")
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A two at the start of a row is settled, and so are the cards that follow it in order.",
    )
    plays_on_click = True

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        return ONLY_TO_A_GAP

    def progress(self, game: Rules, state: State) -> tuple[int, int]:
        return self.score(game, state), 48

    def score(self, game: Rules, state: State) -> int:
        return sum(_settled_count(state, row) for row in _rows(game))

    def is_settled(self, game: Rules, state: State, pile: int) -> bool:
        place = game.places[pile]
        return place.in_tableau and place.x < _settled_count(state, _rows(game)[int(place.y)])

    def settles(self, game: Rules, step: Step) -> bool:
        changes_row = step.cards[0].rank == _TWO and _starts_a_row(game, step.source)
        return self.is_settled(game, step.state, step.target) and not changes_row

    def click_move(self, game: Rules, state: State, pile: int) -> Move | None:
        """A card goes to its gap, and a gap fetches its card. With a two, there may be a choice."""
        is_gap, key = not state.piles[pile].cards, game.places[pile].key
        if pile not in game.columns or (_starts_a_row(game, pile) and is_gap):
            return None
        if self.is_settled(game, state, pile):
            return None
        moves = [move for move in game.legal_moves(state) if key in move[:2]]
        return moves[0] if len(moves) == 1 else None

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        filled = goes_to_a_column(game, played, empty=True)
        yield sentence(self.text, played and filled and self.settles(game, played.step))


ONLY_TO_GAPS = NoBuilding(ONLY_TO_A_GAP)
FOLLOWS_LEFT_NEIGHBOUR = _FollowsLeftNeighbour(Space.NOTHING)
SETTLED_ROWS = _SettledRows()
