"""Rules for how cards go home, and so for what wins a game and how it is finished."""

from collections.abc import Iterator

from solonqt.core.cards import ACE, KING, Card, Face, rank_above, rank_below, rank_symbol
from solonqt.core.form import Form, Home, Lift, Refill
from solonqt.core.moves import Event, Move, Refusal, Step, Transfer
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.rules import finishing
from solonqt.games.rules.columns import IN_SUIT, RUN, BuildRule
from solonqt.games.rules.rule import Played, Rule, Sentence, sentence, to_foundation

LEAVES_BY_ITSELF = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "A suit leaves by itself, once it runs from king down to ace.")
)


def goes_home(played: Played | None) -> bool:
    return played is not None and Event.REACHED_FOUNDATION in played.step.events


class HomeRule(Rule):
    fact: Home
    goal: str
    text: str
    auto_place_modes: tuple[AutoPlace, ...] = (AutoPlace.OFF,)
    plays_on_click = False

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        """The foundation that takes `card`."""
        raise NotImplementedError

    def progress(self, game: Rules, state: State) -> tuple[int, int]:
        return game.cards_up(state), 52 * game.packs

    def is_won(self, game: Rules, state: State) -> bool:
        home, needed = self.progress(game, state)
        return home == needed

    def score(self, game: Rules, state: State) -> int:
        return game.cards_up(state)

    def follow_up(self, game: Rules, step: Step) -> Step:
        """The step, of any move, with what then happens by itself."""
        return step

    def is_safe(self, game: Rules, build: BuildRule, state: State, card: Card) -> bool:
        """Whether the columns and the foundations can do without `card`, once it can go up."""
        return False

    def is_settled(self, game: Rules, state: State, pile: int) -> bool:
        return False

    def settles(self, game: Rules, step: Step) -> bool:
        """Whether a move between columns brings a card where it belongs."""
        return False

    def finishing_moves(self, game: Rules, state: State) -> list[Move] | None:
        return None

    def click_move(self, game: Rules, state: State, pile: int) -> Move | None:
        return to_foundation(game, pile) if self.plays_on_click and pile in game.columns else None

    def caption(self, game: Rules, state: State, pile: int) -> Phrase | None:
        return None

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(home=self.fact)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        yield sentence(self.text, goes_home(played))


class UpInSuit(HomeRule):
    fact = Home.UP_IN_SUIT
    goal = QT_TRANSLATE_NOOP("Rules", "Move every card to the foundations.")
    text = QT_TRANSLATE_NOOP("Rules", "Each foundation is built up in one suit, from ace to king.")
    auto_place_modes = tuple(AutoPlace)

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        for index in game.foundations_of[card.suit]:
            cards = state.piles[index].cards
            next_rank = rank_above(cards[-1].rank) if cards else state.base_rank
            if card.rank == next_rank and len(cards) < KING and not game.is_settled(state, index):
                return index
        return Refusal.NOT_NEXT

    def is_safe(self, game: Rules, build: BuildRule, state: State, card: Card) -> bool:
        form = game.form
        if form.builds_both_ways or form.refill is Refill.FAN_FROM_STOCK:
            return False
        # The card must not take a place that its twin may need first.
        before = rank_below(card.rank), card.suit
        if game.packs > 1 and card.rank != state.base_rank and not self._is_up(game, state, before):
            return False
        if card.rank == 2 and self._aces_need_no_parent(game):
            return True
        # A child may be taken back to carry a grandchild, unless that can go up instead.
        if form.take_back and min(len(state.piles[i].cards) for i in game.foundations) < (
            card.rank - 3
        ):
            return False
        return all(self._is_up(game, state, child) for child in build.children(card))

    def _aces_need_no_parent(self, game: Rules) -> bool:
        """An ace can always go up instead, unless it carries cards or is not the first card."""
        form = game.form
        return not (form.columns_wrap or form.last_ranks or form.lift is Lift.ANY_GROUP)

    def _is_up(self, game: Rules, state: State, face: Face) -> bool:
        """With its twins."""
        under = (face[0] - state.base_rank) % KING
        return all(len(state.piles[index].cards) > under for index in game.foundations_of[face[1]])

    def finishing_moves(self, game: Rules, state: State) -> list[Move] | None:
        return finishing.moves_to_foundations(game, state)


class _DealtAcesGoUp(UpInSuit):
    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(home=self.fact, dealt_aces_go_up=True)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        yield from super().sentences(game, played)
        yield sentence(
            QT_TRANSLATE_NOOP("Rules", "An ace goes to a foundation as soon as it is dealt."),
            played and any(each.target in game.foundations for each in played.step.transfers[1:]),
        )


class _UpFromBase(UpInSuit):
    text = QT_TRANSLATE_NOOP(
        "Rules", "Each foundation is built up in one suit from the base, and an ace follows a king."
    )

    def caption(self, game: Rules, state: State, pile: int) -> Phrase | None:
        #: The rank that the foundations start with, as a card shows it: 7 or Q.
        base = QT_TRANSLATE_NOOP("Table", "Base rank: {symbol}")
        is_first = pile == game.foundations[0]
        return Phrase(base, symbol=rank_symbol(state.base_rank)) if is_first else None

    def _aces_need_no_parent(self, game: Rules) -> bool:
        return False


class _UpToTheHour(UpInSuit):
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "Each foundation is built up in one suit until it shows its hour: a jack at 11 and a "
        "queen at 12. An ace follows a king.",
    )

    def is_settled(self, game: Rules, state: State, pile: int) -> bool:
        cards = state.piles[pile].cards
        return bool(cards) and cards[-1].rank == game.places[pile].last_rank

    def _is_up(self, game: Rules, state: State, face: Face) -> bool:
        return any(Card(*face) in state.piles[i].cards for i in game.foundations_of[face[1]])

    def add_facts(self, game: Rules, form: Form) -> Form:
        last_ranks = tuple(game.places[index].last_rank for index in game.foundations)
        return form._replace(home=self.fact, last_ranks=last_ranks)


class _WholeSuits(HomeRule):
    fact = Home.WHOLE_SUITS
    goal = QT_TRANSLATE_NOOP("Rules", "Put each suit in order in a column, from king down to ace.")
    text = QT_TRANSLATE_NOOP(
        "Rules", "A run of one suit from king down to ace leaves the table by itself."
    )

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        return LEAVES_BY_ITSELF

    def follow_up(self, game: Rules, step: Step) -> Step:
        state, transfers = step.state, step.transfers
        for index in game.columns:
            while self._ends_in_a_suit(column := state.piles[index]):
                suit, left = column.cards[-KING:], column.minus(KING)
                home = next(each for each in game.foundations if not state.piles[each].cards)
                state = state.with_piles({index: left, home: Pile(suit)})
                transfers += (Transfer(index, home, suit, Event.REACHED_FOUNDATION),)
                if left.face_down < column.face_down:
                    transfers += (Transfer(index, index, (left.top,), Event.TURNED_UP),)
        return Step(step.move, state, transfers)

    def finishing_moves(self, game: Rules, state: State) -> list[Move] | None:
        return finishing.moves_that_join_runs(game, state)

    def _ends_in_a_suit(self, column: Pile) -> bool:
        is_long = len(column.cards) >= KING and column.top.rank == ACE
        return is_long and RUN.counts(IN_SUIT, column)[0] == KING


UP_IN_SUIT = UpInSuit()
UP_WITH_DEALT_ACES = _DealtAcesGoUp()
UP_FROM_BASE = _UpFromBase()
UP_TO_THE_HOUR = _UpToTheHour()
WHOLE_SUITS = _WholeSuits()
