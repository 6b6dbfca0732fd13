"""CSV files of past games and of the Hall of Fame. Their headings are never translated."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from solonqt.results.fame.wins import Win
from solonqt.results.result import Result
from solonqt.results.secret_words import secret_word

Cell = str | int | None
_HEADINGS = ("ended", "game", "rules", "deal", "seconds", "moves", "score", "aids", "challenge")
_FORMULA_STARTS = ("=", "+", "-", "@")


def history_csv(results: Iterable[Result]) -> bytes:
    rows = (
        [*_cells(result), "won", secret_word(result.rules, result.deal)]
        if result.won
        else [*_cells(result), "lost", ""]
        for result in results
    )
    return _csv([*_HEADINGS, "result", "secret_word"], rows)


def ranking_csv(ranking: Iterable[Win], own_name: str) -> bytes:
    rows = (
        [rank, win.player or own_name, *_cells(win), secret_word(win.rules, win.deal)]
        for rank, win in enumerate(ranking, 1)
    )
    return _csv(["rank", "player", *_HEADINGS, "secret_word"], rows)


def _cells(game: Result | Win) -> list[Cell]:
    name, _, options = game.rules_key.partition(" ")
    when = game.ended.replace("T", " ")  # As spreadsheets recognise a time.
    aids = " ".join(game.aids)
    return [
        when,
        name,
        options,
        game.deal,
        game.seconds,
        game.moves,
        game.score,
        aids,
        game.challenge,
    ]


def _csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quotes keep a name in one cell even where the spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the byte order mark.


def _inert(cell: Cell) -> Cell:
    """A spreadsheet runs text that looks like a formula, unless an apostrophe leads it."""
    if not isinstance(cell, str):
        return cell
    looks = unicodedata.normalize("NFKC", cell).lstrip()
    return "'" + cell if looks.startswith(_FORMULA_STARTS) else cell
