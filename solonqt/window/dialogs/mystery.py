"""The Monthly Mystery and the Extra Mystery: a sealed envelope, and the run of deals inside it."""

from datetime import date

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QListWidget,
    QPushButton,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.challenges.deal_lists import FIRST_DAY, mystery, mystery_stages
from solonqt.core.cards import Card
from solonqt.core.phrase import plural
from solonqt.paths import RESOURCES
from solonqt.play.challenge_names import Envelope
from solonqt.results.secret_words import mystery_word
from solonqt.storage.profile import Profile
from solonqt.table.accessibility import announce
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CardArt
from solonqt.text.figures import rules_name
from solonqt.text.translation import translated
from solonqt.window.dialogs.game_picture import game_picture
from solonqt.window.dialogs.picture_row import fill_row
from solonqt.window.widgets.forms import heading_font, load_form
from solonqt.window.widgets.game_columns import month_text

_PICTURE_WIDTH, _ROW_WIDTH = 210, 500
_CARD = QSizeF(60, 84)


def months_until(today: date) -> list[tuple[int, int]]:
    """Every month so far, the latest first."""
    first, last = (12 * day.year + day.month - 1 for day in (FIRST_DAY, max(today, FIRST_DAY)))
    return [(count // 12, count % 12 + 1) for count in range(last, first - 1, -1)]


def stages_won(profile: Profile, envelope: Envelope) -> list[bool]:
    won = profile.ledger.statistics.games[mystery(*envelope).rules.name].challenges_won
    return [stage in won for stage in mystery_stages(*envelope)]


def is_sealed(profile: Profile, envelope: Envelope) -> bool:
    is_opened = _seal(envelope) in profile.preferences.opened_mysteries
    return not (is_opened or any(stages_won(profile, envelope)))


def _seal(envelope: Envelope) -> str:
    return f"{envelope.year:04}-{envelope.month:02}" + " extra" * envelope.extra


class MysteryDialog(QDialog):
    chosen = Signal(object, object, str)  # Rules, deal, challenge.

    months: QComboBox
    pages: QStackedWidget
    sealed: QWidget
    sealed_layout: QVBoxLayout
    envelope: QToolButton
    opened: QWidget
    picture: QLabel
    game: QLabel
    rules: QLabel
    summary: QLabel
    deals: QListWidget
    prize: QLabel
    go: QPushButton
    leave: QPushButton

    def __init__(self, profile: Profile, look: Look, today: date, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("mystery", self)
        self.game.setFont(heading_font(self, 1.6))
        self._profile, self._look = profile, look
        months = months_until(today)
        self._envelopes = [Envelope(*month, extra) for month in months for extra in (False, True)]
        for envelope in self._envelopes:
            name = month_text(envelope.year, envelope.month)
            if envelope.extra:
                name = self.tr("{month}, Extra Mystery").format(month=name)
            solved = self.tr("{month} (solved)").format(month=name)
            self.months.addItem(solved if all(stages_won(profile, envelope)) else name)
        self.envelope.setIcon(QIcon(str(RESOURCES / "icons" / "envelope.svg")))
        self.sealed_layout.setAlignment(self.envelope, Qt.AlignmentFlag.AlignHCenter)
        self.months.currentIndexChanged.connect(self._show_month)
        self.envelope.clicked.connect(self._go)
        self.go.clicked.connect(self._go)
        self.deals.itemDoubleClicked.connect(self._go)
        self.leave.clicked.connect(self.reject)
        self._show_month()
        self.go.setFocus()

    def turn_to(self, envelope: Envelope) -> None:
        self.months.setCurrentIndex(self._envelopes.index(envelope))

    @property
    def _month(self) -> Envelope:
        return self._envelopes[self.months.currentIndex()]

    def _show_month(self) -> None:
        won = stages_won(self._profile, self._month)
        if is_sealed(self._profile, self._month):
            self.pages.setCurrentWidget(self.sealed)
            self.go.setText(self.tr("&Open the Envelope"))
            return
        self.pages.setCurrentWidget(self.opened)
        self.go.setText(self.tr("&Play"))
        rules, ratio = mystery(*self._month).rules, self.devicePixelRatioF()
        self.picture.setPixmap(game_picture(type(rules), self._look, _PICTURE_WIDTH, ratio))
        self.game.setText(translated(rules.title))
        self.rules.setText(rules_name(rules, translated))
        self.summary.setText(translated(rules.summary))
        art = CardArt(self._look, _CARD, ratio)
        cards = [
            #: {number} counts the deals of the mystery, from 1.
            (self.tr("Deal {number}, won").format(number=stage), art.face(Card(stage, "H")))
            if is_won
            else (self.tr("Deal {number}").format(number=stage), art.back())
            for stage, is_won in enumerate(won, 1)
        ]
        fill_row(self.deals, cards, _ROW_WIDTH)
        self.deals.setCurrentRow(0 if all(won) else won.index(False))
        if all(won):
            text = self.tr("Solved! The month's secret word is {word}.")
            self.prize.setText(text.format(word=mystery_word(*self._month).upper()))
        else:
            text = plural(
                "MysteryDialog",
                "Every deal can be won, and each is harder than the last. "
                "Win all %n to earn the month's secret word.",
                "",
                len(won),
            )
            self.prize.setText(translated(text))

    def _go(self) -> None:
        preferences = self._profile.preferences
        if self.pages.currentWidget() is self.sealed:
            preferences.opened_mysteries = [*preferences.opened_mysteries, _seal(self._month)]
            self._show_month()
            announce(self, f"{self.game.text()}. {self.rules.text()}. {self.prize.text()}")
            return
        (rules, deals), row = mystery(*self._month), self.deals.currentRow()
        self.accept()
        self.chosen.emit(rules, deals[row], mystery_stages(*self._month)[row])
