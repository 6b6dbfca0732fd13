"""Two lines from one position, and what a player can see of where each leads.

The lines are played on `seen.example`, whose unseen cards are made up. So whatever is read from
them here is first held against the cards that are known.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from solonqt.coach.decisions import is_safe_play, lines_to_decisions, play_of
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.reasons import lands_on
from solonqt.core.cards import KING, Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Line
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps, turns_of_the_stock
from solonqt.text.words import card_name

#: Joins two whole sentences.
TWO_SENTENCES = QT_TRANSLATE_NOOP("Lists", "{first} {second}")
_LONGEST_PLAN = 12  # Card moves. A player could not be expected to foresee more.


class Why(NamedTuple):
    words: Phrase  # One or two whole sentences.
    cards: tuple[Card, ...] = ()  # Those that the words name, as they lie in `seen.state`.
    habit: Habit | None = None

    @property
    def first_sentence(self) -> "Why":
        first = self.words.values.get("first")
        if not isinstance(first, Phrase):
            return self
        cards = tuple(card for card in self.cards if str(card_name(card)) in str(first))
        return Why(first, cards, self.habit).first_sentence

    def and_then(self, more: "Why | None") -> "Why":
        if more is None:
            return self
        words = Phrase(TWO_SENTENCES, first=self.words, second=more.beside(self.cards).words)
        return Why(words, tuple(dict.fromkeys(self.cards + more.cards)), self.habit or more.habit)

    def beside(self, named: tuple[Card, ...]) -> "Why":
        """With "other" before each twin of a card that has been named."""
        first = {card[:2]: card for card in reversed(named)}
        twins = [card_name(card) for card in self.cards if first.get(card[:2], card) != card]
        names_both = len({card[:2] for card in self.cards}) < len(self.cards)
        return (
            self._replace(words=_as_others(self.words, twins)) if twins and not names_both else self
        )


def _as_others(words: Phrase, twins: list[Phrase]) -> Phrase:
    def changed(value: object) -> object:
        if words.template == TWO_SENTENCES and isinstance(value, Phrase):
            return _as_others(value, twins)
        return _other(value) if value in twins else value

    return Phrase(words.template, **{key: changed(v) for key, v in words.values.items()})


def _other(name: object) -> Phrase:
    #: The twin of a card just named: "the other ten of spades". Pass each form on to {card}.
    return Phrase(QT_TRANSLATE_NOOP("Cards", "other {card}"), card=name)


def say(text: str, habit: Habit | None = None, **values: Card | Phrase) -> Why:
    """A sentence, with the cards among its values named."""
    cards = tuple(value for value in values.values() if isinstance(value, Card))
    names = {key: card_name(v) if isinstance(v, Card) else v for key, v in values.items()}
    if "other" in values and names["other"] == names.get("card"):
        names["other"] = _other(names["other"])
    return Why(Phrase(text, **names), cards, habit)


class Outcome:
    """Where one line leads."""

    def __init__(self, seen: Seen, steps: list[Step]) -> None:
        self._rules, self._known = seen.rules, seen.known_in(seen.example)
        self.steps, self.last, self.end = steps, steps[-1], steps[-1].state
        self._befores = [seen.example, *(step.state for step in steps[:-1])]
        self.card_steps = [step for step in steps if step.move != DRAW]
        self.shows_news = seen.learns_from(self.last)

    def before(self, step: Step) -> State:
        return self._befores[self.steps.index(step)]

    def moving(self, card: Card) -> Step | None:
        """The last step in which the player moves `card`."""
        pair = 2 if self._rules.plays_in_pairs else 1
        for step in reversed(self.card_steps):
            if any(card in each.cards for each in step.transfers[:pair]):
                return step
        return None

    def covering(self, card: Card) -> Step | None:
        """The step that puts a card on `card` and leaves it there."""
        for step in reversed(self.card_steps):
            if lands_on(step) == (card,) and self.moving(step.cards[0]) is step:
                return step
        return None

    def taking_from_the_waste(self) -> Step | None:
        return next((step for step in self.card_steps if step.source == self._rules.waste), None)

    def empty(self, piles: tuple[int, ...]) -> list[int]:
        return [pile for pile in piles if not self.end.piles[pile].cards]

    @cached_property
    def is_stuck(self) -> bool:
        rules = self._rules
        return not (self.shows_news or rules.is_won(self.end) or rules.legal_moves(self.end))

    @cached_property
    def turning_up(self) -> Step | None:
        """The step that turns up a card in a column."""
        return next((step for step in self.card_steps if Event.TURNED_UP in step.events), None)

    @cached_property
    def using_the_reserve(self) -> Step | None:
        for step in self.card_steps:
            if any(each.source == self._rules.reserve for each in step.transfers):
                return step
        return None

    @cached_property
    def drawn(self) -> set[Card]:
        return drawn_cards(self._rules, self.end)

    @cached_property
    def plays(self) -> list[Step]:
        """The plays of known cards on known cards that are open at the end, or after draws."""
        if self.last.move == DRAW and self.shows_news and self._rules.waste == NO_PILE:
            return []
        return self.plays_in(self.end)

    def plays_in(self, state: State) -> list[Step]:
        return [step for step in open_plays(self._rules, state) if self._is_known(step)]

    def _is_known(self, step: Step) -> bool:
        return self._known.issuperset((*step.cards, *lands_on(step), *partner(self._rules, step)))


class Choice:
    """The line that was played beside a better one."""

    def __init__(self, seen: Seen, played: Line, better: Line) -> None:
        self.seen, self.rules, self.start = seen, seen.rules, seen.example
        self.known = seen.known_in(self.start)
        self.played = Outcome(seen, seen.foresee(played))
        plan = self.whole_plan = seen.foresee(better)
        ends = [at for at, step in enumerate(plan, 1) if step.move != DRAW][_LONGEST_PLAN:]
        self.plan = plan[: ends[0] - 1] if ends else plan  # What a player could foresee.
        self.better = Outcome(seen, plan[: self._length_to_a_difference(better[: len(self.plan)])])

    def _length_to_a_difference(self, better: Line) -> int:
        """Up to the first decision that was not played too, and that is more than a matter of
        course.
        """
        done = {play_of(self.rules, step) for step in self.played.card_steps}
        lines = list(lines_to_decisions(self.seen, better))
        for line in lines:
            is_shared = play_of(self.rules, self.plan[len(line) - 1]) in done
            if not is_shared and not is_safe_play(self.seen, line):
                return len(line)
        return len(lines[0] if lines else better)

    @cached_property
    def drawn(self) -> set[Card]:
        return drawn_cards(self.rules, self.start)

    def goes_straight_up(self, card: Card) -> bool:
        """In the better plan, so that it needs no place in the columns."""
        first = next((s for s in self.whole_plan if s.move != DRAW and card in s.cards), None)
        return bool(first and first.target in self.rules.foundations)

    def pile_of(self, card: Card, state: State | None = None) -> int:
        piles = (state or self.start).piles
        return next(index for index, pile in enumerate(piles) if card in pile.cards)

    def name(self, pile: int) -> Phrase:
        return self.rules.places[pile].name

    def places_for(self, card: Card, state: State) -> list[int]:
        """The columns that take `card`."""
        return [each for each in self.rules.columns if card[:2] in self.rules.takes(state, each)]

    def distance_from_home(self, card: Card, state: State) -> int | None:
        """How many cards its foundation needs before it. None where suits are not built up."""
        piles = (state.piles[index] for index in self.rules.foundations_of[card.suit])
        if self.rules.form.last_ranks:
            return None
        rung = (card.rank - state.base_rank) % KING
        return min((rung - len(p.cards) for p in piles if len(p.cards) <= rung), default=None)

    def wanted_under(self, card: Card, state: State, within: int = 0) -> Card | None:
        """The face-up card under `card` in its column that a foundation needs soonest."""
        pile = self.pile_of(card, state)
        if pile not in self.rules.columns:
            return None
        under = takewhile(card.__ne__, state.piles[pile].face_up)
        distances = {each: self.distance_from_home(each, state) for each in reversed(list(under))}
        near = {each: far for each, far in distances.items() if far is not None and far <= within}
        return min(near, key=near.__getitem__, default=None)


def partner(rules: Rules, step: Step) -> tuple[Card, ...]:
    """The other card of a pair, or none."""
    is_pair = rules.plays_in_pairs and step.move != DRAW and step.move.target != "F"
    return step.transfers[1].cards if is_pair else ()


def is_link(under: Card, card: Card) -> bool:
    return (under.suit, under.rank) == (card.suit, card.rank + 1)


def links(rules: Rules, state: State, known: set[Card]) -> list[tuple[Card, Card]]:
    """Each known card that lies on the next higher one of its suit, after that one."""
    piles = (state.piles[index].cards for index in (*rules.columns, *rules.foundations))
    pairs = (pair for cards in piles for pair in pairwise(cards))
    return [pair for pair in pairs if known.issuperset(pair) and is_link(*pair)]


def draws_from(rules: Rules, state: State) -> Iterator[State]:
    """The position, and those that draws to a waste lead to."""
    return turns_of_the_stock(rules, state) if rules.waste != NO_PILE else iter([state])


def open_plays(rules: Rules, state: State) -> Iterator[Step]:
    """The legal moves of cards, then those of the waste's cards after each draw."""
    yield from (step for step in legal_steps(rules, state) if step.move != DRAW)
    for later in list(draws_from(rules, state))[1:]:
        if later.piles[rules.waste].cards:
            yield from rules.steps_from(later, rules.waste, 1)


def drawn_cards(rules: Rules, state: State) -> set[Card]:
    """The cards that draws alone bring to the top of the waste."""
    states = draws_from(rules, state) if rules.waste != NO_PILE else ()
    return {card for each in states for card in each.piles[rules.waste].cards[-1:]}
