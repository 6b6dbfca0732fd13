"""Finds the puzzles of Training. See docs/training.md.

    PYTHONPATH=packaging python -m generators.make_puzzles [--count N] [--label] [GAME ...]

It goes on from each game's last puzzle, so it may be stopped at any time. No puzzle's position,
id or place in its file ever changes.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, starmap, takewhile
from math import log10
from time import process_time

from solonqt.coach.decisions import (
    every_way_out,
    is_decision,
    open_decisions,
    play_of,
    up_to_decision,
)
from solonqt.coach.fair.planning import plans_for, verdict_on
from solonqt.coach.simple_player import play_out
from solonqt.coach.teaching.why import why
from solonqt.coach.training.library import TRAINING_GAMES, puzzle_file, puzzles_of
from solonqt.coach.training.puzzle import Puzzle
from solonqt.coach.training.setting import (
    clear_the_way,
    has_seen_the_stock,
    is_worth_setting,
    puzzle_of,
    stock_comes_round,
    weigh_decisions,
)
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import DRAW, Event, Move
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Seen, Watcher
from solonqt.play.steps import legal_steps

FIRST_DEAL = 3_000_001  # Apart from the deals that the coach was fitted and measured on.
VARIANTS = {"spider": ("spider suits=2", "spider suits=1")}  # The deals take them in turn.
MARGIN = 0.10  # Of the chance of winning, between the answer and every other decision.
WIDER_MARGINS = {"canfield": 0.15}  # Where there are puzzles enough to be choosy.
FIRST_MARGIN = 0.08  # At the first, quick look.
LEAST_CHANCE, SAFE_CHANCE = 0.2, 0.96  # After the answer. Above the second, little is at stake.
MOST_MOVES = 24  # Where more are legal, one of them is hardly ever the only good one.
MOST_LINES = 48  # Of decisions, counting each lead-up.
MOST_DECISIONS = 150  # Of one game.
RARELY_TIGHT = ("klondike", "freecell")  # The coach's own games of these have few clear answers.
PLAYS_PAST_A_TURNING_POINT = 6

CASUAL_TRIES = 8
EVEN_RATING = 700  # Of a puzzle that the casual player finds half the time, with no foresight.
RATING_A_MOVE, MOST_MOVES_AHEAD = 40, 10


# Where to look.


def coached_positions(game: History, most: int) -> Iterator[tuple[History, Seen]]:
    """Those before each of the coach's next decisions, while the game is in doubt."""
    watcher, watched = Watcher(game.rules, game.opening), 0
    for _ in range(most):
        clear_the_way(game)
        for entry in game.entries[watched:]:
            watcher.watch(entry.step)
        seen, watched = watcher.seen, game.move_count
        plans = plans_for(seen, Effort.QUICK, Budget())
        if not plans or plans[0].chance < LEAST_CHANCE / 2:
            return
        if plans[0].chance >= LEAST_CHANCE and has_seen_the_stock(seen):
            yield game, seen
        if plans[0].chance > SAFE_CHANCE and not seen.is_open:
            return
        for move in up_to_decision(seen, plans[0].moves) or plans[0].moves:
            game.play(move)


def turning_point(game: History) -> History | None:
    """Where the simple player throws a win away. The way on from there is often narrow."""
    rules = game.rules
    for step in play_out(rules, game.state, game.deal):
        game.play(step.move)
    point = TurningPoint(game.move_count)
    while (asked := point.question()) is not None:
        point.answer(asked, verdict_on(rules, game.state_at(asked), Effort.QUICK, Budget()))
    return game.up_to(point.losing_move - 1) if point.losing_move else None


def puzzle_in(rules: Rules, deal: int) -> Puzzle | None:
    """The first of a deal."""
    if rules.name not in RARELY_TIGHT:
        positions = coached_positions(History(rules, deal), MOST_DECISIONS)
    elif start := turning_point(History(rules, deal)):
        positions = coached_positions(start, PLAYS_PAST_A_TURNING_POINT)
    else:
        return None
    return next(filter(None, starmap(puzzle_at, positions)), None)


