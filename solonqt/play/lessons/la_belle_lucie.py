"""The guided deal of La Belle Lucie."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="la-belle-lucie",
    pack=(
        "3H KC 7H 2S KS AD QS JS JD 7S JH 3D KD TS 4C 4H 9S 2H AS 5C 5D QD AC QH 2C KH "
        "JC 8H TH 6S 3C 9H TD 4S AH 7C 8C 6D 7D 6C 4D 5S 8D 6H TC 9C 3S 9D 8S 5H 2D QC"
    ),
    tasks=(
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "Your aim is to put every card on the foundations. Only the top card of a"
                " fan, at its right, can move. Send up the ace of hearts.",
            ),
        ),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "A foundation goes up in one suit. The 2 of hearts is next.",
            ),
        ),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "Send up the 3 too. Its fan is then empty, and an empty fan stays empty.",
            ),
        ),
        Task(
            "2-3",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "On a fan, a card goes on the next higher card of its own suit. Put the 7"
                " of clubs on the 8 of clubs.",
            ),
        ),
        Task(
            "2-F",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie", "That freed the ace of spades. Send it up."
            ),
        ),
        Task(
            "6-3",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "A fan may grow to any length. The 6 of clubs goes on the 7.",
            ),
        ),
        Task(
            "4-5",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "Cards move only one at a time, and a card that has moved once cannot "
                "move to a fan again. Put the 6 of diamonds on the 7.",
            ),
        ),
        Task(
            "4-5", QT_TRANSLATE_NOOP("Lesson: La Belle Lucie", "Now the 5 of diamonds can follow.")
        ),
        Task(
            "4-F",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "That was worth it, for the 2 of spades is free. Send it up.",
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: La Belle Lucie",
                "When you are stuck, click the round arrow to redeal. All the cards in "
                "the fans are shuffled and dealt again.",
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: La Belle Lucie",
        "Those are all the rules. You have two redeals, so send up all that you can before each.",
    ),
)
