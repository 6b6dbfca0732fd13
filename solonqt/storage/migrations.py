"""Brings what earlier releases stored up to this format. docs/stored-data.md lists the formats.

Each file shows its own age and is converted when it is read, so a kill half way does no harm.
"""

import json
from collections.abc import Iterable
from contextlib import suppress

from solonqt.play.attempt import Aid, Attempt
from solonqt.results.history_lines import Event, OldAccuracy, Review
from solonqt.results.result import Result
from solonqt.storage.history_file import HistoryFile

FORMAT = 3
DealAids = tuple[str, int, set[str]]


def upgrade_settings(values: dict[str, str]) -> None:
    """For formats 1 and 2. The values are JSON text, and damage is left for their readers."""
    if last_game := values.pop("player/last-game", ""):
        values["player/recent-games"] = f"[{last_game}]"
    with suppress(AttributeError, KeyError, TypeError):
        totals = json.loads(values["statistics/totals"])
        for game in totals["games"].values():
            game.setdefault("round_coached", False)
        values["statistics/totals"] = json.dumps(totals, separators=(",", ":"))


def upgrade_save(attempt: Attempt) -> None:
    """Formats 1 and 2 do not say whose the moves of a practice game are, so it is kept."""
    attempt.played = attempt.practice and bool(attempt.history.entries)


def aids_by_deal(history: HistoryFile, saved: Iterable[Attempt]) -> list[DealAids]:
    """Each game and deal number on which the profile shows an aid, with those aids.

    Format 1 has aids only in its saves and results, and format 2 leaves out a won game's review.
    """
    reviews = Review, OldAccuracy
    reviewed = set(history.pick(lambda each: each.id if isinstance(each, reviews) else None))

    def aided(event: Event) -> DealAids | None:
        if not isinstance(event, Result):
            return None
        aids = {*event.aids, Aid.REVIEW} if event.id in reviewed else {*event.aids}
        return (event.game, event.deal, aids) if aids - {Aid.UNDO} else None

    return [*history.pick(aided), *((each.game, each.history.deal, each.aids) for each in saved)]
