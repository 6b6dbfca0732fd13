"""What a Report Card says of a player."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from solonqt.games import GAMES
from solonqt.results.daily import daily_standing
from solonqt.results.wins import Month, Order, Win, solved_mysteries
from solonqt.results.work import Work, batches


class Standing(NamedTuple):
    wins: int = 0
    unaided: int = 0
    best_time: int | None = None
    fewest_moves: int | None = None

    def plus(self, win: Win) -> "Standing":
        return Standing(
            self.wins + 1,
            self.unaided + (not win.aids),
            win.seconds if self.best_time is None else min(self.best_time, win.seconds),
            win.moves if self.fewest_moves is None else min(self.fewest_moves, win.moves),
        )


class ReportCard:
    """Made from the history, so that resetting the statistics takes nothing from it."""

    def __init__(self, name: str, challenges_won: Sequence[str], today: date) -> None:
        self.name = name
        self.today = today
        self.mysteries = solved_mysteries(challenges_won)
        self.daily = daily_standing(challenges_won, today)
        self.wins: list[Win] = []
        self.words: list[Win] = []  # The best win of each deal, the latest first.
        self.standings = dict.fromkeys(GAMES, Standing())

    @property
    def all_words(self) -> list[Month | Win]:
        return [*self.mysteries, *self.words]

    def take(self, wins: list[Win]) -> Work[None]:
        standings = dict.fromkeys(GAMES, Standing())
        best: dict[tuple[str, str, int], Win] = {}
        for batch in batches(wins):
            for win in batch:
                game = win.rules.name
                standings[game] = standings[game].plus(win)
                if (rival := best.setdefault(win.place, win)) is not win:
                    best[win.place] = min(rival, win, key=Order.FASTEST.merit)
            yield
        self.wins, self.standings = wins, standings
        self.words = sorted(best.values(), key=lambda win: win.ended, reverse=True)
