"""`solonqt stats`. It changes nothing, so it may run beside the window."""

import json
import sys
from textwrap import fill

from solonqt.games import GAMES, rules_from_key
from solonqt.results.habit_costs import habit_costs
from solonqt.results.statistics import GameStatistics, Tally
from solonqt.results.statistics_text import figures
from solonqt.storage.profile import Profile
from solonqt.text.figures import rules_name

_JSON_FIELDS = (
    "played",
    "won",
    "aided_wins",
    "win_rate",
    "streak",
    "best_streak",
    "worst_streak",
    "best_time",
    "fewest_moves",
    "vegas_total",
    "accuracy",
    "old_accuracy",
)


def print_statistics(as_json: bool) -> int:
    profile = Profile(read_only=True)
    for notice in profile.folder.take_notices():
        print(f"solonqt: {notice}", file=sys.stderr)
    games = {name: profile.ledger.statistics.games[name] for name in GAMES}
    if as_json:
        print(json.dumps({name: _data(game) for name, game in games.items()}))
    else:
        titled = {GAMES[name].title: game for name, game in games.items()}
        blocks = [_text(title, game) for title, game in titled.items() if game.overall.played]
        if unplayed := [title for title, game in titled.items() if not game.overall.played]:
            blocks.append(fill(f"No games played: {', '.join(unplayed)}", subsequent_indent="  "))
        print("\n\n".join(blocks))
    return 0


def _data(game: GameStatistics) -> dict[str, object]:
    """Points and dollars cannot be compared, so only a set of rules has a high score."""
    by_rules = [
        {"options": rules_from_key(key).values, **_totals(tally), "high_score": tally.high_score}
        for key, tally in game.known_rules.items()
    ]
    return {
        **_totals(game.overall),
        "cumulative_vegas": game.bank,
        "scorecard": game.scorecard,
        "best_round": game.best_round,
        "rules": by_rules,
    }


def _totals(tally: Tally) -> dict[str, object]:
    habits = [cost._asdict() for cost in habit_costs(tally.decision_reviews)]
    return {field: getattr(tally, field) for field in _JSON_FIELDS} | {"habits": habits}


def _text(title: str, game: GameStatistics) -> str:
    sets = {key: rules_from_key(key) for key in game.known_rules}
    headings = {key: f"{title} ({rules_name(each)})" for key, each in sets.items() if each.options}
    headings = {"": title, **headings} if len(headings) != 1 else {"": headings.popitem()[1]}
    return "\n\n".join(
        "\n".join(
            [heading, *(f"  {label:<28}{value!s:>16}" for label, value in figures(game, key))]
        )
        for key, heading in headings.items()
    )
