"""The guided deal of TriPeaks."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="tripeaks",
    pack=(
        "9S 8C AS 7S TD 5S 8D 7H 6H AH AD 9C TC 3H 2H 3S 5D 9D QD KS 2C 8H 4C 5H 4D JS "
        "6C TH JC 6D KC 7C 8S 2D QC QS JD JH 2S 3D 7D KD TS 4H 5C AC QH KH 6S 3C 9H 4S"
    ),
    tasks=(
        Task(
            "19-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "Your aim is to clear the three peaks. A face-up card may go on the "
                "discard pile if it is one rank higher or lower. Click the queen.",
            ),
        ),
        Task(
            "20-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "Now the queen is the card to match. Suits and colours do not matter. "
                "Click the king.",
            ),
        ),
        Task(
            "10-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "A card turns up when both cards that cover it are gone. Kings and aces "
                "are neighbours, so click the ace.",
            ),
        ),
        Task(
            "21-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "The 2 follows the ace. Each card of a streak scores more than the last.",
            ),
        ),
        Task(
            "11-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks", "You may change direction at any time. Go back down to the ace."
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "Nothing fits. Click the stock for a new card, which ends the streak. You"
                " go through the stock only once.",
            ),
        ),
        Task(
            "4-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks",
                "Take the 7. A card high in a peak is worth more to you than one in the "
                "bottom row.",
            ),
        ),
        Task("22-F", QT_TRANSLATE_NOOP("Lesson: TriPeaks", "Then the 8.")),
        Task("12-F", QT_TRANSLATE_NOOP("Lesson: TriPeaks", "And the 9 that it turned up.")),
        Task("5-F", QT_TRANSLATE_NOOP("Lesson: TriPeaks", "The 10 uncovers the top of the peak.")),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: TriPeaks", "Take the 9. Each peak that you clear earns a bonus."
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: TriPeaks",
        "Those are all the rules. Look for long streaks, and draw only when you must.",
    ),
)
