"""A game as a list of rules, and all that follows from the list."""

from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar

from solonqt.core.cards import KING, Card
from solonqt.core.form import Form, Home
from solonqt.core.moves import DRAW, Event, Move, Step
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.places import Kind, Wanted
from solonqt.core.rules import NO_PILE, UNLIMITED, Explanation, Rules
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import Pile, State
from solonqt.games.rules.dealing import Dealer, DealStep, deal_sentences
from solonqt.games.rules.referee import Referee
from solonqt.games.rules.rule import Played, Rule, Sentence, sentence, to_foundation

_NO_PROGRESS = {Event.MOVED, Event.DREW, Event.TURNED_WASTE_OVER, Event.TOOK_BACK}


class _CardsHome(Scoring):
    def __init__(self, game: "Patience") -> None:
        self._game = game

    def opening(self, rules: ScoredRules, state: State) -> int:
        return self._game.home.score(self._game, state)


class Patience(Referee):
    """A game is a subclass that gives its `places`, its `dealing` and its rules.

    The rules are `build`, `lift`, `space`, `refills`, `turn` and `home`. All but the first have
    a default: one card moves, a space takes anything, and foundations go up from the ace.
    """

    dealing: ClassVar[tuple[DealStep, ...]]

    def __init_subclass__(cls) -> None:
        if "other_names" not in vars(cls):
            cls.other_names = ()  # A variant does not go by the names of the game that it varies.
        never_safe = cls.build.both_ways or cls.turn.redeals == UNLIMITED
        modes = cls.home.auto_place_modes
        cls.auto_place_modes = tuple(m for m in modes if not (never_safe and m is AutoPlace.SAFE))

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.apply_options()
        if not hasattr(self, "scoring"):
            self.scoring = _CardsHome(self)
        self.draw, self.pass_limit = self.turn.draw, self.turn.pass_limit
        self.redeals, self.reshuffles = self.turn.redeals, self.turn.reshuffles
        self.can_peek = self.waste != NO_PILE and self.draw == 1 and self.stock_top == NO_PILE
        self.plays_on_click = self.home.plays_on_click
        self.plays_in_pairs = self.home.fact is Home.PAIRS_OF_THIRTEEN
        of_columns = self.build, self.lift, self.space, self.refills
        self._listed: tuple[Rule, ...] = (*of_columns, _TABLE, self.home, self.turn)
        self.form = Form(take_back=self.take_back)
        for rule in self._listed:
            self.form = rule.add_facts(self, self.form)

    def apply_options(self) -> None:
        """Choose the rules that depend on `values`."""

    def lay_out(self, pack: list[Card]) -> State:
        dealer = Dealer(self, State((Pile(),) * len(self.places)), pack)
        for step in self.dealing:
            step.deal(dealer)
        return dealer.finish()

    # What the rules make sound.

    def progress(self, state: State) -> tuple[int, int]:
        return self.home.progress(self, state)

    def is_progress(self, step: Step) -> bool:
        if step.move == DRAW and self.redeals == UNLIMITED:
            return False
        if not _NO_PROGRESS.issuperset(step.events):
            return True
        return step.move != DRAW and self.home.settles(self, step)

    def alike_piles(self, state: State) -> list[tuple[int, ...]]:
        groups = [self.cells] if self.cells else []
        if any(self.covers) or self.turn.tells_columns_apart(self, state):
            return groups
        return groups + self.space.alike_columns(self)

    def is_safe(self, state: State, source: int) -> bool:
        if self.turn.may_be_upset(self, state, source):
            return False
        return self.home.is_safe(self, self.build, state, state.piles[source].top)

    def send_up(self, state: State, mode: AutoPlace, held: Collection[Card] = ()) -> Iterator[Step]:
        """The lowest card goes first."""
        while mode is not AutoPlace.OFF and mode in self.auto_place_modes:
            ready = [
                ((state.piles[source].top.rank - state.base_rank) % KING, source)
                for source in self.sources.values()
                if not self.check_lift(state, source, 1)
                and self.can_go_up(state, source)
                and state.piles[source].top not in held
                and (mode is AutoPlace.ALL or self.is_safe(state, source))
            ]
            if not ready:
                return
            step = self.play(state, to_foundation(self, min(ready)[1]))
            assert isinstance(step, Step)
            yield step
            state = step.state

    def finishing_moves(self, state: State) -> list[Move] | None:
        return None if self.is_won(state) else self.home.finishing_moves(self, state)

    # How the game is handled, shown and explained.

    def click_move(self, state: State, pile: int) -> Move | None:
        return DRAW if pile == self.stock else self.home.click_move(self, state, pile)

    def preference(self, state: State, step: Step) -> tuple[int, ...]:
        target, column = step.target, state.piles[step.target]
        # Where suits are collected in the columns, the longest run of the cards' suit comes first.
        in_suit = column.cards and column.top.suit == step.cards[0].suit
        collects = in_suit and self.form.home is Home.WHOLE_SUITS
        return (
            -self.liftable(state, target) if collects else 0,
            step.move.target != "F",
            not self.is_settled(step.state, target),
            # Of two partners, the one in the columns leaves first.
            -sum(each.source in self.columns for each in step.transfers) * self.plays_in_pairs,
            not column.cards,
            target not in self.cells,  # An empty column is worth more than a cell.
            target < step.source,
        )

    def caption(self, state: State, pile: int) -> Phrase | None:
        if pile == self.stock:
            return self.turn.caption(self, state)
        return self.home.caption(self, state, pile)

    def wanted(self, state: State, pile: int) -> Wanted | None:
        place = self.places[pile]
        if state.piles[pile].cards:
            return None
        if place.suit:
            return Wanted(state.base_rank, place.suit)
        if place.kind is not Kind.COLUMN:
            return Wanted() if place.kind is Kind.CELL else None
        taken = self.takes(state, pile)
        if not taken:
            return None
        ranks, suits = {rank for rank, _ in taken}, {suit for _, suit in taken}
        return Wanted(ranks.pop() if len(ranks) == 1 else 0, suits.pop() if len(suits) == 1 else "")

    def is_settled(self, state: State, pile: int) -> bool:
        return self.home.is_settled(self, state, pile)

    def explanation(self) -> Explanation:
        play = [each.text for each in self._sentences(None)]
        return Explanation(Phrase(self.home.goal), list(deal_sentences(self, self.dealing)), play)

    def sentences_used(self, before: State, step: Step) -> list[Phrase]:
        return [each.text for each in self._sentences(Played(before, step)) if each.is_used]

    def _sentences(self, played: Played | None) -> list[Sentence]:
        return [each for rule in self._listed for each in rule.sentences(self, played)]


class _Table(Rule):
    """The rules that come with a game's places and its deal."""

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        events = played.step.events if played else ()
        if game.cells:
            cells = plural(
                "Rules",
                "Each of the %n cell(s) holds one card, which can go to a column or a foundation.",
                "",
                len(game.cells),
            )
            yield sentence(cells, played and played.step.target in game.cells)
        if any(game.covers):
            in_play = QT_TRANSLATE_NOOP("Rules", "A card is in play once no card covers it.")
            yield sentence(in_play, played and game.covers[played.step.source])
        if any(game.opening_sample.piles[index].face_down for index in game.columns):
            turns_up = QT_TRANSLATE_NOOP("Rules", "A face-down card turns up once it is uncovered.")
            yield sentence(turns_up, Event.TURNED_UP in events)
        if game.take_back:
            comes_back = QT_TRANSLATE_NOOP("Rules", "A foundation card can come back to a column.")
            yield sentence(comes_back, Event.TOOK_BACK in events)


_TABLE = _Table()
