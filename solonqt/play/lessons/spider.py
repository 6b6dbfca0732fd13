"""The guided deal of Spider."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="spider suits=2",
    pack=(
        "7H 8S 9H 8H AH AS 7H 2H 7S 5H 2S 9S 3S 8H 2H 6H 8S 9S 6S TH 2H TS 4S 8S KS 2S "
        "7S 5S JS 3S 5S JS 5S JS JH 3H 5H 4H TS 6H 9H 4H 6H KS KS QS 7S 6H 6S KH 4H 6S "
        "TH QH 2S 8H AS 2S 4S QS AH AS 3S 9H 3H 8H 7S TS JH 5H AH 5S AS 3S QS QS 7H 9H "
        "KH QH 3H JH 7H JS QH KS QH 4H 4S 9S 5H KH AH KH 2H TH JH 8S TS 6S 3H 9S TH 4S"
    ),
    set_up="2-1 2-1 2-1 2-1",
    tasks=(
        Task(
            "2-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider",
                "Your aim is to build whole suits from the king down to the ace. One is "
                "begun for you. Put the 8 of spades on the 9.",
            ),
        ),
        Task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider", "Add the 7. The hidden card under it turns up by itself."
            ),
        ),
        Task(
            "3-4",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider",
                "A card may go on any card that is one rank higher, whatever the suit. "
                "Put the 5 of spades on the 6 of hearts.",
            ),
        ),
        Task("3-4", QT_TRANSLATE_NOOP("Lesson: Spider", "Put the 4 of spades on the 5.")),
        Task(
            "4-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider",
                "Only cards of one suit move together, so the heart is shaded. An empty "
                "column takes anything: move the 5 and the 4 there.",
            ),
        ),
        Task(
            "5-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider", "Go on with your suit. The 6 of spades goes on the 7."
            ),
        ),
        Task("2-1", QT_TRANSLATE_NOOP("Lesson: Spider", "Now bring the 5 and the 4 together.")),
        Task("3-1", QT_TRANSLATE_NOOP("Lesson: Spider", "Add the 3.")),
        Task(
            "6-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider",
                "You need new cards, but no row can be dealt while a column is empty. "
                "Fill it with the king of hearts.",
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider", "Click the stock to deal one card onto every column."
            ),
        ),
        Task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Spider",
                "By luck, the 2 fell in its place. Add the ace, and the finished suit "
                "leaves by itself.",
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Spider", "Those are all the rules. Eight finished suits win the game."
    ),
)
