"""CSV files of past games and of the Hall of Fame. Their headings are never translated."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence

from solonqt.results.result import Result
from solonqt.results.secret_words import secret_word
from solonqt.results.wins import Win

Cell = str | int | None
_HEADINGS = ("ended", "game", "rules", "deal", "seconds", "moves", "score", "aids", "challenge")
_LARGEST_EXACT = 10**15 - 1  # A spreadsheet rounds longer numbers, even in quotes.
_FORMULA_STARTS = ("=", "+", "-", "@")
# A spreadsheet that expects another separator than the file's starts a cell after any of these.
_CELL_STARTS = re.compile(r"(?<=[,;\t|])")


class _Echo:
    """Makes `writerow` return its line."""

    def write(self, line: str) -> str:
        return line


class Spreadsheet:
    def __init__(self, separator: str = ",") -> None:
        self._writer = csv.writer(_Echo(), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)

    def history_row(self, result: Result) -> bytes:
        if result.won:
            return self._row([*_cells(result), "won", secret_word(result.rules, result.deal)])
        return self._row([*_cells(result), "lost", ""])

    def history(self, rows: Iterable[bytes]) -> bytes:
        return self._file([*_HEADINGS, "result", "secret_word"], rows)

    def ranking(self, wins: Iterable[Win], own_name: str) -> bytes:
        rows = (
            [rank, win.player or own_name, *_cells(win), secret_word(win.rules, win.deal)]
            for rank, win in enumerate(wins, 1)
        )
        return self._file(["rank", "player", *_HEADINGS, "secret_word"], map(self._row, rows))

    def _file(self, headings: Sequence[str], rows: Iterable[bytes]) -> bytes:
        mark = "\N{BYTE ORDER MARK}".encode()  # Excel needs it.
        return b"".join([mark, self._row(headings), *rows])

    def _row(self, cells: Sequence[Cell]) -> bytes:
        line: str = self._writer.writerow([_inert(c) if isinstance(c, str) else c for c in cells])
        return line.encode(errors="replace")


def _cells(game: Result | Win) -> list[Cell]:
    options = " ".join(f"{key}={value}" for key, value in game.rules.values.items())
    when = game.ended.replace("T", " ")  # As spreadsheets recognise a time.
    deal = game.deal if game.deal <= _LARGEST_EXACT else f"#{game.deal}"
    figures: list[Cell] = [deal, game.seconds, game.moves, game.score]
    return [when, game.rules.name, options, *figures, " ".join(game.aids), game.challenge]


def _inert(text: str) -> str:
    """A spreadsheet runs text that looks like a formula, unless an apostrophe leads it."""
    parts = _CELL_STARTS.split(text)
    return "".join("'" + part if _looks_like_a_formula(part) else part for part in parts)


def _looks_like_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' \t\r\n"').startswith(_FORMULA_STARTS)
