"""The stock and the waste as one row of cards, so that drawing is no move of the search.

Drawing changes nothing on the table, so it can always wait until a waste card is played. A move
of the search is therefore to take any card that draws alone would bring to the top.
"""

from dataclasses import dataclass
from itertools import accumulate

from solonqt.core.state import State
from solonqt.games.families.stock import StockRules
from solonqt.solver.stock_games.bits import bit_of

_LAYER = 52
_ALIVE = 1 << 3 * _LAYER  # In every `chances`, so that an empty talon is not taken for a lost one.
_LAYERS_BELOW = (0, 1, 1 | 1 << _LAYER)  # Multipliers that copy a set into the first n layers.


@dataclass(frozen=True, slots=True)
class Pace:
    """Costs that make the search draw little. They matter most where passes are limited."""

    card: int  # For each card drawn on the way to a play.
    turn: int  # For turning the waste over on the way.
    card_gone: int = 0  # For each card that is in the waste already.
    turn_left: int = 0  # For each turn that the rules still allow.


class Talon:
    """Immutable.

    `row` is in the order of drawing, and its first `turned` cards are the waste. `reach` is the set
    of cards that can be taken next. `chances` has one 52-bit layer for each number n of turns of
    the waste: the cards that can be taken with n or more turns left. Of two talons with the same
    cards, one whose chances include the other's can do all that the other can.
    """

    __slots__ = (
        "ahead",
        "cards",
        "chances",
        "draw",
        "reach",
        "row",
        "this_pass",
        "turned",
        "turns_left",
    )

    def __init__(
        self,
        row: tuple[int, ...],
        cards: int,
        turned: int,
        draw: int,
        turns_left: int | None,
        ahead: dict[int, int],
    ) -> None:
        self.ahead = ahead  # For each card, all that were ever before it in the row.
        self.row = row
        self.cards = cards
        self.turned = turned
        self.draw = draw
        self.turns_left = turns_left
        last = row[-1] if row else 0
        next_pass = cards if draw == 1 else sum(row[draw - 1 :: draw]) | last
        self.this_pass = this_pass = sum(row[turned - 1 :: draw]) | last if turned else next_pass
        self.reach = reach = this_pass if turns_left == 0 else this_pass | next_pass
        if turns_left:
            reach = reach * _LAYERS_BELOW[turns_left] | this_pass << _LAYER * turns_left
        self.chances = reach | _ALIVE

    @classmethod
    def of(cls, rules: StockRules, state: State) -> "Talon":
        waste, stock = state.piles[rules.waste].cards, state.piles[rules.stock].cards
        row = tuple(bit_of(card, state.base_rank) for card in waste + stock[::-1])
        turns_left = rules.pass_limit - 1 - state.passes_used if rules.pass_limit else None
        ahead = dict(zip(row, accumulate(row, initial=0), strict=False))
        return cls(row, sum(row), len(waste), rules.draw, turns_left, ahead)

    @property
    def is_open(self) -> bool:
        """Whether every card stays within reach, whatever is taken."""
        return self.draw == 1 and self.turns_left is None

    def without(self, card: int) -> "Talon":
        """After taking `card`, which is within reach, at the first chance."""
        row, turns_left = self.row, self.turns_left
        place = (self.cards & self.ahead[card]).bit_count()
        if turns_left and not card & self.this_pass:
            turns_left -= 1
        row = row[:place] + row[place + 1 :]
        return Talon(row, self.cards ^ card, place, self.draw, turns_left, self.ahead)

    def draws_to(self, card: int) -> int:
        """How many times `S-S` brings `card`, which is within reach, to the top of the waste."""
        place = self.row.index(card) + 1
        if card & self.this_pass:
            return -((self.turned - place) // self.draw)
        return 1 - (self.turned - len(self.row)) // self.draw - (-place // self.draw)

    def wear(self, pace: Pace) -> int:
        """What the search charges for the draws that are spent."""
        return pace.card_gone * self.turned + pace.turn_left * (self.turns_left or 0)

    def cost_of(self, card: int, pace: Pace) -> int:
        """What the search charges for drawing as far as `card`, which is within reach."""
        place = (self.cards & self.ahead[card]).bit_count()
        if card & self.this_pass:
            return pace.card * (place - self.turned)
        return pace.card * place + pace.turn

    def ever_in_reach(self, playable: int) -> int:
        """At least the cards that later passes could turn up, if only `playable` can be taken."""
        reached = before = taken = 0
        for place, card in enumerate(self.row):
            if taken == self.draw - 1:  # From here on, the draws can fall on any card.
                return reached | sum(self.row[place:])
            if (place + 1) % self.draw <= taken:
                reached |= card
            if card & playable:
                reached |= before  # Taking a card lays bare the one before it.
                taken += 1
            before = card
        return reached

    def spare(self) -> int:
        """The cards whose taking leaves every other card as easy to reach as before, for good."""
        if self.turns_left is not None:
            # Only the top of the waste costs no draws, and only draw 1 has no rhythm to upset.
            return self.row[self.turned - 1] if self.draw == 1 and self.turned else 0
        if self.draw == 1:
            return self.cards
        # No card lies behind the last one, and a waste in step has nothing that a new pass lacks.
        in_step = self.turned % self.draw == 0 or self.turned == len(self.row)
        return self.row[-1] if in_step and self.row else 0
