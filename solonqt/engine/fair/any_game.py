"""The fair player of every game that has no specialist.

A blind search lists the most promising ways to the next new card. Those are raced on samples of
the unseen cards, each played to its end by a narrower search of the same kind.
"""

from itertools import islice

from solonqt import kernels
from solonqt.core.form import Home
from solonqt.core.rules import Rules
from solonqt.engine.board import moves
from solonqt.engine.board.board import Board
from solonqt.engine.board.faces import face_of
from solonqt.engine.board.loading import board_of
from solonqt.engine.board.notation import board_move, plain_line
from solonqt.engine.fair.chances import trial_terms
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan, Terms
from solonqt.engine.fair.playouts import Playouts
from solonqt.engine.fair.race import Runner
from solonqt.engine.fair.racing_player import LineTrials, RacingPlayer
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights, weights_of
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

_EXPANSIONS = 1500 if kernels.are_compiled() else 150
_MOST_RIVALS = 6
_TRIALS_FOR_A_RIVAL = 6
_LINES_LOOKED_AT = 200


class AnyGamePlayer(RacingPlayer):
    searches_again = False  # That would take seconds, on each of many lost games.
    exact_work = {Effort.QUICK: 60_000, Effort.NORMAL: 200_000, Effort.DEEP: 3_000_000}  # noqa: RUF012

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.trial_count = weights_of(rules, "effort")["trials"]

    def line_trials(self, seen: Seen, budget: Budget) -> LineTrials:
        return _Trials(seen, budget)

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        plans = super().plans(seen, effort, budget)
        if plans and self.rules.is_won((last := seen.foresee(plans[0].moves)[-1]).state):
            return plans if seen.learns_from(last) else [Plan(plans[0].moves, 1.0, proved=True)]
        return plans


def player(rules: Rules) -> FairPlayer:
    return AnyGamePlayer(rules)


def playouts_from(seen: Seen, board: Board, budget: Budget) -> Playouts:
    rules = seen.rules
    unseen = b"" if seen.is_open else bytes(map(face_of, seen.unseen))
    fair, solving = (Weights(weights_of(rules, table)) for table in ("fair", "solver"))
    playouts = Playouts(board, unseen, fair, solving, budget)
    effort = weights_of(rules, "effort")
    playouts.width, playouts.open_width = effort["width"], effort["open_width"]
    # Only the first of its passes hides anything, so hindsight misleads little.
    playouts.sees_all = rules.form.home is Home.PAIRS_OF_THIRTEEN
    return playouts


class _Trials(LineTrials):
    def __init__(self, seen: Seen, budget: Budget) -> None:
        self._seen, self._rules = seen, seen.rules
        self._start = board_of(seen.rules, seen.example if seen.is_open else seen.state)
        self._search = Search(self._start, budget)
        self._playouts = playouts_from(seen, self._start, budget)
        self._weights = Weights(weights_of(seen.rules, "fair"))
        self._codes: dict[Line, list[int]] = {}
        self._left = self._playouts.left_at_start

    def continuations(self, line: Line) -> list[Runner[Line]]:
        steps = self._seen.foresee(line)
        codes = [board_move(self._rules, step) for step in steps]
        if steps and self._seen.learns_from(steps[-1]):
            self._codes[line] = codes
            return [Runner(line)]
        board = Board(self._start.facts, self._start.pack)
        board.copy_from(self._start)
        for code in codes:
            moves.play(board, code)
        runners = []
        trials = weights_of(self._rules, "effort")["trials"]
        rivals = min(_MOST_RIVALS, max(1, trials // _TRIALS_FOR_A_RIVAL))
        for node, handicap in islice(self._promising(board).items(), rivals):
            onward = self._search.line(node)
            written = self._seen.foresee((*line, *plain_line(self._rules, board, onward)))
            whole = tuple(step.move for step in written)
            self._codes[whole] = codes + onward
            runners.append(Runner(whole, fading_handicap=handicap))
        return runners

    def _promising(self, board: Board) -> dict[int, float]:
        """The nodes worth a trial, best first, each with how much worse it looks than the first."""
        search, effort = self._search, weights_of(self._rules, "effort")
        is_blind = not self._seen.is_open
        if is_blind:
            search.start(board, self._weights, True)
            search.run(min(_EXPANSIONS, effort["listing_width"]))
        if not is_blind or not (search.can_reveal or search.is_exhausted or search.win >= 0):
            # The game is about to end or to be shuffled, so only getting cards home is left.
            search.start(board, Weights(weights_of(self._rules, "solver")), is_blind)
            search.run(15 * _EXPANSIONS)
        if search.win >= 0:
            return {search.win: 0}
        if not search.reveals.count:
            gains = not search.is_exhausted and search.fewest_left < self._left
            return {search.furthest: 0} if gains else {}
        best = search.reveals.first_priority()
        nodes: dict[int, tuple[int, float]] = {}
        for _ in range(min(_LINES_LOOKED_AT, search.reveals.count)):
            gap = search.reveals.first_priority() - best
            node = search.reveals.pop()
            if gap <= effort["gap"]:
                nodes.setdefault(search.outline(node), (node, gap * effort["trust"] / 10))
        return dict(nodes.values())

    def scores(self, line: Line, series: int, samples: int) -> list[int]:
        first = (self._seen.seed >> 1) + (series << 32)
        return [self._playouts.play(self._codes[line], first + n) for n in range(samples)]

    def terms(self, score: float) -> Terms:
        seen, cards = self._seen, 52 * self._rules.packs
        return trial_terms(score, len(seen.unseen) / cards, min(1, self._left / cards))
