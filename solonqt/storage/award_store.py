"""The player's awards. Their counts are kept in the settings, and catch up from the history."""

from solonqt.results.awards import Award, AwardProgress, progress_of_awards
from solonqt.results.feats import Feats
from solonqt.storage.history_file import Glance, event_of, number_of
from solonqt.storage.profile import Profile
from solonqt.storage.slices import Work

_FEATS, _SHOWN = "awards/feats", "awards/shown"
_BLOCKS_AT_ONCE = 3  # Of the history: about a thousand games.


class AwardStore:
    def __init__(self, profile: Profile) -> None:
        self._settings, self._ledger = profile.settings, profile.ledger

    def progress(self) -> Work[list[AwardProgress]]:
        """Only the first time does it read the whole history."""
        statistics, history = self._ledger.statistics, self._ledger.history
        feats = Feats.from_data(self._settings.get(_FEATS, {}))
        if feats.through > statistics.through:  # The history is another than the one counted.
            feats = Feats()

        def take(offset: int, glance: Glance) -> None:
            if number_of(glance) > feats.through:
                feats.through = number_of(glance)
                feats.add(event_of(glance))

        if feats.through < statistics.through:
            end = list(filter(None, history.end()))
            if end and number_of(end[0]) <= feats.through + 1:
                for glance in end:
                    take(0, glance)
            else:
                yield from history.collect(take)
            self._settings.set(_FEATS, feats.to_data())
        return progress_of_awards(feats.counts(statistics.challenges_won))

    def take_new(self) -> list[Award]:
        """Those that the player has not been shown yet. None while a long history is unread."""
        work = self.progress()
        try:
            for _ in range(_BLOCKS_AT_ONCE):
                next(work)
        except StopIteration as end:
            return self.mark_shown(end.value)
        work.close()
        return []

    def mark_shown(self, progress: list[AwardProgress]) -> list[Award]:
        """Returns those that are new."""
        shown: list[str] = self._settings.get(_SHOWN, [])
        new = [each.award for each in progress if each.is_earned and each.award.name not in shown]
        if new:
            self._settings.set(_SHOWN, [*shown, *(award.name for award in new)])
        return new
