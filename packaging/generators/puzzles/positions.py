"""Where in a deal to look for a puzzle. Good play seldom comes to a position with one way on."""

from collections.abc import Iterator

from solonqt.coach.decisions import is_decision, up_to_decision
from solonqt.coach.fair.planning import plans_for, verdict_on
from solonqt.coach.simple_player import play_out
from solonqt.coach.training.setting import clear_the_way, has_seen_the_stock
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import DRAW, Move
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line
from solonqt.engine.registry import search_for
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.history import History
from solonqt.play.seen import Seen, Watcher

LEAST_CHANCE, SAFE_CHANCE = 0.2, 0.96  # Above the second, little is at stake.
DECISIONS_PAST_A_TURNING_POINT = 6
WELL_AHEAD, HOPELESS, DECISIONS_A_ROW = 0.5, 0.15, 4
MOST_CARD_MOVES, MOST_FREE_MOVES = 9, 3
SOLVER_WORK = 20_000  # Most wins take about 1000.

Positions = Iterator[tuple[History, Seen]]


def any_win(rules: Rules, state: State) -> list[Move] | None:
    """None on proof of a loss. Raises GaveUp. It skips the replay, which costs more than it."""
    if rules.is_won(state):
        return []
    return search_for(rules)(rules, state, Budget(work=SOLVER_WORK, any_win=True))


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


def between_hasty_deals(game: History) -> Positions:
    """In Spider: the coach's game, kept in doubt by dealing too soon whenever it is well ahead."""
    rules, since_a_row = game.rules, 0
    (stock,) = rules.piles_of(Kind.STOCK)
    watcher = Watcher(rules, game.opening)
    while game.state.piles[stock].cards:
        seen = watcher.seen
        plans = plans_for(seen, Effort.QUICK, Budget())
        if not plans or plans[0].chance < HOPELESS:
            return
        if plans[0].chance >= LEAST_CHANCE and _is_a_tight_choice(seen):
            yield game, seen
        is_hasty = plans[0].chance > WELL_AHEAD and since_a_row >= DECISIONS_A_ROW
        if is_hasty and not rules.check_turn(game.state):
            line: Line = (DRAW,)
        else:
            line = up_to_decision(seen, plans[0].moves) or plans[0].moves
        since_a_row = 0 if DRAW in line else since_a_row + 1
        for move in line:
            game.play(move)
            watcher.watch(game.entries[-1].step)


def _is_a_tight_choice(seen: Seen) -> bool:
    """Several cards can decide, and few can move to and fro, which multiplies the lead-ups."""
    moves = [move for move in seen.rules.legal_moves(seen.example) if move != DRAW]
    if len(moves) > MOST_CARD_MOVES:
        return False
    steps = (seen.foresee((move,))[0] for move in moves)
    deciding = [step.cards[0] for step in steps if is_decision(seen, step)]
    return len(set(deciding)) > 1 and len(moves) - len(deciding) <= MOST_FREE_MOVES


def _is_winnable(rules: Rules, state: State) -> bool:
    try:
        return bool(any_win(rules, state))
    except GaveUp:
        return False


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
