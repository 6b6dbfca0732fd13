"""A win with its player's name, and how wins are ranked."""

import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from solonqt.challenges import deal_lists
from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.play import challenge_names
from solonqt.results.result import Result

LONGEST_NAME = 40
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Some scripts spell with them.
_BLANKS = " " + _JOINERS

Month = tuple[int, int]  # Year, month.


class Win(NamedTuple):
    player: str  # Empty for this profile's player, whose name may change.
    id: str
    ended: str
    rules_key: str
    deal: int
    seconds: int
    moves: int
    score: int | None
    aids: tuple[str, ...]
    challenge: str
    fingerprint: str = ""  # Of an admitted win's player, deal and moves.

    @classmethod
    def of(cls, result: Result, player: str = "") -> "Win":
        return cls(
            player,
            result.id,
            result.ended,
            result.rules_key,
            result.deal,
            result.seconds,
            result.moves,
            result.score,
            result.aids,
            result.challenge,
        )

    @property
    def rules(self) -> Rules:
        return rules_from_key(self.rules_key)

    @property
    def month(self) -> str:
        return self.ended[:7]


class Order(Enum):
    FASTEST = auto()
    FEWEST_MOVES = auto()

    def merit(self, win: Win | Result) -> tuple[bool, float, float, str]:
        """Less is better: unaided first, and of equals the earlier."""
        time = win.seconds or float("inf")  # A record may leave its time out.
        first, second = (time, win.moves) if self is Order.FASTEST else (win.moves, time)
        return bool(win.aids), first, second, win.ended


def ranked(wins: Iterable[Win], order: Order = Order.FASTEST) -> list[Win]:
    """Best first, with only each player's best win of a deal."""
    best: dict[tuple[str, str, int], Win] = {}
    for win in sorted(wins, key=order.merit):
        best.setdefault((win.player, play_key(win.rules_key), win.deal), win)
    return list(best.values())


@cache
def play_key(rules_key: str) -> str:
    return rules_from_key(rules_key).play_key


def solved_mysteries(challenges_won: Iterable[str]) -> list[Month]:
    """The months whose every stage is won, latest first."""
    won = set(challenges_won)
    begun = {stage[:2] for name in won if (stage := challenge_names.mystery_of(name))}
    solved = (month for month in begun if won.issuperset(deal_lists.mystery_stages(*month)))
    return sorted(solved, reverse=True)


def plain_name(text: str) -> str:
    """`text` on one line, with nothing that hides or reorders what is around it."""
    shown = "".join(c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
    # Systems spell accents differently, and one player should not become two.
    line = unicodedata.normalize("NFC", " ".join(shown.split())[: 4 * LONGEST_NAME])
    return line.lstrip(_BLANKS)[:LONGEST_NAME].rstrip(_BLANKS)
