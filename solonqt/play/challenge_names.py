"""Names for the day's deals, goals and puzzle, and for the mysteries, as they are stored."""

import re
from datetime import date
from typing import NamedTuple

_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_NAME = re.compile(
    rf"daily {_DAY}|goal {_DAY} (easy|medium|hard)|(mystery|extra) [0-9]{{4}}-[0-9]{{2}} [0-9]"
)


class Envelope(NamedTuple):
    """One of a month's two mysteries."""

    year: int
    month: int
    extra: bool = False


class MysteryDeal(NamedTuple):
    year: int
    month: int
    stage: int  # From 1.
    extra: bool

    @property
    def envelope(self) -> Envelope:
        return Envelope(self.year, self.month, self.extra)


def daily(day: date) -> str:
    return f"daily {day.isoformat()}"


def goal(day: date, grade: str) -> str:
    return f"goal {day.isoformat()} {grade}"


def puzzle(day: date) -> str:
    """Only the history has this name. A puzzle is practice, and its record names no challenge."""
    return f"puzzle {day.isoformat()}"


def mystery(year: int, month: int, stage: int, extra: bool = False) -> str:
    """`stage` counts from 1."""
    return f"{'extra' if extra else 'mystery'} {year:04}-{month:02} {stage}"


def is_goal(challenge: str) -> bool:
    return challenge.startswith("goal ")


def day_of(challenge: str) -> date | None:
    """The day of a Daily Deal, a goal or a puzzle."""
    kind, _, rest = challenge.partition(" ")
    try:
        return date.fromisoformat(rest[:10]) if kind in ("daily", "goal", "puzzle") else None
    except ValueError:
        return None


def mystery_of(challenge: str) -> MysteryDeal | None:
    if not (challenge.startswith(("mystery", "extra")) and is_challenge(challenge)):
        return None
    year, month, stage = map(int, re.findall("[0-9]+", challenge))
    is_month = year and 1 <= month <= 12
    return MysteryDeal(year, month, stage, challenge.startswith("extra")) if is_month else None


def is_challenge(text: str) -> bool:
    return _NAME.fullmatch(text) is not None
