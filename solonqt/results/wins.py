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
from solonqt.play.challenge_names import Envelope
from solonqt.results.result import Result

LONGEST_NAME = 40
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Some scripts spell with them.
_BLANKS = " " + _JOINERS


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
    offset: int = 0  # Where one of this profile's wins is in the history.

    @classmethod
    def of(cls, result: Result, player: str = "", offset: int = 0) -> "Win":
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
            offset=offset,
        )

    @property
    def rules(self) -> Rules:
        return rules_from_key(self.rules_key)

    @property
    def month(self) -> str:
        return self.ended[:7]

    @property
    def place(self) -> tuple[str, str, int]:
        """A player holds one place for each deal."""
        return self.player, play_key(self.rules_key), self.deal


class Order(Enum):
    FASTEST = auto()
    FEWEST_MOVES = auto()
    BEST_SCORE = auto()

    def merit(self, win: Win | Result) -> tuple[bool, float, float, float, str]:
        """Less is better: unaided first, and of equals the earlier."""
        time = win.seconds or float("inf")  # A record may leave its time out.
        if self is Order.FASTEST:
            return bool(win.aids), time, win.moves, 0, win.ended
        if self is Order.FEWEST_MOVES:
            return bool(win.aids), win.moves, time, 0, win.ended
        scoring, score = win.rules.scoring, win.score or 0
        kind = 2 if win.score is None else scoring.in_dollars  # Points, dollars, then no score.
        return bool(win.aids), kind, score if scoring.lower_is_better else -score, time, win.ended


def ranked(wins: Iterable[Win], order: Order = Order.FASTEST) -> list[Win]:
    """Best first, with only each player's best win of a deal."""
    best: dict[tuple[str, str, int], Win] = {}
    for win in sorted(wins, key=order.merit):
        best.setdefault(win.place, win)
    return list(best.values())


@cache
def play_key(rules_key: str) -> str:
    return rules_from_key(rules_key).play_key


def solved_mysteries(challenges_won: Iterable[str]) -> list[Envelope]:
    """Those whose every stage is won, latest first."""
    won = set(challenges_won)
    begun = {stage.envelope for name in won if (stage := challenge_names.mystery_of(name))}
    solved = (each for each in begun if won.issuperset(deal_lists.mystery_stages(*each)))
    return sorted(solved, reverse=True)


def plain_name(text: str) -> str:
    """`text` on one line, with nothing that hides or reorders what is around it."""
    shown = "".join(c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
    # Systems spell accents differently, and one player should not become two.
    line = unicodedata.normalize("NFC", " ".join(shown.split())[: 4 * LONGEST_NAME])
    return line.lstrip(_BLANKS)[:LONGEST_NAME].rstrip(_BLANKS)
