"""Proves at a glance that no shuffling of the columns can lead to progress.

Shuffles multiply: ten cards that can each lie in two places make a thousand positions. So this
plays an easier game, in which a card that can be uncovered stays free for ever and takes any
number of cards. Whatever can be done in the real game can be done in that one. If it offers no
progress, neither does the real game. The converse is not true.
"""

from collections.abc import Iterable
from itertools import pairwise

from solonqt.core.cards import ACE, KING, SUITS, Card, Face
from solonqt.core.form import Home, Turn
from solonqt.core.moves import Refusal
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import Pile, State

_FOR_GOOD = (Refusal.NO_STOCK, Refusal.EMPTY_STOCK, Refusal.NO_REDEALS)


def is_surely_stuck(rules: Rules, state: State, offered: Iterable[Card]) -> bool:
    """`offered` are the cards that the waste can show. False where it cannot tell.

    The argument holds where only a column's top card decides what goes on it, there are no cells,
    and the stock can no longer change the columns.
    """
    form = rules.form
    if form.home not in (Home.UP_IN_SUIT, Home.WHOLE_SUITS) or rules.cells:
        return False
    if form.turn is not Turn.TO_WASTE and rules.check_turn(state) not in _FOR_GOOD:
        return False
    easier = _EasierGame(rules, state)
    if easier.finds_progress(offered):
        return False
    return not (form.home is Home.WHOLE_SUITS and any(map(easier.may_complete, SUITS)))


class _EasierGame:
    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._state = rules, state
        self._free: set[Card] = set()  # Cards that can come to lie on top of a column.
        self._taken: set[Face] = set()  # What they take, and what an empty column does.
        self._movable: set[Card] = set()
        for index in rules.columns:
            self._uncover(state.piles[index].cards)

    def finds_progress(self, offered: Iterable[Card]) -> bool:
        rules, state = self._rules, self._state
        known = None
        while known != (len(self._free), len(self._taken)):
            known = len(self._free), len(self._taken)
            if any(map(self._dig, rules.columns)):
                return True
            for index in rules.foundations if rules.take_back else ():
                for card in reversed(state.piles[index].cards):
                    if card[:2] not in self._taken:
                        break
                    self._uncover((card,))
        reserve = () if rules.reserve == NO_PILE else state.piles[rules.reserve].cards[-1:]
        outside = [*offered, *reserve]
        # A card that was taken back is not next on its foundation as that stands now.
        return any(card[:2] in self._taken for card in outside) or any(
            isinstance(rules.find_foundation(state, card), int) for card in (*outside, *self._free)
        )

    def may_complete(self, suit: str) -> bool:
        """Whether each rank below the king is on its parent in suit, or could be moved there."""
        ready = {card.rank for card in self._movable if card.suit == suit}
        for index in self._rules.columns:
            for under, card in pairwise(self._state.piles[index].face_up):
                if under.suit == card.suit == suit and under.rank == card.rank + 1:
                    ready.add(card.rank)
        return ready >= set(range(ACE, KING))

    def _uncover(self, cards: tuple[Card, ...]) -> None:
        """A column can come to hold just these."""
        column = self._rules.columns[0]
        self._free.update(cards[-1:])
        self._taken |= self._rules.takes(self._state.with_piles({column: Pile(cards)}), column)

    def _dig(self, index: int) -> bool:
        """Frees what it can of a column. True if a card would turn up or be dealt there."""
        cards, face_down = self._state.piles[index]
        free_ends = [len(cards)]
        for at in reversed(range(face_down, len(cards))):
            if cards[at][:2] in self._taken and any(
                not self._rules.check_run(Pile(cards[:end], face_down), end - at)
                for end in free_ends
            ):
                emptied = self._state.with_piles({index: Pile()})
                if at == face_down and (at or self._rules.refill(emptied, index) != emptied):
                    return True
                self._movable.add(cards[at])
                self._uncover(cards[:at])
                free_ends.append(at)
        return False
