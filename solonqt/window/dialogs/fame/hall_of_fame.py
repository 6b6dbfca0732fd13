"""The best wins of each game, by this player and by those whose Report Cards came in."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QPushButton,
    QTableView,
    QTabWidget,
    QWidget,
)

from solonqt.challenges import deal_lists
from solonqt.results import past_games
from solonqt.results.fame.card_file import SUFFIX
from solonqt.results.fame.wins import (
    Month,
    Order,
    Win,
    plain_name,
    play_key,
    ranked,
    solved_mysteries,
)
from solonqt.results.secret_words import mystery_word
from solonqt.results.spreadsheet import ranking_csv
from solonqt.storage.hall_store import HallStore
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.dialogs.fame.importer import ImportDialog
from solonqt.window.dialogs.statistics.columns import (
    game_columns,
    month_text,
    offer,
    offer_games,
    offer_rules,
)
from solonqt.window.dialogs.statistics.rows import Column, Rows
from solonqt.window.widgets import messages
from solonqt.window.widgets.drops import accept_copy, files_in
from solonqt.window.widgets.forms import load_form

_PLACES = 100


class _Solver(NamedTuple):
    month: Month
    player: str


class HallOfFameDialog(QDialog):
    tabs: QTabWidget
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
        self._ledger = profile.ledger
        self._given_name = plain_name(profile.preferences.player_name)
        self._own_name = self._given_name or self.tr("You")
        self._own_lines = past_games.pick(profile.ledger.raw_lines(), wins_only=True)
        self._store = HallStore(profile.folder)
        self._wins: list[Win] = []  # Of the chosen game.
        self._ranking = Rows(self.ranking, self._ranking_columns())
        self._solvers = Rows(self.mysteries, self._mystery_columns())
        offer_games(self.game, game)
        self.order.addItem(self.tr("Fastest"), Order.FASTEST)
        self.order.addItem(self.tr("Fewest moves"), Order.FEWEST_MOVES)
        self._show_game()
        self._show_mysteries()
        self.setAcceptDrops(True)

        self.game.currentIndexChanged.connect(self._show_game)
        for box in (self.rules, self.period, self.order):
            box.currentIndexChanged.connect(self._show_ranking)
        self.import_cards.clicked.connect(self._choose_cards)
        self.export_csv.clicked.connect(self._export)

    def take_in(self, paths: list[Path]) -> None:
        """Import these Report Card files."""
        dialog = ImportDialog(paths, self._store, self._own_wins(), self)
        dialog.admitted.connect(self._welcome)
        messages.present(dialog)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files_in(event.mimeData()):
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self.take_in(files_in(event.mimeData()))

    def _player_column(self, title: str) -> Column[Win | _Solver]:
        return Column(
            title, lambda row: row.player or self._own_name, stands_out=lambda row: not row.player
        )

    def _ranking_columns(self) -> list[Column[Win]]:
        shared = game_columns("time", "moves", "aids", "word", "deal", "date", "play")
        return [self._player_column(self.tr("Player")), *shared]

    def _mystery_columns(self) -> list[Column[_Solver]]:
        return [
            Column(self.tr("Month"), lambda row: month_text(*row.month)),
            Column(
                self.tr("Game"), lambda row: translated(deal_lists.mystery(*row.month).rules.title)
            ),
            Column(self.tr("Mystery Word"), lambda row: mystery_word(*row.month)),
            self._player_column(self.tr("Solved By")),
        ]

    def _own_wins(self, game: str = "") -> list[Win]:
        return [Win.of(result) for result in past_games.wins(self._own_lines, game)]

    def _admitted_wins(self) -> list[Win]:
        """Those under this player's name came from their other computer."""
        own = self._given_name
        return [win._replace(player="") if win.player == own else win for win in self._store.wins]

    def _show_game(self) -> None:
        game = self.game.currentData()
        admitted = [win for win in self._admitted_wins() if win.rules.name == game]
        self._wins = self._own_wins(game) + admitted
        offer_rules(self.rules, {play_key(win.rules_key) for win in self._wins})
        months = sorted({win.month for win in self._wins}, reverse=True)
        named = [(month_text(int(month[:4]), int(month[5:])), month) for month in months]
        offer(self.period, [(self.tr("All time"), ""), *named])
        self._show_ranking()

    def _show_ranking(self) -> None:
        rules, month = self.rules.currentData(), self.period.currentData()
        wins = [
            win
            for win in self._wins
            if rules in ("", play_key(win.rules_key)) and month in ("", win.month)
        ]
        self._ranking.show(ranked(wins, self.order.currentData())[:_PLACES])
        self.export_csv.setEnabled(bool(wins))
        if wins:
            self.note.setText(self.tr("Wins without undo or the coach rank first."))
        else:
            self.note.setText(self.tr("No wins here yet. Win a game, or import a Report Card."))

    def _show_mysteries(self) -> None:
        won = defaultdict(list, {"": self._ledger.statistics.challenges_won})
        for win in self._admitted_wins():
            won[win.player].append(win.challenge)
        rows = [
            _Solver(month, name) for name in sorted(won) for month in solved_mysteries(won[name])
        ]
        self._solvers.show(sorted(rows, key=lambda row: row.month, reverse=True))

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
        self._show_mysteries()

    def _export(self) -> None:
        messages.save_file(
            self,
            self.tr("Export Hall of Fame"),
            self.tr("CSV files (*.csv)"),
            f"{self.game.currentData()}-hall-of-fame.csv",
            lambda: ranking_csv(self._ranking.rows, self._own_name),
        )
