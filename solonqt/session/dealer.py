"""Supplies deal numbers: any deal, or a winnable one of a grade, always at once.

The next winnable deal is found in the background. Until it is ready, a shipped list serves.
"""

import random

from solonqt.core.rules import Rules
from solonqt.core.shuffle import LAST_DEAL, random_deal
from solonqt.session.coach_client import CoachClient
from solonqt.storage.preferences import Preferences

_SEARCH_SECONDS = 20.0


class Dealer:
    def __init__(self, preferences: Preferences, coach: CoachClient) -> None:
        self._preferences = preferences
        self._coach = coach
        self._wanted: tuple[Rules, str] | None = None
        self._used: set[int] = set()

    def next_deal(self, rules: Rules, grade: str) -> tuple[int, str]:
        """The number, and the grade that it is known to have."""
        if not grade:
            return random_deal(), ""
        from solonqt.challenges.deal_lists import Grade, graded_deals  # Not needed at start-up.

        if grade not in tuple(Grade):
            return random_deal(), ""
        self._wanted = (rules, Grade(grade))
        found = dict(self._preferences.found_deals)
        deal = found.pop(f"{rules.play_key} {grade}", None)
        self._preferences.found_deals = found
        if not (isinstance(deal, int) and 1 <= deal <= LAST_DEAL):
            listed = graded_deals(rules, Grade(grade))
            if not listed:
                return random_deal(), ""
            deal = random.choice([each for each in listed if each not in self._used] or listed)
        self._used.add(deal)
        return deal, grade

    def restock(self) -> None:
        """Call when the coach has nothing better to do."""
        if self._wanted and not self._coach.busy:
            rules, grade = self._wanted

            def keep(deal: int | None) -> None:
                self._wanted = None
                if deal:
                    found = self._preferences.found_deals
                    self._preferences.found_deals = {**found, f"{rules.play_key} {grade}": deal}

            self._coach.submit("find_deal", (rules, grade, _SEARCH_SECONDS), keep)
