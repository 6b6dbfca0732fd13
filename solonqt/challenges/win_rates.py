"""How often each game can be won, and how often the fair coach wins it, as measured.

packaging/generators/measure_win_rates.py writes the counts.
"""

import json
from functools import cache
from typing import NamedTuple

from solonqt.challenges.deal_lists import DEALS
from solonqt.core.rules import Rules

FILE = DEALS / "win-rates.json"


class WinRates(NamedTuple):
    """Shares of all deals, from 0 to 1. What was not measured is None."""

    winnable: float | None  # Proved so, with every card seen.
    undecided: float | None  # By the solver. As many more may be winnable.
    coach: float | None  # Won by the fair coach, with no undo.

    @property
    def is_seldom_winnable(self) -> bool:
        """Whether under a third of the deals that were decided can be won."""
        return self.winnable is not None and 3 * self.winnable < 1 - (self.undecided or 0)


def win_rates(rules: Rules) -> WinRates:
    found = counts().get(rules.play_key, {})

    def share(part: str, whole: str) -> float | None:
        return found[part] / found[whole] if whole in found else None

    return WinRates(
        share("winnable", "solved"),
        share("undecided", "solved"),
        share("coach_won", "coach_played"),
    )


@cache
def counts() -> dict[str, dict[str, int]]:
    """Of deals, by the rules' `play_key`."""
    found: dict[str, dict[str, int]] = json.loads(FILE.read_bytes())
    return found
