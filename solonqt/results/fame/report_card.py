"""What a Report Card says of a player."""

from typing import NamedTuple

from solonqt.games import GAMES
from solonqt.results.fame.wins import Month, Win, ranked, solved_mysteries
from solonqt.results.result import Result
from solonqt.results.statistics import Statistics


class Standing(NamedTuple):
    wins: int
    unaided: int
    best_time: int | None
    fewest_moves: int | None


class ReportCard:
    """Made from the history, so that resetting the statistics takes nothing from it."""

    def __init__(self, name: str, wins: list[Result], statistics: Statistics) -> None:
        self.name = name
        self.wins = wins
        # The best win of each deal, and so one for each word. The latest comes first.
        self.words = sorted(ranked(map(Win.of, wins)), key=lambda win: win.ended, reverse=True)
        self.mysteries = solved_mysteries(statistics.challenges_won)
        self.all_words: list[Month | Win] = [*self.mysteries, *self.words]
        by_game: dict[str, list[Result]] = {game: [] for game in GAMES}
        for win in wins:
            by_game[win.game].append(win)
        self.standings = {game: _standing(won) for game, won in by_game.items()}


def _standing(wins: list[Result]) -> Standing:
    return Standing(
        wins=len(wins),
        unaided=sum(not win.aids for win in wins),
        best_time=min((win.seconds for win in wins), default=None),
        fewest_moves=min((win.moves for win in wins), default=None),
    )
