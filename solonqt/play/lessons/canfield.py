"""The guided deal of Canfield."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.play.lessons.lesson import Lesson, Task

LESSON = Lesson(
    rules_key="canfield",
    pack=(
        "7H 8C AS 5S 8D 6H 3H TC JH 9S 5C 2D 8H JD 7C QS KD AC KS 4D 9H 9C 2H 3S 5D 9D "
        "KC 8S AD 5H AH 6D QC JS 7S 6C 2S 3D 7D TS 4C 4H QD QH 2C KH JC TH 6S 3C TD 4S"
    ),
    tasks=(
        Task(
            "4-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Your aim is to put every card on the foundations. The first card dealt "
                "was a 7, so in this deal each foundation starts with a 7. Send up the 7 "
                "of clubs.",
            ),
        ),
        Task(
            "R-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "The empty column was filled at once from the reserve. The reserve's top "
                "card is in play too: the 8 of hearts follows its 7.",
            ),
        ),
        Task(
            "2-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Columns go down in alternating colours, and they wrap round. So the red "
                "king goes on the black ace.",
            ),
        ),
        Task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Each column that you empty brings out a reserve card. Put the black "
                "queen on the red king.",
            ),
        ),
        Task("4-1", QT_TRANSLATE_NOOP("Lesson: Canfield", "And the red jack on the queen.")),
        Task(
            "1-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A whole column may move at once. Take the ace, with all that lies on it,"
                " to the red 2.",
            ),
        ),
        Task(
            "R-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A reserve card can also go on a column. Put the black 10 on the red jack.",
            ),
        ),
        Task(
            "2-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A column's top card may move alone, but not part of a column. Move the "
                "10 to the other red jack.",
            ),
        ),
        Task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield", "Click the stock to turn three cards onto the waste."
            ),
        ),
        Task(
            "S-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Only the top card of the waste can be played. The 9 of hearts goes up. "
                "After the king, a foundation goes on with the ace.",
            ),
        ),
        Task(
            "S-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield", "That freed the card beneath it. Put the red 4 on the black 5."
            ),
        ),
    ),
    closing=QT_TRANSLATE_NOOP(
        "Lesson: Canfield",
        "Those are the rules. When the stock is empty, click its place to go "
        "through it again. Work off the reserve first.",
    ),
)
