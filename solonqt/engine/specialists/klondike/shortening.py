"""Looks for a shorter win with ever wider beams, for as long as that pays."""

from contextlib import suppress

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.specialists.klondike.beam import Beam
from solonqt.engine.specialists.klondike.deciding import BATCH, WORK_A_POSITION
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.engine.specialists.klondike.notation import moves_for
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.games.klondike import Klondike

_WIDTHS = (8, 40, 200, 800)
_POSITIONS_A_WIDTH = 400
_MOST_WORK = 200 * MILLISECOND  # A player does not notice this wait.
_WORK_A_SECOND = 20 * MILLISECOND  # A caller with little time wants the verdict more.


def shortest_found(
    rules: Klondike, state: State, line: list[CardMove], budget: Budget
) -> list[Move]:
    layout = Layout.of(rules, state)
    best = moves_for(rules, state, line)
    allowance = min(_MOST_WORK, _WORK_A_SECOND * budget.seconds, budget.work_left)
    with suppress(GaveUp):
        for turn, width in enumerate(_WIDTHS):
            allowance -= width * _POSITIONS_A_WIDTH * WORK_A_POSITION
            if turn and allowance < 0:
                break
            beam = Beam(layout, width, line)
            while not beam.run(BATCH):
                budget.check(int(BATCH * WORK_A_POSITION))
            line = beam.line() or line
            moves = moves_for(rules, state, line)
            if len(moves) < len(best):
                best = moves
            elif turn > 1:
                break
    return best
