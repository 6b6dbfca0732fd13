"""Shows the player's Report Card, prints it and saves it."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPageLayout, QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLineEdit,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from solonqt.results import past_games
from solonqt.results.fame.card_file import SUFFIX, wins_that_fit, write_report
from solonqt.results.fame.report_card import ReportCard
from solonqt.results.fame.wins import LONGEST_NAME, plain_name
from solonqt.storage.profile import Profile
from solonqt.window.dialogs.fame.certificate import Certificate
from solonqt.window.dialogs.fame.stationery import PAGE
from solonqt.window.dialogs.fame.word_list import word_columns
from solonqt.window.dialogs.statistics.rows import Rows
from solonqt.window.widgets import messages
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.printing import present_print_dialog


class _Preview(QWidget):
    def __init__(self, certificate: Certificate, parent: QWidget) -> None:
        super().__init__(parent)
        self._certificate = certificate

    def paintEvent(self, event: QPaintEvent) -> None:
        page = QRectF(
            QPointF(), PAGE.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        )
        page.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(page, Qt.GlobalColor.white)
            self._certificate.paint(painter, page)


class ReportCardDialog(QDialog):
    name: QLineEdit
    all_words: QCheckBox
    card_layout: QVBoxLayout
    words: QTableView
    print_card: QPushButton
    save_pdf: QPushButton
    save_to_send: QPushButton

    def __init__(self, profile: Profile, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form("report_card", self)
        self._preferences = profile.preferences
        ledger = profile.ledger
        name = plain_name(self._preferences.player_name)
        self._card = ReportCard(name, past_games.wins(ledger.raw_lines()), ledger.statistics)
        self._certificate = Certificate(self._card)
        self.preview = _Preview(self._certificate, self)
        self.preview.setAccessibleName(self.tr("Report Card"))
        self.card_layout.addWidget(self.preview)
        Rows(self.words, word_columns()).show(self._card.all_words)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(name)
        self._rename()
        pages = self._certificate.pages
        self.all_words.setText(self.all_words.text().format(pages=pages))
        self.all_words.setVisible(pages > 1)
        self.save_to_send.setEnabled(bool(self._card.wins))

        self.name.textChanged.connect(self._rename)
        self.name.editingFinished.connect(self._keep_name)
        self.finished.connect(self._keep_name)
        self.print_card.clicked.connect(self._choose_printer)
        self.save_pdf.clicked.connect(self._save_pdf)
        self.save_to_send.clicked.connect(self._save_to_send)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends the typing of a name. It should not go on to press a button.
        if self.name.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _rename(self) -> None:
        self._card.name = plain_name(self.name.text())
        self.preview.setAccessibleDescription(f"{self._card.name} {self._certificate.summary()}")
        self.preview.update()

    def _keep_name(self) -> None:
        if self._card.name != self._preferences.player_name:
            self._preferences.player_name = self._card.name

    def _pages(self) -> Sequence[int]:
        return range(self._certificate.pages if self.all_words.isChecked() else 1)

    def _file_name(self, suffix: str) -> str:
        words = [self.tr("Report Card"), *re.findall(r"[^\s\\/:*?\"<>|.]+", self._card.name)]
        return " ".join(words) + suffix

    def _choose_printer(self) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)  # Must outlive the dialog.
        self._printer.setDocName(self._file_name(""))
        self._printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        dialog = QPrintDialog(self._printer, self)
        dialog.setMinMax(1, len(self._pages()))
        dialog.finished.connect(self._print)
        present_print_dialog(dialog)

    def _print(self, answer: int) -> None:
        if answer != QDialog.DialogCode.Accepted:
            return
        printer = self._printer
        ranges = printer.pageRanges()
        pages = [page for page in self._pages() if ranges.isEmpty() or ranges.contains(page + 1)]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        if not self._certificate.print_on(printer, pages * copies):
            messages.warn(self, self.tr("The Report Card could not be printed."))

    def _save_pdf(self) -> None:
        messages.save_file(
            self,
            self.tr("Save Report Card as PDF"),
            self.tr("PDF files (*.pdf)"),
            self._file_name(".pdf"),
            lambda: self._certificate.pdf(self._pages()),
        )

    def _save_to_send(self) -> None:
        if not self._card.name:
            self.name.setFocus()
            messages.inform(self, self.tr("Type your name first: the Hall of Fame lists it."))
            return
        messages.save_file(
            self,
            self.tr("Save Report Card to Send"),
            self.tr("Report Cards (*{suffix})").format(suffix=SUFFIX),
            self._file_name(SUFFIX),
            lambda: write_report(self._card.name, self._card.wins),
            self._explain_sending,
        )

    def _explain_sending(self, path: Path) -> None:
        text = self.tr(
            "Send {file} to whoever keeps the Hall of Fame. They take it in there with "
            "Import Report Cards."
        ).format(file=path.name)
        if left_out := len(self._card.wins) - wins_that_fit(self._card.wins):
            more = self.tr("It holds your best wins. Lesser ones that did not fit: {count}.")
            text += "\n\n" + more.format(count=left_out)
        messages.inform(self, text)
