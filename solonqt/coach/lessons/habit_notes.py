"""What the manual says of each habit. tests/coach/test_habits.py replays the examples."""

from typing import NamedTuple

from solonqt.coach.habits import Habit
from solonqt.coach.lessons.example import Example
from solonqt.core.phrase import QT_TRANSLATE_NOOP


class HabitNotes(NamedTuple):
    rule: str
    reason: str
    example: Example


NOTES = {
    Habit.KEEP_BUILDERS: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "Leave a card in the columns while a lower one may still need to be built on it.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "A card on a foundation is no longer a place for anything. Before you send one up, "
            "look for the cards that could go on it. If they are home, or lie well already, it "
            "can go.",
        ),
        Example("canfield", 472, "", tempting="4-F", better="R-4"),
    ),
    Habit.STOCK_ORDER: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "Before you take a card from the waste, work out what the next pass will turn up.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "With three cards to a draw, you can reach only every third card. Taking one shifts "
            "all those that come after it. That can bring up a card that you need, or hide one.",
        ),
        Example(
            "klondike",
            18,
            "5-1 7-6 6-7 2-6 S-S S-F 1-2 S-1 S-S S-S S-1 5-1 S-S S-S S-S S-S S-S S-S S-S S-F "
            "S-F S-F S-S S-F S-S S-S S-S S-S S-S S-S S-S S-S S-S S-2 S-S",
            tempting="S-6",
            better="S-S S-S S-S S-S S-S S-S S-S S-F 4-F",
        ),
    ),
    Habit.HIDDEN_CARDS_FIRST: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "When two cards could take one place, give it to the one that lies on more hidden "
            "cards.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Games are lost with cards still face down, most often in the longest columns. The "
            "stock comes round again, but a place in a column may not.",
        ),
        Example("klondike", 22, "4-F 5-F 1-F", tempting="2-4", better="6-4"),
    ),
    Habit.RESERVE_FIRST: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "When the reserve's card and another could take one place, give it to the reserve's.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Only the top card of the reserve can be played, and every card under it waits for "
            "that one. A card in the waste will come round again.",
        ),
        Example("canfield", 295, "3-F 4-F 2-3 S-S S-2 R-2", tempting="S-1", better="R-1"),
    ),
    Habit.SAVE_THE_PLACE: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "Do not build a card just because it fits. Ask which card needs the place most.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Few cards fit on any one card, and the first to land shuts the others out. Give "
            "the place to the card that frees another, or that lets more cards follow.",
        ),
        Example(
            "klondike",
            20,
            "2-F 7-4 4-1 4-F 4-3 S-S S-3 S-S S-1 S-S S-5 S-1 3-1 5-3 S-F S-S S-S S-F S-S S-S "
            "S-S S-S S-S S-S S-2 S-S S-S S-1 S-S S-S S-S S-S S-S S-S S-3 S-S S-F 7-F S-F 4-F "
            "S-S S-F S-F S-F S-S S-S S-S S-S S-F 7-F 1-F S-S S-S S-S S-S S-S S-4 6-4",
            tempting="3-6",
            better="S-S S-S S-S S-6 5-6",
        ),
    ),
    Habit.KEEP_CELLS_FREE: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits", "Put a card in a cell only when you can see how it will come out again."
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Each free cell lets you move one more card at a time. With the cells full, you can "
            "neither move a run nor dig, and that is how most games are lost.",
        ),
        Example(
            "freecell", 121, "6-F 8-C1 6-4 1-C2 1-C3", tempting="7-C4", better="1-7 1-6 1-8 1-F"
        ),
    ),
    Habit.DO_NOT_BURY: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits", "Before you build on a column, see which of its cards you will need soon."
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Every card that you add must come off again before you can reach those under it. "
            "Build on the columns that hold high cards, and leave the way open to the low ones.",
        ),
        Example(
            "freecell",
            12,
            "7-F 8-C1 8-C2 8-5 8-F 2-C3 6-C4 6-F 2-5 C1-2 7-C1",
            tempting="3-7",
            better="7-1 8-7 8-F",
        ),
    ),
    Habit.DIG_FOR_LOW_CARDS: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits", "Spend your cells on reaching the cards that the foundations need next."
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "A card that goes up leaves the table for good, and lets the next one follow. "
            "Digging anywhere else uses up room and gives none back.",
        ),
        Example(
            "freecell",
            4,
            "4-F 4-F 5-7 3-C1 3-C2 3-C3 3-F 5-C4 2-7 5-1 C3-1 6-1",
            tempting="6-C3",
            better="5-C3 5-F 6-F",
        ),
    ),
    Habit.KEEP_A_COLUMN_EMPTY: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "Use an empty column to sort your cards, and fill it for good only when that work "
            "is done.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "An empty column takes any card, so a mixed run can pass through it one part at a "
            "time. It can do that again and again, until you leave a card in it.",
        ),
        Example(
            "spider suits=2",
            27,
            "9-3 7-9 10-1 9-6 9-7 9-5 4-5 S-S 4-2 10-2 1-4 1-2 1-5 3-4 7-2 S-S 1-8 3-4 9-4 9-4 "
            "2-3 5-2 9-8",
            tempting="1-9",
            better="3-9 2-9 2-3 9-2 2-10 5-9 3-5",
        ),
    ),
    Habit.BUILD_IN_SUIT: HabitNotes(
        QT_TRANSLATE_NOOP(
            "Habits",
            "Build on the same suit where you can, and think twice before you cover a card with "
            "another suit.",
        ),
        QT_TRANSLATE_NOOP(
            "Habits",
            "Only cards of one suit move together. A card of another suit locks those under it "
            "until it finds a second place, so make their moves first.",
        ),
        Example("spider suits=2", 1, "4-7 9-1 10-5 6-9 3-6 2-7 6-5", tempting="6-3", better="2-7"),
    ),
    Habit.DEAL_LAST: HabitNotes(
        QT_TRANSLATE_NOOP("Habits", "Deal a new row only when no useful move is left."),
        QT_TRANSLATE_NOOP(
            "Habits",
            "A new row covers every column, mostly with cards that do not fit. First turn up "
            "what you can, and join the runs of each suit.",
        ),
        Example(
            "spider suits=2",
            3,
            "8-1 8-5 2-8 10-7 5-6 2-5 2-3 2-3 4-3 4-2 S-S 4-5 4-8 4-5 4-6",
            tempting="S-S",
            better="4-2 7-2 1-7 1-3",
        ),
    ),
}
