"""The streak and the months' medals. A day is won by any of its deals, goals or its puzzle."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from solonqt.play.challenge_names import day_of

Month = tuple[int, int]  # Year, month.


class Medal(IntEnum):
    """Its value is the number of days that a month needs for it."""

    BRONZE = 10
    SILVER = 18
    GOLD = 25


class DailyStanding(NamedTuple):
    days: frozenset[date]
    streak: int  # Days in a row up to today, or up to yesterday while today's is still open.
    best_streak: int
    months: Counter[Month]  # The days won in each.

    def medal(self, month: Month) -> Medal | None:
        return max((medal for medal in Medal if self.months[month] >= medal), default=None)

    @property
    def medals(self) -> list[tuple[Month, Medal]]:
        """The latest first."""
        months = sorted(self.months, reverse=True)
        return [(month, medal) for month in months if (medal := self.medal(month))]

    @property
    def full_months(self) -> list[Month]:
        """The latest first. Each has a trophy."""
        return [month for month, _ in self.medals if self.months[month] == monthrange(*month)[1]]


def daily_standing(challenges_won: Iterable[str], today: date) -> DailyStanding:
    days = frozenset(filter(None, map(day_of, challenges_won)))
    runs: dict[int, int] = {}  # The days in a row that end on each day.
    for number in sorted(day.toordinal() for day in days):
        runs[number] = runs.get(number - 1, 0) + 1
    streak = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    months = Counter((day.year, day.month) for day in days)
    return DailyStanding(days, streak, max(runs.values(), default=0), months)
