"""Sensible moves for a game of building, judged from its rules and its face-up cards alone.

A move is *progress* if it sends a card up, brings a card into the columns, or lifts a card off
one that it could not have been built on. None of these can be undone by other moves between
columns, so progress always comes to an end. Any other move between columns is a *shuffle*, and
is worth making only as a step towards progress.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from solonqt.core.cards import ACE, KING, SUITS, Card
from solonqt.core.moves import Move
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules

# The worth of a move is a sum of these.
_SAFE_CARD = 100
_CARD_UP = 20
_FOLLOWER = 10  # For each card that can follow onto a contested foundation.
_INTO_COLUMNS = 10
_NEW_CARD = 20  # A face-down card turns up, or a column is refilled.
_WANTED_CARD = 12  # Uncovering or burying a card; less for one that is deep or needed late.

_LONGEST_RUN = 7  # How far to look along a contested foundation.
_MOST_SHUFFLES = 24  # Positions tried in digging into one column.


class Shift(NamedTuple):
    """A move, by the indices of its piles."""

    source: int
    target: int
    cards: int


class Tactics:
    def __init__(self, rules: BuildingRules) -> None:
        self._rules = rules
        self._sources = [i for i in rules.sources.values() if i not in rules.foundations]
        self._columns = frozenset(rules.columns)
        self._suits = {
            suit: [index for index in rules.foundations if rules.places[index].suit == suit]
            for suit in SUITS
        }
        self._pack = list(map(Card._make, product(range(ACE, KING + 1), SUITS, range(rules.packs))))
        self._children = cache(self._find_children)

    def move(self, shift: Shift) -> Move:
        places = self._rules.places
        return Move(places[shift.source].key, places[shift.target].target_key, shift.cards)

    def may_wait(self, state: State, shift: Shift) -> bool:
        """Whether this plays a waste card that a draw could pass over."""
        stock = self._rules.stock
        return self._is_waste(shift.source) and stock is not None and bool(state.piles[stock].cards)

    def shifts(self, state: State) -> tuple[list[Shift], list[Shift]]:
        """The moves that make progress, and the shuffles."""
        rules, piles = self._rules, state.piles
        targets = self._targets(state)
        progress: list[Shift] = []
        shuffles: list[Shift] = []
        for source in self._sources:
            pile = piles[source]
            cards = pile.cards
            if not cards or (rules.covers[source] and rules.is_covered(state, source)):
                continue
            foundation = rules.find_foundation(state, cards[-1])
            if isinstance(foundation, int):
                progress.append(Shift(source, foundation, 1))
            if source not in self._columns:
                progress += [Shift(source, target, 1) for target in targets.get(cards[-1], ())]
                continue
            for count in range(1, len(cards) - pile.face_down + 1):
                if cards[-count] not in targets or rules.check_run(pile, count):
                    continue
                gains = self._gains_by_leaving(state, source, count)
                for target in targets[cards[-count]]:
                    if target != source and (gains or count < len(cards) or piles[target].cards):
                        (progress if gains else shuffles).append(Shift(source, target, count))
        return progress, shuffles

    def digs(self, state: State, shuffles: list[Shift]) -> Iterator[list[Shift]]:
        """Ways to shuffle cards off one column until it allows progress, which ends each list."""
        for column in dict.fromkeys(shuffle.source for shuffle in shuffles):
            queue = deque((state, [first]) for first in shuffles if first.source == column)
            for _ in range(_MOST_SHUFFLES):
                if not queue:
                    break
                before, plan = queue.popleft()
                after = _shifted(before, plan[-1])
                progress, further = self.shifts(after)
                if opened := [c for c in progress if column in (c.source, c.target)]:
                    yield [*plan, max(opened, key=lambda shift: self.worth(after, shift, []))]
                    break
                queue += ((after, [*plan, shift]) for shift in further if shift.source == column)

    def worth(self, state: State, shift: Shift, rivals: list[Shift]) -> int:
        """How good a move that makes progress looks, beside the others on offer."""
        source, target, count = shift
        pile = state.piles[source]
        left = pile.face_up[:-count]
        if self._is_waste(source):
            worth = 0
        elif left:
            worth = self._need(state, left, KING)
        else:
            worth = (
                _NEW_CARD + pile.face_down if self._gains_by_leaving(state, source, count) else 0
            )
        if target in self._columns:
            rung = (pile.cards[-count].rank - state.base_rank) % KING
            worth -= self._need(state, state.piles[target].face_up, rung)
            return worth if source in self._columns else worth + _INTO_COLUMNS
        if self._rules.is_safe(state, source):
            return worth + _SAFE_CARD
        if any(rival.target == target and rival != shift for rival in rivals):
            worth += _FOLLOWER * self._followers(state, shift, _LONGEST_RUN) + len(left)
        return worth + _CARD_UP

    def _is_waste(self, index: int) -> bool:
        return self._rules.places[index].kind is Kind.WASTE

    def _find_children(self, top: Card | None) -> frozenset[Card]:
        column = Pile((top,) if top else ())
        return frozenset(card for card in self._pack if not self._rules.check_column(card, column))

    def _targets(self, state: State) -> dict[Card, list[int]]:
        """The columns that would take each card. One empty column stands for them all."""
        targets: dict[Card, list[int]] = {}
        space = False
        for index in self._rules.columns:
            cards = state.piles[index].cards
            if cards or not space:
                space = space or not cards
                for card in self._children(cards[-1] if cards else None):
                    targets.setdefault(card, []).append(index)
        return targets

    def _gains_by_leaving(self, state: State, source: int, count: int) -> bool:
        cards, face_down = state.piles[source]
        if count == len(cards):
            emptied = state.with_piles({source: Pile()})
            return self._rules.refill(emptied, source) != emptied
        if count == len(cards) - face_down:
            return True
        return cards[-count] not in self._children(cards[-count - 1])

    def _need(self, state: State, cards: tuple[Card, ...], below_rung: int) -> int:
        """How much the foundations want the most pressing of the low cards among `cards`."""
        need = 0
        for depth, card in enumerate(reversed(cards)):
            rung = (card.rank - state.base_rank) % KING
            if rung < below_rung:
                for index in self._suits[card.suit]:
                    wait = rung - len(state.piles[index].cards)
                    if wait >= 0:
                        need = max(need, _WANTED_CARD - wait - 2 * depth)
        return need

    def _followers(self, state: State, shift: Shift, limit: int) -> int:
        """The longest run of face-up cards that can follow `shift` onto its foundation."""
        after = _shifted(state, shift)
        longest = 0
        for source in self._sources:
            cards, face_down = after.piles[source]
            if (
                longest < limit
                and len(cards) > face_down
                and not (self._rules.covers[source] and self._rules.is_covered(after, source))
                and self._rules.find_foundation(after, cards[-1]) == shift.target
            ):
                follower = Shift(source, shift.target, 1)
                longest = max(longest, 1 + self._followers(after, follower, limit - 1))
        return longest


def _shifted(state: State, shift: Shift) -> State:
    """The position as a player can foresee it: nothing turns up and nothing is dealt."""
    cards, face_down = state.piles[shift.source]
    return state.with_piles(
        {
            shift.source: Pile(cards[: -shift.cards], face_down),
            shift.target: state.piles[shift.target].plus(cards[-shift.cards :]),
        }
    )


@cache
def tactics_for(rules: Rules) -> Tactics | None:
    """None unless cards go to the foundations one by one, with no cells to go by."""
    if not isinstance(rules, BuildingRules) or rules.cells:
        return None
    opening = rules.deal(1)
    goes_up = (rules.find_foundation(opening, card) for card in rules.full_pack())
    return Tactics(rules) if any(isinstance(found, int) for found in goes_up) else None
