"""Asks for a deal number."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QWidget

from solonqt.records import RecordError
from solonqt.records.deal_numbers import has_microsofts_numbers, parse_named_deal
from solonqt.table.accessibility import announce
from solonqt.text.translation import sentence
from solonqt.window.widgets.forms import load_form


class SelectDealDialog(QDialog):
    number: QLineEdit
    advice: QLabel
    buttons: QDialogButtonBox

    def __init__(self, game: str, deal: int, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("select_deal", self)
        self.game, self.deal = game, deal
        self.number.setText(str(deal or ""))
        self.number.selectAll()
        self.number.textEdited.connect(self._advise)
        self.buttons.accepted.connect(self._check)
        self._advise()

    def _advise(self) -> None:
        if has_microsofts_numbers(self.game):
            advice = self.tr("Up to 20 digits. The first million numbers give Microsoft's deals.")
        else:
            advice = self.tr("Up to 20 digits. A number always gives the same deal, as in PySolFC.")
        self.advice.setText(advice)

    def _check(self) -> None:
        try:
            named, self.deal = parse_named_deal(self.number.text(), self.game)
            self.game = named or self.game  # A pasted title, such as Golf #906, names its game.
        except RecordError as error:
            self.advice.setText(sentence(error.phrase))
            announce(self, self.advice.text())
            self.number.selectAll()
            self.number.setFocus()
        else:
            self.accept()
