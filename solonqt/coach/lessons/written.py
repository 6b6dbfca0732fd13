"""The lessons of Klondike and Canfield, whose cards are chosen to show a rule with each move."""

from solonqt.coach.lessons.lesson import Lesson, Task
from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.games import GAMES


def _task(moves: str, words: str) -> Task:
    return Task(tuple(map(Move.parse, moves.split())), (words,))


def _lesson(game: str, pack: str, tasks: tuple[Task, ...], closing: str) -> Lesson:
    return Lesson(GAMES[game](), tuple(map(Card.parse, pack.split())), tasks, (closing,))


_KLONDIKE = _lesson(
    game="klondike",
    pack=(
        "4D 8C AS 8D 7H 2H 6H TC 9C 3S KS 5D KC 8S AD 5H 2D QC QS JS 7S TD 4S QH 8H 7C "
        "6D AH 9D AC 5S JD 3H JH 6C 2S 3D 7D KD TS 4C 4H 9S 5C QD 2C KH JC TH 6S 3C 9H"
    ),
    tasks=(
        _task(
            "1-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Your aim is to put every card on the four foundations. Each starts with "
                "an ace. Drag the ace of hearts there, or double-click it.",
            ),
        ),
        _task(
            "2-3",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "In a column, a card goes on one that is a rank higher and of the other "
                "colour. Put the red 6 on the black 7.",
            ),
        ),
        _task(
            "2-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "The hidden card turned up by itself. A foundation goes up in one suit, "
                "so the 2 of hearts follows its ace.",
            ),
        ),
        _task(
            "3-4",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Face-up cards can move together. Take the black 7, with the 6 on it, to "
                "the red 8.",
            ),
        ),
        _task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Only a king may go in an empty column. Move the king of spades there.",
            ),
        ),
        _task(
            "5-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Build on it in the same way: the red queen goes on the black king.",
            ),
        ),
        _task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "When the columns offer nothing, click the stock. It turns three cards "
                "onto the waste.",
            ),
        ),
        _task(
            "S-4",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "Only the top card of the waste can be played. Put the black 5 on the red 6.",
            ),
        ),
        _task(
            "S-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "That freed the card beneath it. Send the ace of clubs to its foundation.",
            ),
        ),
        _task(
            "S-S S-S S-S S-S S-S S-S S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike",
                "You may pass cards by. Keep clicking the stock until it is empty.",
            ),
        ),
        _task(
            "S-S S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Klondike", "Click its empty place to turn the waste over, and draw again."
            ),
        ),
        _task(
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

_CANFIELD = _lesson(
    game="canfield",
    pack=(
        "7H 8C AS 5S 8D 6H 3H TC JH 9S 5C 2D 8H JD 7C QS KD AC KS 4D 9H 9C 2H 3S 5D 9D "
        "KC 8S AD 5H AH 6D QC JS 7S 6C 2S 3D 7D TS 4C 4H QD QH 2C KH JC TH 6S 3C TD 4S"
    ),
    tasks=(
        _task(
            "4-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Your aim is to put every card on the foundations. The first card dealt "
                "was a 7, so in this deal each foundation starts with a 7. Send up the 7 "
                "of clubs.",
            ),
        ),
        _task(
            "R-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "The empty column was filled at once from the reserve. The reserve's top "
                "card is in play too: the 8 of hearts follows its 7.",
            ),
        ),
        _task(
            "2-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Columns go down in alternating colours, and they wrap round. So the red "
                "king goes on the black ace.",
            ),
        ),
        _task(
            "3-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Each column that you empty brings out a reserve card. Put the black "
                "queen on the red king.",
            ),
        ),
        _task("4-1", QT_TRANSLATE_NOOP("Lesson: Canfield", "And the red jack on the queen.")),
        _task(
            "1-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A whole column may move at once. Take the ace, with all that lies on it,"
                " to the red 2.",
            ),
        ),
        _task(
            "R-2",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A reserve card can also go on a column. Put the black 10 on the red jack.",
            ),
        ),
        _task(
            "2-1",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "A column's top card may move alone, but not part of a column. Move the "
                "10 to the other red jack.",
            ),
        ),
        _task(
            "S-S",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield", "Click the stock to turn three cards onto the waste."
            ),
        ),
        _task(
            "S-F",
            QT_TRANSLATE_NOOP(
                "Lesson: Canfield",
                "Only the top card of the waste can be played. The 9 of hearts goes up. "
                "After the king, a foundation goes on with the ace.",
            ),
        ),
        _task(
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

WRITTEN_LESSONS = {lesson.rules.name: lesson for lesson in (_KLONDIKE, _CANFIELD)}
