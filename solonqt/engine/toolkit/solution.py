"""The solver's answer."""

from enum import StrEnum
from typing import NamedTuple

from solonqt.core.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # A line that wins, if the position is winnable.
    seconds: float = 0.0  # CPU time of the search.
