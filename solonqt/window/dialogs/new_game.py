"""The game menu: every game with its picture, the player's record and its options."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.challenges.deal_lists import Grade
from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.results.statistics import Tally
from solonqt.storage.preferences import GameOptions
from solonqt.table.input.keys import latin_key
from solonqt.table.layout.look import Look
from solonqt.table.picture import table_picture
from solonqt.text.figures import number_text
from solonqt.text.translation import translated
from solonqt.window.dialogs.game_list import PICTURE_ROLE, RECORD_ROLE, show_as_tiles
from solonqt.window.dialogs.option_controls import OptionControls
from solonqt.window.widgets.forms import heading_font, load_form, tab_through
from solonqt.window.widgets.screen_fit import room_for

_MARGINS = QSize(44, 38)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Offer(NamedTuple):
    """What the dialog shows of one game."""

    options: GameOptions
    tally: Tally
    unfinished: Attempt | None


class NewGameDialog(QDialog):
    deal_chosen = Signal(object)  # GameOptions
    resume_chosen = Signal(object)

    games: QListWidget
    heading: QLabel
    summary: QLabel
    options_place: QVBoxLayout
    grade: QComboBox
    unfinished: QLabel
    resume: QPushButton
    deal: QPushButton
    cancel: QPushButton

    def __init__(self, offers: dict[str, Offer], current: str, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("new_game", self)
        self._offers, self._current, self._look = offers, current, look
        self._pages = QStackedWidget()
        self.options_place.addWidget(self._pages)
        self._controls = [self._add_game(name) for name in GAMES]
        for grade, text in (
            ("", self.tr("Any deal")),
            (Grade.EASY, self.tr("Winnable: Easy")),
            (Grade.MEDIUM, self.tr("Winnable: Medium")),
            (Grade.HARD, self.tr("Winnable: Hard")),
        ):
            self.grade.addItem(text, str(grade))
        self.heading.setFont(heading_font(self, 1.4))
        self.summary.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        beside = QSize(self._pages.sizeHint().width(), self.deal.sizeHint().height())
        self._picture = show_as_tiles(self.games, room_for(self).size() - beside - _MARGINS)
        self.games.installEventFilter(self)
        self.games.currentRowChanged.connect(self._show_game)
        self.games.setCurrentRow(list(GAMES).index(current))
        self.games.itemDoubleClicked.connect(self._take_default)
        self.grade.currentIndexChanged.connect(self._choose_grade)
        self.deal.clicked.connect(self._deal)
        self.resume.clicked.connect(self._resume)
        self.cancel.clicked.connect(self.reject)
        tab_through(self)
        QTimer.singleShot(0, self, self._add_picture)

    @property
    def controls(self) -> OptionControls:
        return self._controls[self.games.currentRow()]

    def eventFilter(self, watched: object, event: object) -> bool:
        """The list would take a digit for the start of a name, and stop at a column's end."""
        if not isinstance(event, QKeyEvent) or event.type() != QKeyEvent.Type.KeyPress:
            return False
        if step := _STEPS.get(event.key()):
            self.games.setCurrentRow(
                max(0, min(self.games.count() - 1, self.games.currentRow() + step))
            )
            return True
        return self._answer(latin_key(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._answer(latin_key(event)):
            super().keyPressEvent(event)

    def _answer(self, key: str) -> bool:
        """One digit makes the choice of that value, such as Draw 1, and deals."""
        for name, button in self.controls.buttons.items():
            if key.isdigit() and name.endswith(f"={key}"):
                button.click()
                self._deal()
                return True
        return False

    def _add_game(self, name: str) -> OptionControls:
        game, tally = GAMES[name], self._offers[name].tally
        #: Games won, of those played. It has room for about 18 letters.
        record = self.tr("Won {won} of {played}").format(
            won=number_text(tally.won), played=number_text(tally.played)
        )
        record = record if tally.played else self.tr("Not played yet")
        item = QListWidgetItem(translated(game.title), self.games)
        item.setData(RECORD_ROLE, record)
        item.setData(
            Qt.ItemDataRole.AccessibleDescriptionRole, f"{translated(game.summary)}\n{record}"
        )
        controls = OptionControls(self._offers[name].options)
        controls.changed.connect(self._show_buttons)
        self._pages.addWidget(controls)
        return controls

    def _add_picture(self) -> None:
        """One at a time, so that the dialog answers at once."""
        for row, game in enumerate(GAMES.values()):
            item = self.games.item(row)
            if item.data(PICTURE_ROLE) is None:
                width, ratio = self._picture.width(), self.devicePixelRatioF()
                item.setData(PICTURE_ROLE, table_picture(game, self._look, width, ratio))
                QTimer.singleShot(1, self, self._add_picture)
                return

    def _show_game(self, row: int) -> None:
        options = self.controls.options
        self._pages.setCurrentIndex(row)
        self.heading.setText(translated(options.rules.title))
        self.summary.setText(translated(options.rules.summary))
        self.grade.setCurrentIndex(max(0, self.grade.findData(options.grade)))
        self._show_buttons()

    def _choose_grade(self) -> None:
        self.controls.options = self.controls.options._replace(grade=self.grade.currentData())
        self._show_buttons()

    def _show_buttons(self) -> None:
        """Enter takes up another game's unfinished deal, unless its options were changed."""
        options = self.controls.options
        name = options.rules.name
        attempt = self._offers[name].unfinished
        waiting = attempt is not None and attempt.at_stake
        text = self.tr("Deal #{deal} is waiting at move {number}.")
        self.unfinished.setText(
            text.format(deal=attempt.history.deal, number=attempt.history.move_count)
            if attempt and waiting
            else ""
        )
        self.resume.setEnabled(waiting)
        unchanged = options == self._offers[name].options
        resumes = waiting and unchanged and name != self._current
        (self.resume if resumes else self.deal).setDefault(True)

    def _take_default(self) -> None:
        (self.resume if self.resume.isDefault() else self.deal).click()

    def _deal(self) -> None:
        self.deal_chosen.emit(self._close())

    def _resume(self) -> None:
        self.resume_chosen.emit(self._close())

    def _close(self) -> GameOptions:
        self.accept()
        return self.controls.options
