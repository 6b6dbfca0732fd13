"""What a day offers, and which of it comes next."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from solonqt.challenges.deal_lists import FIRST_DAY, Grade, daily_deal, daily_rules
from solonqt.challenges.goals import goal_of_day
from solonqt.coach.training.library import puzzle_of_day
from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.results.statistics import Statistics


class Challenge(NamedTuple):
    rules: Rules
    deal: int  # 0 for a puzzle.
    name: str

    def is_done(self, statistics: Statistics) -> bool:
        return self.name in statistics.games[self.rules.name].challenges_won


def latest_day() -> date:
    """Today, unless the computer's clock is set before the lists begin."""
    return max(date.today(), FIRST_DAY)


def challenges_of(day: date) -> list[Challenge]:
    """The Daily Deals, the goals from easy to hard, and the puzzle."""
    name = challenge_names.daily(day)
    deals = [Challenge(rules, daily_deal(rules, day), name) for rules in daily_rules()]
    goals = [Challenge(*goal_of_day(day, g)[:2], challenge_names.goal(day, g)) for g in Grade]
    return [*deals, *goals, Challenge(puzzle_of_day(day).rules, 0, challenge_names.puzzle(day))]


def done_by_day(statistics: Statistics) -> Counter[date]:
    return Counter(filter(None, map(challenge_names.day_of, statistics.challenges_won)))


def next_challenge(
    statistics: Statistics, day: date, after: tuple[str, str] | None = None
) -> Challenge | None:
    """The day's first that is not done, going round from the one of that game and name."""
    challenges = challenges_of(day)
    places = {(each.rules.name, each.name): place for place, each in enumerate(challenges, 1)}
    start = places.get(after, 0) if after else 0
    in_turn = challenges[start:] + challenges[:start]
    return next((each for each in in_turn if not each.is_done(statistics)), None)
