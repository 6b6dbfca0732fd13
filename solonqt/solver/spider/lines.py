"""Turns what the search found into a line for a player."""

from solonqt.solver.spider.board import SpiderBoard
from solonqt.solver.spider.codes import DEAL, WIDE

LOOK_AHEAD = 30  # Moves within which a detour has to end.


def with_fillings(board: SpiderBoard, moves: list[int]) -> list[int]:
    """The line from the board's position, with the moves that fill the spaces before each deal."""
    start = board.position()
    line: list[int] = []
    for move in moves:
        row = line.count(DEAL)
        while move == DEAL and not board.can_deal():
            line.append(board.filling_move(row))
            board.play(line[-1])
        _play(board, move, row)
        line.append(move)
    board.set_position(start)
    return line


def shortened(board: SpiderBoard, line: list[int]) -> list[int]:
    """The line from the board's position, without its detours."""
    start = board.position()
    index = 0
    while index < len(line):
        here = board.position()
        shorter = None if line[index] == DEAL else _without(board, line, index)
        board.set_position(here)
        if shorter is None:
            _play(board, line[index], line[:index].count(DEAL))
            index += 1
        else:
            line = shorter
    board.set_position(start)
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
