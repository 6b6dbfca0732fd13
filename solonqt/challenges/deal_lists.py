"""The shipped winnable deals: graded, daily and the Monthly Mystery.

Every file under resources/deals/ is lines of `label: numbers`. See docs/deals.md.
"""

from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.paths import RESOURCES
from solonqt.play import challenge_names

FIRST_DAY = date(2026, 12, 1)
DEALS = RESOURCES / "deals"
MYSTERY_FILE = DEALS / "mystery.txt"
EXTRA_MYSTERY_FILE = DEALS / "mystery-extra.txt"
CUTOFFS_LABEL = "cutoffs"
# A new game goes at the end. Its daily rules never change, so write out any that are not defaults.
_DAILY_RULES = ("klondike draw=3", "canfield draw=3", "freecell", "spider", "pyramid", "tripeaks")


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Cutoffs(NamedTuple):
    """The least ease that a deal of each grade has."""

    medium: int
    easy: int

    def grade(self, ease: int) -> Grade:
        if ease >= self.easy:
            return Grade.EASY
        return Grade.MEDIUM if ease >= self.medium else Grade.HARD


class Mystery(NamedTuple):
    rules: Rules
    deals: tuple[int, ...]  # Easiest first.


def graded_deals(rules: Rules, grade: Grade) -> list[int]:
    """Winnable deals of this grade; none for a game that has no list."""
    return list(_graded(rules).get(grade, ()))


def grade_cutoffs(rules: Rules) -> Cutoffs | None:
    """Where the grades of these rules' list divide."""
    numbers = _graded(rules).get(CUTOFFS_LABEL)
    return Cutoffs(*numbers) if numbers else None


def daily_rules() -> list[Rules]:
    return [rules_from_key(key) for key in _DAILY_RULES]


def daily_deal(rules: Rules, day: date) -> int:
    """Raises ValueError unless `rules` play like one of `daily_rules`."""
    if all(rules.play_key != daily.play_key for daily in daily_rules()):
        raise ValueError(f"there is no daily deal for {rules.play_key}")
    deals = _daily(daily_file(rules))
    return deals[(day - FIRST_DAY).days % len(deals)]


def mystery(year: int, month: int, extra: bool = False) -> Mystery:
    months = _read(EXTRA_MYSTERY_FILE if extra else MYSTERY_FILE)
    key, deals = months[(12 * (year - FIRST_DAY.year) + month - FIRST_DAY.month) % len(months)]
    return Mystery(rules_from_key(key), deals)


def mystery_stages(year: int, month: int, extra: bool = False) -> list[str]:
    """The challenge's name for each of the month's deals."""
    count = len(mystery(year, month, extra).deals)
    return [challenge_names.mystery(year, month, stage, extra) for stage in range(1, count + 1)]


def listed_deals(rules: Rules) -> list[int]:
    """Every deal that some list has for these rules. An extra mystery's are graded ones."""
    deals = {deal for grade in Grade for deal in graded_deals(rules, grade)}
    if any(rules.play_key == daily.play_key for daily in daily_rules()):
        deals.update(_daily(daily_file(rules)))
    deals.update(deal for key, run in _read(MYSTERY_FILE) if key == rules.play_key for deal in run)
    return sorted(deals)


def file_name(rules: Rules) -> str:
    """An option that a game gains later is left out of its key at its default, and so of this."""
    return rules.play_key.replace(" ", "_").replace("=", "-") + ".txt"


def graded_file(rules: Rules) -> Path:
    return DEALS / "graded" / file_name(rules)


def daily_file(rules: Rules) -> Path:
    return DEALS / f"daily-{rules.name}.txt"


def without_house_rules(rules: Rules) -> Rules:
    """A house rule only adds moves, so a deal that is winnable without it is winnable with it."""
    return type(rules)({k: "no" if value == "yes" else value for k, value in rules.values.items()})


def _graded(rules: Rules) -> dict[str, tuple[int, ...]]:
    for path in (graded_file(rules), graded_file(without_house_rules(rules))):
        if path.is_file():
            return dict(_read(path))
    return {}


@cache
def _daily(path: Path) -> list[int]:
    return [deal for _month, deals in _read(path) for deal in deals]


@cache
def _read(path: Path) -> list[tuple[str, tuple[int, ...]]]:
    rows = (line.split(":") for line in path.read_text(encoding="utf-8").splitlines())
    return [(label, tuple(map(int, numbers.split()))) for label, numbers in rows]
