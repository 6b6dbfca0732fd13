"""The kinds of dead end, and the quick look that rules one out in most positions."""

from enum import Enum, auto

from solonqt.core.moves import Event, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.play.steps import legal_steps, turns_of_the_stock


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


def _gains(rules: Rules, start: State, step: Step) -> bool:
    """Putting back a card that was taken back, or unsettled, is no gain."""
    if not rules.is_progress(step):
        return rules.is_won(step.state)
    put_back = rules.take_back and step.events == (Event.REACHED_FOUNDATION,)
    if (put_back and step.source in rules.columns) or step.events == (Event.MOVED,):
        return rules.progress(step.state) > rules.progress(start)
    return True
