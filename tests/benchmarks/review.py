"""Shows whether the fair review blames the right moves, and how long it takes.

    python -m tests.benchmarks.review klondike canfield --count 20

For each game it reviews four kinds of play. The coach's own games should get almost no marks;
they are played at another effort than the review's, so that many moves differ from its own. The
simple player's get more, and moves at random are the slowest to review. In the last kind one
blunder is planted: a move after which the all-seeing solver wins far fewer samples, which is not
the measure that the review uses.
"""

import argparse
from collections import Counter
from itertools import islice
from random import Random
from time import process_time

from solonqt.coach.fair.advice import autoplay
from solonqt.coach.fair.judging import Mark
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.simple_player import play_out
from solonqt.coach.teaching.game_review import review_game
from solonqt.core.moves import DRAW
from solonqt.engine.fair.player import Effort
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from tests.coach.games import with_a_blunder

MOST_MOVES = 150


def reviewed(history):
    forget_plans()
    start = process_time()
    *_, review = review_game(history)
    return review, process_time() - start


def summary(name, results):
    marks = Counter(move.mark for review, _ in results for move in review.moves)
    scores = [review.accuracy for review, _ in results if review.accuracy is not None]
    slowest, seconds = max(results, key=lambda result: result[1])
    print(
        f"  {name}: {marks.total()} moves in {len(results)} games; "
        + ", ".join(f"{marks[mark]} {mark.name.lower()}" for mark in Mark)
        + f"; mean accuracy {sum(scores) / max(1, len(scores)):.0f}; "
        f"slowest {seconds:.1f} s for {len(slowest.moves)} moves",
        flush=True,
    )


def game_of(rules, deal, steps):
    return History.replay(rules, deal, (step.move for step in islice(steps, MOST_MOVES)))


def wandering(rules, deal):
    """It seldom turns the stock, so that the game lasts."""
    history, chance = History(rules, deal), Random(deal)
    while history.move_count < MOST_MOVES and (moves := rules.legal_moves(history.state)):
        met = {entry.step.state for entry in history.entries}
        fresh = [m for m in moves if m != DRAW and rules.play(history.state, m).state not in met]
        history.play(chance.choice(fresh) if fresh and chance.random() < 0.97 else moves[-1])
    return history


def report(key, deals, effort):
    rules = rules_from_key(key)
    print(f"{key}, deals {deals[0]} to {deals[-1]}")
    own = [game_of(rules, d, (s for _, s in autoplay(History(rules, d), effort))) for d in deals]
    summary(f"the coach at {effort}", list(map(reviewed, own)))
    simple = [game_of(rules, deal, play_out(rules, rules.deal(deal), 0)) for deal in deals]
    summary("the simple player", list(map(reviewed, simple)))
    summary("at random", [reviewed(wandering(rules, deals[0]))])
    planted = list(filter(None, map(with_a_blunder, own)))
    found = sum(game.move_count in reviewed(game)[0].marked for game in planted)
    print(f"  planted blunders marked at their move: {found} of {len(planted)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="games with options; by default, every game")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=10, help="the number of deals")
    parser.add_argument("--effort", type=Effort, choices=list(Effort), default=Effort.QUICK)
    arguments = parser.parse_args()
    for key in arguments.games or GAMES:
        report(key, range(arguments.first, arguments.first + arguments.count), arguments.effort)


if __name__ == "__main__":
    main()
