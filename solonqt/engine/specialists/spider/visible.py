"""Play from the face-up cards alone.

A beam lists positions that they allow, and the evaluation chooses among those. A card that turns up
on the way is left alone, as if it were of no use, and the line is cut there so that the player
can think again.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import DEAL, UNSEEN, WIDE
from solonqt.engine.specialists.spider.costs import costs_for
from solonqt.engine.specialists.spider.evaluation import SpiderEvaluation
from solonqt.engine.specialists.spider.layout import SpiderLayout, new_beam
from solonqt.engine.specialists.spider.weights import CERTAIN, SpiderWeights
from solonqt.engine.toolkit.budget import Budget

LAST_RESORT = 10  # Times the usual width, with every move, before a game is given up.
WIDEST_LAST_RESORT = 3000

Columns = list[list[int]]


class Candidate(NamedTuple):
    cost: int  # Of `end`.
    moves: list[int]  # Up to the first card that turns up, the next row, or a win.
    end: Columns  # The best position that is known to follow.


class VisibleSearch:
    def __init__(self, weights: SpiderWeights, width: int, budget: Budget) -> None:
        self._weights, self._width, self._budget = weights, width, budget
        self._costs = costs_for("fair_play")

    def candidates(self, columns: Columns, count: int = 1) -> list[Candidate]:
        """Lines among the `count` cheapest, best first, each with another first move.

        Each turns up a card, deals or wins, so following one cannot circle. There are none if no
        row is left and no card can be turned up.
        """
        best, *others = islice(self._lines(columns), count)
        # A search from where a line ends may go further.
        while best.moves and not _has_news(best.end) and best.cost > -CERTAIN:
            further = next(self._lines(best.end))
            if not further.moves:
                break
            best = further._replace(moves=best.moves + further.moves)
        if best.cost > CERTAIN:
            best = next(self._lines(columns, last_resort=True))
        by_first_move: dict[int, Candidate] = {}
        for line in best, *others:
            if line.cost > CERTAIN or (line.moves and line.moves[0] in by_first_move):
                continue
            deals = self._weights.rows and not _has_news(line.end)
            if moves := line.moves + self._dealing(line.end) if deals else line.moves:
                by_first_move.setdefault(moves[0], line._replace(moves=moves))
        return list(by_first_move.values())

    def least_cost(self, columns: Columns) -> int:
        """Of what can follow, if a card that has just turned up is of no use."""
        if _has_news(columns):
            return next(self._lines(columns)).cost
        return next((line.cost for line in self.candidates(columns)), CERTAIN)

    def cost_of_stopping(self, columns: Columns) -> int:
        board = SpiderLayout(columns, []).board(self._costs)
        return SpiderEvaluation(self._weights).cost(board)

    def _lines(self, columns: Columns, *, last_resort: bool = False) -> Iterator[Candidate]:
        costs, width = self._costs, self._width
        if last_resort:
            costs = costs._replace(patience=2 * costs.patience)
            width = max(width, min(LAST_RESORT * width, WIDEST_LAST_RESORT))
        beam = new_beam(SpiderLayout(columns, []), costs, width, self._budget)
        beam.find_win(last_resort)
        evaluation = SpiderEvaluation(self._weights)
        queue = beam.ranked(evaluation)
        while queue.count:
            end = queue.pop()
            beam.go_to(0)
            moves = _until_news(beam.board, beam.moves_to(end))
            beam.go_to(end)
            yield Candidate(evaluation.cost(beam.board), moves, beam.board.visible_cards())

    def _dealing(self, columns: Columns) -> list[int]:
        """Fill the spaces and deal, unless a card turns up first."""
        board = SpiderLayout(columns, [UNSEEN] * WIDE).board(self._costs)
        line = []
        while not board.can_deal():
            line.append(board.filling_move(0))
            board.play(line[-1])
            if board.shows_unseen():
                return line
        return [*line, DEAL]


def _has_news(columns: Columns) -> bool:
    return any(column[-1:] == [UNSEEN] for column in columns)


def _until_news(board: SpiderBoard, moves: list[int]) -> list[int]:
    for made, move in enumerate(moves, 1):
        board.play(move)
        if board.shows_unseen():
            return moves[:made]
    return moves
