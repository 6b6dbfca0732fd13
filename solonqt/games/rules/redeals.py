"""Rules by which `S-S` gathers the cards and deals them again."""

from collections.abc import Iterator, Sequence

from solonqt.core.cards import Card
from solonqt.core.form import Form, Turn
from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer, transfers_from
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.rules import UNLIMITED, Rules
from solonqt.core.shuffle import reshuffled
from solonqt.core.state import Pile, State
from solonqt.games.rules.dealing import Dealer, Rows
from solonqt.games.rules.rule import Played, Sentence, sentence
from solonqt.games.rules.stock import FAN_SIZE, STOCK, StockRule


class Redeal(StockRule):
    text: str

    def __init__(self, redeals: int) -> None:
        self.redeals = redeals
        self.pass_limit = None if redeals == UNLIMITED else redeals + 1

    def gathered(self, game: Rules, state: State) -> Sequence[int]:
        """The piles that are picked up."""
        return (STOCK, *game.columns)

    def deal(self, dealer: Dealer, piles: list[tuple[Card, ...]]) -> None:
        """Deal those piles. The dealer's pack has their cards, if a redeal shuffles."""
        raise NotImplementedError

    def check(self, game: Rules, state: State) -> Refusal | None:
        return None if state.passes_used < self.redeals else Refusal.NO_REDEALS

    def play(self, game: Rules, state: State) -> Step:
        gathered = self.gathered(game, state)
        piles = [state.piles[index].cards for index in gathered]
        bare = state.with_piles(dict.fromkeys(gathered, Pile())).next_pass()
        cards = (card for pile in piles for card in pile)
        pack = reshuffled(cards, bare.deal, bare.passes_used) if self.reshuffles else []
        dealer = Dealer(game, bare, pack)
        self.deal(dealer, piles)
        after = dealer.finish()
        dealt = transfers_from(STOCK, bare, after, Event.DEALT)
        return Step(DRAW, after, (Transfer(STOCK, STOCK, (), Event.REDEALT), *dealt))

    def tells_columns_apart(self, game: Rules, state: State) -> bool:
        return not self.reshuffles and not self.check(game, state)

    def may_be_upset(self, game: Rules, state: State, source: int) -> bool:
        return not self.check(game, state)

    def caption(self, game: Rules, state: State) -> Phrase | None:
        if self.redeals == UNLIMITED:
            #: Under the stock: how many redeals were made. Keep it short.
            used = QT_TRANSLATE_NOOP("Table", "Redeals used: {count}")
            return Phrase(used, count=state.passes_used)
        #: Under the stock. Keep it short.
        left = QT_TRANSLATE_NOOP("Table", "Redeals left: {count}")
        return Phrase(left, count=self.redeals - state.passes_used)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        redealt = played and played.step.move == DRAW
        if self.redeals == UNLIMITED:
            count = QT_TRANSLATE_NOOP(
                "Rules", "A click on the stock redeals, as often as you like."
            )
        else:
            count = plural(
                "Rules", "A click on the stock redeals, at most %n time(s).", "", self.redeals
            )
        yield sentence(count, redealt)
        yield sentence(self.text, redealt)


class ReshuffledFans(Redeal):
    fact = Turn.RESHUFFLE_FANS
    reshuffles = True
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A redeal shuffles all cards but those on the foundations, and deals fans of three.",
    )

    def deal(self, dealer: Dealer, piles: list[tuple[Card, ...]]) -> None:
        for fan in dealer.game.columns:
            for _ in range(FAN_SIZE):
                dealer.deal_to(fan)


class RestackedInFours(Redeal):
    fact = Turn.RESTACK_IN_FOURS
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A redeal does not shuffle. It stacks the columns with the first on top, and lays the "
        "cards out again in fours, in the order in which they lie.",
    )

    def deal(self, dealer: Dealer, piles: list[tuple[Card, ...]]) -> None:
        stack = tuple(card for pile in reversed(piles) for card in pile)
        for column in dealer.game.columns:
            dealer.piles[column], stack = Pile(stack[-4:]), stack[:-4]


class RedealtInPattern(Redeal):
    fact = Turn.REDEAL_IN_PATTERN
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A redeal does not shuffle. It picks up each column from its top card down, starting "
        "with column 1, and deals the cards in that order and in the opening pattern.",
    )

    def __init__(self, redeals: int, rows: Sequence[Rows]) -> None:
        super().__init__(redeals)
        self._rows = rows

    def deal(self, dealer: Dealer, piles: list[tuple[Card, ...]]) -> None:
        dealer.pack = [card for pile in reversed(piles) for card in pile]
        for rows in self._rows:
            rows.deal(dealer)
        for column in dealer.game.columns:
            dealer.piles[column] = dealer.piles[column].minus(0)  # Its top card turns up.

    def add_facts(self, game: Rules, form: Form) -> Form:
        pattern = tuple(card for rows in self._rows for card in rows.pattern(game))
        return form._replace(turn=self.fact, pattern=pattern)
