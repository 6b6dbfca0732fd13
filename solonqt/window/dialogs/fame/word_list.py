"""The columns of the Report Card's list of words, which come from wins and from mysteries."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from solonqt.challenges import deal_lists
from solonqt.play.challenge_names import Envelope
from solonqt.results.secret_words import mystery_word
from solonqt.results.wins import Win
from solonqt.text.figures import rules_name
from solonqt.text.translation import translated
from solonqt.window.widgets.game_columns import game_columns, month_text
from solonqt.window.widgets.row_table import Column

translate = QCoreApplication.translate
_OfMonth = Callable[[int, int, bool], str]


def word_columns() -> list[Column[Envelope | Win]]:
    of_mystery: dict[str, _OfMonth] = {
        "word": mystery_word,
        "game": lambda *month: translated(deal_lists.mystery(*month).rules.title),
        "deal": lambda *month: translate("Columns", "Mystery"),
        "date": lambda year, month, extra: month_text(year, month),
        "time": lambda *month: "",
        "moves": lambda *month: "",
        "aids": lambda *month: "",
        "play": lambda *month: rules_name(deal_lists.mystery(*month).rules, translated),
    }
    word, *rest = map(_of_either, game_columns(*of_mystery), of_mystery.values())
    return [word._replace(stands_out=lambda row: not isinstance(row, Win)), *rest]


def _of_either(column: Column[Win], of_month: _OfMonth) -> Column[Envelope | Win]:
    def text(row: Envelope | Win) -> str:
        return column.text(row) if isinstance(row, Win) else of_month(*row)

    return Column(column.title, text, column.numeric, optional=column.optional, wraps=column.wraps)
