"""Proves a last round of Intelligence lost by playing each suit by itself.

Cards are built only in suit, so suits meet in just two ways: a card that leaves its place uncovers
another, and an emptied fan brings the next three cards of the stock. Both only ever help the
other suits. So here is an easier game, where a card of another suit is out of the way if it can
leave its place in *any* line of its own suit, and a new fan is dealt for each fan that could be
emptied so. Starting with no card out of the way, this is repeated until no more can leave. Every
real line stays within that outcome; if a card is still stuck, the round cannot be won.
"""

from collections.abc import Callable
from typing import NamedTuple

from solonqt.solver.fans.table import FanTable, deal_fan, raised

_SUIT_SHIFT = 4
_SUITS = range(4)
_MOST_POSITIONS = 3000  # A suit with more is given the benefit of the doubt.
_MOST_REMEMBERED = 2000
_OTHER_SUITS = [bytes(c for c in range(64) if c >> _SUIT_SHIFT != suit) for suit in _SUITS]


class _Outcome(NamedTuple):
    stuck: tuple[int, ...]  # For each fan, the cards that no line moves.
    clears: bool  # Whether one line sends every card up.


class Deadlocks:
    def __init__(self, check: Callable[[], None]) -> None:
        self._check = check
        self._outcomes: dict[tuple[bytes, ...], _Outcome] = {}

    def is_lost(self, table: FanTable) -> bool:
        wanted, stock = table.wanted, table.stock
        fans = [fan for fan in table.fans if fan]
        at_first = len(fans)
        stuck = [len(fan) for fan in fans]  # How many cards of each fan cannot leave so far.
        while any(stuck):
            before = stuck.copy()
            for suit in _SUITS:
                self._free_cards(suit, fans, wanted, stuck)
            if stuck == before:
                return True
            while stock and len(fans) - at_first < stuck.count(0):
                fan, wanted, stock = deal_fan(wanted, stock)
                fans.append(fan)
                stuck.append(len(fan))
        return not all(
            self._outcome(wanted, suit, [fan.translate(None, others) for fan in fans]).clears
            for suit, others in enumerate(_OTHER_SUITS)
        )

    def _free_cards(self, suit: int, fans: list[bytes], wanted: bytes, stuck: list[int]) -> None:
        """Play `suit` with the cards that no stuck card of another suit covers."""
        floors, parts = [], []
        for fan, floor in zip(fans, stuck, strict=True):
            while floor and fan[floor - 1] >> _SUIT_SHIFT == suit:
                floor -= 1
            floors.append(floor)
            parts.append(fan[floor:].translate(None, _OTHER_SUITS[suit]))
        if floors != stuck:
            left = iter(self._outcome(wanted, suit, parts).stuck)
            for index, part in enumerate(parts):
                if part:
                    stuck[index] = min(stuck[index], floors[index] + next(left))

    def _outcome(self, wanted: bytes, suit: int, parts: list[bytes]) -> _Outcome:
        start = (wanted.translate(None, _OTHER_SUITS[suit]), *filter(None, parts))
        if start not in self._outcomes:
            if len(self._outcomes) == _MOST_REMEMBERED:
                self._outcomes.clear()
            self._outcomes[start] = self._play_suit(start)
        return self._outcomes[start]

    def _play_suit(self, start: tuple[bytes, ...]) -> _Outcome:
        """Try every line of one suit. A position is its foundations, then its fans."""
        stuck = [len(fan) for fan in start]
        seen, stack = {start}, [start]
        tried = 0
        while stack:
            position = stack.pop()
            tried += 1
            if tried % 32 == 0:
                self._check()
            tops = [(fan[-1], index) for index, fan in enumerate(position) if fan and index]
            if not tops or len(seen) > _MOST_POSITIONS:
                return _Outcome((0,) * (len(start) - 1), clears=True)
            moves = [(s, t) for card, s in tops for under, t in tops if card - under in (1, -1)]
            moves += [(source, 0) for card, source in tops if card in position[0]]
            for source, target in moves:
                after = list(position)
                fan = position[source]
                after[source] = fan[:-1]
                after[target] = position[target] + fan[-1:] if target else raised(after[0], fan[-1])
                stuck[source] = min(stuck[source], len(fan) - 1)
                if (key := tuple(after)) not in seen:
                    seen.add(key)
                    stack.append(key)
        return _Outcome(tuple(stuck[1:]), clears=False)
