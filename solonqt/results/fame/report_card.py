"""What a Report Card says of a player."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from solonqt.games import GAMES
from solonqt.results.awards import Award
from solonqt.results.daily import daily_standing
from solonqt.results.wins import Order, Win, solved_mysteries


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
        self.awards: list[Award] = []
        self.wins: list[Win] = []
        self.standings = dict.fromkeys(GAMES, Standing())
        self._best: dict[tuple[str, str, int], Win] = {}

    def add(self, wins: Iterable[Win]) -> None:
        for win in wins:
            game = win.rules.name
            self.wins.append(win)
            self.standings[game] = self.standings[game].plus(win)
            if (rival := self._best.setdefault(win.place, win)) is not win:
                self._best[win.place] = min(rival, win, key=Order.FASTEST.merit)

    def words(self) -> list[Win]:
        """The best win of each deal, the latest first."""
        return sorted(self._best.values(), key=lambda win: win.ended, reverse=True)