# What makes a puzzle.


def puzzle_at(game: History, seen: Seen) -> Puzzle | None:
    budget = Budget()
    if len(game.rules.legal_moves(game.state)) > MOST_MOVES or not _could_be_clear(seen):
        return None
    lines = every_decision(seen, not stock_comes_round(game))
    if not 2 < len(lines) <= MOST_LINES:
        return None
    found = one_clear_answer(seen, weigh_decisions(seen, lines, Effort.QUICK, budget), FIRST_MARGIN)
    if found and not seen.is_open:
        margin = WIDER_MARGINS.get(game.rules.name, MARGIN)
        found = one_clear_answer(seen, weigh_decisions(seen, lines, Effort.NORMAL, budget), margin)
    name = f"{game.rules.name}-{game.deal}-{game.move_count}"
    return found and puzzle_of(name, game, *found, budget)


def _could_be_clear(seen: Seen) -> bool:
    """A cheap look, which ends as soon as two different cards do about as well as the coach."""
    plans = plans_for(seen, Effort.QUICK, Budget())
    if not plans:
        return False
    least = plans[0].chance - FIRST_MARGIN
    firsts = [up_to_decision(seen, plan.moves) for plan in plans if plan.chance > least]
    good = {seen.foresee(line)[-1].cards[0] for line in firsts if line}
    if len(good) != 1 or firsts[0][-1:] == (DRAW,):
        return False

    def is_rival(line: Line) -> bool:
        if seen.foresee(line)[-1].cards[0] in good:
            return False
        return weigh_decisions(seen, [line], Effort.QUICK, Budget())[0].chance > least

    steps = (step for step in legal_steps(seen.rules, seen.example) if is_decision(seen, step))
    nearest = {play_of(seen.rules, step): (step.move,) for step in steps}.values()
    if any(map(is_rival, nearest)):
        return False
    lines = open_decisions(seen)
    return len(lines) > 2 and not any(is_rival(line) for line in lines if line not in nearest)


def every_decision(seen: Seen, draws_matter: bool) -> list[Line]:
    """After every lead-up, since a try is judged by its last move alone. Empty if too many."""
    lines, is_complete = every_way_out(seen)
    found: dict[object, Line] = {}
    for line in lines if is_complete else ():
        lead_up = tuple(move for move in line[:-1] if draws_matter or move != DRAW)
        found.setdefault((lead_up, play_of(seen.rules, seen.foresee(line)[-1])), line)
    return list(found.values())


def one_clear_answer(
    seen: Seen, plans: Sequence[Plan], margin: float
) -> tuple[list[Plan], list[Plan]] | None:
    """The right plays and the wrong ones, each once, if no lead-up changes the answer."""
    if seen.is_open and not all(plan.proved for plan in plans):
        return None
    by_play: dict[object, list[Plan]] = {}
    for plan in plans:
        by_play.setdefault(play_of(seen.rules, seen.foresee(plan.moves)[-1]), []).append(plan)
    ranked = sorted(by_play.values(), key=lambda ways: -ways[0].chance)
    best = ranked[0][0]
    right = [ways for ways in ranked if _are_alike(seen, best.moves, ways[0].moves)]
    wrong = [ways for ways in ranked if ways not in right]
    if not is_worth_setting([best] * len(right), [ways[0] for ways in wrong]):
        return None
    least = min(plan.chance for ways in right for plan in ways)
    most = max(plan.chance for ways in wrong for plan in ways)
    if least < LEAST_CHANCE or least - most < margin or best.moves[-1] == DRAW:
        return None
    return [ways[0] for ways in right], [ways[0] for ways in wrong]


