"""Running totals of results. They stay small however many games are played."""

from copy import copy, deepcopy
from enum import Enum, auto
from typing import Any

from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.results.history_lines import (
    BankReset,
    ChallengeMet,
    Charge,
    Line,
    OldAccuracy,
    Reset,
    Review,
)
from solonqt.results.result import Result, is_known

_TREND_POINTS = 120
_RECENT_IDS = 8
_REVIEWS = 100


class NewRecord(Enum):
    FIRST_WIN = auto()
    BEST_TIME = auto()
    FEWEST_MOVES = auto()
    HIGH_SCORE = auto()
    BEST_STREAK = auto()
    BEST_ROUND = auto()


class Tally:
    def __init__(self) -> None:
        self.played = 0
        self.won = 0
        self.aided_wins = 0
        self.streak = 0  # Wins in a row, or minus the losses in a row.
        self.best_streak = 0
        self.worst_streak = 0
        self.best_time: int | None = None
        self.fewest_moves: int | None = None
        self.high_score: int | None = None  # The lowest, where lower is better.
        self.vegas_total = 0
        self.trend: list[tuple[str, int, int]] = []  # Day, played, won.
        self.trend_step = 1
        self.decision_reviews: list[Review] = []  # In the order in which the games ended.
        self.old_accuracies: list[tuple[str, str, int]] = []  # Ended, id, per cent.
        self.unknown: dict[str, Any] = {}  # A later release's totals.

    @classmethod
    def sum_of(cls, tallies: list["Tally"]) -> "Tally":
        """The figures that can be added up or compared across games."""
        total = cls()
        for tally in tallies:
            total.played += tally.played
            total.won += tally.won
            total.best_streak = max(total.best_streak, tally.best_streak)
            total.decision_reviews += tally.decision_reviews
            total.old_accuracies += tally.old_accuracies
            if tally.best_time is not None:
                total.best_time = _least(total.best_time, tally.best_time)
        return total

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    @property
    def accuracy(self) -> float | None:
        """The mean of the latest reviewed games, in per cent."""
        return _mean([review.percent for review in self.decision_reviews])

    @property
    def old_accuracy(self) -> float | None:
        return _mean([percent for _, _, percent in self.old_accuracies])

    def add_review(self, review: Review | OldAccuracy) -> None:
        """It replaces one of the same kind and the same game."""
        if isinstance(review, Review):
            reviews = [*(each for each in self.decision_reviews if each.id != review.id), review]
            self.decision_reviews = sorted(reviews, key=lambda each: each.ended)[-_REVIEWS:]
        else:
            others = [each for each in self.old_accuracies if each[1] != review.id]
            figure = review.ended, review.id, review.percent
            self.old_accuracies = sorted([*others, figure])[-_REVIEWS:]

    def add(self, result: Result) -> None:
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
        if result.score is not None and is_known(result.rules_key):
            scoring = result.rules.scoring
            best = min if scoring.lower_is_better else max
            known = result.score if self.high_score is None else self.high_score
            if Aid.COACH_FINISHED not in result.aids:  # That score is the coach's.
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


class GameStatistics:
    def __init__(self) -> None:
        self.overall = Tally()
        self.by_rules: dict[str, Tally] = {}  # By Rules.key.
        self.bank = 0  # The cumulative Vegas score.
        self.scorecard: list[int] = []  # The holes of the latest round.
        self.best_round: int | None = None
        self.round_coached = False  # The coach finished a hole, so it cannot be the best round.
        # The rest outlive a reset.
        self.challenges_won: list[str] = []
        self.recent_ids: list[str] = []
        self.unknown: dict[str, Any] = {}

    @property
    def known_rules(self) -> dict[str, Tally]:
        """`by_rules`, without those of a later release."""
        return {key: tally for key, tally in self.by_rules.items() if is_known(key)}

    def add(self, result: Result) -> None:
        self._note_id(result.id)
        if not result.is_tallied:
            return
        self.overall.add(result)
        self.by_rules.setdefault(result.rules_key, Tally()).add(result)
        if result.won and result.challenge:
            self.add_challenge(result.challenge)
        if result.score is None or not is_known(result.rules_key):
            return
        if result.cumulative and result.rules.scoring.in_dollars:
            self.bank += result.score
        holes = result.rules.scorecard_holes
        if holes and not (result.challenge or result.repeat):
            self._add_hole(result.score, Aid.COACH_FINISHED in result.aids, holes)

    def records_set_by(self, result: Result) -> frozenset[NewRecord]:
        """Ask before adding it. Times, moves and scores are compared under the same rules."""
        old = self.by_rules.get(result.rules_key, Tally())
        after = copy(self)
        after.by_rules = {result.rules_key: old}
        after = deepcopy(after)
        after.add(result)
        new = after.by_rules[result.rules_key]
        figures = {
            NewRecord.BEST_TIME: (old.best_time, new.best_time),
            NewRecord.FEWEST_MOVES: (old.fewest_moves, new.fewest_moves),
            NewRecord.HIGH_SCORE: (old.high_score, new.high_score),
            NewRecord.BEST_STREAK: (self.overall.best_streak or None, after.overall.best_streak),
            NewRecord.BEST_ROUND: (self.best_round, after.best_round),
        }
        beaten = {record for record, (was, now) in figures.items() if was not in (None, now)}
        if after.overall.won and not self.overall.won:
            beaten.add(NewRecord.FIRST_WIN)
        return frozenset(beaten)

    def add_challenge(self, challenge: str) -> None:
        if challenge not in self.challenges_won:
            self.challenges_won.append(challenge)

    def charge(self, charge: Charge) -> None:
        self.bank += charge.dollars
        self._note_id(charge.id)

    def add_review(self, review: Review | OldAccuracy) -> None:
        self.overall.add_review(review)
        self.by_rules.setdefault(review.rules_key, Tally()).add_review(review)

    def after_reset(self) -> "GameStatistics":
        fresh = GameStatistics()
        fresh.challenges_won, fresh.recent_ids = self.challenges_won, self.recent_ids
        fresh.unknown = self.unknown
        return fresh

    def _add_hole(self, score: int, coached: bool, holes: int) -> None:
        if len(self.scorecard) >= holes:
            self.scorecard, self.round_coached = [], False
        self.scorecard = [*self.scorecard, score]
        self.round_coached |= coached
        if len(self.scorecard) == holes and not self.round_coached:
            self.best_round = _least(self.best_round, sum(self.scorecard))

    def _note_id(self, attempt_id: str) -> None:
        self.recent_ids = [*self.recent_ids, attempt_id][-_RECENT_IDS:]


