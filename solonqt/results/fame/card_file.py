"""The Report Card as a file to send: a name, and the record of each win."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.play.challenge_names import mystery_of
from solonqt.records import RecordError
from solonqt.records.decoding import decode, without_double_encoding
from solonqt.results.fame.mailed_text import find_objects
from solonqt.results.result import Result
from solonqt.results.secret_words import secret_word
from solonqt.results.wins import Order, Win, plain_name, play_key

_Won = TypeVar("_Won", Win, Result)
FORMAT = 1
SUFFIX = ".soloncard"
MAX_WINS = 5000
MAX_BYTES = 8 * 2**20
_KIND = "solonqt-report-card"
_ROOM_FOR_THE_NAME = 1024


class CardError(ValueError):
    """A file is no Report Card that this release can read."""

    def __init__(self, template: str, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(self.phrase)


class CardFile(NamedTuple):
    name: str
    claims: list[object]  # Unchecked; `replay_claim` judges each.


def write_report(name: str, wins: list[Result]) -> bytes:
    """Always within the limits of `read_report`: of too many wins, the least notable stay out."""
    head = f'{{"{_KIND}": {FORMAT}, "name": {json.dumps(plain_name(name))}, "wins": ['
    return "\n".join([head, ",\n".join(sorted(_claim_lines(wins))), "]}", ""]).encode()


def wins_in(report: bytes) -> int:
    """How many fitted in what `write_report` gave."""
    return report.count(b'\n{"ended": ')


def read_report(path: Path) -> CardFile:
    """Raises CardError."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = QT_TRANSLATE_NOOP("Report Card errors", "the file cannot be read ({reason})")
        raise CardError(cause, reason=error.strerror) from error
    if len(data) > MAX_BYTES:
        raise CardError(
            QT_TRANSLATE_NOOP("Report Card errors", "a Report Card may be at most 8 MB")
        )
    card = _parsed(data)
    name, claims = card.get("name"), card.get("wins")
    if not isinstance(name, str) or not plain_name(name):
        raise CardError(
            QT_TRANSLATE_NOOP("Report Card errors", "the Report Card has no name on it")
        )
    if not isinstance(claims, list) or not claims:
        raise CardError(QT_TRANSLATE_NOOP("Report Card errors", "the Report Card holds no wins"))
    if len(claims) > MAX_WINS:
        raise CardError(
            QT_TRANSLATE_NOOP("Report Card errors", "a Report Card may hold at most 5,000 wins")
        )
    return CardFile(plain_name(name), claims)


def _parsed(data: bytes) -> dict[str, object]:
    if data.startswith(b"%PDF"):
        raise CardError(
            QT_TRANSLATE_NOOP(
                "Report Card errors", "a PDF holds no moves; ask for the file from Save to Send"
            )
        )
    damaged = QT_TRANSLATE_NOOP(
        "Report Card errors", "the Report Card is damaged or cut short; ask for it again"
    )
    try:
        cards = _cards_in(without_double_encoding(decode(data)))
    except RecordError as error:
        raise CardError(error.phrase.template) from error
    except ValueError as error:
        raise CardError(damaged) from error
    card = cards[0] if cards else None
    if not isinstance(card, dict) or _KIND not in card:
        raise CardError(QT_TRANSLATE_NOOP("Report Card errors", "this is not a Report Card file"))
    if cards[-1] != card:
        raise CardError(
            QT_TRANSLATE_NOOP("Report Card errors", "the file holds more than one Report Card")
        )
    version = card[_KIND]
    if not isinstance(version, int) or version < 1:
        raise CardError(damaged)
    if version > FORMAT:
        raise CardError(
            QT_TRANSLATE_NOOP("Report Card errors", "this Report Card needs a newer SolonQt")
        )
    return card


def _cards_in(text: str) -> list[object]:
    try:
        return [json.loads(text)]
    except (ValueError, RecursionError):
        return find_objects(text, _KIND)


def _claim_lines(wins: list[Result]) -> list[str]:
    lines = []
    room = MAX_BYTES - _ROOM_FOR_THE_NAME
    for win in most_notable(wins):
        word = secret_word(win.rules, win.deal)
        line = json.dumps({"ended": win.ended, "word": word, "record": win.record})
        size = len(line) + len(",\r\n")  # Mail may lengthen the line ends.
        if size <= room:
            room -= size
            lines.append(line)
    return lines


def most_notable(wins: Sequence[_Won]) -> list[_Won]:
    """As many as a card holds: mystery deals, each month's winners, its seconds, and so on."""
    boards = defaultdict(list)
    for index, win in enumerate(wins):
        boards[play_key(win.rules_key), win.ended[:7]].append(index)
    places = [0 if win.challenge and mystery_of(win.challenge) else len(wins) for win in wins]
    for board, order in product(boards.values(), Order):
        for place, index in enumerate(sorted(board, key=lambda n: order.merit(wins[n])), 1):
            places[index] = min(places[index], place)
    return [wins[index] for index in sorted(range(len(wins)), key=places.__getitem__)[:MAX_WINS]]
