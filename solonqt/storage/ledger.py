"""Counts each result exactly once.

A result is first appended to the history file, then added to the totals in QSettings, which
remember the last line that they include. After a kill between the two, or the loss of the
settings, the totals catch up from the history.
"""

from collections.abc import Iterable

from solonqt.play.attempt import Attempt
from solonqt.results.history_lines import (
    BankReset,
    ChallengeMet,
    Charge,
    Event,
    Line,
    Reset,
    Review,
    StoredMark,
)
from solonqt.results.result import Result
from solonqt.results.statistics import NewRecord, Statistics
from solonqt.storage.folder import Folder
from solonqt.storage.history_file import HistoryFile, known_result, number_of
from solonqt.storage.lookups import CountedAttempts
from solonqt.storage.settings import Settings

_KEY = "statistics/totals"


class Ledger:
    def __init__(self, folder: Folder, settings: Settings) -> None:
        self.history = HistoryFile(folder)
        self.path = self.history.path
        self.statistics = Statistics()
        self._folder = folder
        self._settings = settings
        self._loaded_ids: CountedAttempts | None = None
        try:
            if _KEY in settings:
                self.statistics = Statistics.from_data(settings.get(_KEY, {}))
        except ValueError:
            settings.report_damage()
            self._store_totals()
        end = self.history.end()
        if any(glance is None or number_of(glance) > self.statistics.through for glance in end):
            self.history.lines_after(self.statistics.through, self.statistics.apply)
            self._store_totals()

    def has_counted(self, attempt_id: str) -> bool:
        """For ever: neither a reset nor any number of later games changes it."""
        return bool(attempt_id) and attempt_id in self._counted

    def count(self, result: Result) -> frozenset[NewRecord]:
        """Returns the records that it sets."""
        if self.has_counted(result.id):
            return frozenset()
        records = self.statistics.games[result.game].records_set_by(result)
        self._enter(result)
        return records

    def charge(self, attempt: Attempt) -> None:
        """Pay for a cumulative Vegas deal that is thrown away unplayed. Any other is free."""
        rules, score = attempt.history.rules, attempt.score
        owing = attempt.cumulative and rules.scoring.in_dollars and not attempt.practice
        if owing and score is not None and not self.has_counted(attempt.id):
            self._enter(Charge(attempt.id, rules.name, score))

    def keep_accuracy(self, result: Result, percent: int, marks: Iterable[StoredMark] = ()) -> None:
        """A later review of the same game replaces it."""
        review = Review(result.id, result.ended, result.rules_key, percent, tuple(marks))
        if review not in self.statistics.games[result.game].overall.decision_reviews:
            self._enter(review)

    def meet_challenge(self, game: str, challenge: str) -> None:
        if challenge not in self.statistics.games[game].challenges_won:
            self._enter(ChallengeMet(game, challenge))

    def reset(self, game: str) -> None:
        """Clear a game's statistics. Its past games stay in the history."""
        self._enter(Reset(game))

    def reset_bank(self, game: str) -> None:
        """Clear a game's cumulative Vegas score alone."""
        self._enter(BankReset(game))

    def results(self) -> list[Result]:
        return self.history.results()

    def last_result(self) -> Result | None:
        return next(filter(None, map(known_result, reversed(self.history.end()))), None)

    def result_of(self, attempt_id: str) -> Result | None:
        if attempt_id not in self._counted:
            return None
        results = map(known_result, self.history.lines_with(f'"{attempt_id}"'))
        return next((each for each in results if each and each.id == attempt_id), None)

    def save(self) -> bool:
        """Whether every result is now on the disk, in the history or at least in the totals."""
        stored = self.history.save() or self._settings.save()
        if stored and self._loaded_ids:  # An id must never be there without its result.
            self._loaded_ids.save()
        return stored

    @property
    def _counted(self) -> CountedAttempts:
        if self._loaded_ids is None:
            games = self.statistics.games.values()
            latest = [each for game in games for each in game.recent_ids]
            self._loaded_ids = CountedAttempts(self._folder, self.history, latest)
        return self._loaded_ids

    def _enter(self, event: Event) -> None:
        if isinstance(event, Result | Charge):
            self._counted.add(event.id)
        line = Line(self.statistics.through + 1, event)
        self.history.append(line)
        self.statistics.apply(line)
        self._store_totals()
        self.save()

    def _store_totals(self) -> None:
        self._settings.set(_KEY, self.statistics.to_data())
