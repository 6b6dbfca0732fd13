"""Whether a position has one clear answer. The cheap tests come first."""

from collections.abc import Callable, Sequence

from generators.puzzles.positions import LEAST_CHANCE, any_win
from solonqt.coach.decisions import every_way_out, is_decision, play_of, up_to_decision
from solonqt.coach.fair.planning import plans_for
from solonqt.coach.training.puzzle import Puzzle
from solonqt.coach.training.setting import (
    is_worth_setting,
    puzzle_of,
    stock_comes_round,
    weigh_closely,
    weigh_decisions,
)
from solonqt.core.moves import DRAW
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.history import History
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps

MARGIN = 0.10  # Of the chance of winning, between the answer and every other decision.
WIDER_MARGINS = {"canfield": 0.15}  # Its trials are fewer, and so noisier.
FIRST_MARGIN = 0.08  # At the first, quick look, and at the last, deep one.
MOST_MOVES = 24  # Where more are legal, one of them is hardly ever the only good one.
MOST_LINES = 48  # Of decisions, counting each lead-up.


def judged_by_the_coach(game: History, seen: Seen) -> Puzzle | None:
    budget = Budget()
    plans = plans_for(seen, Effort.QUICK, budget)
    if not plans or len(game.rules.legal_moves(game.state)) > MOST_MOVES:
        return None
    least = plans[0].chance - FIRST_MARGIN
    firsts = [up_to_decision(seen, plan.moves) for plan in plans if plan.chance > least]
    good = {seen.foresee(line)[-1].cards[0] for line in firsts if line}
    if len(good) != 1 or firsts[0][-1:] == (DRAW,):
        return None

    def is_rival(line: Line) -> bool:
        last = seen.foresee(line)[-1]
        if last.cards[0] in good:
            return False
        if seen.is_open:
            return _worth(seen.rules, last.state) > 0
        return weigh_decisions(seen, [line], Effort.QUICK, budget)[0].chance > least

    lines = _unrivalled_decisions(game, seen, is_rival)
    if not lines:
        return None
    found = one_clear_answer(seen, weigh_decisions(seen, lines, Effort.QUICK, budget), FIRST_MARGIN)
    if found and not seen.is_open:
        margin = WIDER_MARGINS.get(game.rules.name, MARGIN)
        found = one_clear_answer(seen, weigh_closely(seen, lines, Effort.NORMAL, budget), margin)
        if found and not _holds_up(seen, found[0][0], found[1][0]):
            return None
    return found and puzzle_of(_name(game), game, *found, budget)


def _holds_up(seen: Seen, answer: Plan, nearest: Plan) -> bool:
    """Among thousands of positions, some pass the margin by the luck of their samples."""
    right, wrong = weigh_decisions(seen, [answer.moves, nearest.moves], Effort.DEEP, Budget())
    return right.chance - wrong.chance >= FIRST_MARGIN


def _worth(rules: Rules, state: State) -> float:
    """1 if the solver wins, 0 if it proves a loss, and a little if it cannot tell."""
    try:
        return float(any_win(rules, state) is not None)
    except GaveUp:
        return 0.1


def _name(game: History) -> str:
    return f"{game.rules.name}-{game.deal}-{game.move_count}"


def _unrivalled_decisions(
    game: History, seen: Seen, is_rival: Callable[[Line], bool]
) -> list[Line]:
    """All, or else none. Those with no lead-up are tried first, since listing the rest is dear."""
    steps = (step for step in legal_steps(seen.rules, seen.example) if is_decision(seen, step))
    nearest = set()
    for step in steps:
        if is_rival((step.move,)):
            return []
        nearest.add((step.move,))
    lines = every_decision(seen, not stock_comes_round(game))
    further = (line for line in lines if line not in nearest)
    return lines if 2 < len(lines) <= MOST_LINES and not any(map(is_rival, further)) else []


def every_decision(seen: Seen, draws_matter: bool) -> list[Line]:
    """After every lead-up, since a try is judged by its last move alone. Empty if too many."""
    lines, is_complete = every_way_out(seen)
    found: dict[object, Line] = {}
    for line in lines if is_complete else ():
        lead_up = tuple(move for move in line[:-1] if draws_matter or move != DRAW)
        found.setdefault((lead_up, play_of(seen.rules, seen.foresee(line)[-1])), line)
    return list(found.values())


def _go_to_and_fro(seen: Seen, one: Plan, other: Plan) -> bool:
    """Whether both play the same card, to places between which it can then move to and fro."""
    rules = seen.rules
    first, second = (seen.foresee(plan.moves)[-1] for plan in (one, other))
    return one == other or (
        first.cards[0] == second.cards[0]
        and all(
            play_of(rules, to) in (play_of(rules, step) for step in legal_steps(rules, at.state))
            for at, to in ((first, second), (second, first))
        )
    )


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
    right = [ways for ways in ranked if _go_to_and_fro(seen, best, ways[0])]
    wrong = [ways for ways in ranked if ways not in right]
    if not is_worth_setting([best] * len(right), [ways[0] for ways in wrong]):
        return None
    least = min(plan.chance for ways in right for plan in ways)
    most = max(plan.chance for ways in wrong for plan in ways)
    if least < LEAST_CHANCE or least - most < margin or best.moves[-1] == DRAW:
        return None
    return [ways[0] for ways in right], [ways[0] for ways in wrong]
