"""Spider."""

from itertools import pairwise

from solonqt.core import places
from solonqt.core.cards import ACE, KING, Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer
from solonqt.core.options import AutoPlace, Choice, Option
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import Kind, Place
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.shuffle import shuffled_pack
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules

MIXED_RUN = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Cards move together only if they run down in one suit.")
)
COLUMN_IS_EMPTY = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Put a card in every column before you deal another row.")
)
LEAVES_BY_ITSELF = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "A suit leaves by itself, once it runs from king down to ace.")
)
_SUITS_OF_A_PACK = {1: "SSSS", 2: "SSHH", 4: "CSHD"}
_COLUMNS = 10
_SIDE = _COLUMNS + 0.15  # The stock and the finished suits lie aside, so that columns can be long.
#: A pile: a whole suit that has left the table.
_FINISHED = QT_TRANSLATE_NOOP("Piles", "finished suit {number}")


class _SpiderScore(Scoring):
    def opening(self, rules: ScoredRules, state: State) -> int:
        return 500

    def after(self, rules: ScoredRules, score: int, step: Step) -> int:
        return score - 1 + 100 * step.events.count(Event.REACHED_FOUNDATION)

    def shown(self, score: int) -> int:
        return max(0, score)


class Spider(BuildingRules):
    name = "spider"
    title = QT_TRANSLATE_NOOP("Games", "Spider")
    summary = QT_TRANSLATE_NOOP("Games", "Two packs: build eight suits from king down to ace.")
    packs = 2
    places = (
        places.STOCK._replace(x=_SIDE),
        *(
            Place(
                Kind.FOUNDATION,
                "F",
                "F",
                Phrase(_FINISHED, number=n + 1),
                _SIDE,
                1.05 + n * 0.17,
                outlined=not n,
            )
            for n in range(8)
        ),
        *places.columns(_COLUMNS, y=0),
    )
    options = (
        Option(
            "suits",
            ("1", "2", "4"),
            QT_TRANSLATE_NOOP("Options", "&Suits"),
            choices=(
                Choice(
                    "1",
                    QT_TRANSLATE_NOOP("Options", "&1 Suit"),
                    QT_TRANSLATE_NOOP("Options", "Spades only: the easy game"),
                ),
                Choice(
                    "2",
                    QT_TRANSLATE_NOOP("Options", "&2 Suits"),
                    QT_TRANSLATE_NOOP("Options", "Spades and hearts: a fair fight"),
                ),
                Choice(
                    "4",
                    QT_TRANSLATE_NOOP("Options", "&4 Suits"),
                    QT_TRANSLATE_NOOP("Options", "All four suits: the hard game"),
                ),
            ),
        ),
    )
    auto_place_modes = (AutoPlace.OFF,)
    shades_stuck_cards = True
    scoring = _SpiderScore()
    stock: int

    @property
    def suits(self) -> int:
        return int(self.values["suits"])

    def shuffled(self, number: int) -> list[Card]:
        return shuffled_pack(number, self.packs, _SUITS_OF_A_PACK[self.suits])

    def lay_out(self, pack: list[Card]) -> State:
        row = range(_COLUMNS)
        columns: list[list[Card]] = [[] for _ in row]
        for column in (*row, *row, *row, *row, 0, 3, 6, 9, *row):
            columns[column].append(pack.pop())
        dealt = (Pile(tuple(column), len(column) - 1) for column in columns)
        return State((Pile.hidden(tuple(pack)), *(Pile() for _ in self.foundations), *dealt))

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        fits = not column.cards or card.rank + 1 == column.top.rank
        return None if fits else Refusal.OUT_OF_SEQUENCE

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        for under, card in pairwise(column.cards[-count:]):
            if card.suit != under.suit or card.rank + 1 != under.rank:
                return MIXED_RUN
        return None

    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        return LEAVES_BY_ITSELF

    def turn_stock(self, state: State) -> Step | Refusal:
        stock = state.piles[self.stock].cards
        if not stock:
            return Refusal.EMPTY_STOCK
        sizes = [len(state.piles[index].cards) for index in self.columns]
        if not all(sizes) and sum(sizes) >= _COLUMNS:
            return COLUMN_IS_EMPTY
        row = tuple(
            Transfer(self.stock, column, (card,), Event.DEALT)
            for column, card in zip(self.columns, reversed(stock), strict=False)
        )
        piles = {each.target: state.piles[each.target].plus(each.cards) for each in row}
        after = state.with_piles({**piles, self.stock: Pile.hidden(stock[:-_COLUMNS])})
        return self.follow_up(Step(DRAW, after, row))

    def follow_up(self, step: Step) -> Step:
        """A whole suit at the top of a column leaves."""
        state, transfers = step.state, step.transfers
        for index in self.columns:
            while self._ends_in_a_suit(column := state.piles[index]):
                suit, left = column.cards[-KING:], column.minus(KING)
                home = next(each for each in self.foundations if not state.piles[each].cards)
                state = state.with_piles({index: left, home: Pile(suit)})
                transfers += (Transfer(index, home, suit, Event.REACHED_FOUNDATION),)
                if left.face_down < column.face_down:
                    transfers += (Transfer(index, index, (left.top,), Event.TURNED_UP),)
        return Step(step.move, state, transfers)

    def finishing_moves(self, state: State) -> list[Move] | None:
        return None

    def preference(self, state: State, step: Step) -> tuple[int, ...]:
        column = state.piles[step.target]
        in_suit = bool(column.cards) and column.top.suit == step.cards[0].suit
        longest = -self.liftable(state, step.target) if in_suit else 0
        return longest, *super().preference(state, step)

    def double_click_move(self, state: State, pile: int, count: int) -> Move | None:
        steps = self.steps_from(state, pile, count)
        return steps[0].move if steps else None

    def caption(self, state: State, pile: int) -> Phrase | None:
        rows = len(state.piles[self.stock].cards) // _COLUMNS
        #: The rows of cards that can still be dealt. Keep it short.
        left = Phrase(QT_TRANSLATE_NOOP("Table", "Rows left: {count}"), count=rows)
        return left if pile == self.stock else None

    def _ends_in_a_suit(self, column: Pile) -> bool:
        return (
            len(column.cards) - column.face_down >= KING
            and column.top.rank == ACE
            and not self.check_run(column, KING)
        )
