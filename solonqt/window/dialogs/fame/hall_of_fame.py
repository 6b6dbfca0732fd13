"""The best wins of each game, by this player and by those whose Report Cards came in."""

from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QPushButton,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.challenges import deal_lists
from solonqt.results.fame.card_file import SUFFIX
from solonqt.results.secret_words import mystery_word
from solonqt.results.spreadsheet import Spreadsheet
from solonqt.results.wins import Order, Win, plain_name, play_key
from solonqt.storage.past_games import Hall, PastGames, SolvedMystery
from solonqt.storage.profile import Profile
from solonqt.text.figures import duration, score_text
from solonqt.text.translation import translated
from solonqt.window.dialogs.fame.importer import ImportDialog
from solonqt.window.dialogs.fame.podium import PLACES, Honour, Podium, medal_icon
from solonqt.window.widgets import dialog_fitting, messages
from solonqt.window.widgets.drops import accept_copy, files_in
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.game_columns import (
    game_columns,
    month_text,
    offer,
    offer_games,
    offer_rules,
)
from solonqt.window.widgets.row_table import Column, Rows
from solonqt.window.widgets.sliced_work import SlicedWork

_MARGINS = 50  # Of the dialog and its tab, on both sides of the list.
_LINES_FOR_THE_PODIUM = 25  # In a lower dialog, the list needs all the room.


