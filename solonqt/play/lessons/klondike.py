"""The guided deal of Klondike."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="klondike",
    pack=(
        "4D 8C AS 8D 7H 2H 6H TC 9C 3S KS 5D KC 8S AD 5H 2D QC QS JS 7S TD 4S QH 8H 7C "
        "6D AH 9D AC 5S JD 3H JH 6C 2S 3D 7D KD TS 4C 4H 9S 5C QD 2C KH JC TH 6S 3C 9H"
    ),
    tasks=(
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Your aim is to put every card on the four foundations. Each starts with "
                "an ace. Drag the ace of hearts there, or double-click it.",
            ),
        ),
        Task(
            "2-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "In a column, a card goes on one that is a rank higher and of the other "
                "colour. Put the red 6 on the black 7.",
            ),
        ),
        Task(
            "2-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "The hidden card turned up by itself. A foundation goes up in one suit, "
                "so the 2 of hearts follows its ace.",
            ),
        ),
        Task(
            "3-4",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Face-up cards can move together. Take the black 7, with the 6 on it, to "
                "the red 8.",
            ),
        ),
        Task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Only a king may go in an empty column. Move the king of spades there.",
            ),
        ),
        Task(
            "5-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Build on it in the same way: the red queen goes on the black king.",
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "When the columns offer nothing, click the stock. It turns three cards "
                "onto the waste.",
            ),
        ),
        Task(
            "S-4",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Only the top card of the waste can be played. Put the black 5 on the red 6.",
            ),
        ),
        Task(
            "S-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "That freed the card beneath it. Send the ace of clubs to its foundation.",
            ),
        ),
        Task(
            "S-S S-S S-S S-S S-S S-S S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "You may pass cards by. Keep clicking the stock until it is empty.",
            ),
        ),
        Task(
            "S-S S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike", "Click its empty place to turn the waste over, and draw again."
            ),
        ),
        Task(
            "S-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Because you took two cards out, other cards come to the top this time. "
                "The 3 of hearts can go up.",
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Klondike", "Those are all the rules. Turning up hidden cards is what wins."
    ),
)
