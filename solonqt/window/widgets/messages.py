"""Message boxes and file dialogs. None blocks, and their text is never taken for markup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from solonqt.storage.folder import write_whole

translate = QCoreApplication.translate
Icon, Button = QMessageBox.Icon, QMessageBox.StandardButton


def present(dialog: QDialog) -> None:
    """Show a dialog over its parent, and delete it when it closes."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.show()


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "SolonQt", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def inform(parent: QWidget | None, text: str) -> None:
    present(message_box(parent, Icon.Information, text))


def warn(parent: QWidget | None, text: str) -> None:
    present(message_box(parent, Icon.Warning, text))


def ask(
    parent: QWidget,
    text: str,
    yes: Callable[[], object],
    no: Callable[[], object] = lambda: None,
    *,
    default_yes: bool = False,
    picture: QPixmap | None = None,
) -> None:
    """A question that Y or N answers. Escape is No."""
    box = message_box(parent, Icon.Question, text)
    if picture:
        box.setIconPixmap(picture)
    box.setStandardButtons(Button.Yes | Button.No)
    box.setDefaultButton(Button.Yes if default_yes else Button.No)
    box.setEscapeButton(Button.No)
    for key, button in (("Y", Button.Yes), ("N", Button.No)):
        for keys in (key, f"Shift+{key}"):
            QShortcut(QKeySequence(keys), box).activated.connect(box.button(button).click)
    box.finished.connect(lambda result: yes() if result == Button.Yes else no())
    present(box)


def choose_files(
    parent: QWidget,
    title: str,
    kinds: list[str],
    chosen: Callable[[list[Path]], object],
    *,
    several: bool = False,
) -> None:
    dialog = _file_dialog(parent, title, kinds, chosen)
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)
    present(dialog)


def save_file(
    parent: QWidget,
    title: str,
    kind: str,
    name: str,
    content: Callable[[], bytes],
    saved: Callable[[Path], object] = lambda path: None,
) -> None:
    """Ask where to save `content`, suggesting `name`. A failure gets a message."""

    def write(paths: list[Path]) -> None:
        try:
            write_whole(paths[0], content())
        except OSError as error:
            text = translate("Messages", "The file {file} cannot be saved ({reason}).")
            warn(parent, text.format(file=paths[0], reason=error.strerror))
        else:
            saved(paths[0])

    dialog = _file_dialog(parent, title, [kind], write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
    dialog.selectFile(name)
    present(dialog)


_last_folder = ""


def _file_dialog(
    parent: QWidget, title: str, kinds: list[str], chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = _last_folder or (documents if Path(documents).is_dir() else str(Path.home()))
    dialog = QFileDialog(parent, title, start)
    dialog.setNameFilters(kinds)

    def accepted() -> None:
        global _last_folder
        paths = [Path(name) for name in dialog.selectedFiles()]
        _last_folder = str(paths[0].parent)
        chosen(paths)

    dialog.accepted.connect(accepted)
    return dialog
