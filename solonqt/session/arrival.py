"""What a game is when it comes onto the table, and what becomes of the one that it replaces.

Every way in is decided here, and `Deals` carries the decision out.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.play.challenge_names import is_goal
from solonqt.storage.preferences import GameOptions


class WayIn(Enum):
    NEW_DEAL = auto()
    NUMBER = auto()  # A deal that the player chose, and so may know.
    RESTART = auto()
    CHALLENGE = auto()
    OPENED = auto()  # A file or a text, in the window.
    DOUBLE_CLICK = auto()  # A file from outside the window.
    FLAGS = auto()  # Of the command line.
    PLAY_FROM_HERE = auto()
    EXERCISE = auto()  # A lesson or a puzzle.
    SWITCH = auto()  # Another game's unfinished deal.
    GO_BACK = auto()  # A deal that was set aside.


class Fate(Enum):
    GIVEN_UP = auto()  # A loss, if a move was made. The player is then asked first.
    SET_ASIDE = auto()
    DROPPED = auto()  # It holds nothing of the player's.


class Arrival(NamedTuple):
    attempt: Attempt
    is_visitor: bool  # It costs the player's unfinished deal nothing.
    move_count: int  # The position at which it comes onto the table.

    def fate_of(self, old: Attempt, *, owes_stake: bool) -> Fate:
        if not (old.practice or self.is_visitor):
            return Fate.GIVEN_UP
        return Fate.SET_ASIDE if old.worth_keeping or owes_stake else Fate.DROPPED


_RECORDS = (WayIn.OPENED, WayIn.DOUBLE_CLICK, WayIn.FLAGS)
_VISITS = (WayIn.CHALLENGE, WayIn.DOUBLE_CLICK, WayIn.FLAGS)
_ALWAYS_PRACTICE = (WayIn.PLAY_FROM_HERE, WayIn.EXERCISE)


def admit(
    offered: Attempt, way: WayIn, unfinished: Sequence[Attempt], options: GameOptions
) -> Arrival:
    """`unfinished` are the player's deals of that game, and `options` those of its next deal.

    Nothing is changed, so the window can ask what an arrival would cost.
    """
    if way in (WayIn.SWITCH, WayIn.GO_BACK):
        return Arrival(offered, way is WayIn.GO_BACK, offered.history.move_count)
    if way in _RECORDS and (own := _owner(offered, unfinished)):
        return Arrival(own, True, offered.history.move_count)
    if way is WayIn.CHALLENGE:
        for begun in unfinished:
            if begun.challenge == offered.challenge and not begun.practice:
                return Arrival(begun, True, begun.history.move_count)
    attempt = _new_attempt(offered, way, options)
    return Arrival(attempt, attempt.practice or way in _VISITS, attempt.history.move_count)


def _new_attempt(offered: Attempt, way: WayIn, options: GameOptions) -> Attempt:
    """A record's own word is never taken for how its game counts."""
    history = offered.history
    attempt = Attempt(history, new_attempt_id())
    if history.entries:
        attempt.seconds, attempt.timed, attempt.aids = offered.seconds, offered.timed, offered.aids
    else:
        attempt.timed = options.timed and history.rules.scoring.can_be_timed
    # Moves could be anyone's, and whoever gives the cards may have arranged them.
    attempt.practice = bool(history.entries) or not history.deal or way in _ALWAYS_PRACTICE
    if way not in _RECORDS:
        attempt.challenge, attempt.grade = offered.challenge, offered.grade
        attempt.timed &= not is_goal(attempt.challenge)  # A score to reach is one without time.
    if attempt.practice:
        attempt.exercise = way is WayIn.EXERCISE or (way is WayIn.RESTART and offered.exercise)
    elif way is WayIn.RESTART:
        attempt.repeat, attempt.cumulative = offered.repeat, offered.cumulative
    else:
        is_opened = way in (WayIn.OPENED, WayIn.DOUBLE_CLICK)
        attempt.repeat = is_opened or way is WayIn.NUMBER
        attempt.cumulative = options.cumulative and not (is_opened or attempt.challenge)
    return attempt


def _owner(record: Attempt, unfinished: Sequence[Attempt]) -> Attempt | None:
    """The player's unfinished game that this is a record of, perhaps at an earlier move."""
    owners = [own for own in unfinished if _is_record_of(record, own)]
    return min(owners, key=lambda own: (own.id != record.id, own.practice), default=None)


def _is_record_of(record: Attempt, own: Attempt) -> bool:
    theirs, ours = record.history, own.history
    if record.id == own.id and ours.rules.only_adds_moves_to(theirs.rules):
        theirs = theirs.under(ours.rules)  # It may have been saved before a rule was relaxed.
    if (theirs.rules, theirs.deal, theirs.opening) != (ours.rules, ours.deal, ours.opening):
        return False
    if theirs.moves != ours.all_moves[: theirs.move_count]:
        return False
    if record.id == own.id:
        return True
    # A friend's try may begin as the player's did. That must not take the player's moves back.
    return bool(theirs.moves) and (not record.id or theirs.move_count == ours.move_count)
