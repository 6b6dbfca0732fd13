"""Shows what share of positions the solver decides, by CPU time.

    python -m tests.benchmarks.solver                   every table but `published`
    python -m tests.benchmarks.solver deals --first 301
    python -m tests.benchmarks.solver published

`deals` has the options of Solvitaire's reference verdicts, `options` the limited passes and the
house rules, and `others` the other three games. `middle` stops the simple player at a random move
of each deal. `published` sets Klondike's winnable share on 2,000 deals beside Blake and Gent's.
The exit status is 1 if a verdict contradicts the reference.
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
from solonqt.games import rules_from_key
from solonqt.solver.registry import solve
from solonqt.solver.toolkit.solution import Verdict
from tests.core.tables import DATA

LIMITS = (0.1, 1.0)
REFERENCES = {
    "klondike draw=3": "klondike-draw3",
    "klondike draw=1": "klondike-draw1",
    "canfield draw=3": "canfield-draw3",
    "golf": "golf",
}
DEFAULTS = ("klondike draw=3", "klondike draw=1", "canfield draw=3", "canfield draw=1")
LIMITED = (
    "klondike draw=3 passes=3",
    "klondike draw=1 passes=1",
    "canfield draw=3 passes=3",
    "canfield draw=1 passes=3",
)
HOUSE_RULES = (
    "klondike draw=3 take-back=yes",
    "klondike draw=1 take-back=yes",
    "canfield draw=3 partial-runs=yes",
)
TABLES = {
    "deals": DEFAULTS,
    "options": LIMITED + HOUSE_RULES,
    "middle": DEFAULTS + LIMITED,
    "others": ("golf", "la-belle-lucie", "intelligence"),
}
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games", JAIR 85.
PUBLISHED = {"klondike draw=3": 0.815, "klondike draw=1": 0.902}


class Outcome(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int = 0


def reference(key):
    """Solvitaire's outcome for each deal that it was given."""
    if key not in REFERENCES:
        return {}
    with (DATA / "verdicts" / f"{REFERENCES[key]}.csv").open() as file:
        return {
            int(row["deal"]): Outcome(Verdict(row["verdict"]), float(row["cpu_ms"]) / 1000)
            for row in csv.DictReader(file)
        }


def timed(rules, state):
    """The time includes shortening the line and replaying it."""
    start = process_time()
    solution = solve(rules, state, LIMITS[-1])
    return Outcome(solution.verdict, process_time() - start, len(solution.moves))


def middle_of(rules, deal):
    states = [rules.deal(deal), *(step.state for step in play_out(rules, rules.deal(deal), 0))]
    return states[int(Random(deal).random() * (len(states) - 1))]


def shares(outcomes):
    decided = [outcome.seconds for outcome in outcomes if outcome.verdict is not Verdict.UNKNOWN]
    counts = (sum(seconds <= limit for seconds in decided) for limit in LIMITS)
    return " / ".join(f"{count / len(outcomes):6.1%}" for count in counts)


def report(key, deals, middle):
    """Prints one row, and returns the number of contradictions."""
    rules = rules_from_key(key)
    ours = {d: timed(rules, middle_of(rules, d) if middle else rules.deal(d)) for d in deals}
    theirs = {} if middle else {d: known for d, known in reference(key).items() if d in ours}
    opposed = {Verdict.WINNABLE, Verdict.UNWINNABLE}
    contradicted = [d for d in theirs if {ours[d].verdict, theirs[d].verdict} == opposed]
    lines = [outcome.moves for outcome in ours.values() if outcome.verdict is Verdict.WINNABLE]
    print(
        f"{key:34}{shares(ours.values()):17}{shares(theirs.values()) if theirs else '':17}"
        f"{median(outcome.seconds for outcome in ours.values()) * 1000:6.0f} ms"
        f"{len(lines):6}{median(lines or [0]):8.0f}{max(lines, default=0):8}  "
        f"{(contradicted or 'none') if theirs else ''}",
        flush=True,
    )
    return len(contradicted)


def report_published(deals):
    for key, published in PUBLISHED.items():
        rules = rules_from_key(key)
        verdicts = [timed(rules, rules.deal(deal)).verdict for deal in deals]
        won, unknown = (verdicts.count(v) / len(deals) for v in (Verdict.WINNABLE, Verdict.UNKNOWN))
        error = 1.96 * sqrt(published * (1 - published) / len(deals))
        agrees = won - error <= published <= won + unknown + error
        print(
            f"{key}: {won:.1%} winnable and {unknown:.1%} unknown of {len(deals)} deals; "
            f"published {published:.1%}, 95% sampling error {error:.1%}: "
            f"{'agrees' if agrees else 'DISAGREES'}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", nargs="?", choices=[*TABLES, "published"])
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, help="the number of deals")
    arguments = parser.parse_args()
    count = arguments.count or (2000 if arguments.table == "published" else 300)
    deals = range(arguments.first, arguments.first + count)
    if arguments.table == "published":
        report_published(deals)
        return 0
    contradictions = 0
    for table in [arguments.table] if arguments.table else TABLES:
        print(
            f"\n{f'{table}, {deals[0]} to {deals[-1]}':34}{' 0.1 s /    1 s':17}{'Solvitaire':17}"
            "   median   won   moves longest  contradicted"
        )
        contradictions += sum(report(key, deals, table == "middle") for key in TABLES[table])
    return 1 if contradictions else 0


if __name__ == "__main__":
    sys.exit(main())
