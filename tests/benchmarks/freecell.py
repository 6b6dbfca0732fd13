"""Sets the FreeCell solver beside fc-solve, from Debian's freecell-solver-bin, in one run.

    python -m tests.benchmarks.freecell [--first 1] [--count 300]

Each deal goes to both in turn. fc-solve runs its `looking-glass` theme with whole runs as single
moves, which is how ours are counted. Its time is that of its process, less that of a process given
a board that is already won. Ours includes replaying the line by the plain rules.
"""

import argparse
import os
import subprocess
import sys
from statistics import median
from time import process_time

from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games.freecell import FreeCell
from tests.benchmarks.solver import LIMITS, Outcome, shares

RULES = FreeCell()
IMPOSSIBLE = 11982
NEARLY_WON = "Foundations: H-K C-K D-K S-Q\n: KS\n" + ":\n" * 7


def run_fc_solve(board):
    command = ["fc-solve", "-l", "lg", "-m", "-snx"]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with child.stdin, child.stdout:
        child.stdin.write(board)
        child.stdin.close()
        output = child.stdout.read()
    _, child.returncode, usage = os.wait4(child.pid, 0)
    return output, usage.ru_utime + usage.ru_stime


def theirs(deal, start_up):
    state = RULES.deal(deal)
    columns = (" ".join(map(str, state.piles[index].cards)) for index in RULES.columns)
    output, seconds = run_fc_solve("".join(f"{column}\n" for column in columns))
    seconds = max(0, seconds - start_up)
    if "could not solve" in output:
        return Outcome(Verdict.UNWINNABLE, seconds)
    moves = output.partition("This game is solveable")[0].split()[1:]
    return Outcome(Verdict.WINNABLE, seconds, len(moves))


def ours(deal, any_win):
    start = process_time()
    solution = solve_within(RULES, RULES.deal(deal), Budget(10, any_win=any_win))
    return Outcome(solution.verdict, process_time() - start, len(solution.moves))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=300, help="the number of deals")
    arguments = parser.parse_args()
    os.environ["FREECELL_SOLVER_QUIET"] = "1"
    start_up = median(run_fc_solve(NEARLY_WON)[1] for _ in range(21))
    solvers = {
        "SolonQt": lambda deal: ours(deal, any_win=False),
        "SolonQt, first win": lambda deal: ours(deal, any_win=True),
        "fc-solve": lambda deal: theirs(deal, start_up),
    }
    ours(1, any_win=True)  # Imports are no part of a deal's time.
    deals = [*range(arguments.first, arguments.first + arguments.count), IMPOSSIBLE]
    rows = [[solver(deal) for solver in solvers.values()] for deal in deals]
    print(f"deals {deals[0]} to {deals[-2]}; fc-solve's start-up is {1000 * start_up:.1f} ms")
    for name, (*outcomes, impossible) in zip(solvers, zip(*rows, strict=True), strict=True):
        times = [1000 * outcome.seconds for outcome in outcomes]
        lines = [outcome.moves for outcome in outcomes if outcome.moves]
        print(
            f"{name}: decided in 0.1 s / 1 s {shares(outcomes, LIMITS)}; "
            f"median {median(times):.1f} ms, slowest {max(times):.0f} ms; "
            f"median {median(lines):.0f} moves, longest {max(lines)}; "
            f"{IMPOSSIBLE} {impossible.verdict} in {impossible.seconds:.2f} s"
        )
    return any(len({outcome.verdict for outcome in row}) > 1 for row in rows)


if __name__ == "__main__":
    sys.exit(main())
