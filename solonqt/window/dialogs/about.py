"""About SolonQt, with the licences of all that it holds."""

import platform

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPlainTextEdit, QWidget

from solonqt import kernels
from solonqt.paths import RESOURCES
from solonqt.version import __version__
from solonqt.window.widgets.forms import load_form

_NAME = "SolonQt"


class AboutDialog(QDialog):
    icon: QLabel
    name: QLabel
    versions: QLabel
    solver: QLabel
    licences: QComboBox
    licence: QPlainTextEdit

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("about", self)
        picture = QIcon(str(RESOURCES / "icons" / "solonqt-256.png"))
        self.icon.setPixmap(picture.pixmap(QSize(96, 96), parent.devicePixelRatioF()))
        self.name.setText(f"{_NAME} {__version__}")
        versions = self.tr("Built with Qt {qt} and Python {python}.")
        self.versions.setText(versions.format(qt=qVersion(), python=platform.python_version()))
        self.solver.setText(
            self.tr("The solver is compiled.")
            if kernels.are_compiled()
            else self.tr("The solver is not compiled, so the coach is slower.")
        )
        self._files = sorted(
            (RESOURCES / "licences").glob("*.txt"),
            key=lambda path: (not path.stem.startswith(_NAME), path.stem.lower()),
        )
        self.licences.currentIndexChanged.connect(self._show_licence)
        self.licences.addItems([path.stem for path in self._files])

    def _show_licence(self, index: int) -> None:
        path = self._files[index]
        try:
            text = path.read_text(encoding="utf-8", errors="replace")
        except OSError as error:
            text = self.tr("The file {file} cannot be read ({reason}).")
            text = text.format(file=path, reason=error.strerror)
        self.licence.setPlainText(text)
