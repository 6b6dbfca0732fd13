"""Proves at a glance that no shuffling of the columns can lead to progress.

Shuffles multiply: ten cards that can each lie in two places make a thousand positions. So this
plays an easier game, in which a card that can be uncovered stays free for ever and takes any
number of cards. Whatever can be done in the real game can be done in that one. If it offers no
progress, neither does the real game. The converse is not true.
"""

from collections.abc import Iterable
from itertools import pairwise

from solonqt.core.cards import ACE, KING, SUITS, Card
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules
from solonqt.games.families.stock import StockRules
from solonqt.games.spider import Spider


def is_surely_stuck(rules: Rules, state: State, offered: Iterable[Card]) -> bool:
    """`offered` are the cards that the waste can show. False where it cannot tell.

    The argument holds where only a column's top card decides what goes on it.
    """
    if not isinstance(rules, StockRules | Spider):
        return False
    if isinstance(rules, Spider) and state.piles[rules.stock].cards:
        return False
    easier = _EasierGame(rules, state)
    if easier.finds_progress(offered):
        return False
    return not (isinstance(rules, Spider) and any(map(easier.may_complete, SUITS)))


class _EasierGame:
    def __init__(self, rules: BuildingRules, state: State) -> None:
        self._rules, self._state = rules, state
        columns = (state.piles[index] for index in rules.columns)
        # What a card can be put on: a free card, or an empty column.
        self._landings = {Pile(column.cards[-1:]) for column in columns}
        self._movable: set[Card] = set()

    def finds_progress(self, offered: Iterable[Card]) -> bool:
        rules, state = self._rules, self._state
        known = 0
        while known < len(self._landings):
            known = len(self._landings)
            if any(map(self._dig, rules.columns)):
                return True
            for index in rules.foundations if rules.take_back else ():
                for card in reversed(state.piles[index].cards):
                    if not self._lands(card):
                        break
                    self._landings.add(Pile((card,)))
        others = set(rules.sources.values()) - {*rules.columns, *rules.foundations}
        outside = [*offered, *(state.piles[i].top for i in others if state.piles[i].cards)]
        free = [landing.top for landing in self._landings if landing.cards]
        # A card that was taken back is not next on its foundation as that stands now.
        return any(map(self._lands, outside)) or any(
            isinstance(rules.find_foundation(state, card), int) for card in (*outside, *free)
        )

    def may_complete(self, suit: str) -> bool:
        """Whether each rank below the king is on its parent in suit, or could be moved there."""
        ready = {card.rank for card in self._movable if card.suit == suit}
        for index in self._rules.columns:
            for under, card in pairwise(self._state.piles[index].face_up):
                if under.suit == card.suit == suit and under.rank == card.rank + 1:
                    ready.add(card.rank)
        return ready >= set(range(ACE, KING))

    def _lands(self, card: Card) -> bool:
        return any(not self._rules.check_column(card, landing) for landing in self._landings)

    def _dig(self, index: int) -> bool:
        """Frees what it can of a column. True if a card would turn up or be dealt there."""
        cards, face_down = self._state.piles[index]
        free_ends = [len(cards)]
        for at in reversed(range(face_down, len(cards))):
            if self._lands(cards[at]) and any(
                not self._rules.check_run(Pile(cards[:end], face_down), end - at)
                for end in free_ends
            ):
                emptied = self._state.with_piles({index: Pile()})
                if at == face_down and (at or self._rules.refill(emptied, index) != emptied):
                    return True
                self._movable.add(cards[at])
                self._landings.add(Pile(cards[:at][-1:]))
                free_ends.append(at)
        return False
