"""Checks a solver's proofs of loss against the oracle, where they are most likely to be wrong.

A win is replayed, so only *unwinnable* needs checking. An unsound pruning shows where a position
can only just be won. So this wanders through winnable positions, and checks each neighbour that
the solver calls lost. For a long run: python -m tests.benchmarks.proofs
"""

from dataclasses import dataclass, field
from random import Random

from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from tests.core.tables import EVERY_RULES
from tests.engine.oracle import Oracle
from tests.engine.specialists.endgames import spider_endgame, stock_endgame

SPECIALISTS = ("klondike", "canfield", "spider")
PLAYED_RULES = list({r.play_key: r for r in EVERY_RULES if r.name in SPECIALISTS}.values())
_WORK = 300_000
_FEW = 10
_WANDER, _NEIGHBOURS = 8, 4


@dataclass
class Tally:
    confirmed: int = 0
    skipped: int = 0  # Too large for the oracle, and no win was found further on either.
    undecided: int = 0  # By the solver.
    plain: int = 0  # Those of the confirmed that took only a few positions.
    largest: int = 0  # The positions in the largest proof.
    wrong: list = field(default_factory=list)

    def __str__(self):
        return (
            f"{self.confirmed} losses confirmed, the largest over {self.largest} positions; "
            f"{self.skipped} skipped as too large; {self.undecided} undecided; "
            f"{len(self.wrong)} wrong"
        )


def check_proofs(rules, losses, most_positions, seed=0):
    """Goes on until the solver has claimed so many losses, or one that is wrong.

    A loss that is plain at a glance is checked too, but counts as a tenth of one.
    """
    chance, tally, size = Random(f"{rules.play_key} {seed}"), Tally(), 12

    def winning_line(state, oracle):
        solution = solve_within(rules, state, Budget(work=_WORK, any_win=True))
        tally.undecided += solution.verdict is Verdict.UNKNOWN
        if solution.verdict is Verdict.UNWINNABLE and oracle.key(state) not in oracle.lost:
            known = len(oracle.lost)
            can_win = oracle.can_win(state, most_positions)
            if can_win is None and _wins_further_on(rules, state, chance):
                can_win = True
            tally.wrong += [state] * bool(can_win)
            tally.skipped += can_win is None
            tally.confirmed += can_win is False
            tally.plain += can_win is False and len(oracle.lost) - known < _FEW
            tally.largest = max(tally.largest, len(oracle.lost) - known)
        return solution.moves

    while tally.confirmed + tally.skipped - 0.9 * tally.plain < losses and not tally.wrong:
        state = late_position(rules, chance, size)
        oracle = Oracle(rules, state)
        won = winning_line(state, oracle)
        # The size settles where wins and losses are both common, which is where play matters.
        size = max(8, min(26, size + (1 if won else -1)))
        for _ in range(_WANDER if won else 0):
            moves = rules.legal_moves(state)
            tried = chance.sample(moves, min(len(moves), _NEIGHBOURS))
            neighbours = [rules.play(state, move).state for move in tried]
            winnable = [each for each in neighbours if winning_line(each, oracle)]
            if not winnable:
                break
            state = chance.choice(winnable)
    return tally


def _wins_further_on(rules, state, chance):
    """For a proof of any size: the solver must not win after any moves from a lost position."""
    for _ in range(_WANDER):
        if not (moves := rules.legal_moves(state)):
            break
        state = rules.play(state, chance.choice(moves)).state
        if solve_within(rules, state, Budget(work=_WORK, any_win=True)).verdict is Verdict.WINNABLE:
            return True
    return False


def late_position(rules, chance, size):
    """A position with about `size` cards that matter."""
    if rules.name == "spider":
        return spider_endgame(rules, chance)
    if rules.name not in SPECIALISTS:
        return _off_a_win(rules, chance, size)
    # A long talon makes the rhythm of the draws matter.
    talon = chance.randint(size // 3, size * 2 // 3) if chance.random() < 0.5 else None
    return stock_endgame(rules, chance, size + (talon or 0) // 2, talon)


def _off_a_win(rules, chance, size):
    """Part of a win, and then some moves at random."""
    line = ()
    while not line:
        state = rules.deal(chance.randrange(1, 10**6))
        line = solve_within(rules, state, Budget(work=_WORK, any_win=True)).moves
    for move in line[: 0 if rules.cells else max(0, len(line) - size - 2)]:
        state = rules.play(state, move).state
    for _ in range(chance.randrange(12 if rules.cells else 3)):
        if moves := rules.legal_moves(state):
            state = rules.play(state, chance.choice(moves)).state
    return state
