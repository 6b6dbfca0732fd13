"""Auto-finish for stock games: can foundation moves and draws alone win?

Taking every waste card that fits is not enough. In draw 3, or with limited passes, a card must
sometimes be passed over, so this is a small exact search.
"""

from solonqt.core.cards import SUITS
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.core.state import State

_Heights = tuple[int, ...]  # Cards on each suit's foundation.
_Rung = tuple[int, int]  # A card, as its suit and the height that its foundation must have.
_TAKE = Move("S", "F")


def finishing_moves(rules: Rules, stock: int, state: State) -> list[Move] | None:
    waste = rules.sources["S"]
    on_table = [i for i in rules.sources.values() if i != waste and i not in rules.foundations]
    if rules.is_won(state) or any(state.piles[index].face_down for index in on_table):
        return None
    plan = _Search(rules, stock, state, on_table).run()
    if plan is None:
        return None
    moves = []
    for planned in (*plan, None):
        while step := _from_table(rules, state, on_table):
            moves.append(step.move)
            state = step.state
        if planned:
            played = rules.play(state, planned)
            assert isinstance(played, Step)
            moves.append(planned)
            state = played.state
    return moves


def _from_table(rules: Rules, state: State, on_table: list[int]) -> Step | None:
    lowest = next(rules.send_up(state, AutoPlace.ALL), None)
    if lowest is None or lowest.source in on_table:
        return lowest
    steps = (rules.play(state, Move(rules.places[index].key, "F")) for index in on_table)
    return next((step for step in steps if isinstance(step, Step)), None)


class _Search:
    """Chooses draws and waste cards. Table cards go up when they can, which never hurts here."""

    def __init__(self, rules: Rules, stock: int, state: State, on_table: list[int]) -> None:
        def rungs(index: int) -> list[_Rung]:
            cards = state.piles[index].cards
            return [(SUITS.index(c.suit), (c.rank - state.base_rank) % 13) for c in cards]

        self._rules = rules
        self._state = state
        self._piles = [rungs(index)[::-1] for index in on_table]
        self._talon = rungs(rules.sources["S"]) + rungs(stock)[::-1]
        self._seen: dict[tuple[_Heights, int], int] = {}

    def run(self) -> list[Move] | None:
        rules, state = self._rules, self._state
        heights = tuple(len(state.piles[index].cards) for index in rules.foundations)
        # If the table blocks itself with the whole talon in reach, there is nothing to search.
        if sum(self._climb(heights, self._piles + [[rung] for rung in self._talon])) < 52:
            return None
        turns_left = rules.pass_limit - 1 - state.passes_used if rules.pass_limit else None
        turned = len(state.piles[rules.sources["S"]].cards)
        return self._finish(heights, self._talon, turned, turns_left)

    @staticmethod
    def _climb(heights: _Heights, piles: list[list[_Rung]]) -> _Heights:
        raised = list(heights)
        moved = True
        while moved:
            moved = False
            for pile in piles:
                for suit, rung in pile:
                    if rung > raised[suit]:
                        break
                    if rung == raised[suit]:
                        raised[suit] += 1
                        moved = True
        return tuple(raised)

    def _finish(
        self, heights: _Heights, talon: list[_Rung], turned: int, turns_left: int | None
    ) -> list[Move] | None:
        if not talon:
            return []
        heights = self._climb(heights, self._piles)
        draws: list[Move] = []
        while self._seen.get((heights, turned), -1) < (turns_left or 0):
            self._seen[heights, turned] = turns_left or 0
            if turned and heights[talon[turned - 1][0]] == talon[turned - 1][1]:
                suit = talon[turned - 1][0]
                raised = (*heights[:suit], heights[suit] + 1, *heights[suit + 1 :])
                rest = talon[: turned - 1] + talon[turned:]
                ending = self._finish(raised, rest, turned - 1, turns_left)
                if ending is not None:
                    return [*draws, _TAKE, *ending]
            if turned < len(talon):
                turned = min(len(talon), turned + self._rules.draw)
            elif turns_left == 0:
                break
            else:
                turned, turns_left = 0, turns_left and turns_left - 1
            draws.append(DRAW)
        return None
