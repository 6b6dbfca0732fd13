"""Shows whether a listed move's chance is the one that the coach gives once it is played.

    python -m tests.benchmarks.listed_chances klondike canfield golf tripeaks pyramid --count 30

The positions come from games of the greedy player and of the coach. Each move that the Coach pane
lists there is played, unless it shows a new card. The pane lists the choices of `advise` first.
"""

import argparse
from random import Random
from time import process_time

from solonqt.coach.fair.advice import advise
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.teaching.pane import outlook_from
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.seen import seen_in
from tests.coach.games import by_greed, by_the_coach

POSITIONS_A_GAME = 4


def gaps_at(history):
    """In points, for each move whose chance is listed."""
    for listed in outlook_from(seen_in(history), Budget()).moves:
        history.play(listed.move)
        after = seen_in(history)
        if listed.chance is not None and not after.is_news:
            yield 100 * abs(advise(after).chance - listed.chance), listed.move
        history.undo()


def report(key, deals):
    rules, gaps, seconds = rules_from_key(key), [], []
    for deal in deals:
        game = by_greed(rules, deal) if deal % 2 else by_the_coach(rules, deal, Effort.QUICK)
        count = min(POSITIONS_A_GAME, game.move_count)
        for position in Random(deal).sample(range(game.move_count), count):
            history = game.up_to(position)
            forget_plans()
            start = process_time()
            outlook_from(seen_in(history), Budget())
            seconds.append(process_time() - start)
            gaps += [(gap, deal, position, str(move)) for gap, move in gaps_at(history)]
    near, far = sum(gap[0] <= 6 for gap in gaps), [gap for gap in gaps if gap[0] >= 15]
    print(
        f"{key}: of {len(gaps)} moves in {len(seconds)} positions, {near / max(1, len(gaps)):.1%} "
        f"are within 6 points and {len(far)} off by 15; the pane takes "
        f"{sum(seconds) / len(seconds):.2f} s, at most {max(seconds):.2f}",
        flush=True,
    )
    for gap, deal, position, move in sorted(gaps, reverse=True)[:3]:
        print(f"  {gap:.0f} points: {move} after {position} moves of deal {deal}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+", help="games with options")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=30, help="the number of deals")
    arguments = parser.parse_args()
    for key in arguments.games:
        report(key, range(arguments.first, arguments.first + arguments.count))


if __name__ == "__main__":
    main()
