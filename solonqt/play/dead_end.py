"""Notices that a game has no moves left, without the solver."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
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
    offered = _waste_cards(rules, turns)
    if is_surely_stuck(rules, start, offered or ()):
        return DeadEnd.ONLY_SHUFFLES
    return DeadEnd.ONLY_SHUFFLES if _finds_nothing(rules, start, offered, cancelled) else None


def _waste_cards(rules: Rules, turns: list[State]) -> set[Card] | None:
    """The cards that the waste can show. None unless they go to the columns and foundations.

    Such draws and the moves between columns do not affect each other, so the draws need not be
    walked: it is enough to try each of these cards on each arrangement of the columns.
    """
    if rules.waste == NO_PILE or rules.plays_in_pairs:
        return None
    return {card for turned in turns for card in turned.piles[rules.waste].cards[-1:]}


def _finds_nothing(
    rules: Rules, start: State, offered: set[Card] | None, cancelled: Callable[[], bool]
) -> bool:
    """Walks every position in reach, and fails if one offers progress or there are too many."""
    met = {_outline(rules, start)}
    frontier = deque([start])
    while frontier:
        if len(met) > _MOST_POSITIONS or cancelled():
            return False
        state = frontier.popleft()
        if any(_has_a_place(rules, state, card) for card in offered or ()):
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


def _has_a_place(rules: Rules, state: State, card: Card) -> bool:
    return isinstance(rules.find_foundation(state, card), int) or any(
        card[:2] in rules.takes(state, column) for column in rules.columns
    )


def _gains(rules: Rules, start: State, step: Step) -> bool:
    """Putting back a card that was taken back, or unsettled, is no gain."""
    if not rules.is_progress(step):
        return rules.is_won(step.state)
    put_back = rules.take_back and step.events == (Event.REACHED_FOUNDATION,)
    if (put_back and step.source in rules.columns) or step.events == (Event.MOVED,):
        return rules.progress(step.state) > rules.progress(start)
    return True


def _outline(rules: Rules, state: State) -> State:
    """The same for positions that differ only in the order of piles that are alike."""
    state = rules.canonical(state)
    for alike in rules.alike_piles(state):
        state = state.with_piles(
            dict(zip(alike, sorted(state.piles[i] for i in alike), strict=True))
        )
    return state
