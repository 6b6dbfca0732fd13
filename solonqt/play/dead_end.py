"""Notices that a game has no moves left, without the solver."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.games.families.stock import StockRules
from solonqt.play.steps import legal_steps, turns_of_the_stock
from solonqt.play.stuck import is_surely_stuck

_MOST_POSITIONS = 6000  # A few seconds. Beyond that the player has moves enough.


class DeadEnd(Enum):
    NO_MOVES = auto()  # At most the stock can be turned.
    ONLY_SHUFFLES = auto()  # Cards can move, but only to and fro.


def plainly_alive(rules: Rules, state: State) -> bool:
    """Whether progress is on offer now or after some draws. Quick enough for the table's thread."""
    return rules.is_won(state) or any(
        _gains(rules, state, step)
        for turned in turns_of_the_stock(rules, state)
        for step in legal_steps(rules, turned)
    )


def dead_end(
    rules: Rules, start: State, cancelled: Callable[[], bool] = lambda: False
) -> DeadEnd | None:
    """Never wrong: it answers only with a proof that no position in reach offers progress."""
    if plainly_alive(rules, start):
        return None
    turns = list(turns_of_the_stock(rules, start))
    if all(move == DRAW for turned in turns for move in rules.legal_moves(turned)):
        return DeadEnd.NO_MOVES
    wastes = (turned.piles[index] for turned in turns for index in rules.piles_of(Kind.WASTE))
    if is_surely_stuck(rules, start, {waste.top for waste in wastes if waste.cards}):
        return DeadEnd.ONLY_SHUFFLES
    return DeadEnd.ONLY_SHUFFLES if _finds_nothing(rules, turns, cancelled) else None


def _finds_nothing(rules: Rules, turns: list[State], cancelled: Callable[[], bool]) -> bool:
    """Walks every position in reach, and fails if one offers progress or there are too many."""
    start = turns[0]
    # Where draws and moves between columns do not affect each other, the draws need not be walked:
    # it is enough to try each card that the waste can show on each arrangement of the columns.
    offered = None
    if isinstance(rules, StockRules):
        offered = {t.piles[rules.waste].top for t in turns if t.piles[rules.waste].cards}
    met = {_outline(rules, start)}
    frontier = deque([start])
    while frontier:
        if len(met) > _MOST_POSITIONS or cancelled():
            return False
        state = frontier.popleft()
        if isinstance(rules, StockRules) and any(
            isinstance(rules.find_foundation(state, card), int)
            or any(not rules.check_column(card, state.piles[index]) for index in rules.columns)
            for card in offered or ()
        ):
            return False
        for step in legal_steps(rules, state):
            if _gains(rules, start, step):
                return False
            if offered is not None and step.move == DRAW:
                continue
            if (outline := _outline(rules, step.state)) not in met:
                met.add(outline)
                frontier.append(step.state)
    return True


def _gains(rules: Rules, start: State, step: Step) -> bool:
    """Putting back a card that was taken back is no gain."""
    if rules.take_back and step.events == (Event.REACHED_FOUNDATION,):
        return step.source not in rules.columns or rules.cards_up(step.state) > rules.cards_up(
            start
        )
    return rules.is_progress(step) or rules.is_won(step.state)


def _outline(rules: Rules, state: State) -> State:
    """The same for positions that differ only in the order of their cells or columns.

    Columns keep their order where they cover each other.
    """
    state = rules.canonical(state)
    for alike in (rules.cells,) if any(rules.covers) else (rules.cells, rules.columns):
        state = state.with_piles(
            dict(zip(alike, sorted(state.piles[i] for i in alike), strict=True))
        )
    return state
