"""The table of past games, latest first. A line of the history is decoded when it is shown."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTableView

from solonqt.results.past_games import result_of
from solonqt.results.result import Result
from solonqt.window.dialogs.statistics.columns import Game, game_columns
from solonqt.window.dialogs.statistics.rows import Column, Rows

_decoded = lru_cache(maxsize=256)(result_of)
translate = QCoreApplication.translate


class HistoryRows(Rows[bytes]):
    def __init__(self, view: QTableView) -> None:
        day, outcome = game_columns("date", "result")
        columns = [
            _of_lines(day, translate("History", "Damaged")),
            _of_lines(outcome)._replace(stands_out=_is_win),
            *map(_of_lines, game_columns("aids", "deal", "time", "moves", "score", "rules")),
        ]
        super().__init__(view, columns)

    def selected_result(self) -> Result | None:
        line = self.selected()
        return _decoded(line) if line else None


def _of_lines(column: Column[Game], if_damaged: str = "") -> Column[bytes]:
    def text(line: bytes) -> str:
        result = _decoded(line)
        return column.text(result) if result else if_damaged

    return Column(column.title, text, column.numeric)


def _is_win(line: bytes) -> bool:
    result = _decoded(line)
    return result is not None and result.won
