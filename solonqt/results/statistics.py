"""Running totals of results. They stay small however many games are played."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from solonqt.games import GAMES, rules_from_key
from solonqt.results.result import Line, Reset, Result

_TREND_POINTS = 120
_RECENT_IDS = 8


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    aided_wins: int = 0
    streak: int = 0  # Wins in a row, or minus the losses in a row.
    best_streak: int = 0
    worst_streak: int = 0
    best_time: int | None = None
    fewest_moves: int | None = None
    high_score: int | None = None  # The lowest, where lower is better.
    vegas_total: int = 0
    trend: list[tuple[str, int, int]] = field(default_factory=list)  # Day, played, won.
    trend_step: int = 1

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def add(self, result: Result) -> None:
        scoring = result.rules.scoring
        self.played += 1
        if result.won:
            self.won += 1
            self.aided_wins += bool(result.aids)
            self.streak = max(self.streak, 0) + 1
            self.best_time = _least(self.best_time, result.seconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)
        else:
            self.streak = min(self.streak, 0) - 1
        self.best_streak = max(self.best_streak, self.streak)
        self.worst_streak = max(self.worst_streak, -self.streak)
        if result.score is not None:
            best = min if scoring.lower_is_better else max
            known = result.score if self.high_score is None else self.high_score
            self.high_score = best(known, result.score)
            self.vegas_total += result.score if scoring.in_dollars else 0
        self._extend_trend(result.ended[:10])

    def _extend_trend(self, day: str) -> None:
        """Keep evenly spaced points and the latest, thinning them as the games add up."""
        if self.trend and self.trend[-1][1] % self.trend_step:
            self.trend.pop()
        if len(self.trend) >= _TREND_POINTS:
            self.trend_step *= 2
            self.trend = [point for point in self.trend if point[1] % self.trend_step == 0]
        self.trend.append((day, self.played, self.won))


@dataclass
class GameStatistics:
    overall: Tally = field(default_factory=Tally)
    by_rules: dict[str, Tally] = field(default_factory=dict)  # By Rules.key.
    bank: int = 0  # The cumulative Vegas score.
    scorecard: list[int] = field(default_factory=list)  # The holes of the latest round.
    best_round: int | None = None
    # These two outlive a reset.
    challenges_won: list[str] = field(default_factory=list)
    recent_ids: list[str] = field(default_factory=list)

    def add(self, result: Result) -> None:
        self.overall.add(result)
        self.by_rules.setdefault(result.rules_key, Tally()).add(result)
        self.recent_ids = [*self.recent_ids, result.id][-_RECENT_IDS:]
        if result.won and result.challenge and result.challenge not in self.challenges_won:
            self.challenges_won.append(result.challenge)
        if result.score is None:
            return
        if result.cumulative and result.rules.scoring.in_dollars:
            self.bank += result.score
        if holes := result.rules.scorecard_holes:
            self.scorecard = [
                *(self.scorecard if len(self.scorecard) < holes else []),
                result.score,
            ]
            if len(self.scorecard) == holes:
                self.best_round = _least(self.best_round, sum(self.scorecard))


class Statistics:
    def __init__(self) -> None:
        self.through = 0  # The last line of the history that these totals include.
        self.games = {name: GameStatistics() for name in GAMES}

    @property
    def challenges_won(self) -> list[str]:
        return [name for game in self.games.values() for name in game.challenges_won]

    def apply(self, line: Line) -> None:
        self.through = line.number
        event = line.event
        old = self.games.setdefault(event.game, GameStatistics())
        if isinstance(event, Reset):
            self.games[event.game] = GameStatistics(
                challenges_won=old.challenges_won, recent_ids=old.recent_ids
            )
        else:
            old.add(event)

    def to_data(self) -> dict[str, Any]:
        games = {name: asdict(game) for name, game in self.games.items() if game.recent_ids}
        return {"through": self.through, "games": games}

    @classmethod
    def from_data(cls, data: Any) -> "Statistics":
        """Raises ValueError if `data` is not what `to_data` gives."""
        statistics = cls()
        try:
            statistics.through = int(data["through"])
            for name, stored in data["games"].items():
                statistics.games[name] = _game(name, stored)
        except (AttributeError, KeyError, TypeError, OverflowError) as error:
            raise ValueError("damaged statistics") from error
        return statistics


def _game(name: str, stored: dict[str, Any]) -> GameStatistics:
    game = GameStatistics(**stored)
    game.overall = _tally(stored["overall"])
    game.by_rules = {key: _tally(tally) for key, tally in stored["by_rules"].items()}
    _check_types(game, GameStatistics())
    game.scorecard = [int(hole) for hole in game.scorecard]
    game.challenges_won = [str(challenge) for challenge in game.challenges_won]
    if name not in GAMES or any(rules_from_key(key).name != name for key in game.by_rules):
        raise ValueError("totals of unknown rules")
    return game


def _tally(stored: dict[str, Any]) -> Tally:
    tally = Tally(**stored)
    _check_types(tally, Tally())
    tally.trend = [(str(day), int(played), int(won)) for day, played, won in tally.trend]
    if tally.trend_step < 1 or not 0 <= tally.won <= tally.played:
        raise ValueError("impossible totals")
    return tally


def _check_types(loaded: Tally | GameStatistics, defaults: Tally | GameStatistics) -> None:
    for name in (each.name for each in fields(loaded)):
        default = getattr(defaults, name)
        if not isinstance(getattr(loaded, name), int | None if default is None else type(default)):
            raise TypeError(name)


def _least(known: int | None, new: int) -> int:
    return new if known is None else min(known, new)
