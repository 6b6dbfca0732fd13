"""Counts what the awards ask for, from the history's lines. No reset takes anything away."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from enum import StrEnum
from typing import Any

from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.play.attempt import Aid
from solonqt.results.daily import daily_standing
from solonqt.results.history_lines import Event, OldAccuracy, Review
from solonqt.results.result import Result, is_known
from solonqt.results.wins import solved_mysteries

FLAWLESS_ACCURACY = 80  # A game that is given up at once has no mistake either.


class Feat(StrEnum):
    WINS = "wins"
    BEST_STREAK = "best-streak"
    UNAIDED_WINS = "unaided-wins"
    COMEBACKS = "comebacks"
    GAMES = "games"
    FAMILIES = "families"
    DRAW_THREE_WINS = "draw-three-wins"
    QUICK_KLONDIKES = "quick-klondikes"
    VEGAS_PROFITS = "vegas-profits"
    CANFIELD_WINS = "canfield-wins"
    UNAIDED_FREECELLS = "unaided-freecells"
    TWO_SUIT_SPIDERS = "two-suit-spiders"
    FOUR_SUIT_SPIDERS = "four-suit-spiders"
    LOW_HOLES = "low-holes"
    FORTY_THIEVES_WINS = "forty-thieves-wins"
    REVIEWS = "reviews"
    FLAWLESS_REVIEWS = "flawless-reviews"
    DAILY_DEALS = "daily-deals"
    DEALS_IN_A_DAY = "deals-in-a-day"
    GOALS = "goals"
    GOALS_IN_A_DAY = "goals-in-a-day"
    DAILY_PUZZLES = "daily-puzzles"
    DAYS_IN_A_ROW = "days-in-a-row"
    DAYS_IN_A_MONTH = "days-in-a-month"
    MYSTERIES = "mysteries"
    EXTRA_MYSTERIES = "extra-mysteries"


def _spider_suits(win: Result) -> int:
    return int(win.rules.values["suits"]) if win.game == "spider" else 0


_KINDS_OF_WIN: dict[Feat, Callable[[Result], bool]] = {
    Feat.WINS: lambda win: True,
    Feat.UNAIDED_WINS: lambda win: not win.aids,
    Feat.DRAW_THREE_WINS: lambda win: win.game == "klondike" and win.rules.draw == 3,
    Feat.QUICK_KLONDIKES: lambda win: win.game == "klondike" and 0 < win.seconds < 180,
    Feat.CANFIELD_WINS: lambda win: win.game == "canfield",
    Feat.UNAIDED_FREECELLS: lambda win: win.game == "freecell" and not win.aids,
    Feat.TWO_SUIT_SPIDERS: lambda win: _spider_suits(win) >= 2,
    Feat.FOUR_SUIT_SPIDERS: lambda win: _spider_suits(win) == 4,
    Feat.LOW_HOLES: lambda win: win.game == "golf" and (win.score or 0) <= -3,
    Feat.FORTY_THIEVES_WINS: lambda win: win.game == "forty-thieves",
}


class Feats:
    """They stay small however many games are played."""

    def __init__(self) -> None:
        self.through = 0  # The last line of the history that they include.
        self._counts = Counter[str]()
        self._streaks: dict[str, int] = {}  # Of every game that was ever won: its wins in a row.
        self._lost_deals: dict[str, int] = {}  # Of each game whose latest result is a loss.

    def add(self, event: Event | None) -> None:
        match event:
            case Result() if is_known(event.rules_key):
                self._add_result(event)
            case Review():
                is_clean = all(each.mark == "inaccuracy" for each in event.marks)
                self._add_review(is_flawless=is_clean and event.percent >= FLAWLESS_ACCURACY)
            case OldAccuracy():
                self._add_review(is_flawless=False)  # It does not say what was marked.

    def counts(self, challenges_won: Iterable[str]) -> Counter[str]:
        """How much has been done of each `Feat`."""
        games = [GAMES[game] for game in self._streaks if game in GAMES]
        counts = self._counts + Counter(_of_challenges(list(challenges_won)))
        counts[Feat.GAMES], counts[Feat.FAMILIES] = len(games), len({game.family for game in games})
        return counts

    def to_data(self) -> dict[str, Any]:
        tables = {"counts": self._counts, "streaks": self._streaks, "lost-deals": self._lost_deals}
        return {"through": self.through, **tables}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Feats":
        """If the data is damaged, they start again from the history's first line."""
        feats = cls()
        try:
            feats.through = int(data["through"])
            counts, feats._streaks, feats._lost_deals = (
                {key: int(number) for key, number in data[table].items()}
                for table in ("counts", "streaks", "lost-deals")
            )
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            return cls()
        feats._counts.update(counts)
        return feats

    def _add_result(self, result: Result) -> None:
        counts, game = self._counts, result.game
        is_players_score = Aid.COACH_FINISHED not in result.aids
        if is_players_score and result.rules.scoring.in_dollars and (result.score or 0) > 0:
            counts[Feat.VEGAS_PROFITS] += 1
        if result.won:
            counts.update(feat for feat, fits in _KINDS_OF_WIN.items() if fits(result))
            self._streaks.setdefault(game, 0)
        if not result.is_tallied:
            return
        if result.won:
            counts[Feat.COMEBACKS] += self._lost_deals.pop(game, None) == result.deal
            self._streaks[game] += 1
            counts[Feat.BEST_STREAK] = max(counts[Feat.BEST_STREAK], self._streaks[game])
        else:
            self._lost_deals[game] = result.deal
            if game in self._streaks:
                self._streaks[game] = 0

    def _add_review(self, *, is_flawless: bool) -> None:
        self._counts[Feat.REVIEWS] += 1
        self._counts[Feat.FLAWLESS_REVIEWS] += is_flawless


def _of_challenges(won: list[str]) -> dict[str, int]:
    def by_day(kind: str) -> Counter[date]:
        names = (name for name in won if name.startswith(kind))
        return Counter(filter(None, map(challenge_names.day_of, names)))

    deals, goals = by_day("daily"), by_day("goal")
    standing, mysteries = daily_standing(won, date.min), solved_mysteries(won)
    return {
        Feat.DAILY_DEALS: deals.total(),
        Feat.DEALS_IN_A_DAY: max(deals.values(), default=0),
        Feat.GOALS: goals.total(),
        Feat.GOALS_IN_A_DAY: max(goals.values(), default=0),
        Feat.DAILY_PUZZLES: by_day("puzzle").total(),
        Feat.DAYS_IN_A_ROW: standing.best_streak,
        Feat.DAYS_IN_A_MONTH: max(standing.months.values(), default=0),
        Feat.MYSTERIES: sum(not envelope.extra for envelope in mysteries),
        Feat.EXTRA_MYSTERIES: sum(envelope.extra for envelope in mysteries),
    }
