"""The puzzles of Training, which `generators.make_puzzles` keeps in resources/puzzles."""

import json
from datetime import date
from functools import cache
from pathlib import Path

from solonqt.coach.training.puzzle import Puzzle
from solonqt.paths import RESOURCES

TRAINING_GAMES = ("klondike", "freecell", "canfield", "spider")
# The days take the first so many of each game in turn, so that new puzzles change no day's.
DAILY_PUZZLES_A_GAME = 40


def puzzle_file(game: str) -> Path:
    return RESOURCES / "puzzles" / f"{game}.jsonl"


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    lines = puzzle_file(game).read_bytes().splitlines()
    return tuple(Puzzle.from_plain_data(json.loads(line)) for line in lines)


def all_puzzles() -> list[Puzzle]:
    return [puzzle for game in TRAINING_GAMES for puzzle in puzzles_of(game)]


def puzzle_of_day(day: date) -> Puzzle:
    """The same for every player."""
    turn, game = divmod(day.toordinal(), len(TRAINING_GAMES))
    daily = puzzles_of(TRAINING_GAMES[game])[:DAILY_PUZZLES_A_GAME]
    return daily[turn % len(daily)]
