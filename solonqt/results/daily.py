"""The Daily Deal's streak and trophies. A day is won by winning any game's deal of that day."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple


class DailyStanding(NamedTuple):
    days: frozenset[date]
    streak: int  # Days in a row up to today, or up to yesterday while today's is still open.
    best_streak: int
    full_months: list[tuple[int, int]]  # Year and month, latest first. Each is a trophy.


def daily_standing(challenges_won: Iterable[str], today: date) -> DailyStanding:
    from calendar import monthrange  # Not needed at start-up.

    days = set()
    for challenge in challenges_won:
        if challenge.startswith("daily "):
            with suppress(ValueError):
                days.add(date.fromisoformat(challenge.removeprefix("daily ")))
    runs: dict[int, int] = {}  # The days in a row that end on each day.
    for number in sorted(day.toordinal() for day in days):
        runs[number] = runs.get(number - 1, 0) + 1
    streak = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    months = Counter((day.year, day.month) for day in days)
    full = [month for month, count in months.items() if count == monthrange(*month)[1]]
    best = max(runs.values(), default=0)
    return DailyStanding(frozenset(days), streak, best, sorted(full, reverse=True))