class HallOfFameDialog(QDialog):
    tabs: QTabWidget
    wins_layout: QVBoxLayout
    game: QComboBox
    rules: QComboBox
    period: QComboBox
    order: QComboBox
    ranking: QTableView
    note: QLabel
    mysteries: QTableView
    import_cards: QPushButton
    export_csv: QPushButton

    def __init__(self, profile: Profile, game: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form("hall_of_fame", self)
        #: The name of a player who has given none.
        self._own_name = plain_name(profile.preferences.player_name) or self.tr("You")
        self._past = PastGames(profile)
        self._hall: Hall | None = None  # Of the chosen game, once it has been read.
        self._places: dict[Win, int] = {}  # Of those that are listed, from 0.
        self._medals = [medal_icon(place) for place in range(PLACES)]
        self._reading = SlicedWork(self)
        self._ranking = Rows(self.ranking, self._ranking_columns())
        self._solvers = Rows(self.mysteries, self._mystery_columns())
        self.podium = Podium(self)
        self.wins_layout.insertWidget(0, self.podium)
        self.wins_layout.setStretchFactor(self.ranking, 1)
        offer_games(self.game, game)
        self.order.addItem(self.tr("Fastest"), Order.FASTEST)
        self.order.addItem(self.tr("Fewest moves"), Order.FEWEST_MOVES)
        self.order.addItem(self.tr("Best score"), Order.BEST_SCORE)
        dialog_fitting.name_tabs(self.tabs)
        dialog_fitting.suit_font_and_screen(self)
        self._show_game()
        self.setAcceptDrops(True)

        self.game.currentIndexChanged.connect(self._show_game)
        for box in (self.rules, self.period, self.order):
            box.currentIndexChanged.connect(self._show_ranking)
        self.import_cards.clicked.connect(self._choose_cards)
        self.export_csv.clicked.connect(self._export)
        self.finished.connect(self._forget)

    @property
    def busy(self) -> bool:
        return self._reading.busy

    def take_in(self, paths: list[Path]) -> None:
        """Import these Report Card files."""
        dialog = ImportDialog(paths, self._past, self)
        dialog.admitted.connect(self._welcome)
        messages.present(dialog)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.podium.setVisible(self.height() >= _LINES_FOR_THE_PODIUM * self.fontMetrics().height())
        super().resizeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event.mimeData()):
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self.take_in(files_in(event.mimeData()))

    def _player_column(self, title: str) -> Column[Win | SolvedMystery]:
        return Column(
            title,
            lambda row: row.player or self._own_name,
            stands_out=lambda row: not row.player,
            wraps=True,
        )

    def _ranking_columns(self) -> list[Column[Win]]:
        #: In a ranking.
        place = Column[Win](self.tr("Place"), self._place_text, numeric=True, icon=self._medal)
        shared = game_columns("time", "moves", "score", "aids", "word", "deal", "date", "play")
        return [place, self._player_column(self.tr("Player")), *shared]

    def _place_text(self, win: Win) -> str:
        return str(self._places[win] + 1)

    def _medal(self, win: Win) -> QIcon | None:
        return self._medals[self._places[win]] if self._places[win] < PLACES else None

    def _mystery_columns(self) -> list[Column[SolvedMystery]]:
        return [
            Column(self.tr("Month"), lambda row: month_text(*row.month[:2])),
            Column(
                self.tr("Game"), lambda row: translated(deal_lists.mystery(*row.month).rules.title)
            ),
            Column(self.tr("Mystery Word"), lambda row: mystery_word(*row.month)),
            self._player_column(self.tr("Solved By")),
        ]

    def _show_game(self) -> None:
        self._hall = None
        self._list([])
        self.note.setText(self.tr("Reading..."))
        self._reading.start(self._past.hall(self.game.currentData()), self._show_hall)

    def _show_hall(self, hall: Hall) -> None:
        self._hall = hall
        self._solvers.show(hall.mysteries)
        offer_rules(self.rules, map(play_key, {win.rules_key for win in hall.wins}))
        months = sorted({win.month for win in hall.wins}, reverse=True)
        named = [(month_text(int(month[:4]), int(month[5:])), month) for month in months]
        offer(self.period, [(self.tr("All time"), ""), *named])
        self._show_ranking()

    def _show_ranking(self) -> None:
        if self._hall:
            choices = (box.currentData() for box in (self.rules, self.period, self.order))
            self._reading.start(self._past.ranking(self._hall, *choices), self._list)

    def _list(self, wins: list[Win]) -> None:
        self._places = {win: place for place, win in enumerate(wins)}
        self._ranking.show(wins)
        title = self.tr("{game} Hall of Fame").format(game=self.game.currentText())
        self.podium.honour(title, [self._honour(win) for win in wins[:PLACES]])
        self.export_csv.setEnabled(bool(wins))
        if wins:
            self.note.setText(self.tr("Wins without help come first."))
        else:
            self.note.setText(self.tr("No wins here yet. Win a game, or import a Report Card."))
        dialog_fitting.widen_by(self, self._ranking.needed_width + _MARGINS - self.width())

    def _honour(self, win: Win) -> Honour:
        if win.score is None:
            text = self.tr("Time {time}, moves {moves}")
        else:
            text = self.tr("Time {time}, moves {moves}, score {score}")
        score = score_text(win.rules, win.score)
        feat = text.format(time=duration(win.seconds), moves=win.moves, score=score)
        return Honour(win.player or self._own_name, feat)

    def _forget(self) -> None:
        for importer in self.findChildren(ImportDialog):
            importer.reject()  # It keeps what it has replayed.
        self._reading.stop()
        self._hall = None
        self._past.forget()

    def _choose_cards(self) -> None:
        kinds = [
            self.tr("Report Cards (*{suffix})").format(suffix=SUFFIX),
            self.tr("All files (*)"),
        ]
        title = self.tr("Import Report Cards")
        messages.choose_files(self, title, kinds, self.take_in, several=True)

    def _welcome(self, wins: list[Win]) -> None:
        """Turn to a game in which the newcomers can be seen."""
        games = [win.rules.name for win in wins]
        if games and self.game.currentData() not in games:
            self.game.setCurrentIndex(self.game.findData(games[0]))
        elif games:
            self._show_game()

    def _export(self) -> None:
        sheet = Spreadsheet(dialog_fitting.list_separator())
        messages.save_file(
            self,
            self.tr("Export to CSV"),
            self.tr("CSV files (*.csv)"),
            f"{self.game.currentData()}-hall-of-fame.csv",
            lambda: sheet.ranking(self._ranking.rows, self._own_name),
        )
