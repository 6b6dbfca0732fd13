"""Real wins and losses, for filling a profile."""

import csv
import io
import random
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from solonqt.challenges import deal_lists
from solonqt.engine.registry import solve
from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.play.history import History
from solonqt.records import read_record
from solonqt.results.history_lines import Line, encode_line
from solonqt.results.result import Result
from solonqt.storage.profile import Profile
from tests.core.tables import reference_cases

DATA = Path(__file__).parents[1] / "data"


@cache
def winning_records(game):
    """From the reference data, one for each deal."""
    cases = (case for case in reference_cases("positions.jsonl") if case["show"]["game"] == game)
    won = (case for case in cases if case["show"]["won"] and case["show"]["deal"])
    return list({case["show"]["deal"]: case["record"] for case in won}.values())


def result(history, ended="2026-12-25T18:30:00", **extras):
    attempt = Attempt(history, new_attempt_id())
    attempt.seconds = 100
    vars(attempt).update(extras)
    return Result.of(attempt, datetime.fromisoformat(ended))


@cache
def _won(game, which, options):
    known = read_record(winning_records(game)[which]).attempt.history
    if not options:
        return known
    rules = GAMES[game]({**known.rules.values, **dict(options)})
    return History.replay(rules, known.deal, known.moves)


def win(game="klondike", which=0, options=(), **extras):
    return result(_won(game, which, tuple(dict(options).items())), **extras)


def loss(game="klondike", deal=24, options=(), **extras):
    history = History(GAMES[game](dict(options)), deal)
    history.play(history.rules.legal_moves(history.state)[-1])
    return result(history, **extras)


@cache
def first_mystery():
    """A win of every stage of December 2026."""
    rules, deals = deal_lists.mystery(2026, 12)
    return [
        result(
            History.replay(rules, deal, solve(rules, rules.deal(deal), 30).moves),
            challenge=challenge_names.mystery(2026, 12, stage),
        )
        for stage, deal in enumerate(deals, 1)
    ]


def years_of_play(count, games=tuple(GAMES)):
    """A third are won. Each has a record of a real game's length, though not of its own deal."""
    luck = random.Random(1)
    models = [win(game) for game in games]
    for number in range(count):
        ended = datetime(2026, 12, 1) + timedelta(hours=3 * number)
        yield luck.choice(models)._replace(
            id=f"{number:012x}",
            ended=ended.isoformat(),
            deal=luck.randrange(1, 10**9),
            won=luck.random() < 1 / 3,
            seconds=luck.randrange(60, 900),
            aids=luck.choice([(), (), ("undo",), ("hint",)]),
        )


def profile_with(home, results, name=""):
    home.mkdir(parents=True, exist_ok=True)
    lines = (encode_line(Line(number, each)) for number, each in enumerate(results, 1))
    (home / "history.jsonl").write_bytes(b"".join(lines))
    profile = Profile(home)
    profile.preferences.player_name = name
    return profile


def csv_rows(data, separator=","):
    return list(
        csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator)
    )
