"""What has been proved about the positions of one game."""

from solonqt.core.moves import Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.steps import step_of


class Knowledge:
    """A position holds every card, and the number that seeds its redeals. So a proof is true of
    it whichever deal or pack it came from.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._lost: set[State] = set()
        # Each move leads to a position with fewer moves to go, so hints can never circle.
        self._best_moves: dict[State, tuple[Move, int]] = {}

    def verdict(self, state: State) -> Verdict:
        if self.rules.is_won(state) or self._key(state) in self._best_moves:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self._key(state) in self._lost else Verdict.UNKNOWN

    def winning_line(self, state: State) -> list[Step]:
        """Empty unless the position is known to be winnable."""
        line = []
        while best := self._best_moves.get(self._key(state)):
            line.append(step_of(self.rules, state, best[0]))
            state = line[-1].state
        return line

    def solution(self, state: State) -> Solution:
        return Solution(self.verdict(state), tuple(s.move for s in self.winning_line(state)))

    def learn(self, state: State, solution: Solution) -> None:
        if solution.verdict is Verdict.UNWINNABLE:
            self._lost.add(self._key(state))
        visited = []
        for move in solution.moves:
            visited.append((self._key(state), move))
            state = step_of(self.rules, state, move).state
        to_go = 0
        for key, move in reversed(visited):
            if key not in self._best_moves or self._best_moves[key][1] > to_go + 1:
                self._best_moves[key] = (move, to_go + 1)
            to_go = self._best_moves[key][1]

    def learn_of_move(self, before: State, after: State) -> None:
        """No move leads out of a lost position."""
        if self._key(before) in self._lost:
            self._lost.add(self._key(after))

    def _key(self, state: State) -> State:
        return self.rules.canonical(state)
