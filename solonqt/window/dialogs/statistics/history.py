"""The table of past games, latest first. A line of the history is read when it is shown."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTableView

from solonqt.results.result import Result
from solonqt.storage.past_games import PastGames
from solonqt.text.figures import percent_text
from solonqt.window.widgets.game_columns import Game, game_columns
from solonqt.window.widgets.row_table import Column, Rows

translate = QCoreApplication.translate


def old_accuracy_title() -> str:
    #: A column: the accuracy as version 1.1 measured it. Keep it short.
    return translate("History", "Accuracy (1.1)")


def _accuracy_column(title: str, by_id: dict[str, int]) -> Column[Game]:
    def text(game: Game) -> str:
        return percent_text(by_id[game.id]) if game.id in by_id else ""

    return Column(title, text, numeric=True, optional=True)


class HistoryRows(Rows[int]):
    """A row is the offset of its line."""

    def __init__(self, view: QTableView, past: PastGames) -> None:
        self._read = lru_cache(maxsize=256)(past.result_at)
        day, outcome, *figures, rules = game_columns(
            "date", "result", "aids", "deal", "time", "moves", "score", "rules"
        )
        new = _accuracy_column(translate("History", "Accuracy"), past.accuracy)
        old = _accuracy_column(old_accuracy_title(), past.old_accuracy)
        columns = [
            self._of_lines(day, translate("History", "Damaged")),
            self._of_lines(outcome)._replace(stands_out=self._is_win),
            *map(self._of_lines, [*figures, new, old, rules]),
        ]
        super().__init__(view, columns)

    def show(self, rows: Sequence[int]) -> None:
        self._read.cache_clear()  # A repair moves the lines.
        super().show(rows)

    def selected_result(self) -> Result | None:
        offset = self.selected()
        return None if offset is None else self._read(offset)

    def _of_lines(self, column: Column[Game], if_damaged: str = "") -> Column[int]:
        def text(offset: int) -> str:
            result = self._read(offset)
            return column.text(result) if result else if_damaged

        return Column(
            column.title, text, column.numeric, optional=column.optional, wraps=column.wraps
        )

    def _is_win(self, offset: int) -> bool:
        result = self._read(offset)
        return result is not None and result.won
