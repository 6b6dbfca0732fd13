"""The guided deal of FreeCell."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="freecell",
    pack=(
        "7H KS 3H 9C AS 3S 5D KC 7C AD 5H 2D QC 6D QS JS JD 7S 6C 2S 9D 3D 7D TS 4H 9S "
        "5C QD 2H AC QH 2C JC 8H TH 6S KD 3C 9H TD 5S KH 4C 4S AH 4D 8C 8D TC 8S JH 6H"
    ),
    tasks=(
        Task(
            "5-F",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "Your aim is to put every card on the four foundations. Each starts with "
                "an ace. Drag the ace of hearts there, or double-click it.",
            ),
        ),
        Task(
            "5-C1",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "The king is in the way of the 2 of hearts. Park it in a cell. Each of "
                "the four cells holds one card.",
            ),
        ),
        Task(
            "5-F",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell", "A foundation goes up in one suit, so the 2 follows its ace."
            ),
        ),
        Task(
            "5-1",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "In a column, a card goes on one that is a rank higher and of the other "
                "colour. Put the red 9 on the black 10.",
            ),
        ),
        Task("2-1", QT_TRANSLATE_NOOP("Lesson: FreeCell", "And the black 8 on the red 9.")),
        Task(
            "1-3",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "A run can move together if it is at most one card longer than you have "
                "empty cells. Take the 10, 9 and 8 to the red jack.",
            ),
        ),
        Task("5-C2", QT_TRANSLATE_NOOP("Lesson: FreeCell", "Park the queen in the next cell.")),
        Task(
            "5-F",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell", "Send up the ace of spades. That empties its column."
            ),
        ),
        Task(
            "C1-5",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "An empty column takes any card. Bring the king back from its cell.",
            ),
        ),
        Task(
            "C2-5",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell", "The queen can leave her cell too, onto the king."
            ),
        ),
        Task(
            "3-5",
            QT_TRANSLATE_NOOP(
                "Lesson: FreeCell",
                "With all four cells empty, five cards could move. Take the jack and its "
                "run to the queen.",
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: FreeCell",
        "Those are all the rules. Each empty column doubles the run that you can "
        "move, so keep cells and columns free.",
    ),
)
