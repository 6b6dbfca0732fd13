"""What a player has seen of a game, and nothing more.

The fair coach is handed only this. It holds no hidden card and no deal number, so the coach
cannot peek, even by accident.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from solonqt.core.cards import Card
from solonqt.core.moves import Event, Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.play.history import History
from solonqt.play.steps import step_of

UNSEEN = Card(0, "?")  # Stands for a card that the player cannot name.
_SAMPLED_DEALS = 10**9


@dataclass(frozen=True)
class Seen:
    """A position as a player with a perfect memory knows it.

    Two are equal if they know the same, by whatever moves they came to it.
    """

    rules: Rules
    # UNSEEN stands for each card not yet seen, and `deal` is 0. A card that was seen and is face
    # down again, as in a stock's second pass, is itself.
    state: State
    unseen: tuple[Card, ...]  # The cards that UNSEEN stands for, sorted.
    move: Move | None = field(default=None, compare=False)  # The last one.
    before: "Seen | None" = field(default=None, compare=False, repr=False)
    is_news: bool = field(default=True, compare=False)  # Whether the last move taught anything.

    @property
    def is_open(self) -> bool:
        """Whether nothing is left to chance. A last unseen card can be deduced."""
        faces = {card[:2] for card in self.unseen}
        return len(faces) <= 1 and not (self.rules.reshuffles and self.redeals_left)

    @property
    def redeals_left(self) -> int:
        return max(0, self.rules.redeals - self.state.passes_used)

    @cached_property
    def seed(self) -> int:
        """64 bits that follow from what is known, the same on every machine."""
        from hashlib import blake2b  # It loads OpenSSL, which the window has no other use for.

        state = self.rules.canonical(self.state)
        piles = [([card[:2] for card in pile.cards], pile.face_down) for pile in state.piles]
        text = repr((self.rules.play_key, piles, state.passes_used, state.base_rank))
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())

    def sample(self, chance: Random) -> State:
        """A position that fits what was seen, each as likely as any other, with its own redeals."""
        # Only random() is promised to stay the same across Python versions.
        cards = sorted(self.unseen, key=lambda _: chance.random())
        return self._filled(cards, 1 + int(chance.random() * _SAMPLED_DEALS))

    def rotations(self) -> Iterator[State]:
        """Positions that fit what was seen, in which each unseen card takes each place once."""
        for first in range(len(self.unseen)):
            yield self._filled([*self.unseen[first:], *self.unseen[:first]], 1)

    def _filled(self, cards: list[Card], deal: int) -> State:
        piles = tuple(
            Pile(tuple(cards.pop() if c == UNSEEN else c for c in pile.cards), pile.face_down)
            if UNSEEN in pile.cards
            else pile
            for pile in self.state.piles
        )
        return self.state._replace(piles=piles, deal=deal)

    def samples(self, series: int = 0) -> Iterator[State]:
        """Samples without end, always the same ones. Each `series` is independent of the others."""
        chance = Random(self.seed + (series << 64))
        while True:
            yield self.sample(chance)

    @cached_property
    def example(self) -> State:
        """One sample, on which to try moves."""
        return next(self.samples())

    def foresee(self, moves: tuple[Move, ...]) -> list[Step]:
        """The steps of `moves`, up to and with the first that shows a new card.

        They are played on `example`, so take from them only cards that `known_in` allows.
        """
        state, steps = self.example, []
        for move in moves:
            step = step_of(self.rules, state, move)
            steps.append(step)
            state = step.state
            if self.learns_from(step):
                break
        return steps

    def known_in(self, state: State) -> set[Card]:
        """The cards that the player has seen, of a sample or of the real position."""
        piles = zip(self.state.piles, state.piles, strict=True)
        pairs = (
            pair for mine, theirs in piles for pair in zip(mine.cards, theirs.cards, strict=True)
        )
        return {card for seen, card in pairs if seen != UNSEEN}

    def after(self, step: Step) -> "Seen":
        """What is known after a step that was played on a sample. It is not taken for news."""
        shown = {card for pile in step.state.piles for card in pile.face_up}
        unseen = tuple(card for card in self.unseen if card not in shown)
        piles = tuple(
            Pile(tuple(UNSEEN if card in unseen else card for card in pile.cards), pile.face_down)
            for pile in step.state.piles
        )
        state = step.state._replace(piles=piles, deal=0)
        return Seen(self.rules, state, unseen, step.move, self, is_news=False)

    def learns_from(self, step: Step) -> bool:
        """Whether a step, played on a sample, shows what the player could not know."""
        if self.is_open:
            return False
        unseen = set(self.unseen)
        return _reshuffles(self.rules, step) or any(
            not unseen.isdisjoint(pile.face_up) for pile in step.state.piles
        )


def seen_in(history: History) -> Seen:
    """What the player has seen by the present position. Undone moves are left out."""
    return seen_through(history)[-1]


def seen_through(history: History) -> list[Seen]:
    """What the player had seen at the deal, and after each move."""
    watcher = Watcher(history.rules, history.opening)
    steps = (entry.step for entry in history.entries[: history.move_count])
    return [watcher.seen, *map(watcher.watch, steps)]


class Watcher:
    """Follows a real game move by move, and lets through only what shows."""

    def __init__(self, rules: Rules, opening: State) -> None:
        self._rules = rules
        # Which of two twins a card is depends on the order of the pack, which is a secret. So
        # each card gets the first free number of its face when it is seen.
        self._names: dict[Card, Card] = {}
        self._pack = _numbered([card for pile in opening.piles for card in pile.cards])
        self._unseen = list(self._pack)
        self.seen = Seen(rules, self._look(opening), tuple(self._unseen))

    def watch(self, step: Step) -> Seen:
        before = self.seen
        reshuffled = _reshuffles(self._rules, step)
        if reshuffled:
            self._names, self._unseen = {}, list(self._pack)
        state = self._look(step.state)
        is_news = reshuffled or (len(self._unseen) < len(before.unseen) and not before.is_open)
        self.seen = Seen(self._rules, state, tuple(self._unseen), step.move, before, is_news)
        return self.seen

    def _look(self, state: State) -> State:
        names, piles = self._names, []
        for pile in state.piles:
            for card in pile.face_up:
                if card not in names:
                    names[card] = next(free for free in self._unseen if free[:2] == card[:2])
                    self._unseen.remove(names[card])
            piles.append(Pile(tuple([names.get(c, UNSEEN) for c in pile.cards]), pile.face_down))
        return state._replace(piles=tuple(piles), deal=0)


def _reshuffles(rules: Rules, step: Step) -> bool:
    """After a redeal that does not shuffle, a player still knows where each seen card lies."""
    return rules.reshuffles and Event.REDEALT in step.events


def _numbered(cards: list[Card]) -> list[Card]:
    """Sorted, with the twins of each face numbered from 0."""
    pack: list[Card] = []
    for card in sorted(cards):
        is_twin = bool(pack) and pack[-1][:2] == card[:2]
        pack.append(card._replace(pack=pack[-1].pack + 1 if is_twin else 0))
    return pack
