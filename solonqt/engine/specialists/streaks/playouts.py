"""Plays Golf or TriPeaks to the end on sampled cards, without looking at those still unseen.

After each new card it takes the streak that looks best: cards removed count, the more for what
lies under them, and so do the ranks that the next draw could then fit. A set of places is a word
with a bit for each.
"""

from solonqt.engine.toolkit import bits
from solonqt.engine.toolkit.random_numbers import RandomNumbers

_MOST_STREAKS = 100  # Looked at after one new card.


class StreakPlayouts:
    def __init__(
        self,
        ranks: list[int],
        covers: list[int],
        worths: list[int],
        fit_worth: int,
        unseen: list[int],
        wrap: bool,
    ) -> None:
        """A place has rank 0 if it is face down. The `unseen` ranks that are in none are the stock.

        `worths` are those of clearing each place, and `fit_worth` that of a rank that would fit.
        """
        self._fit_worth = fit_worth
        self._ranks = [0] * 52
        self._covers = [0] * 52
        self._covered = [0] * 52  # The places that each lies on.
        self._worths = [0] * 52
        self._next_to = [0] * 14  # For each rank, a bit for each neighbouring rank.
        self._fitting = [0] * 14  # For each rank, the places whose cards go on it.
        self._unseen = [0] * 52  # The stock comes first, in the order of drawing.
        self._sorted = [0] * 52
        self._to_come = [0] * 53  # After each number of draws, a bit for each rank in the stock.
        self._places = len(ranks)
        self._face_down = 0
        for place in range(self._places):
            self._ranks[place] = ranks[place]
            self._covers[place] = covers[place]
            self._worths[place] = worths[place]
            if not ranks[place]:
                self._face_down |= bits.bit(place)
            for cover in range(self._places):
                if self._covers[place] >> cover & 1:
                    self._covered[cover] |= bits.bit(place)
        for rank in range(1, 14):
            self._next_to[rank] = 5 << (rank - 1) & 0x3FFE
        if wrap:
            self._next_to[1] |= 1 << 13
            self._next_to[13] |= 1 << 1
        self._unseen_count = len(unseen)
        for index in range(self._unseen_count):
            self._sorted[index] = unseen[index]
        self._stock = self._unseen_count - bits.count(self._face_down)
        self._hidden = self._best_cards = 0
        self._wanted = self._looks_left = self._best_worth = self._best_discard = 0

    def play(self, cards: int, discard: int, random: RandomNumbers, samples: int) -> list[int]:
        """The number of cards left at the end, on each of so many new samples."""
        ends = []
        for _ in range(samples):
            self._deal(random)
            ends.append(self._cards_left(cards, discard))
        return ends

    def _deal(self, random: RandomNumbers) -> None:
        for index in range(self._unseen_count):
            other = random.below(index + 1)
            self._unseen[index] = self._unseen[other]
            self._unseen[other] = self._sorted[index]
        for rank in range(14):
            self._fitting[rank] = 0
        index = self._stock
        for place in range(self._places):
            if self._face_down >> place & 1:
                self._ranks[place] = self._unseen[index]
                index += 1
            neighbours = self._next_to[self._ranks[place]]
            self._fitting[bits.lowest(neighbours)] |= bits.bit(place)
            self._fitting[bits.highest(neighbours)] |= bits.bit(place)
        # Which ranks are in the stock can be deduced only if nothing else is hidden.
        self._to_come[self._stock] = 0
        for index in range(self._stock - 1, -1, -1):
            self._to_come[index] = self._to_come[index + 1] | 1 << self._unseen[index]
            if self._face_down:
                self._to_come[index] = 0x3FFE

    def _cards_left(self, cards: int, discard: int) -> int:
        """A `discard` of 0 means that the game goes on with a draw."""
        free = self._freed(cards, cards)
        draws = 0
        while cards:
            if not discard:
                if draws == self._stock:
                    break
                discard = self._unseen[draws]
                draws += 1
            if not free & self._fitting[discard]:
                discard = 0
                continue
            self._hidden = self._face_down & ~free
            self._wanted = self._to_come[draws]
            self._looks_left = _MOST_STREAKS
            self._best_worth = -1
            self._extend(cards, free, discard, 0, 0, 0)
            cards = self._best_cards
            discard = self._best_discard
            free = self._freed(cards, cards)
        return bits.count(cards)

    def _extend(
        self, cards: int, free: int, discard: int, worth: int, stop_cards: int, stop_discard: int
    ) -> None:
        """Look at each streak from here. The stop is where it first turned a card up, if it has.

        The best is followed only that far, since the new card may change things.
        """
        fits = 0
        rest = free & ~self._hidden
        while rest:
            fits |= self._next_to[self._ranks[bits.lowest(rest)]]
            rest &= rest - 1
        total = worth + self._fit_worth * bits.count(fits & self._wanted) if cards else 1_000_000
        if total > self._best_worth:
            self._best_worth = total
            self._best_cards = stop_cards if stop_discard else cards
            self._best_discard = stop_discard
        rest = free & ~self._hidden & self._fitting[discard]
        while rest and self._looks_left:
            self._looks_left -= 1
            place = bits.lowest(rest)
            rest &= rest - 1
            left = cards ^ bits.bit(place)
            freed = self._freed(self._covered[place] & left, left)
            turns_up = freed & self._hidden
            stops = turns_up != 0 and not stop_discard
            self._extend(
                left,
                free & left | freed,
                self._ranks[place],
                worth + self._worths[place] + 3 * self._fit_worth * bits.count(turns_up) // 2,
                left if stops else stop_cards,
                self._ranks[place] if stops else stop_discard,
            )

    def _freed(self, places: int, cards: int) -> int:
        """Those of `places` that none of `cards` covers."""
        free = 0
        while places:
            place = bits.lowest(places)
            places &= places - 1
            if not self._covers[place] & cards:
                free |= bits.bit(place)
        return free
