"""What a review says of each move, in words and as a badge."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from solonqt.coach.teaching.explanation import Explanation
from solonqt.coach.teaching.fair_review import JudgedMove
from solonqt.coach.teaching.game_review import MARK_NAMES, GameReview
from solonqt.coach.teaching.why import Why
from solonqt.core.phrase import plural
from solonqt.engine.toolkit.solution import Verdict
from solonqt.text.translation import said, translated
from solonqt.window.coach.badges import Badge, Sign
from solonqt.window.coach.wording import chance_text, habit_title

translate = QCoreApplication.translate
VISIBLE_LUCK = 0.02
_NOTABLE_LUCK = 0.1  # Less than this may be the estimate's noise.


class Voice(Enum):
    MARK = auto()
    PRAISE = auto()
    HABIT = auto()
    COST = auto()
    BETTER = auto()
    LINE = auto()  # The one that is being stepped through.
    LUCK = auto()
    CHANCE = auto()
    HINDSIGHT = auto()  # The all-seeing coach, of the move that lost.
    VERDICT = auto()  # The all-seeing coach, of any other position.
    GUIDE = auto()  # How to read the review.


class Remark(NamedTuple):
    voice: Voice
    title: str  # May be empty.
    text: str
    topic: str = ""  # Of the help page that the text links to.


def judged_move(review: GameReview, number: int) -> JudgedMove | None:
    """None for the deal, and until the review has come so far."""
    return review.moves[number - 1] if 0 < number <= len(review.moves) else None


def chance_after(review: GameReview, number: int) -> float | None:
    move = judged_move(review, number)
    return move.chance if move else None if number else review.opening_chance


def better_move(review: GameReview, number: int) -> Explanation | None:
    """The fair coach's, or else the all-seeing one's."""
    move, losing = judged_move(review, number), review.losing_move
    if move and move.better:
        return move.better
    return losing.winning if losing and losing.number == number else None


def badge_of(review: GameReview, number: int) -> Badge | None:
    move = judged_move(review, number)
    if move and move.mark:
        return move.mark
    if move and move.praise:
        return Sign.WELL_FOUND
    if review.losing_move and review.losing_move.number == number:
        return Sign.LOST_HERE
    if move and abs(move.luck) >= _NOTABLE_LUCK:
        return Sign.GOOD_LUCK if move.luck > 0 else Sign.BAD_LUCK
    return None


def remarks_on(review: GameReview, number: int, *, tells_answer: bool = False) -> list[Remark]:
    """The weightiest first. A mark is also a puzzle, so its better move is told only if asked."""
    remarks, move = [], judged_move(review, number)
    if move and move.marked:
        title = translated(MARK_NAMES[move.marked.mark])
        remarks += [*_reasons(Voice.MARK, title, move.marked.why), _cost(review, move.marked.cost)]
    elif move and move.praise:
        remarks += _reasons(Voice.PRAISE, praise_title(), move.praise.why)
    if move and move.better and tells_answer:
        #: A heading over the move that should have been played.
        title = translate("Review", "Better move")
        remarks.append(Remark(Voice.BETTER, title, said(move.better.sentences)))
    if losing := _losing(review, number):
        remarks += losing
    # Beside a cost, even a little luck is told, or the figures would not add up.
    if move and abs(move.luck) >= (VISIBLE_LUCK if move.mark else _NOTABLE_LUCK):
        remarks.append(_luck(review, move.luck))
    if text := _chance(review, number):
        remarks.append(Remark(Voice.CHANCE, "", text))
    if not losing and (text := _verdict(review, number)):
        remarks.append(Remark(Voice.VERDICT, "", text))
    return remarks + [Remark(Voice.GUIDE, "", text) for text in _guide(review, number)]


def praise_title() -> str:
    #: A heading over a hard decision that the player got right.
    return translate("Review", "Well found")


def _reasons(voice: Voice, title: str, why: Why) -> Iterator[Remark]:
    yield Remark(voice, title, translated(why.words))
    if why.habit:
        yield Remark(Voice.HABIT, habit_title(), translated(why.habit.advice), why.habit.topic)


def _guide(review: GameReview, number: int) -> Iterator[str]:
    move = judged_move(review, number)
    if move and (move.marked or move.praise):
        yield translate(
            "Review", "Your move is outlined in blue, and other cards that matter in yellow."
        )
    elif better_move(review, number):
        yield translate("Review", "Your move is outlined in blue, and the better one in orange.")
    if not number and review.hides_cards:
        yield translate("Review", "Your moves are judged only on the cards that you had seen.")
    if not number and review.moves and not review.shows_numbers:
        yield translate("Review", "Here the graph only shows how your chances rose and fell.")


def _cost(review: GameReview, cost: float) -> Remark:
    if not review.shows_numbers:
        return Remark(Voice.COST, "", translate("Review", "It made a win less likely."))
    if cost == 1:
        return Remark(Voice.COST, "", translate("Review", "It threw away a sure win."))
    points = int(100 * cost)  # Rounded up, it could pass the limit of a worse mark.
    #: Points are percentage points, not the score.
    text = plural("Review", "It cost about %n point(s) of your chance of winning.", "", points)
    return Remark(Voice.COST, "", translated(text))


def _luck(review: GameReview, luck: float) -> Remark:
    points = round(100 * abs(luck))
    if luck > 0:
        #: A heading: the player was lucky. It is not a wish.
        title = translate("Review", "Good luck")
        text = translate("Review", "What turned up made a win more likely.")
        #: Points are percentage points, not the score.
        figure = plural(
            "Review", "What turned up added about %n point(s) to your chance.", "", points
        )
    else:
        title = translate("Review", "Bad luck")
        text = translate("Review", "What turned up made a win less likely.")
        #: Points are percentage points, not the score.
        figure = plural(
            "Review", "What turned up took about %n point(s) off your chance.", "", points
        )
    return Remark(Voice.LUCK, title, translated(figure) if review.shows_numbers else text)


def _chance(review: GameReview, number: int) -> str:
    chance = chance_after(review, number)
    if not review.shows_numbers or chance is None or chance in (0, 1):  # The verdict says as much.
        return ""
    if number:
        #: {chance} is a percentage, such as "45%".
        text = translate("Review", "After this move, the chance of winning was about {chance}.")
    else:
        #: {chance} is a percentage, such as "45%".
        text = translate("Review", "At the start, the chance of winning was about {chance}.")
    return text.format(chance=chance_text(chance))


def hindsight_title(review: GameReview) -> str:
    if review.hides_cards:
        #: A heading over what the coach who sees every card has found.
        return translate("Review", "Seeing every card")
    #: The same heading, in a game that hides no card.
    return translate("Review", "With the best play")


def _losing(review: GameReview, number: int) -> list[Remark]:
    losing, move = review.losing_move, judged_move(review, number)
    if not losing or losing.number != number:
        return []
    heading = hindsight_title(review) if review.hides_cards else ""
    remarks = [Remark(Voice.HINDSIGHT, heading, said([losing.note]))]
    if not (move and move.better):
        #: A heading over the move that would have won.
        title = translate("Review", "Winning move")
        remarks.append(Remark(Voice.BETTER, title, said(losing.winning.sentences)))
    return remarks


def _verdict(review: GameReview, number: int) -> str:
    verdict = review.verdicts[number] if number < len(review.verdicts) else Verdict.UNKNOWN
    if verdict is Verdict.UNKNOWN:
        return ""
    if not review.hides_cards:
        return _open_verdict(review, number)
    if verdict is Verdict.WINNABLE and number:
        return translate("Review", "With every card seen, the game could still be won.")
    if verdict is Verdict.WINNABLE:
        return translate("Review", "With every card seen, this deal could be won.")
    if review.verdicts[0] is Verdict.UNWINNABLE:
        return translate("Review", "Even with every card seen, this deal could not be won.")
    return translate("Review", "Even with every card seen, the game could no longer be won.")


def _open_verdict(review: GameReview, number: int) -> str:
    if review.verdicts[number] is Verdict.WINNABLE and number:
        return translate("Review", "The game could still be won.")
    if review.verdicts[number] is Verdict.WINNABLE:
        return translate("Review", "This deal could be won.")
    if review.verdicts[0] is Verdict.UNWINNABLE:
        return translate("Review", "This deal could not be won.")
    return translate("Review", "The game could no longer be won.")
