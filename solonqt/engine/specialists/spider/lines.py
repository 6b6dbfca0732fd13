"""Turns what the search found into a line for a player."""

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import DEAL, WIDE
from solonqt.engine.specialists.spider.costs import SpiderCosts, costs_for
from solonqt.engine.specialists.spider.layout import SpiderLayout

NEW_COLUMNS = 12  # The most that a move adds to the store.
LOOK_AHEAD = 30  # Moves within which a detour has to end.


def with_fillings(layout: SpiderLayout, costs: SpiderCosts, moves: list[int]) -> list[int]:
    """The line with the moves that a pass with these costs made to fill the spaces."""
    board = layout.board(costs, NEW_COLUMNS * len(moves))
    line: list[int] = []
    for move in moves:
        row = line.count(DEAL)
        while move == DEAL and not board.can_deal():
            line.append(board.filling_move(row))
            board.play(line[-1])
        _play(board, move, row)
        line.append(move)
    return line


def shortened(layout: SpiderLayout, line: list[int]) -> list[int]:
    """The line without its detours."""
    # Room for the line itself and for one more try is always kept.
    reserve = NEW_COLUMNS * (len(line) + 4 * LOOK_AHEAD)
    board = layout.board(costs_for("any_win"), 3 * reserve)
    index = 0
    while index < len(line):
        here = board.position()
        may_try = line[index] != DEAL and board.columns.count + reserve < board.columns.room
        shorter = _without(board, line, index) if may_try else None
        board.set_position(here)
        if shorter is None:
            _play(board, line[index], line[:index].count(DEAL))
            index += 1
        else:
            line = shorter
    return line


def _without(board: SpiderBoard, line: list[int], index: int) -> list[int] | None:
    """Leave one move out, and see if the two games meet again, with at most one move changed."""
    row = line[:index].count(DEAL)
    lagging = board.position()
    board.play(line[index])
    leading = board.position()
    for later in range(index + 1, min(index + LOOK_AHEAD, len(line))):
        move = line[later]
        board.set_position(leading)
        _play(board, move, row)
        leading = board.position()
        bridge = _bridge(board, lagging, leading)
        if bridge is not None:
            return line[:index] + line[index + 1 : later] + bridge + line[later + 1 :]
        board.set_position(lagging)
        if not board.is_legal(move):
            break
        _play(board, move, row)
        lagging = board.position()
        row += move == DEAL
        if lagging == leading:
            return line[:index] + line[index + 1 :]
    return None


def _bridge(board: SpiderBoard, start: list[int], end: list[int]) -> list[int] | None:
    """No move or one that leads from one position to the other, if there is such a thing."""
    changed = [place for place in range(WIDE) if start[place] != end[place]]
    if not changed:
        return []
    if len(changed) == 2:
        for source, target in (changed, changed[::-1]):
            count = board.columns.cards_in(start[source]) - board.columns.cards_in(end[source])
            move = count << 8 | source << 4 | target
            board.set_position(start)
            if count > 0 and board.is_legal(move):
                board.play(move)
                if board.position() == end:
                    return [move]
    return None


def _play(board: SpiderBoard, move: int, row: int) -> None:
    if move == DEAL:
        board.deal(row)
    else:
        board.play(move)
