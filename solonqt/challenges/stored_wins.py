"""The wins of those listed deals that the solver does not win at once.

A file under resources/deals/wins/ is lines of `deal: moves`.
"""

from functools import cache, lru_cache
from pathlib import Path

from solonqt.challenges import deal_lists
from solonqt.core.moves import Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State


def stored_win(rules: Rules, state: State) -> tuple[Move, ...]:
    """The rest of the deal's stored win, if there is one and the position is on it."""
    for listed in dict.fromkeys((rules, deal_lists.without_house_rules(rules))):
        if text := read_wins(wins_file(listed)).get(state.deal):
            moves, made_at = _replayed(rules, state.deal, text)
            if (made := made_at.get(rules.canonical(state))) is not None:
                return moves[made:]
    return ()


def wins_file(rules: Rules) -> Path:
    return deal_lists.DEALS / "wins" / deal_lists.file_name(rules)


@cache
def read_wins(path: Path) -> dict[int, str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return {int(deal): moves for deal, moves in (line.split(": ") for line in lines)}


@lru_cache(maxsize=4)
def _replayed(rules: Rules, deal: int, text: str) -> tuple[tuple[Move, ...], dict[State, int]]:
    """The moves, and how many come before each position. Both are empty unless the moves win."""
    state, moves, made_at = rules.deal(deal), list[Move](), {}
    for word in text.split():
        made_at[rules.canonical(state)] = len(moves)
        step = rules.play(state, Move.parse(word))
        if not isinstance(step, Step):  # A house rule may give a move another meaning.
            return (), {}
        moves.append(step.move)
        state = step.state
    return (tuple(moves), made_at) if rules.is_won(state) else ((), {})