class Statistics:
    def __init__(self) -> None:
        self.through = 0  # The last line of the history that these totals include.
        self.games = {name: GameStatistics() for name in GAMES}
        self._unknown: dict[str, Any] = {}

    @property
    def challenges_won(self) -> list[str]:
        return [name for game in self.games.values() for name in game.challenges_won]

    def apply(self, line: Line) -> None:
        self.through = line.number
        if (event := line.event) is None:
            return
        game = self.games.setdefault(event.game, GameStatistics())
        match event:
            case Result():
                game.add(event)
            case Charge():
                game.charge(event)
            case Review() | OldAccuracy():
                game.add_review(event)
            case ChallengeMet():
                game.add_challenge(event.challenge)
            case BankReset():
                game.bank = 0
            case Reset():
                self.games[event.game] = game.after_reset()

    def to_data(self) -> dict[str, Any]:
        blank = _game_data(GameStatistics())
        every = ((name, _game_data(game)) for name, game in self.games.items())
        games = {name: data for name, data in every if data != blank}
        return {**self._unknown, "through": self.through, "games": games}

    @classmethod
    def from_data(cls, data: Any) -> "Statistics":
        """Raises ValueError if `data` is not what `to_data` gives, in this or another release."""
        statistics = cls()
        try:
            statistics.through = int(data["through"])
            for name, stored in data["games"].items():
                statistics.games[name] = _game(stored)
            statistics._unknown = {key: data[key] for key in data.keys() - {"through", "games"}}
        except (AttributeError, KeyError, TypeError, OverflowError) as error:
            raise ValueError("damaged statistics") from error
        return statistics


def _game_data(game: GameStatistics) -> dict[str, Any]:
    by_rules = {key: _data(tally) for key, tally in game.by_rules.items()}
    return _data(game) | {"overall": _data(game.overall), "by_rules": by_rules}


def _data(totals: Tally | GameStatistics) -> dict[str, Any]:
    return totals.unknown | {key: value for key, value in vars(totals).items() if key != "unknown"}


def _game(stored: dict[str, Any]) -> GameStatistics:
    by_rules = {key: _tally(tally) for key, tally in stored["by_rules"].items()}
    game = GameStatistics()
    _fill(game, stored | {"overall": _tally(stored["overall"]), "by_rules": by_rules})
    game.scorecard = [int(hole) for hole in game.scorecard]
    game.challenges_won = [str(challenge) for challenge in game.challenges_won]
    game.recent_ids = [str(each) for each in game.recent_ids]
    return game


def _tally(stored: dict[str, Any]) -> Tally:
    tally = Tally()
    stored = dict(stored)
    old = stored.pop("reviews", [])  # As format 2 calls them.
    _fill(tally, {"decision_reviews": [], "old_accuracies": old} | stored)
    tally.trend = [(str(day), int(played), int(won)) for day, played, won in tally.trend]
    tally.decision_reviews = [Review.from_data(each) for each in tally.decision_reviews]
    tally.old_accuracies = [(str(at), str(each), int(n)) for at, each, n in tally.old_accuracies]
    if tally.trend_step < 1 or not 0 <= tally.won <= tally.played:
        raise ValueError("impossible totals")
    return tally


def _fill(blank: Tally | GameStatistics, stored: dict[str, Any]) -> None:
    defaults = _data(blank)
    for name, default in defaults.items():
        value = stored[name]
        if not isinstance(value, int | None if default is None else type(default)):
            raise TypeError(name)
        setattr(blank, name, value)
    blank.unknown = {name: value for name, value in stored.items() if name not in defaults}


def _mean(figures: list[int]) -> float | None:
    return sum(figures) / len(figures) if figures else None


def _least(known: int | None, new: int) -> int:
    return new if known is None else min(known, new)
