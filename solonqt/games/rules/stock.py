"""Rules of the stock: what `S-S` does, and what comes by itself to an emptied column."""

from collections.abc import Iterator, Sequence

from solonqt.core.form import Form, Refill, Turn
from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer, transfers_from
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.rules.dealing import Dealer
from solonqt.games.rules.rule import Played, Rule, Sentence, sentence

STOCK = 0  # The stock is the first place of a game that has one.
FAN_SIZE = 3

COLUMN_IS_EMPTY = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "Put a card in every column before you deal another row.")
)


def _has(played: Played | None, event: Event) -> bool:
    return played is not None and event in played.step.events


class StockRule(Rule):
    """The game has no stock."""

    fact = Turn.NOTHING
    draw = 1
    pass_limit: int | None = 1
    redeals = 0
    reshuffles = False

    def check(self, game: Rules, state: State) -> Refusal | None:
        return Refusal.NO_STOCK

    def play(self, game: Rules, state: State) -> Step:
        """Where `check` allows it."""
        raise NotImplementedError

    def follow_up(self, game: Rules, step: Step) -> Step:
        """The step, of any move, with what then happens by itself."""
        return step

    def tells_columns_apart(self, game: Rules, state: State) -> bool:
        """Whether what is still to come depends on the order of the columns."""
        return False

    def may_be_upset(self, game: Rules, state: State, source: int) -> bool:
        """Whether taking a pile's top card away changes what `S-S` does with the other cards."""
        return False

    def caption(self, game: Rules, state: State) -> Phrase | None:
        return None

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(turn=self.fact, draw=self.draw)


NO_STOCK = StockRule()


class Waste(StockRule):
    """The stock is turned onto a waste. With no limit on `passes`, any number of times."""

    fact = Turn.TO_WASTE

    def __init__(self, passes: int | None = None, draw: int = 1) -> None:
        self.pass_limit, self.draw = passes, draw

    def check(self, game: Rules, state: State) -> Refusal | None:
        if state.piles[STOCK].cards:
            return None
        if not state.piles[game.waste].cards:
            return Refusal.EMPTY_STOCK
        is_last = self.pass_limit and state.passes_used + 1 >= self.pass_limit
        return Refusal.NO_PASSES if is_last else None

    def play(self, game: Rules, state: State) -> Step:
        stock, waste = state.piles[STOCK].cards, state.piles[game.waste].cards
        if stock:
            drawn = stock[-self.draw :][::-1]
            piles = {STOCK: Pile.hidden(stock[: -self.draw]), game.waste: Pile(waste + drawn)}
            transfer = Transfer(STOCK, game.waste, drawn, Event.DREW)
            return Step(DRAW, state.with_piles(piles), (transfer,))
        stock = waste[::-1]
        turned = state.with_piles({STOCK: Pile.hidden(stock), game.waste: Pile()}).next_pass()
        return Step(DRAW, turned, (Transfer(game.waste, STOCK, stock, Event.TURNED_WASTE_OVER),))

    def may_be_upset(self, game: Rules, state: State, source: int) -> bool:
        return source == game.waste and self.draw != 1

    def caption(self, game: Rules, state: State) -> Phrase | None:
        number, limit = state.passes_used + 1, self.pass_limit
        if limit == 1 and "passes" not in game.values:
            return None  # It could never say anything else.
        if limit:
            of_limit = QT_TRANSLATE_NOOP("Table", "Pass {number} of {limit}")
            return Phrase(of_limit, number=number, limit=limit)
        #: Under the stock: which time through it this is. Keep it short.
        return Phrase(QT_TRANSLATE_NOOP("Table", "Pass {number}"), number=number)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        draws = plural(
            "Rules", "A click on the stock turns %n card(s) onto the waste.", "", self.draw
        )
        yield sentence(draws, _has(played, Event.DREW))
        plays = QT_TRANSLATE_NOOP("Rules", "The top card of the waste can be played.")
        yield sentence(plays, played and played.step.move.source == "S" != played.step.move.target)
        if self.pass_limit == 1:
            passes = QT_TRANSLATE_NOOP("Rules", "You go through the stock only once.")
        elif self.pass_limit:
            passes = plural(
                "Rules",
                "A click on the empty stock turns the waste over, for %n pass(es) in all.",
                "",
                self.pass_limit,
            )
        else:
            passes = QT_TRANSLATE_NOOP(
                "Rules", "A click on the empty stock turns the waste over, as often as you like."
            )
        yield sentence(passes, _has(played, Event.TURNED_WASTE_OVER))


class OpenStock(Waste):
    """Its top card is in play, and has its own place, so a click can tell drawing from lifting."""

    def check(self, game: Rules, state: State) -> Refusal | None:
        return None if state.piles[game.stock_top].cards else super().check(game, state)

    def play(self, game: Rules, state: State) -> Step:
        top = state.piles[game.stock_top].cards
        if not top:
            return super().play(game, state)
        piles = {game.stock_top: Pile(), game.waste: state.piles[game.waste].plus(top)}
        drawn = Transfer(game.stock_top, game.waste, top, Event.DREW)
        return Step(DRAW, state.with_piles(piles), (drawn,))

    def follow_up(self, game: Rules, step: Step) -> Step:
        """The stock's next card shows."""
        stock = step.state.piles[STOCK].cards
        if step.state.piles[game.stock_top].cards or not stock:
            return step
        piles = {STOCK: Pile.hidden(stock[:-1]), game.stock_top: Pile(stock[-1:])}
        shown = Transfer(STOCK, game.stock_top, stock[-1:])
        return Step(step.move, step.state.with_piles(piles), (*step.transfers, shown))

    def add_facts(self, game: Rules, form: Form) -> Form:
        return super().add_facts(game, form)._replace(stock_top_plays=True)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        shows = QT_TRANSLATE_NOOP("Rules", "The top card of the stock shows, and can be played.")
        yield sentence(shows, played and "T" in played.step.move[:2])
        yield from super().sentences(game, played)


