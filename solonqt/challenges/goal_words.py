"""A goal and its progress, in words."""

from solonqt.challenges.deal_lists import Grade
from solonqt.challenges.goals import Aim, Goal, Limit, Progress
from solonqt.core.form import Home
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.text.figures import number_text
from solonqt.text.translation import translated

GOAL_TITLES = {
    #: A goal is a deal with a task.
    Grade.EASY: QT_TRANSLATE_NOOP("Goals", "Easy Goal"),
    Grade.MEDIUM: QT_TRANSLATE_NOOP("Goals", "Medium Goal"),
    Grade.HARD: QT_TRANSLATE_NOOP("Goals", "Hard Goal"),
}
GRADE_NAMES = {
    #: How hard a deal, a goal or a puzzle is. Keep it short.
    Grade.EASY: QT_TRANSLATE_NOOP("Goals", "Easy"),
    Grade.MEDIUM: QT_TRANSLATE_NOOP("Goals", "Medium"),
    Grade.HARD: QT_TRANSLATE_NOOP("Goals", "Hard"),
}
_RANKS = {
    #: "Home" is on the foundations.
    1: QT_TRANSLATE_NOOP("Goals", "Bring the four aces home."),
    2: QT_TRANSLATE_NOOP("Goals", "Bring the four twos home."),
    3: QT_TRANSLATE_NOOP("Goals", "Bring the four threes home."),
    5: QT_TRANSLATE_NOOP("Goals", "Bring the four fives home."),
    7: QT_TRANSLATE_NOOP("Goals", "Bring the four sevens home."),
}
_USED = {
    Limit.MOVES: QT_TRANSLATE_NOOP("Goals", "Moves: {used} of {allowed}"),
    #: A pass is one run through the stock.
    Limit.PASSES: QT_TRANSLATE_NOOP("Goals", "Pass: {used} of {allowed}"),
    #: Cards turned from the stock.
    Limit.DRAWS: QT_TRANSLATE_NOOP("Goals", "Draws: {used} of {allowed}"),
    Limit.CELLS: QT_TRANSLATE_NOOP("Goals", "Cells: {used} of {allowed}"),
}


def task_text(goal: Goal, between: str = " ") -> str:
    """One sentence, and a second for any limit."""
    return between.join(map(translated, filter(None, (_aim(goal), _limit(goal)))))


def done_text(done: int, needed: int) -> str:
    #: Progress, such as "12 of 28".
    template = QT_TRANSLATE_NOOP("Goals", "{done} of {needed}")
    return translated(Phrase(template, done=number_text(done), needed=number_text(needed)))


def used_text(goal: Goal, progress: Progress) -> str:
    """Empty for a goal with no limit."""
    template = _USED.get(goal.limit, "")
    return translated(Phrase(template, used=progress.used, allowed=goal.allowed))


def _aim(goal: Goal) -> Phrase | str:
    target = goal.target
    match goal.aim:
        case Aim.WIN:
            return QT_TRANSLATE_NOOP("Goals", "Win the game.")
        case Aim.CARDS if goal.rules.form.home is Home.UP_IN_SUIT:
            return plural("Goals", "Bring %n card(s) home.", "", target)
        case Aim.CARDS:
            return plural("Goals", "Clear %n card(s) from the table.", "", target)
        case Aim.RANK:
            return _RANKS[target]
        case Aim.SUITS:
            return plural("Goals", "Complete %n suit(s).", "", target)
        case Aim.SCORE:
            template = QT_TRANSLATE_NOOP("Goals", "Reach a score of {score}.")
            return Phrase(template, score=number_text(target))
        case Aim.STREAK:
            return plural("Goals", "Play %n card(s) in a row, with no draw.", "", target)
        case Aim.TURN_UP:
            return plural("Goals", "Turn up %n face-down card(s) in the columns.", "", target)
        case Aim.RESERVE:
            return QT_TRANSLATE_NOOP("Goals", "Empty the reserve.")


def _limit(goal: Goal) -> str:
    match goal.limit:
        case Limit.NONE:
            return ""
        case Limit.MOVES:
            return plural("Goals", "Use at most %n move(s).", "", goal.allowed)
        case Limit.PASSES:
            return plural("Goals", "Make at most %n pass(es) through the stock.", "", goal.allowed)
        case Limit.DRAWS:
            return plural("Goals", "Draw at most %n card(s).", "", goal.allowed)
        case Limit.CELLS:
            return plural("Goals", "Use at most %n cell(s) at a time.", "", goal.allowed)
