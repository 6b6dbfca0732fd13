"""Shows how often the fair coach wins with no undo, and whether its chances are honest.

    export PYTHONPATH=packaging
    python -m tests.benchmarks.fair_coach klondike --count 3000
    python -m tests.benchmarks.fair_coach "klondike draw=1" canfield --first 5001 --effort deep
    python -m tests.benchmarks.fair_coach golf --count 200 --simple

An argument is a game with any options. Every move is played by the plain rules. Errors are 95%
intervals. The positions of one game share its outcome, so the calibration's errors count games.
"""

import argparse
from math import sqrt
from time import process_time
from typing import NamedTuple

from generators.fitting.chances import honesty
from solonqt.coach.fair.advice import best_plan, plans_in_hand
from solonqt.coach.simple_player import end_of_game
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import GAMES, rules_from_key
from solonqt.play.seen import Watcher


class PlayedGame(NamedTuple):
    won: bool
    chances: list[float]  # One for each time that a new card showed, while any was hidden.
    seconds: list[float]  # One for each move.
    planning_seconds: list[float]  # Only for the moves that followed a new card.


def play(rules, deal, effort):
    state = rules.deal(deal)
    watcher = Watcher(rules, state)
    chances, seconds, planning = [], [], []
    while True:
        start, seen = process_time(), watcher.seen
        plans = plans_in_hand(seen, effort, Budget())
        seconds.append(process_time() - start)
        if seen.is_news:
            planning.append(seconds[-1])
        if not plans:
            return PlayedGame(rules.is_won(state), chances, seconds, planning)
        if seen.is_news and not seen.is_open:
            chances.append(best_plan(seen, effort, Budget()).chance)
        step = rules.play(state, plans[0].move)
        state = step.state
        watcher.watch(step)


def share(wins, count):
    rate = wins / count
    return f"{rate:.1%} +-{196 * sqrt(rate * (1 - rate) / count):.1f}"


def print_honesty(games):
    """The mean error is each band's gap, weighted by its positions."""
    found = honesty((game.won, game.chances) for game in games)
    if not found.bands:
        return
    print("  said     positions   mean said   won")
    for tenth, band in found.bands.items():
        print(
            f"  {tenth * 10:2}-{tenth * 10 + 10:<3}%  {band.positions:9}"
            f"   {band.told:9.1%}   {band.won:.1%} +-{196 * band.error:.1f}"
        )
    print(
        f"  mean error {100 * found.gap:.1f} points; noise alone would give {100 * found.luck:.1f}"
    )


def percentile(values, rank):
    return sorted(values)[len(values) * rank // 100]


def report(key, deals, effort, with_simple):
    rules = rules_from_key(key)
    player = player_for(rules)
    games = [play(rules, deal, effort) for deal in deals]
    moves = [seconds for game in games for seconds in game.seconds]
    plans = [seconds for game in games for seconds in game.planning_seconds]
    print(
        f"{key}, {effort}, deals {deals[0]} to {deals[-1]}\n"
        f"  won {share(sum(game.won for game in games), len(games))}\n"
        f"  CPU: {sum(moves) / len(games):.2f} s a game; at the 95th percentile "
        f"{percentile(moves, 95):.3f} s a move, and {percentile(plans, 95):.3f} s after a new card"
    )
    if with_simple:
        wins = sum(rules.is_won(end_of_game(rules, rules.deal(deal), 0)) for deal in deals)
        print(f"  the simple player won {share(wins, len(deals))}")
    print(f"  its chances are {'shown' if player.calibrated else 'not shown'} in the window")
    print_honesty(games)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="games with options; by default, every game")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=200, help="the number of deals")
    parser.add_argument("--effort", type=Effort, choices=list(Effort), default=Effort.NORMAL)
    parser.add_argument("--simple", action="store_true", help="also run the simple player")
    arguments = parser.parse_args()
    deals = range(arguments.first, arguments.first + arguments.count)
    for key in arguments.games or GAMES:
        report(key, deals, arguments.effort, arguments.simple)


if __name__ == "__main__":
    main()
