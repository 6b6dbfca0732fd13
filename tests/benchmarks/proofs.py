"""Checks many of the solver's proofs of loss against a search that prunes nothing.

    python -m tests.benchmarks.proofs                     every game under every option
    python -m tests.benchmarks.proofs klondike "spider suits=2" --losses 2000 --seed 7

A game's name alone stands for all its options. The exit status is 1 if a proof is wrong.
"""

import argparse
import sys
from time import process_time

from solonqt.games import rules_from_key
from tests.engine.specialists.proofs import PLAYED_RULES, check_proofs


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="games, or games with options")
    parser.add_argument("--losses", type=int, default=200, help="the proofs to check for each")
    parser.add_argument("--positions", type=int, default=200_000, help="the limit for one proof")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chosen = [rules_from_key(key) for key in arguments.games if " " in key]
    chosen += [r for r in PLAYED_RULES if r.name in arguments.games or not arguments.games]
    wrong = 0
    for rules in chosen:
        start = process_time()
        tally = check_proofs(rules, arguments.losses, arguments.positions, arguments.seed)
        print(f"{rules.play_key}: {tally} ({process_time() - start:.1f} s)", flush=True)
        for state in tally.wrong:
            print(f"  {state}")
        wrong += len(tally.wrong)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