def _are_alike(seen: Seen, one: Line, other: Line) -> bool:
    """Whether both play the same card, to places between which it can then move to and fro."""
    rules = seen.rules
    first, second = (seen.foresee(line)[-1] for line in (one, other))
    return one == other or (
        first.cards[0] == second.cards[0]
        and all(
            play_of(rules, to) in (play_of(rules, step) for step in legal_steps(rules, at.state))
            for at, to in ((first, second), (second, first))
        )
    )


# Its habit and its difficulty.


def labelled(puzzle: Puzzle) -> Puzzle:
    """Its habit is the one that the most tempting of the wrong decisions break."""
    tries = [_casual_try(puzzle, seed) for seed in range(CASUAL_TRIES)]
    plays = Counter(_play_of(puzzle, line) for line in tries if line)
    temptation = {each: 1 + plays[_play_of(puzzle, each.line)] for each in puzzle.wrong}
    broken = {each: why(puzzle.seen, each.line, puzzle.plan).habit for each in puzzle.wrong}
    habit = max(
        filter(None, broken.values()),
        key=lambda habit: (
            sum(temptation[each] for each in broken if broken[each] is habit),
            habit,
        ),
        default=None,
    )
    wrong = sorted(puzzle.wrong, key=lambda each: (broken[each] is not habit, -temptation[each]))
    by_rule = sum(plays[_play_of(puzzle, each.line)] for each in puzzle.right) / CASUAL_TRIES
    by_luck = len(puzzle.right) / (len(puzzle.right) + len(puzzle.wrong))
    share = (by_rule + by_luck) / 2
    rating = EVEN_RATING + 400 * log10((1 - share) / share) + RATING_A_MOVE * _moves_ahead(puzzle)
    return replace(puzzle, wrong=tuple(wrong), habit=habit, rating=round(rating / 10) * 10)


def _play_of(puzzle: Puzzle, line: Line) -> object:
    return play_of(puzzle.rules, puzzle.seen.foresee(line)[-1])


def _casual_try(puzzle: Puzzle, seed: int) -> Line:
    """The simple player's first decision."""
    seen = puzzle.seen
    line: list[Move] = []
    for step in play_out(seen.rules, seen.example, seed):
        line.append(step.move)
        if step.move != DRAW and (decision := up_to_decision(seen, tuple(line))):
            return decision
    return ()


def _moves_ahead(puzzle: Puzzle) -> int:
    """The moves of cards before the answer pays: a new card, or with nothing hidden, one home."""
    steps = [step for step in puzzle.seen.foresee(puzzle.plan) if step.move != DRAW]
    if puzzle.is_proved:
        steps = list(takewhile(lambda step: Event.REACHED_FOUNDATION not in step.events, steps))
    return min(len(steps), MOST_MOVES_AHEAD)


# The files.


def found_puzzles(game: str, first_deal: int) -> Iterator[Puzzle]:
    variants = [rules_from_key(key) for key in VARIANTS.get(game, (game,))]
    for deal in count(first_deal):
        if puzzle := puzzle_in(variants[deal % len(variants)], deal):
            yield puzzle


def write(game: str, puzzles: Iterable[Puzzle]) -> None:
    lines = (json.dumps(each.as_plain_data(), separators=(",", ":")) + "\n" for each in puzzles)
    puzzle_file(game).write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all four")
    parser.add_argument("--count", type=int, default=80, help="the puzzles that a game should have")
    parser.add_argument("--label", action="store_true", help="give habits and ratings again")
    asked = parser.parse_args()
    for game in asked.games or TRAINING_GAMES:
        start = process_time()
        puzzles = list(puzzles_of(game)) if puzzle_file(game).exists() else []
        if asked.label:
            puzzles = [new if (new := labelled(old)).habit else old for old in puzzles]
            write(game, puzzles)
        more = found_puzzles(game, puzzles[-1].history().deal + 1 if puzzles else FIRST_DEAL)
        while len(puzzles) < asked.count:
            if (puzzle := labelled(next(more))).habit:
                puzzles.append(puzzle)
                write(game, puzzles)
        print(f"{game}: {len(puzzles)} puzzles, {process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
