"""The guided deal of Intelligence."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="intelligence",
    pack=(
        "AH 9D 8D 4C 6S 6H 8H 9S 6D TC QD 7D 7S 3D TS 5S KD 2D 7H 3H KS 5D 9C 8D JH 2C "
        "6C 8S 9H 6H TC 2D 8S KS 2S QH 7H 2H 7C 8C 8C TD 4H 5H JH 5H JS 5C 4D TS 6C 4D "
        "6D KH 2H AS JC 3S 2S 4S QS 3S 9C 3C JD 7S TH JD 5D 5S 3H QS QH 7C 9D KC QC 3D "
        "7D JS QC KH QD 4C 4H 9S 5C KC KD 2C JC 8H TH 6S 3C 9H TD 4S AC AD AS AD AH AC"
    ),
    tasks=(
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "Your aim is to put two packs on eight foundations. Aces go there as they"
                " are dealt. Send the 2 of hearts up after its ace.",
            ),
        ),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "Only the top card of a fan, at its right, can move. Now it is the 3 of hearts.",
            ),
        ),
        Task("6-F", QT_TRANSLATE_NOOP("Lesson: Intelligence", "The 4 of hearts is next.")),
        Task(
            "2-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "On a fan, a card goes on its own suit, one rank up or down. Put the 7 of"
                " clubs on the 8.",
            ),
        ),
        Task(
            "4-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "A fan may change direction. Put the other 8 of clubs on the 7.",
            ),
        ),
        Task(
            "4-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence", "Cards move one at a time. The 9 of clubs goes on the 8."
            ),
        ),
        Task(
            "1-5",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence", "Empty the first fan: put its 9 of diamonds on the 10."
            ),
        ),
        Task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "An emptied fan takes three new cards from the stock at once, and an ace "
                "among them goes up. Send up the 2 of spades.",
            ),
        ),
        Task("1-F", QT_TRANSLATE_NOOP("Lesson: Intelligence", "And the 3 of spades.")),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Intelligence",
                "You never draw from the stock. Clicking it redeals: the fans and the "
                "stock are shuffled together. Try it now.",
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Intelligence",
        "Those are all the rules. You have two redeals. Empty as many fans as you can before each.",
    ),
)
