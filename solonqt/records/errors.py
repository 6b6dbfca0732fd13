"""Why a record cannot be read, and where."""

from collections.abc import Collection
from typing import NamedTuple

from solonqt.core.moves import Refusal
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase

NO_LINE = 0  # The line of a value that came from no text, such as a command-line flag.
TOO_MUCH_TEXT = Phrase(
    QT_TRANSLATE_NOOP("Record errors", "this is far more text than one game needs")
)
_LONGEST_QUOTE = 40


class Piece(NamedTuple):
    """Some of the text, with the number of its line."""

    line: int
    text: str


class RecordError(ValueError):
    """A record cannot be read. The message names the line or move, and the cause."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class NewerRecordError(RecordError):
    """The record is in a format that a later release wrote."""


class UnknownRulesError(RecordError):
    """The record names a game or an option that this release lacks, as a later one may."""


class NoHeaderError(RecordError):
    """The text is no record at all."""


class WrongCardsError(RecordError):
    """Some cards are missing, or are there too often."""

    def __init__(self, phrase: Phrase, missing: Collection[str]) -> None:
        super().__init__(phrase)
        self.missing = missing


def at_line(line: int, cause: Phrase) -> Phrase:
    if line == NO_LINE:
        return cause
    return Phrase(
        #: These start with a small letter. Quoted keys and words of a record stay in English.
        QT_TRANSLATE_NOOP("Record errors", "line {line}: {cause}"),
        line=line,
        cause=cause,
    )


def illegal_move(number: int, move: str, refusal: Refusal) -> Phrase:
    cause = QT_TRANSLATE_NOOP("Record errors", "move {number}, {move}, is not legal. {reason}")
    return Phrase(cause, number=number, move=move, reason=refusal.phrase)


def printable(text: str) -> str:
    """`text` on one line, with nothing that a terminal would act on."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: str) -> str:
    cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(cut)}"'
