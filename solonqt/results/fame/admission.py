"""Judges the wins that a Report Card claims. Only the moves are taken as proof."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

from solonqt.challenges import deal_lists
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.play import challenge_names
from solonqt.play.attempt import Attempt
from solonqt.records import RecordError, read_record
from solonqt.results.result import Result
from solonqt.results.wins import Win


class DuplicateFilter:
    """Lets each win in once."""

    def __init__(self, known: Iterable[Win] = ()) -> None:
        self._seen: set[str] = set()
        self.know(known)

    def know(self, wins: Iterable[Win]) -> None:
        self._seen.update(mark for win in wins for mark in _marks(win))

    def is_new(self, win: Win) -> bool:
        """True only the first time that it is asked."""
        marks = _marks(win)
        new = self._seen.isdisjoint(marks)
        if new:
            self._seen.update(marks)
        return new


def replay_claim(player: str, claim: object) -> Win | Phrase:
    """The win, or why it is refused."""
    if not isinstance(claim, dict) or not isinstance(claim.get("record"), str):
        return Phrase(QT_TRANSLATE_NOOP("Report Card errors", "it has no record of the moves"))
    try:
        ended = datetime.fromisoformat(claim["ended"]).replace(tzinfo=None)
    except (KeyError, TypeError, ValueError):
        return Phrase(QT_TRANSLATE_NOOP("Report Card errors", "it has no date that can be read"))
    try:
        attempt = read_record(claim["record"]).attempt
    except RecordError as error:
        cause = QT_TRANSLATE_NOOP("Report Card errors", "its record does not replay: {reason}")
        return Phrase(cause, reason=error.phrase)
    if not attempt.history.won:
        return Phrase(QT_TRANSLATE_NOOP("Report Card errors", "its moves do not win the game"))
    if not attempt.players_win:
        return Phrase(QT_TRANSLATE_NOOP("Report Card errors", "the coach finished the game"))
    if attempt.practice:
        return Phrase(QT_TRANSLATE_NOOP("Report Card errors", "it was a practice game"))
    if not _is_the_mystery_it_names(attempt):
        attempt.challenge = ""
    win = Win.of(Result.of(attempt, ended), player)
    return win._replace(fingerprint=_fingerprint(player, attempt))


def _is_the_mystery_it_names(attempt: Attempt) -> bool:
    named = challenge_names.mystery_of(attempt.challenge)
    if not named:
        return False
    rules, deals = deal_lists.mystery(*named.envelope)
    history, stage = attempt.history, named.stage
    return rules.play_key == history.rules.play_key and deals[stage - 1 : stage] == (history.deal,)


def _fingerprint(player: str, attempt: Attempt) -> str:
    """It includes the player, since two people may find the same moves for one deal."""
    history = attempt.history
    parts = (player.casefold(), history.rules.play_key, history.deal, attempt.challenge)
    return sha256(" ".join(map(str, [*parts, *history.moves])).encode()).hexdigest()[:20]


def _marks(win: Win) -> set[str]:
    """The attempt's id finds a win again under another name; the fingerprint, under another id."""
    return {win.id, win.fingerprint} - {""}
