"""Where in a deal to look for a puzzle. Good play seldom comes to a position with one way on."""

from collections.abc import Iterator
from random import Random

from solonqt.coach.decisions import is_decision, up_to_decision
from solonqt.coach.fair.planning import plans_for, verdict_on
from solonqt.coach.simple_player import play_out
from solonqt.coach.training.setting import clear_the_way, has_seen_the_stock
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import DRAW, Event, Move
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import search_for
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.history import History
from solonqt.play.seen import Seen, Watcher, seen_in
from solonqt.play.steps import legal_steps, turns_of_the_stock

LEAST_CHANCE, SAFE_CHANCE = 0.2, 0.96  # Above the second, little is at stake.
DECISIONS_PAST_A_TURNING_POINT = 6
MOMENTS_APART, MOVES_PAST_A_DEAL = 3, 14
SOLVER_WORK, GLANCE = 20_000, 5000  # Most wins take about 1000.

Positions = Iterator[tuple[History, Seen]]


def any_win(rules: Rules, state: State, work: int = SOLVER_WORK) -> list[Move] | None:
    """None on proof of a loss. Raises GaveUp. It skips the replay, which costs more than it."""
    if rules.is_won(state):
        return []
    return search_for(rules)(rules, state, Budget(work=work, any_win=True))


def after_a_turning_point(game: History) -> Positions:
    """The coach plays on from where the simple player throws a win away."""
    rules = game.rules
    if not _is_winnable(rules, game.state):
        return
    for step in play_out(rules, game.state, game.deal):
        game.play(step.move)
    point = TurningPoint(game.move_count)
    while (asked := point.question()) is not None:
        point.answer(asked, verdict_on(rules, game.state_at(asked), Effort.QUICK, Budget()))
    if point.losing_move:
        yield from _coached(game.up_to(point.losing_move - 1))


def after_a_hasty_deal(game: History) -> Positions:
    """In Spider: the solver's game, with the last rows dealt as soon as still leaves a win."""
    rules = game.rules
    line = _win_or_nothing(rules, game.state, 5 * SOLVER_WORK)
    while line and line[-1] != DRAW:
        line.pop()
    for move in line[:-1]:
        game.play(move)
    tightest = 0
    for moment in range(game.move_count, 0, -MOMENTS_APART):
        *_, dealt = turns_of_the_stock(rules, game.state_at(moment))
        if not any(dealt.piles[index].cards for index in rules.piles_of(Kind.STOCK)):
            if not _is_winnable(rules, dealt, GLANCE):
                break
            tightest = moment
    if tightest:
        game = game.up_to(tightest)
        while not rules.check_turn(game.state):
            game.play(DRAW)
        yield from _with_one_way_on(game)


def _with_one_way_on(game: History) -> Positions:
    """Plays harmless moves, those that show no card first, until the real deal has one left."""
    rules, chance, visited = game.rules, Random(game.deal), {game.state}
    for _ in range(MOVES_PAST_A_DEAL):
        steps = legal_steps(rules, game.state)
        winning = [step for step in steps if _is_winnable(rules, step.state, GLANCE)]
        if len(steps) - len(winning) > 1:
            seen = seen_in(game)
            firsts = (seen.foresee((step.move,))[0] for step in winning)
            if len({step.cards[0] for step in firsts if is_decision(seen, step)}) == 1:
                yield game, seen
        ways_on = [step for step in winning if step.state not in visited]
        if not ways_on:
            return
        step = min(ways_on, key=lambda step: (Event.TURNED_UP in step.events, chance.random()))
        game.play(step.move)
        visited.add(game.state)
        if not all(game.state.piles[index].cards for index in rules.columns):
            return  # With an empty column there are many ways on.


def _is_winnable(rules: Rules, state: State, work: int = SOLVER_WORK) -> bool:
    return bool(_win_or_nothing(rules, state, work))


def _win_or_nothing(rules: Rules, state: State, work: int = SOLVER_WORK) -> list[Move]:
    try:
        return any_win(rules, state, work) or []
    except GaveUp:
        return []


def _coached(game: History) -> Positions:
    """Those before each of the coach's next decisions, while the game is in doubt."""
    watcher, watched = Watcher(game.rules, game.opening), 0
    for _ in range(DECISIONS_PAST_A_TURNING_POINT):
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
