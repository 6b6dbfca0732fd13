"""What it takes to set a puzzle, for Try Again and for Training's generator alike."""

from collections.abc import Sequence

from solonqt.coach.fair.planning import carried_on, past_the_card, weigh
from solonqt.coach.training.puzzle import Choice, Puzzle
from solonqt.core.moves import DRAW, Step
from solonqt.core.options import AutoPlace
from solonqt.core.places import Kind
from solonqt.core.rules import NO_PILE
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.play.seen import UNSEEN, Seen, seen_in
from solonqt.play.steps import turns_of_the_stock
from solonqt.records import write_record


def clear_the_way(game: History) -> None:
    """Play what needs no thought: safe cards, and a free look through a stock not yet seen.

    Either would be a right answer that anybody finds, and the look would change the question.
    """
    game.send_up(AutoPlace.SAFE, joined=False)
    rules = game.rules
    if not game.state.passes_used and stock_comes_round(game):
        for _ in list(turns_of_the_stock(rules, game.state)):
            game.play(DRAW)


def has_seen_the_stock(seen: Seen) -> bool:
    """True too in a game with no waste, whose stock is dealt and never looked through."""
    rules = seen.rules
    stocks = rules.piles_of(Kind.STOCK) if rules.waste != NO_PILE else ()
    return all(UNSEEN not in seen.state.piles[index].cards for index in stocks)


def stock_comes_round(game: History) -> bool:
    """Whether draws lead back to this very position, and so cost nothing."""
    rules = game.rules
    if rules.waste == NO_PILE or rules.pass_limit:
        return False
    *_, last = turns_of_the_stock(rules, game.state)
    step = rules.turn_stock(last)
    return not isinstance(step, Step) or rules.canonical(step.state) == rules.canonical(game.state)


def weigh_decisions(
    seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
) -> list[Plan]:
    """Each is worth the best way on from it. A closer look than the quick one tries two ways."""
    if seen.is_open:
        return weigh(seen, lines, effort, budget)
    plans = []
    for line in lines:
        ways_on = carried_on(seen, line, effort, budget)[: 1 if effort is Effort.QUICK else 2]
        weighed = weigh(seen, ways_on, effort, budget)
        best = max(weighed, key=lambda plan: plan.chance, default=Plan(line, 0.0))
        plans.append(best._replace(moves=line))
    return plans


def weigh_closely(seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget) -> list[Plan]:
    """For a verdict that a player is given: no move fails for being undervalued by the trials."""
    plans = weigh_decisions(seen, lines, effort, budget)
    return [past_the_card(seen, plan, budget) for plan in plans]


def is_worth_setting(right: Sequence[Plan], wrong: Sequence[Plan]) -> bool:
    """Most decisions must fail, and turning the stock again and again must be no answer."""
    return 0 < len(right) < len(wrong) and all(plan.moves[-1] != DRAW for plan in right)


def puzzle_of(
    name: str, game: History, right: Sequence[Plan], wrong: Sequence[Plan], budget: Budget
) -> Puzzle:
    """Each of the decisions is best first."""
    rights, wrongs = (
        tuple(Choice(plan.moves, round(plan.shown_chance, 2)) for plan in plans)
        for plans in (right, wrong)
    )
    best = right[0].moves
    record = write_record(Attempt(game.up_to(game.move_count)))
    plan = next(iter(carried_on(seen_in(game), best, Effort.NORMAL, budget)), best)
    is_proved = all(each.proved for each in (*right, *wrong))
    return Puzzle(name, game.rules.key, record, rights, wrongs, plan, is_proved)
