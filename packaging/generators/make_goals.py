"""Makes the lists of daily goals, and the moves that prove each. See docs/deals.md.

    PYTHONPATH=packaging python -m generators.make_goals

It only adds the days that the lists lack, so a run that was stopped can go on. Once released, the
lists never change.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from solonqt.challenges import goals
from solonqt.challenges.deal_lists import Grade
from solonqt.challenges.goals import Aim, Goal, Limit
from solonqt.coach.simple_player import play_out
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.options import AutoPlace
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.steps import steps_of

DAYS = 371  # Whole weeks, and more than a year.
PROOFS = Path(__file__).parents[2] / "tests" / "data" / "goal-proofs"
TRIES = 5
# How many of the simple player's tries meet a goal of each grade.
HITS = {Grade.EASY: range(5, 6), Grade.MEDIUM: range(2, 5), Grade.HARD: range(2)}
SHORTEST_PROOF = 15  # Moves.
SPARE_MOVES = 1.2  # A limit on moves is at least this many times the solver's line.
SOLVER_WORK = 60 * MILLISECOND


class Recipe(NamedTuple):
    """A kind of goal. Its targets, and what its limit allows, go from lenient to strict."""

    rules_key: str
    aim: Aim
    targets: Sequence[int] = (0,)
    limit: Limit = Limit.NONE
    allowed: Sequence[int] = (0,)

    def goals(self, deal: int) -> list[Goal]:
        rules = rules_from_key(self.rules_key)
        return [
            Goal(rules, deal, self.aim, target, self.limit, allowed)
            for target in self.targets
            for allowed in self.allowed
        ]


def _win_in_moves(rules_key: str, most: int, least: int) -> Recipe:
    return Recipe(rules_key, Aim.WIN, limit=Limit.MOVES, allowed=range(most, least - 1, -5))


RECIPES = {
    Grade.EASY: (
        Recipe("klondike draw=1", Aim.RANK, (1, 2, 3, 5)),
        Recipe("klondike draw=1", Aim.SCORE, (125, 150, 175, 200, 225)),
        Recipe("klondike draw=1", Aim.TURN_UP, (12, 15, 18, 21)),
        Recipe("canfield draw=1", Aim.CARDS, (12, 16, 20, 24)),
        Recipe("tripeaks", Aim.CARDS, (20, 22, 24, 26)),
        Recipe("tripeaks", Aim.STREAK, (5, 6, 7, 8)),
        Recipe("pyramid", Aim.CARDS, (15, 18, 21, 24)),
        Recipe("golf wrap=yes", Aim.CARDS, (25, 28, 30, 32)),
        Recipe("forty-and-eight", Aim.CARDS, (16, 20, 24, 30)),
        Recipe("spider", Aim.SUITS, (1, 2)),
        Recipe("yukon", Aim.TURN_UP, (10, 12, 15, 18)),
        Recipe("aces-up", Aim.CARDS, (30, 33, 36, 39)),
        Recipe("grandfathers-clock", Aim.WIN),
        Recipe("bakers-dozen", Aim.RANK, (3,)),
    ),
    Grade.MEDIUM: (
        Recipe("klondike draw=1", Aim.RANK, (2, 3, 5), Limit.PASSES, (1,)),
        Recipe("klondike draw=3", Aim.SCORE, (200, 250, 300, 400)),
        Recipe("klondike draw=3", Aim.TURN_UP, (18, 21)),
        Recipe("canfield draw=1", Aim.RESERVE),
        Recipe("canfield draw=3", Aim.CARDS, (16, 20, 26)),
        _win_in_moves("freecell", 125, 110),
        Recipe("freecell", Aim.RANK, (5, 7), Limit.CELLS, (3,)),
        Recipe("tripeaks", Aim.SCORE, (12_000, 14_000, 16_000, 18_000)),
        Recipe("tripeaks", Aim.WIN),
        Recipe("pyramid", Aim.WIN),
        Recipe("golf wrap=yes", Aim.WIN),
        Recipe("spider", Aim.SUITS, (2,), Limit.MOVES, (90, 80, 70)),
        Recipe("yukon", Aim.TURN_UP, (18, 21)),
        Recipe("eight-off", Aim.RANK, (5, 7)),
        Recipe("black-hole", Aim.CARDS, (40, 44, 48)),
        Recipe("cruel", Aim.CARDS, (26, 32, 40)),
    ),
    Grade.HARD: (
        Recipe("klondike draw=1", Aim.RANK, (7,), Limit.PASSES, (1,)),
        _win_in_moves("klondike draw=3", 150, 115),
        Recipe("klondike draw=3", Aim.WIN, limit=Limit.PASSES, allowed=(3,)),
        Recipe("canfield draw=1", Aim.WIN, limit=Limit.PASSES, allowed=(3,)),
        Recipe("freecell", Aim.WIN, limit=Limit.CELLS, allowed=(2,)),
        _win_in_moves("freecell", 105, 90),
        Recipe("golf wrap=yes", Aim.WIN, limit=Limit.DRAWS, allowed=(14, 13, 12)),
        Recipe("tripeaks", Aim.STREAK, (12, 13, 14, 15)),
        Recipe("pyramid", Aim.WIN, limit=Limit.PASSES, allowed=(2,)),
        Recipe("black-hole", Aim.WIN),
        _win_in_moves("seahaven-towers", 125, 90),
        Recipe("penguin", Aim.WIN, limit=Limit.CELLS, allowed=(5,)),
        _win_in_moves("yukon", 130, 100),
        Recipe("simple-simon", Aim.SUITS, (2,)),
        Recipe("beleaguered-castle", Aim.RANK, (7,)),
    ),
}


def is_met(goal: Goal, history: History) -> bool:
    return goals.moves_to_meet(goal, history) > 0


def simple_try(goal: Goal, seed: int) -> History:
    """The simple player sees no hidden card. It stops soon after it has met the goal."""
    rules, history = _with_cells_allowed(goal), History(goal.rules, goal.deal)
    for step in play_out(rules, rules.deal(goal.deal), seed):
        history.play(_exact_move(step))
        if history.move_count % 16 == 0 and is_met(goal, history):
            break
    return history


def solvers_try(goal: Goal) -> History:
    """It has no moves unless the solver soon wins, under rules that keep to the goal's limit."""
    rules, history = _with_cells_allowed(goal), History(goal.rules, goal.deal)
    if goal.limit is Limit.PASSES and "passes" in rules.values:
        rules = type(rules)({**rules.values, "passes": str(goal.allowed)})
    opening = rules.deal(goal.deal)
    budget = Budget(work=SOLVER_WORK, any_win=goal.limit not in (Limit.MOVES, Limit.PASSES))
    for step in steps_of(rules, opening, solve_within(rules, opening, budget).moves):
        history.play(_exact_move(step))
    return history


