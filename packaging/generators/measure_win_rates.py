"""Measures the win rates that the list of games shows, on the deals from 1 up.

PYTHONPATH=packaging python -m generators.measure_win_rates GAME... [--solve N] [--play N]
"""

import argparse
import json

from generators.fitting.chances import fair_game
from solonqt.challenges import win_rates
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key


def record(rules: Rules, **counts: int) -> None:
    """Either `solved`, `winnable` and `undecided`, or `coach_played` and `coach_won`, or all."""
    games = win_rates.counts()
    games.setdefault(rules.play_key, {}).update(counts)
    lines = (f" {json.dumps(key)}: {json.dumps(found)}" for key, found in games.items())
    win_rates.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="+", metavar="GAME", type=rules_from_key)
    parser.add_argument("--solve", type=int, default=0, metavar="N", help="deals for the solver")
    parser.add_argument("--seconds", type=float, default=1, help="for each of those")
    parser.add_argument("--play", type=int, default=0, metavar="N", help="deals for the coach")
    asked = parser.parse_args()
    for rules in asked.games:
        if verdicts := [
            solve_within(rules, rules.deal(deal), Budget(asked.seconds, any_win=True)).verdict
            for deal in range(1, asked.solve + 1)
        ]:
            won, unknown = map(verdicts.count, (Verdict.WINNABLE, Verdict.UNKNOWN))
            record(rules, solved=len(verdicts), winnable=won, undecided=unknown)
        if games := [fair_game(rules, deal, Effort.NORMAL) for deal in range(1, asked.play + 1)]:
            record(rules, coach_played=len(games), coach_won=sum(game.won for game in games))
        print(f"{rules.play_key}: {win_rates.win_rates(rules)}", flush=True)


if __name__ == "__main__":
    main()
