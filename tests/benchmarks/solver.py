"""Shows what share of positions the solver decides, by CPU time, and how long its lines are.

    python -m tests.benchmarks.solver                   every game with its default options
    python -m tests.benchmarks.solver "spider suits=2" freecell --first 1001 --count 50
    python -m tests.benchmarks.solver limited --middle
    python -m tests.benchmarks.solver canfield --seconds 3
    python -m tests.benchmarks.solver published --count 20000

An argument is a game with any options, or the name of a group of them. `published` sets
Klondike's winnable shares beside Blake and Gent's. One run gives every share, since a position
counts as decided within a limit if its whole answer came by then. The exit status is 1 if a
verdict contradicts the reference solver's in tests/data/verdicts.
"""

import argparse
import csv
import sys
from math import sqrt
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from solonqt.coach.simple_player import play_out
from solonqt.engine.registry import solve, solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import GAMES, rules_from_key
from tests.core.tables import DATA

LIMITS = (0.1, 1.0)
REFERENCES = {
    "klondike draw=3": "klondike-draw3",
    "klondike draw=1": "klondike-draw1",
    "canfield draw=3": "canfield-draw3",
    **{name: name for name in GAMES if (DATA / "verdicts" / f"{name}.csv").exists()},
}
GROUPS = {
    "limited": [
        f"{game} draw={draw} passes={passes}"
        for game in ("klondike", "canfield")
        for draw in (3, 1)
        for passes in (3, 1)
    ],
    "house-rules": [
        f"{game} draw={draw} {rule}=yes"
        for game, rule in (("klondike", "take-back"), ("canfield", "partial-runs"))
        for draw in (3, 1)
    ],
}
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games", JAIR 85.
PUBLISHED = {"klondike draw=3": 0.815, "klondike draw=1": 0.902}


class Outcome(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int = 0


def reference(rules):
    """The reference solver's outcome for each deal that it was given."""
    for key, name in REFERENCES.items():
        if key.split()[0] == rules.name and rules_from_key(key).play_key == rules.play_key:
            with (DATA / "verdicts" / f"{name}.csv").open() as file:
                return {
                    int(row["deal"]): Outcome(Verdict(row["verdict"]), float(row["cpu_ms"]) / 1000)
                    for row in csv.DictReader(file)
                }
    return {}


def timed(rules, state, seconds):
    """The time includes shortening the line and replaying it."""
    start = process_time()
    solution = solve(rules, state, seconds)
    return Outcome(solution.verdict, process_time() - start, len(solution.moves))


def middle_of(rules, deal):
    states = [rules.deal(deal), *(step.state for step in play_out(rules, rules.deal(deal), 0))]
    return states[int(Random(deal).random() * (len(states) - 1))]


def shares(outcomes, limits):
    decided = [outcome.seconds for outcome in outcomes if outcome.verdict is not Verdict.UNKNOWN]
    counts = (sum(seconds <= limit for seconds in decided) for limit in limits)
    return " / ".join(f"{count / len(outcomes):.1%}" for count in counts)


def report(key, deals, seconds, middle):
    """Prints one game's figures, and returns the number of contradictions."""
    rules = rules_from_key(key)
    timed(rules, rules.deal(deals[0]), 0.01)  # Imports and tables are no part of a deal's time.
    ours = {
        d: timed(rules, middle_of(rules, d) if middle else rules.deal(d), seconds) for d in deals
    }
    limits = [*(limit for limit in LIMITS if limit < seconds), seconds]
    times = sorted(outcome.seconds * 1000 for outcome in ours.values())
    lines = [outcome.moves for outcome in ours.values() if outcome.verdict is Verdict.WINNABLE]
    unknown = [deal for deal in deals if ours[deal].verdict is Verdict.UNKNOWN]
    print(
        f"{key}, {'within ' if middle else ''}deals {deals[0]} to {deals[-1]}\n"
        f"  decided in {' / '.join(f'{limit:g} s' for limit in limits)}: "
        f"{shares(ours.values(), limits)}\n"
        f"  time: median {median(times):.1f} ms, 95th percentile "
        f"{times[len(times) * 95 // 100]:.0f} ms, in all {sum(times) / 1000:.1f} s\n"
        f"  won {len(lines)}: median {median(lines or [0]):.0f} moves, "
        f"longest {max(lines, default=0)}\n"
        f"  unknown {len(unknown)}: {' '.join(map(str, unknown[:20]))}",
        flush=True,
    )
    theirs = {} if middle else {d: known for d, known in reference(rules).items() if d in ours}
    opposed = {Verdict.WINNABLE, Verdict.UNWINNABLE}
    contradicted = [d for d in theirs if {ours[d].verdict, theirs[d].verdict} == opposed]
    if theirs:
        print(
            f"  reference, {len(theirs)} deals: {shares(theirs.values(), limits)}; "
            f"contradicted: {contradicted or 'none'}",
            flush=True,
        )
    return len(contradicted)


def report_published(deals, seconds):
    for key, published in PUBLISHED.items():
        rules = rules_from_key(key)
        verdicts = [
            solve_within(rules, rules.deal(deal), Budget(seconds, any_win=True)).verdict
            for deal in deals
        ]
        won, unknown = (verdicts.count(v) / len(deals) for v in (Verdict.WINNABLE, Verdict.UNKNOWN))
        error = 1.96 * sqrt(published * (1 - published) / len(deals))
        agrees = won - error <= published <= won + unknown + error
        print(
            f"{key}: {won:.2%} winnable and {unknown:.2%} unknown of {len(deals)} deals; "
            f"published {published:.1%}, 95% sampling error {error:.2%}: "
            f"{'agrees' if agrees else 'DISAGREES'}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "games", nargs="*", help=f"games with options, or {', '.join(GROUPS)} or published"
    )
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=300, help="the number of deals")
    parser.add_argument("--seconds", type=float, default=LIMITS[-1], help="the time for each")
    parser.add_argument(
        "--middle", action="store_true", help="stop the simple player at a random move of each deal"
    )
    arguments = parser.parse_args()
    deals = range(arguments.first, arguments.first + arguments.count)
    contradictions = 0
    for name in arguments.games or GAMES:
        if name == "published":
            report_published(deals, arguments.seconds)
            continue
        for key in GROUPS.get(name, [name]):
            contradictions += report(key, deals, arguments.seconds, arguments.middle)
    return 1 if contradictions else 0


if __name__ == "__main__":
    sys.exit(main())
