"""A whole won game of each kind, so that no test has to search for one."""

from functools import cache

from solonqt.records import read_record
from tests.core.tables import reference_cases


@cache
def _records():
    won = (case for case in reference_cases("positions.jsonl") if case["show"]["won"])
    numbered = [case for case in won if case["show"]["deal"]]
    return {case["show"]["game"]: case["record"] for case in reversed(numbered)}


def stored_win(game):
    """A new History, at the end of its moves."""
    return read_record(_records()[game]).attempt.history