class _ToDiscardPile(StockRule):
    fact = Turn.TO_DISCARD

    def check(self, game: Rules, state: State) -> Refusal | None:
        return None if state.piles[STOCK].cards else Refusal.EMPTY_STOCK

    def play(self, game: Rules, state: State) -> Step:
        stock = state.piles[STOCK].cards
        discard = state.piles[game.discard].plus(stock[-1:])
        after = state.with_piles({STOCK: Pile.hidden(stock[:-1]), game.discard: discard})
        return Step(DRAW, after, (Transfer(STOCK, game.discard, stock[-1:], Event.DREW),))

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        text = QT_TRANSLATE_NOOP(
            "Rules", "A click on the stock turns one card onto the discard pile, in a single pass."
        )
        yield sentence(text, _has(played, Event.DREW))


TO_DISCARD_PILE = _ToDiscardPile()


class DealsRows(StockRule):
    """One card to each column while cards last."""

    fact = Turn.ROW
    text = QT_TRANSLATE_NOOP(
        "Rules", "A click on the stock deals one card to each column, while cards last."
    )

    def __init__(self, needs_full_columns: bool = False) -> None:
        self._needs_full_columns = needs_full_columns

    def across(self, game: Rules) -> Sequence[int]:
        return game.columns

    def check(self, game: Rules, state: State) -> Refusal | None:
        if not state.piles[STOCK].cards:
            return Refusal.EMPTY_STOCK
        if self._needs_full_columns:
            sizes = [len(state.piles[index].cards) for index in game.columns]
            if not all(sizes) and sum(sizes) >= len(sizes):
                return COLUMN_IS_EMPTY
        return None

    def play(self, game: Rules, state: State) -> Step:
        stock = state.piles[STOCK].cards
        row = tuple(
            Transfer(STOCK, column, (card,), Event.DEALT)
            for column, card in zip(self.across(game), reversed(stock), strict=False)
        )
        piles = {each.target: state.piles[each.target].plus(each.cards) for each in row}
        return Step(DRAW, state.with_piles({**piles, STOCK: Pile.hidden(stock[: -len(row)])}), row)

    def tells_columns_apart(self, game: Rules, state: State) -> bool:
        return bool(state.piles[STOCK].cards)

    def caption(self, game: Rules, state: State) -> Phrase | None:
        rows = -(-len(state.piles[STOCK].cards) // len(self.across(game)))
        #: The rows of cards that can still be dealt. Keep it short.
        return Phrase(QT_TRANSLATE_NOOP("Table", "Rows left: {count}"), count=rows)

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(turn=self.fact, row_needs_full_columns=self._needs_full_columns)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        yield sentence(self.text, _has(played, Event.DEALT))
        if self._needs_full_columns:
            yield sentence(
                QT_TRANSLATE_NOOP(
                    "Rules",
                    "Before a row is dealt, every column must hold a card, unless too few cards "
                    "are left.",
                )
            )


ROWS = DealsRows()
ROWS_ON_FULL_COLUMNS = DealsRows(needs_full_columns=True)


class RefillRule(Rule):
    """An emptied column is left empty."""

    fact = Refill.NOTHING
    text = ""

    def refilled(self, game: Rules, state: State, column: int) -> State:
        return state

    def follow_up(self, game: Rules, step: Step) -> Step:
        column, state = step.source, step.state
        if not self.text or state.piles[column].cards or column not in game.columns:
            return step
        after = self.refilled(game, state, column)
        source = game.reserve if self.fact is Refill.RESERVE_CARD else STOCK
        came = transfers_from(source, state, after, Event.REFILLED)
        return Step(step.move, after, step.transfers + came)

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(refill=self.fact)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        if self.text:
            yield sentence(self.text, _has(played, Event.REFILLED))


class _FromReserve(RefillRule):
    fact = Refill.RESERVE_CARD
    text = QT_TRANSLATE_NOOP(
        "Rules", "While the reserve lasts, it fills an emptied column at once."
    )

    def refilled(self, game: Rules, state: State, column: int) -> State:
        reserve = state.piles[game.reserve]
        if not reserve.cards:
            return state
        return state.with_piles({column: Pile((reserve.top,)), game.reserve: reserve.minus(1)})

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        plays = QT_TRANSLATE_NOOP("Rules", "The top card of the reserve can be played.")
        yield sentence(plays, played and played.step.source == game.reserve)
        yield from super().sentences(game, played)


class _FanFromStock(RefillRule):
    fact = Refill.FAN_FROM_STOCK
    text = QT_TRANSLATE_NOOP(
        "Rules", "While the stock lasts, an emptied fan takes three cards from it at once."
    )

    def refilled(self, game: Rules, state: State, column: int) -> State:
        dealer = Dealer(game, state, state.piles[STOCK].cards)
        for _ in range(FAN_SIZE):
            dealer.deal_to(column)
        return dealer.finish()


NO_REFILL = RefillRule()
FROM_RESERVE = _FromReserve()
FAN_FROM_STOCK = _FanFromStock()
