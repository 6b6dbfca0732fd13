"""The guided deal of Golf."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="golf",
    pack=(
        "4D 8D 7H KS TC 3H 9C 2H 3S 5D KC 7C AD 5H 2D AH 6D QS 3D JS JD 8S 4H 5C 4S QH "
        "5S 6H 9D TS 9H 7D QC KD AS 8C JH 2C 7S 6C 2S 4C 9S QD AC KH JC 8H TH 6S 3C TD"
    ),
    tasks=(
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf",
                "Your aim is to clear the columns. A column's top card may go on the "
                "discard pile if it is one rank higher or lower. Click the 9.",
            ),
        ),
        Task(
            "2-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf",
                "Now the 9 is the card to match. Suits and colours do not matter. Click the 10.",
            ),
        ),
        Task(
            "3-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf", "You may change direction at any time. Go back down to the 9."
            ),
        ),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf", "Each card that you take uncovers another. Click the 8."
            ),
        ),
        Task("4-F", QT_TRANSLATE_NOOP("Lesson: Golf", "And the 7.")),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf",
                "When you cannot go on, or would rather not, click the stock for a new "
                "card. You go through the stock only once.",
            ),
        ),
        Task("5-F", QT_TRANSLATE_NOOP("Lesson: Golf", "The queen goes on the jack.")),
        Task("6-F", QT_TRANSLATE_NOOP("Lesson: Golf", "And the king on the queen.")),
        Task(
            "5-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Golf",
                "Kings and aces are not neighbours, so the ace cannot follow. Only a "
                "queen goes on a king.",
            ),
        ),
        Task("S-S", QT_TRANSLATE_NOOP("Lesson: Golf", "Nothing fits the queen. Click the stock.")),
        Task(
            "7-F", QT_TRANSLATE_NOOP("Lesson: Golf", "An ace goes only on a 2. Now it can leave.")
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Golf",
        "Those are all the rules. Each card left in the columns adds one to your "
        "score, and the lowest score is the best.",
    ),
)
