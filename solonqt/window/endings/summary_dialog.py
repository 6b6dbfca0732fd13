"""The summary of a game that has ended, with the ways to go on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QGridLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.core.rules import Rules
from solonqt.results.awards import Award
from solonqt.table.layout.look import Look
from solonqt.text.translation import translated
from solonqt.window.endings.banner import Banner
from solonqt.window.endings.summary_text import Summary, award_text
from solonqt.window.widgets.badges import award_badge
from solonqt.window.widgets.forms import heading_font, load_form
from solonqt.window.widgets.messages import answer_of
from solonqt.window.widgets.plaques import BadgeView

_STAR = "\N{BLACK STAR}\N{NO-BREAK SPACE}"


class SummaryDialog(QDialog):
    chosen = Signal(QPushButton)  # After the dialog has closed.

    banner_place: QVBoxLayout
    figures: QGridLayout
    card_place: QVBoxLayout
    honours: QLabel
    notes: QLabel
    word_frame: QFrame
    word: QLabel
    word_use: QLabel
    onward: QPushButton
    go_back: QPushButton
    replay: QPushButton
    review: QPushButton
    dismiss: QPushButton

    def __init__(self, summary: Summary, rules: Rules, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("summary", self)
        self.summary = summary
        self.setAccessibleDescription(summary.text())
        banner = Banner(summary.headline, summary.subject, summary.is_win, look)
        self.banner_place.addWidget(banner)
        self._show_figures()
        if summary.holes:
            self.card_place.addWidget(self._scorecard(rules))
        if summary.awards:
            self.card_place.addLayout(self._award_rows(summary.awards))
        honours = (_STAR + text.replace(" ", "\N{NO-BREAK SPACE}") for text in summary.honours)
        for label, text in (
            (self.honours, "    ".join(honours)),
            (self.notes, "\n".join(summary.notes)),
        ):
            label.setText(text)
            label.setHidden(not text)
        self._show_word()
        for label in self.findChildren(QLabel):
            label.setBuddy(banner)  # Orca reads loose labels, and the description has their words.
        self.onward.setText(summary.onward)
        if summary.next_challenge:
            self.onward.setToolTip(self.tr("Go on to the next challenge (Y)"))
        if summary.can_play_on:
            self.dismiss.setText(self.tr("Keep Playing"))
        self.dismiss.clicked.connect(self.reject)
        for button in (self.onward, self.go_back, self.replay, self.review):
            button.clicked.connect(lambda _on=False, button=button: self._choose(button))
        self.onward.setFocus()

    def text(self) -> str:
        return self.summary.text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        answer = answer_of(event)
        if answer is None:
            super().keyPressEvent(event)
        else:
            (self.onward if answer else self.dismiss).click()

    def _choose(self, button: QPushButton) -> None:
        self.accept()
        self.chosen.emit(button)

    def _show_figures(self) -> None:
        self.figures.setHorizontalSpacing(14)
        for column, (name, value) in enumerate(self.summary.figures):
            figure = _centred(value)
            figure.setFont(heading_font(self, 1.6))
            self.figures.addWidget(figure, 0, column)
            self.figures.addWidget(_centred(name), 1, column)
            self.figures.setColumnStretch(column, 1)

    def _show_word(self) -> None:
        self.word_frame.setHidden(not self.summary.word)
        self.word_frame.setBackgroundRole(QPalette.ColorRole.Base)
        self.word.setText(self.summary.word)
        self.word.setFont(heading_font(self, 1.2))
        self.word_use.setText(
            self.tr("It proves that you won this deal, and goes on your Report Card.")
        )

    def _award_rows(self, awards: list[Award]) -> QGridLayout:
        """Centred as one block, so that the badges stand in line."""
        grid = QGridLayout()
        for row, award in enumerate(awards):
            title, lines = QLabel(award_text(award)), QVBoxLayout()
            title.setFont(heading_font(self, 1))
            lines.setSpacing(0)
            lines.addWidget(title)
            lines.addWidget(QLabel(translated(award.task)))
            grid.addWidget(BadgeView(award_badge(award), 38), row, 1)
            grid.addLayout(lines, row, 2)
        for margin in (0, 3):
            grid.setColumnStretch(margin, 1)
        return grid

    def _scorecard(self, rules: Rules) -> QWidget:
        holes, length = self.summary.holes, rules.scorecard_holes
        scores = [*map(str, holes), *[""] * (length - len(holes))]
        rows = (
            #: The rows and the last column of a golf scorecard.
            (self.tr("Hole"), [str(n + 1) for n in range(length)], self.tr("Total")),
            (self.tr("Par"), [str(rules.par)] * length, str(rules.par * length)),
            (self.tr("Score"), scores, str(sum(holes))),
        )
        card = QFrame()
        card.setAutoFillBackground(True)
        card.setBackgroundRole(QPalette.ColorRole.Mid)
        grid = QGridLayout(card)
        grid.setContentsMargins(1, 1, 1, 1)
        grid.setSpacing(1)
        for row, (name, cells, total) in enumerate(rows):
            for column, text in enumerate([name, *cells, total]):
                cell = _centred(text)
                cell.setMargin(3)
                cell.setAutoFillBackground(True)
                cell.setBackgroundRole(
                    QPalette.ColorRole.Base if row else QPalette.ColorRole.Window
                )
                if cells is scores:
                    cell.setFont(heading_font(self, 1))
                grid.addWidget(cell, row, column)
                grid.setColumnStretch(column, 2 if 0 < column <= length else 3)
        return card


def _centred(text: str) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
