"""The fair player of Pyramid. Only the stock's order is unknown, and only in the first pass.

A way to the next stock card is scored by the exact search, on samples of that order.
"""

from collections.abc import Sequence

from solonqt import kernels
from solonqt.coach.fair.racing import Calibration, Contest, RacingPlayer, Score
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.state import State
from solonqt.engine.fair.player import FairPlayer, Line
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.random_numbers import RandomNumbers
from solonqt.games.pyramid import Pyramid
from solonqt.play.seen import Seen
from solonqt.solver.pyramid import ROOM, WORK
from solonqt.solver.pyramid.depth_first import PyramidSearch
from solonqt.solver.pyramid.notation import PASS, numbers, read_layout

_CALIBRATION = Calibration(0.92, 1.11)  # Fitted on deals 2001 to 2300.
_MOST_WAYS = 16
# For one line on one sample. Running out counts as a loss.
_POSITIONS = 6000 if kernels.are_compiled() else 500


def player(rules: Pyramid) -> FairPlayer:
    return PyramidPlayer(rules, _CALIBRATION)


class PyramidPlayer(RacingPlayer):
    rules: Pyramid
    tries = 160

    def contest(self, seen: Seen, budget: Budget) -> Contest:
        return PyramidContest(self.rules, seen, budget)


class PyramidContest(Contest):
    def __init__(self, rules: Pyramid, seen: Seen, budget: Budget) -> None:
        self._rules, self._seen, self._budget = rules, seen, budget
        self._start = seen.example
        covers, self._talon, _ = read_layout(rules, self._start)
        self._unseen = numbers(seen.unseen)
        self._search = PyramidSearch(covers, self._talon, ROOM, budget, WORK)
        self._states: dict[Line, State] = {(): self._start}

    def ways_on(self, line: Line) -> list[Line]:
        rules, ways = self._rules, list[Line]()
        met, waiting = set(), [line]
        for moves in waiting:  # It grows meanwhile, so that the shortest come first.
            state = self._after(moves)
            cards, time = self._end_of(moves)
            shows = self._stock_size(state) < self._stock_size(self._start)
            if rules.is_won(state):
                return [moves]
            if (cards, time, rules.cards_up(state)) in met or not self._search.can_pair(cards):
                continue
            met.add((cards, time, rules.cards_up(state)))
            if not shows:
                waiting += [(*moves, move) for move in self._choices(state)]
            elif len(ways) < _MOST_WAYS:
                ways.append(moves)
            else:
                break
        return sorted(ways, key=lambda way: -rules.progress(self._after(way))[0])

    def scores(self, lines: Sequence[Line], series: int, samples: int) -> list[Score]:
        ends = [self._end_of(line) for line in lines]
        known = self._talon[: len(self._talon) - len(self._unseen)]
        random = RandomNumbers(self._seen.seed ^ series)
        deadline = PASS * self._rules.pass_limit
        wins = [0] * len(lines)
        for _ in range(samples):
            self._search.restock(known + sorted(self._unseen, key=lambda _: random.word()))
            for index, (cards, time) in enumerate(ends):
                wins[index] += self._search.run(cards, time, deadline, _POSITIONS)
        return [Score(count, count, samples) for count in wins]

    def _choices(self, state: State) -> list[Move]:
        """A king is of no use where it is. The stock's top waits until last, as it shows a card."""
        moves = self._rules.legal_moves(state)
        kings = [move for move in moves if move.target == "F"]
        if at_once := [move for move in kings if move.source != "T"]:
            return at_once[:1]
        return [move for move in moves if not (kings and move == DRAW)]

    def _after(self, line: Line) -> State:
        if line not in self._states:
            step = self._rules.play(self._after(line[:-1]), line[-1])
            assert isinstance(step, Step)
            self._states[line] = step.state
        return self._states[line]

    def _stock_size(self, state: State) -> int:
        return len(state.piles[self._rules.stock].cards)

    def _end_of(self, line: Line) -> tuple[int, int]:
        """The cards left after it, and the time."""
        rules, state = self._rules, self._after(line)
        gone = state.piles[rules.discard].cards[len(self._start.piles[rules.discard].cards) :]
        cards = self._search.cards - sum(1 << card for card in numbers(gone))
        waste = numbers(state.piles[rules.waste].cards)
        return cards, PASS * state.passes_used + (self._talon.index(waste[-1]) + 1 if waste else 0)
