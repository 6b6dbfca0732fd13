"""Names for the Daily Deal and the Monthly Mystery, as records and statistics store them."""

import re
from datetime import date

_NAME = re.compile(r"daily [0-9]{4}-[0-9]{2}-[0-9]{2}|mystery [0-9]{4}-[0-9]{2} [0-9]")


def daily(day: date) -> str:
    return f"daily {day.isoformat()}"


def mystery(year: int, month: int, stage: int) -> str:
    """`stage` counts from 1."""
    return f"mystery {year:04}-{month:02} {stage}"


def mystery_of(challenge: str) -> tuple[int, int, int] | None:
    """The year, month and stage, if `challenge` is a deal of a Monthly Mystery."""
    if not (is_challenge(challenge) and challenge.startswith("mystery")):
        return None
    year, month, stage = map(int, re.findall("[0-9]+", challenge))
    return (year, month, stage) if year and 1 <= month <= 12 else None


def is_challenge(text: str) -> bool:
    return _NAME.fullmatch(text) is not None
