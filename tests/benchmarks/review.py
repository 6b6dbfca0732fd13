"""Shows whether the fair review ranks players rightly, blames the right moves, and is quick.

    python -m tests.benchmarks.review klondike canfield freecell "spider suits=2" --count 50

For each game it reviews four players on the same deals, and their accuracies should fall in that
order. The coach's own games should get almost no marks. A decision that clearly cost something is
*unmarked* if the coach has no better line worth showing, and any faulty one is printed. With
`--blunders`, one is planted in each of the coach's games: a move after which the all-seeing solver
wins far fewer samples, which is not the measure that the review uses.
"""

import argparse
from collections import Counter
from itertools import pairwise
from statistics import mean, stdev
from time import process_time

from solonqt.coach.fair.judging import Mark
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.teaching.fair_review import fair_review
from solonqt.games import GAMES, rules_from_key
from tests.coach.better_lines import fault_in
from tests.coach.games import at_random, by_greed, by_the_coach, doing_nothing, with_a_blunder

PLAYERS = {"coach": by_the_coach, "greedy": by_greed, "random": at_random, "idle": doing_nothing}


def summary(name, games):
    """Prints a line, and returns each game's accuracy."""
    marks, faults, scores, seconds = Counter(), [], [], []
    for history in games:
        forget_plans()
        start = process_time()
        review = fair_review(history)
        scores.append(review.accuracy(review.given_up()))
        seconds.append(process_time() - start)
        marks.update(move.mark for move in review.moves if move.mark or move.cost)
        for number, move in enumerate(review.moves, 1):
            if move.marked and (fault := fault_in(history, number, move.marked.better)):
                faults.append(f"    deal {history.deal}, move {number}: the better line is {fault}")
    rated = [score for score in scores if score is not None]
    error = 1.96 * stdev(rated) / len(rated) ** 0.5 if len(rated) > 1 else 0
    print(
        f"  {name:7} won {sum(game.won for game in games):3}; "
        f"accuracy {mean(rated or [0]):3.0f} +-{error:.0f} in {len(rated)} games; "
        + ", ".join(f"{marks[mark]} {mark.name.lower()}" for mark in Mark)
        + f", {marks[None]} unmarked; {mean(seconds):.1f} s a review, at most {max(seconds):.1f}",
        *faults,
        sep="\n",
        flush=True,
    )
    return scores


def report(key, deals, players, with_blunders):
    rules = rules_from_key(key)
    print(f"{key}, deals {deals[0]} to {deals[-1]}")
    games = {name: [PLAYERS[name](rules, deal) for deal in deals] for name in players}
    scores = {name: summary(name, games[name]) for name in players}
    for upper, lower in pairwise(players):
        pairs = [
            pair for pair in zip(scores[upper], scores[lower], strict=True) if None not in pair
        ]
        above, below = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
        print(f"  {upper} is above {lower} on {above} deals, and below on {below}")
    if with_blunders:
        planted = list(filter(None, map(with_a_blunder, games[players[0]])))
        found = sum(bool(fair_review(game).moves[-1].mark) for game in planted)
        print(f"  planted blunders marked at their move: {found} of {len(planted)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="games with options; by default, every game")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=10, help="the number of deals")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--blunders", action="store_true", help="also plant blunders")
    arguments = parser.parse_args()
    deals = range(arguments.first, arguments.first + arguments.count)
    for key in arguments.games or GAMES:
        report(key, deals, arguments.players, arguments.blunders)


if __name__ == "__main__":
    main()
