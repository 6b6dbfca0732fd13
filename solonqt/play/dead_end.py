"""Notices that a game has no moves left, without the solver."""

from collections.abc import Callable
from enum import Enum, auto

from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State

# Beyond this many positions the player has moves enough, and the check must stay quick.
_MOST_POSITIONS = 150
_PROGRESS = {Event.JOINED_COLUMNS, Event.TURNED_UP, Event.REFILLED, Event.REDEALT}


class DeadEnd(Enum):
    NO_MOVES = auto()  # At most the stock can be turned.
    ONLY_SHUFFLES = auto()  # Cards can move, but only to and fro.


def plainly_alive(rules: Rules, state: State) -> bool:
    """Whether progress is on offer now or after some draws. Quick enough for the table's thread."""
    if rules.is_won(state):
        return True
    cards_up, seen = rules.cards_up(state), set()
    while (position := rules.canonical(state)) not in seen:
        seen.add(position)
        for move in rules.legal_moves(position):
            step = rules.play(position, move)
            assert isinstance(step, Step)
            if _PROGRESS & set(step.events) or rules.cards_up(step.state) > cards_up:
                return True
            if move == DRAW:
                state = step.state
    return False


def dead_end(
    rules: Rules, start: State, cancelled: Callable[[], bool] = lambda: False
) -> DeadEnd | None:
    """Never wrong: it answers only after seeing every position that is still in reach."""
    if rules.is_won(start):
        return None
    cards_up = rules.cards_up(start)
    seen = {_outline(rules, start)}
    frontier = [start]
    found = DeadEnd.NO_MOVES
    while frontier:
        state = frontier.pop()
        for move in rules.legal_moves(state):
            step = rules.play(state, move)
            assert isinstance(step, Step)
            went_up = Event.REACHED_FOUNDATION in step.events
            if _PROGRESS & set(step.events) or (went_up and rules.cards_up(step.state) > cards_up):
                return None
            if move != DRAW:
                found = DeadEnd.ONLY_SHUFFLES
            outline = _outline(rules, step.state)
            if outline not in seen:
                seen.add(outline)
                frontier.append(step.state)
        if len(seen) > _MOST_POSITIONS or cancelled():
            return None
    return found


def _outline(rules: Rules, state: State) -> State:
    """The same for positions that differ only in the order of their columns."""
    columns = sorted(state.piles[index] for index in rules.columns)
    return rules.canonical(state).with_piles(dict(zip(rules.columns, columns, strict=True)))
