"""Picks the win that each game's lesson is made from: one that shows every rule, and soon.

PYTHONPATH=packaging python -m generators.make_lessons [GAME...] [--seconds S]
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, pairwise
from time import process_time

from solonqt.coach.lessons.maker import WINS_FILE, Win, make_lesson, stored_wins
from solonqt.coach.lessons.written import WRITTEN_LESSONS
from solonqt.core.moves import DRAW
from solonqt.core.rules import Rules
from solonqt.engine.registry import solve
from solonqt.games import GAMES
from solonqt.play.steps import steps_of

_SECONDS_A_DEAL = 1
_MOST_LETTERS = 170  # What the strip under the cards holds in a small window.


def wins(rules: Rules, seconds: float) -> Iterator[Win]:
    end = process_time() + seconds
    for shuffle in count(1):
        if process_time() > end:
            return
        if moves := solve(rules, rules.deal_cards(rules.shuffled(shuffle)), _SECONDS_A_DEAL).moves:
            yield Win(shuffle, " ".join(map(str, moves)))


def faults(rules: Rules, win: Win) -> tuple[int, int, int]:
    """Rules that no move shows, what would stop the lesson, and then all that tries patience."""
    lesson = make_lesson(rules, win)
    tasks = lesson.tasks
    steps = steps_of(rules, lesson.opening().state, (cue.move for cue in lesson.script()))
    # Auto-finish would cut the lesson short.
    ends_the_game = rules.is_won(steps[-1].state) or bool(rules.finishing_moves(steps[-1].state))
    letters = [sum(len(str(each)) for each in task.words) for task in tasks]
    tedium = (
        sum(len(task.lead_in) + 5 * bool(task.lead_in) + 5 for task in tasks)
        + 6 * sum(len(task.words) == 1 for task in tasks)  # A move with no reason.
        + 6 * sum(one.moves == other.moves == (DRAW,) for one, other in pairwise(tasks))
        + sum(max(0, each - _MOST_LETTERS) for each in letters) // 4
    )
    untypable = sum(move.cards is not None for task in tasks for move in task.moves)
    return len(lesson.closing) - 1, untypable + ends_the_game, tedium


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=4, help="for each game")
    asked, stored = parser.parse_args(), stored_wins()
    for name in asked.games or [each for each in GAMES if each not in WRITTEN_LESSONS]:
        rules = GAMES[name]()
        candidates = [*filter(None, [stored.get(name)]), *wins(rules, asked.seconds)]
        if not candidates:
            print(f"{name}: no win was found; give it more --seconds")
            continue
        found, stored[name] = min((faults(rules, win), win) for win in candidates)
        print(f"{name}: the best of {len(candidates)} wins has the faults {found}", flush=True)
        lines = (f" {json.dumps(game)}: {json.dumps(win)}" for game, win in stored.items())
        WINS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
