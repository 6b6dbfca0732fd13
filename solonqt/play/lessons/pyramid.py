"""The guided deal of Pyramid."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="pyramid",
    pack=(
        "4D 8C 5S TC 3H 9C 2H 3S 5D 8S 5H 2D 6D QC QS AS KH 4H TS JS JD KS 6H 7C QD 4S "
        "2C 9H 9D 5C 8D JH 3D 7H KC AD AH 7S 6C 2S 7D KD 4C 9S AC QH JC 8H TH 6S 3C TD"
    ),
    tasks=(
        Task(
            "22-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid",
                "Your aim is to clear the pyramid, in cards that add up to 13. A king is "
                "13 by itself. Click it.",
            ),
        ),
        Task(
            "23-24",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid",
                "The 6 and the 7 make 13. Click one and then the other, or drag one onto "
                "the other.",
            ),
        ),
        Task(
            "16-25",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid",
                "A card is in play once both cards that cover it are gone. An ace is 1 "
                "and a queen 12, so pair them.",
            ),
        ),
        Task(
            "T-26",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid",
                "The face-up card beside the stock is in play too. Pair its 9 with the 4.",
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid",
                "The 5 has no partner. Click the face-down stock to move it to the waste "
                "and see the next card.",
            ),
        ),
        Task(
            "S-T",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid", "The top card of the waste stays in play. Pair it with the 8."
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid", "You never have to take a pair at once. Click the stock again."
            ),
        ),
        Task(
            "S-27",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid", "A jack is 11. Pair the jack in the waste with the 2."
            ),
        ),
        Task("17-F", QT_TRANSLATE_NOOP("Lesson: Pyramid", "Here is another uncovered king.")),
        Task(
            "18-28",
            QT_TRANSLATE_NOOP(
                "Lesson: Pyramid", "A pair from the pyramid opens the most. Take the 4 and the 9."
            ),
        ),
        Task("T-19", QT_TRANSLATE_NOOP("Lesson: Pyramid", "And the 3 with the 10.")),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Pyramid", "Those are all the rules. You may go through the stock three times."
    ),
)
