"""Finds the puzzles of Training. See docs/training.md.

    PYTHONPATH=packaging python -m generators.make_puzzles [--count N] [--label] [GAME ...]

It goes on from each game's last puzzle, so it may be stopped at any time. No puzzle's position,
id or place in its file ever changes.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from itertools import count, starmap
from time import process_time

from generators.puzzles.answers import judged_by_the_coach
from generators.puzzles.labels import labelled, ways_to_fail
from generators.puzzles.positions import Positions, after_a_turning_point, between_hasty_deals
from solonqt.coach.habits import Habit
from solonqt.coach.training.library import TRAINING_GAMES, puzzle_file, puzzles_of
from solonqt.coach.training.puzzle import Puzzle
from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.play.history import History

FIRST_DEAL = 3_000_001  # Apart from the deals that the coach was fitted and measured on.
# The deals take them in turn.
VARIANTS = {"spider": [f"spider suits={suits}" for suits in (2, 4, 2, 4, 1)]}
SPIDERS_HABITS = (Habit.KEEP_A_COLUMN_EMPTY, Habit.BUILD_IN_SUIT)


def puzzle_in(rules: Rules, deal: int) -> Puzzle | None:
    """The first of a deal. In Spider it is the easiest, on one of its own habits if any is."""
    game = History(rules, deal)
    if rules.name == "spider":
        return min(filter(teaches, _puzzles_at(between_hasty_deals(game))), key=_rank, default=None)
    return next(_puzzles_at(after_a_turning_point(game)), None)


def _puzzles_at(positions: Positions) -> Iterator[Puzzle]:
    return map(labelled, filter(None, starmap(judged_by_the_coach, positions)))


def _rank(puzzle: Puzzle) -> tuple[int, ...]:
    return *(puzzle.habit is not habit for habit in SPIDERS_HABITS), puzzle.rating


def found_puzzles(game: str, first_deal: int) -> Iterator[Puzzle]:
    variants = [rules_from_key(key) for key in VARIANTS.get(game, (game,))]
    for deal in count(first_deal):
        if puzzle := puzzle_in(variants[deal % len(variants)], deal):
            yield puzzle


def teaches(puzzle: Puzzle) -> bool:
    """It must offer a real choice, and its answer must be an example of its habit."""
    last = puzzle.seen.foresee(puzzle.right[0].line)[-1]
    belies_it = puzzle.habit is Habit.KEEP_CELLS_FREE and last.target in puzzle.rules.cells
    return bool(puzzle.habit) and not belies_it and ways_to_fail(puzzle) > len(puzzle.right)


def write(game: str, puzzles: Iterable[Puzzle]) -> None:
    lines = (json.dumps(each.as_plain_data(), separators=(",", ":")) + "\n" for each in puzzles)
    puzzle_file(game).write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all four")
    parser.add_argument("--count", type=int, default=80, help="the puzzles that a game should have")
    parser.add_argument("--label", action="store_true", help="give habits and ratings again")
    asked = parser.parse_args()
    for game in asked.games or TRAINING_GAMES:
        start = process_time()
        puzzles = list(puzzles_of(game)) if puzzle_file(game).exists() else []
        if asked.label:
            puzzles = [new if (new := labelled(old)).habit else old for old in puzzles]
            write(game, puzzles)
        more = found_puzzles(game, puzzles[-1].history().deal + 1 if puzzles else FIRST_DEAL)
        while len(puzzles) < asked.count:
            if teaches(puzzle := next(more)):
                puzzles.append(puzzle)
                write(game, puzzles)
        print(f"{game}: {len(puzzles)} puzzles, {process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
