"""Moves between the compiled board's numbers and the plain rules' notation."""

from solonqt.core.form import Home, Lift
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.rules import Rules
from solonqt.engine.board import moves
from solonqt.engine.board.board import Board


def plain_move(rules: Rules, move: int) -> Move:
    """It names its count of cards, which `Rules.play` leaves out where a record would."""
    if move == moves.turn_code():
        return DRAW
    source, target, count = move & 63, move >> 6 & 63, move >> 12
    if not count:
        return Move(rules.places[source].key, rules.places[target].key)
    return Move(rules.places[source].key, rules.places[target].target_key, count)


def board_move(rules: Rules, step: Step) -> int:
    if step.move == DRAW:
        return moves.turn_code()
    if rules.form.home is Home.PAIRS_OF_THIRTEEN and step.move.target != "F":
        return moves.code(step.source, step.transfers[1].source, 0)
    return moves.code(step.source, step.target, len(step.cards))


def plain_line(rules: Rules, start: Board, line: list[int]) -> list[Move]:
    """The search moves a run at once where the rules move it a card at a time."""
    if rules.form.lift is not Lift.ONE_CARD or all(move >> 12 <= 1 for move in line):
        return [plain_move(rules, move) for move in line]
    board = Board(start.facts, start.pack)
    board.copy_from(start)
    steps = []
    for move in line:
        source, target, count = move & 63, move >> 6 & 63, move >> 12
        free = [pile for pile in range(board.facts.piles) if not board.filled >> pile & 1]
        cells = [pile for pile in free if pile in rules.cells]
        spaces = [
            p for p in free if p in rules.columns and p != target and board.facts.spaces_double
        ]
        steps += _by_steps(source, target, count, cells, spaces) if count > 1 else [move]
        moves.play(board, move)
    return [plain_move(rules, move) for move in steps]


def _by_steps(
    source: int, target: int, count: int, cells: list[int], spaces: list[int]
) -> list[int]:
    if count <= len(cells) + len(spaces) + 1:
        stops = [*cells, *spaces][: count - 1]
        there = [moves.code(source, stop, 1) for stop in (*stops, target)]
        return there + [moves.code(stop, target, 1) for stop in reversed(stops)]
    stop, *others = spaces
    upper = count // 2
    return [
        *_by_steps(source, stop, upper, cells, others),
        *_by_steps(source, target, count - upper, cells, others),
        *_by_steps(stop, target, upper, cells, others),
    ]
