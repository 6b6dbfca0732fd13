"""The rules of thumb that mistakes break. Each is kept because a benchmark shows that it pays."""

from enum import StrEnum

from solonqt.core.form import Lift, Space
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.core.state import State


class Habit(StrEnum):
    """The values are stored with reviews and printed by `review --json`, so they never change."""

    KEEP_BUILDERS = "keep-builders"
    STOCK_ORDER = "stock-order"
    HIDDEN_CARDS_FIRST = "hidden-cards-first"
    RESERVE_FIRST = "reserve-first"
    SAVE_THE_PLACE = "save-the-place"
    KEEP_CELLS_FREE = "keep-cells-free"
    DO_NOT_BURY = "do-not-bury"
    DIG_FOR_LOW_CARDS = "dig-for-low-cards"
    KEEP_A_COLUMN_EMPTY = "keep-a-column-empty"
    BUILD_IN_SUIT = "build-in-suit"
    DEAL_LAST = "deal-last"

    @property
    def advice(self) -> str:
        """Its title, marked for translation."""
        return _TITLES[self]

    @property
    def topic(self) -> str:
        """Its page in the manual."""
        return f"habit-{self}"


_TITLES = {
    #: The titles of habits: short rules of thumb, as advice to the player.
    Habit.KEEP_BUILDERS: QT_TRANSLATE_NOOP("Habits", "Don't send a card up too early"),
    Habit.STOCK_ORDER: QT_TRANSLATE_NOOP("Habits", "Mind the stock's threes"),
    Habit.HIDDEN_CARDS_FIRST: QT_TRANSLATE_NOOP("Habits", "Go for the hidden cards"),
    Habit.RESERVE_FIRST: QT_TRANSLATE_NOOP("Habits", "Work off the reserve first"),
    Habit.SAVE_THE_PLACE: QT_TRANSLATE_NOOP("Habits", "Save a place for the card that needs it"),
    Habit.KEEP_CELLS_FREE: QT_TRANSLATE_NOOP("Habits", "Keep cells free"),
    Habit.DO_NOT_BURY: QT_TRANSLATE_NOOP("Habits", "Don't bury a card that you need"),
    Habit.KEEP_A_COLUMN_EMPTY: QT_TRANSLATE_NOOP("Habits", "Win an empty column, and keep it"),
    Habit.DIG_FOR_LOW_CARDS: QT_TRANSLATE_NOOP("Habits", "Dig for the low cards"),
    Habit.BUILD_IN_SUIT: QT_TRANSLATE_NOOP("Habits", "Build in suit"),
    Habit.DEAL_LAST: QT_TRANSLATE_NOOP("Habits", "Make your moves before you deal"),
}


def habit_kept(rules: Rules, before: State, step: Step) -> Habit | None:
    """The one that a good move is a plain example of."""
    if step.move == DRAW or rules.form.grid or any(rules.covers):
        return None
    if any(each.source == rules.reserve for each in step.transfers):
        return Habit.RESERVE_FIRST
    if step.source in rules.cells:
        return Habit.KEEP_CELLS_FREE
    if rules.form.lift is not Lift.RUN_OF_ONE_SUIT:
        return Habit.HIDDEN_CARDS_FIRST if Event.TURNED_UP in step.events else None
    under = before.piles[step.target].cards[-1:]
    if under and not step.state.piles[step.source].cards and rules.form.space is Space.ANYTHING:
        return Habit.KEEP_A_COLUMN_EMPTY
    has_several_suits = len({card.suit for pile in before.piles for card in pile.cards}) > 1
    is_in_suit = has_several_suits and any(card.suit == step.cards[0].suit for card in under)
    return Habit.BUILD_IN_SUIT if is_in_suit else None
