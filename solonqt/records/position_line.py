"""The `position` line of a record: a game that starts in the middle, with every card face up."""

from solonqt.core.rules import Rules
from solonqt.core.state import State

FOUNDATION = "F"


def write_position(rules: Rules, state: State) -> str:
    """Each pile that holds cards: its key, then its cards from the bottom up."""
    keys = {index: rules.places[index].key for index in (*rules.columns, *rules.cells)}
    keys |= dict.fromkeys(rules.foundations, FOUNDATION)
    piles = ((key, state.piles[index].cards) for index, key in keys.items())
    return " / ".join(" ".join([key, *map(str, cards)]) for key, cards in piles if cards)
