"""Shows how long a player must think for the tutor's verdict on their move to be ready.

    python -m tests.benchmarks.tutor klondike canfield freecell spider --count 5

The simple player plays. At each position the tutor starts as it does in the window, without
knowing the move, and the CPU time until that move's verdict comes is taken.
"""

import argparse
from itertools import islice
from statistics import median
from time import process_time

from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.simple_player import play_out
from solonqt.coach.teaching.tutor import tutor_on
from solonqt.games import rules_from_key
from solonqt.play.history import History

MOST_MOVES = 80
PACES = (0.5, 1.0, 2.0)  # Seconds a move.


def verdicts_in(rules, deal):
    """The seconds that each took, and whether it was an objection."""
    forget_plans()
    history = History(rules, deal)
    for step in islice(play_out(rules, history.state, 0), MOST_MOVES):
        start = process_time()
        verdicts = next(each for each in tutor_on(history) if step.move in each)
        yield process_time() - start, bool(verdicts[step.move])
        history.play(step.move)


def report(key, deals):
    rules = rules_from_key(key)
    seconds, stops = zip(
        *(each for deal in deals for each in verdicts_in(rules, deal)), strict=True
    )
    late = ", ".join(f"{sum(each > pace for each in seconds)} at {pace:g} s" for pace in PACES)
    print(
        f"{key}: {len(seconds)} moves, {sum(stops)} stopped; median {median(seconds):.2f} s, "
        f"slowest {max(seconds):.2f} s; moves that wait: {late}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+", help="games with options")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=5, help="the number of deals")
    arguments = parser.parse_args()
    for key in arguments.games:
        report(key, range(arguments.first, arguments.first + arguments.count))


if __name__ == "__main__":
    main()