def lazy_try(goal: Goal) -> History:
    """Nothing but draws, and whatever can go to a foundation."""
    history = History(goal.rules, goal.deal)
    history.send_up(AutoPlace.ALL, joined=False)
    met = set()
    while (position := goal.rules.canonical(history.state)) not in met:
        met.add(position)
        history.play(DRAW)
        history.send_up(AutoPlace.ALL, joined=False)
    return history


def goal_for(recipe: Recipe, grade: Grade, deal: int) -> tuple[Goal, list[Move]] | None:
    """The strictest of the recipe's goals that has the grade on this deal, and its proof."""
    offered = recipe.goals(deal)
    solved = []
    if grade is Grade.HARD:
        solved = [solvers_try(offered[0])]
        spare = SPARE_MOVES * solved[0].move_count
        roomy = (each for each in offered if each.limit is not Limit.MOVES or each.allowed >= spare)
        offered = [each for each in roomy if is_met(each, solved[0])]
    tries: list[History] = []
    hits = dict.fromkeys(offered, 0)
    while hits and len(tries) < TRIES:
        tries.append(simple_try(max(hits, key=offered.index), len(tries)))
        counted = ((goal, count + is_met(goal, tries[-1])) for goal, count in hits.items())
        least = HITS[grade].start - (TRIES - len(tries))
        hits = {goal: count for goal, count in counted if count >= least}
    fitting = [goal for goal, count in hits.items() if count in HITS[grade]]
    if grade is Grade.EASY and len(offered) > 1:
        fitting = fitting[:-1]  # So that a player may do worse than every one of the tries.
    if not fitting or is_met(goal := fitting[-1], lazy_try(goal)):
        return None
    proofs = (each.moves[: goals.moves_to_meet(goal, each)] for each in solved + tries)
    proof = min(filter(None, proofs), key=len)
    return (goal, proof) if len(proof) >= SHORTEST_PROOF else None


def recipes_by_day() -> Iterator[dict[Grade, Recipe]]:
    """Three different games a day. A grade goes through all its recipes before one comes again."""
    chance = Random("goal recipes")
    waiting: dict[Grade, list[Recipe]] = {grade: [] for grade in Grade}
    while True:
        day: dict[Grade, Recipe] = {}
        for grade, queue in waiting.items():
            taken = {_game(recipe) for recipe in day.values()}
            if all(_game(recipe) in taken for recipe in queue):
                queue += sorted(RECIPES[grade], key=lambda _: chance.random())
            day[grade] = next(recipe for recipe in queue if _game(recipe) not in taken)
            queue.remove(day[grade])
        yield day


def find_goal(recipe: Recipe, grade: Grade, day: int) -> tuple[Goal, list[Move]]:
    chance = Random(f"goal {day} {grade}")
    while not (found := goal_for(recipe, grade, chance.randrange(1, 10**9))):
        pass
    goal, proof = found
    assert is_met(goal, History.replay(goal.rules, goal.deal, proof)), f"{goal} is not proved"
    return found


def _game(recipe: Recipe) -> str:
    return recipe.rules_key.split()[0]


def _exact_move(step: Step) -> Move:
    """With more cells a longer run could go, so the move must say how many cards it means."""
    between_columns = step.move.source.isdigit() and step.move.target.isdigit()
    return step.move._replace(cards=len(step.cards)) if between_columns else step.move


def _with_cells_allowed(goal: Goal) -> Rules:
    return _with_cells(goal.rules, goal.allowed) if goal.limit is Limit.CELLS else goal.rules


@cache
def _with_cells(rules: Rules, cells: int) -> Rules:
    kept = [p for p in rules.places if p.kind is not Kind.CELL or int(p.key[1:]) <= cells]
    # The engine keeps what it knows of a game by its rules, so these must not equal the real ones.
    apart = {"places": tuple(kept), "key": f"{rules.key} cells={cells}"}
    fewer: type[Rules] = type(rules.name, (type(rules),), apart)
    return fewer(rules.values)


def _append(path: Path, line: str) -> None:
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(line + "\n")


def main() -> None:
    PROOFS.mkdir(exist_ok=True)
    made = {g: len(goals.goal_lines(g)) if goals.goals_file(g).exists() else 0 for g in Grade}
    for day, recipes in zip(range(DAYS), recipes_by_day(), strict=False):
        for grade, recipe in recipes.items():
            if day >= made[grade]:
                goal, proof = find_goal(recipe, grade, day)
                _append(goals.goals_file(grade), str(goal))
                _append(PROOFS / f"{grade}.txt", " ".join(map(str, proof)))
                print(f"day {day + 1}, {process_time():.0f} s: {goal}", flush=True)


if __name__ == "__main__":
    main()
