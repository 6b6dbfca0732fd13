"""Picks games out of the history without decoding them, which takes ten times as long."""

import re
from collections.abc import Iterable

from solonqt.results.history_lines import decode_line
from solonqt.results.result import Result

# As `encode_line` spells it. A line that is spelled otherwise is decoded in full.
_RULES_AND_OUTCOME = re.compile(rb'"rules_key": "([^"]*)", "deal": [0-9]+, "won": (true|false)')


def pick(lines: Iterable[bytes], rules: str = "", *, wins_only: bool = False) -> list[bytes]:
    """The lines of a game's name, of a `Rules.key`, or with neither, of every game."""
    wanted = rules.encode()
    with_options = wanted + b" "
    picked = []
    for line in lines:
        if found := _RULES_AND_OUTCOME.search(line):
            key, won = found[1], found[2] == b"true"
        elif result := result_of(line):
            key, won = result.rules_key.encode(), result.won
        else:
            continue
        if (won or not wins_only) and (not wanted or key == wanted or key.startswith(with_options)):
            picked.append(line)
    return picked


def result_of(line: bytes) -> Result | None:
    """None for a reset or a damaged line."""
    try:
        event = decode_line(line).event
    except ValueError:
        return None
    return event if isinstance(event, Result) else None


def wins(lines: Iterable[bytes], game: str = "") -> list[Result]:
    return [result for line in pick(lines, game, wins_only=True) if (result := result_of(line))]
