"""The check of proofs notices unsound prunings, planted one at a time in the solvers' sources."""

from importlib.machinery import SourceFileLoader
from pathlib import Path

import pytest

from solonqt import kernels
from solonqt.games import rules_from_key
from tests.both_ways import run_on
from tests.engine.specialists.proofs import check_proofs

SOLVER = Path(kernels.__file__).parent / "engine" / "specialists"
MOST_LOSSES = 150

# What goes wrong: the game, the file, a piece of its source and what takes its place.
FAULTS = {
    "a card goes up though its children need it": (
        "klondike",
        "klondike/shifts.py",
        "ready & ~(needed if take_back else needed & with_children)",
        "ready",
    ),
    "a safe waste card is always taken in draw 3": (
        "klondike",
        "klondike/board.py",
        "& self.free | self.spare",
        "& self.free | self.reach",
    ),
    "a column is never emptied for a king": (
        "klondike draw=1",
        "klondike/plays.py",
        "if not fits & KINGS and",
        "if False and",
    ),
    "no card is taken back": (
        "klondike take-back=yes",
        "klondike/plays.py",
        "shifts.foundation_tops(board.up) if board.take_back else 0",
        "0",
    ),
    "a built card goes up only when it is safe": (
        "klondike passes=3",
        "klondike/plays.py",
        "~board.built | self._worth_raising()",
        "~board.built",
    ),
    "a card that can go up always does": (
        "canfield",
        "canfield/board.py",
        "cards.safe_for(self.up)",
        "cards.ready_for(self.up)",
    ),
    "a deadlock of the last pass counts in every pass": (
        "canfield passes=3",
        "canfield/candidate_plays.py",
        "and not at.turns_left and deadlock",
        "and deadlock",
    ),
}


def tally_with(fault):
    key, file, old, new = FAULTS[fault]
    source, unplanted = (SOLVER / file).read_text(encoding="utf-8"), SourceFileLoader.get_code
    assert source.count(old) == 1, f"{file} has changed: plant this fault anew."

    def get_code(loader, name):
        if Path(loader.path) != SOLVER / file:
            return unplanted(loader, name)
        return compile(source.replace(old, new), loader.path, "exec")

    SourceFileLoader.get_code = get_code  # In a process of its own.
    return check_proofs(rules_from_key(key), MOST_LOSSES, most_positions=5000)


@pytest.mark.long
@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(fault):
    tally = run_on(kernels.INTERPRETED, tally_with, fault)
    print(tally)
    assert tally.wrong
