"""Message boxes and file dialogs. None blocks, and their text is never taken for markup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QMessageBox, QWidget

from solonqt.storage.files import write_whole
from solonqt.table.input.keys import latin_key
from solonqt.window.widgets.forms import FINGER
from solonqt.window.widgets.screen_fit import fit_screen

translate = QCoreApplication.translate
Icon, Button = QMessageBox.Icon, QMessageBox.StandardButton


def present(dialog: QDialog) -> None:
    """Show a dialog over its parent, and delete it when it closes."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    fit_screen(dialog)
    dialog.show()


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    return _set_up(QMessageBox(parent), icon, text)


def _set_up(box: QMessageBox, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box.setOption(QMessageBox.Option.DontUseNativeDialog)  # macOS's own takes no Y, N or Escape.
    box.setWindowTitle("SolonQt")
    box.setIcon(icon)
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
    labels: tuple[str, str] | None = None,
    default_yes: bool = False,
    can_cancel: bool = False,
    never_again: Callable[[], object] | None = None,
) -> None:
    """A question whose two buttons have `labels` that name their actions, without mnemonics.

    Y and N answer it, whatever the labels. Escape is No, or Cancel where there is one.
    With `never_again` it has "Do not ask again", which counts only with a Yes.
    """
    box = _set_up(_Question(parent), Icon.Question, text)
    way_out = Button.Cancel if can_cancel else Button.No
    box.setStandardButtons(Button.Yes | Button.No | way_out)
    for button, label in zip((Button.Yes, Button.No), labels or (), strict=False):
        box.button(button).setText(label)
        box.button(button).setIcon(QIcon())
    for each in box.buttons():
        each.setMinimumHeight(FINGER)
    box.setDefaultButton(Button.Yes if default_yes else Button.No)
    box.setEscapeButton(way_out)
    if never_again:
        tick = QCheckBox(translate("Messages", "&Do not ask again"), box)
        box.setCheckBox(tick)
        box.button(Button.Yes).clicked.connect(lambda: tick.isChecked() and never_again())
    answers: dict[int, Callable[[], object]] = {Button.Yes: yes, Button.No: no}
    box.finished.connect(lambda result: answers.get(result, lambda: None)())
    present(box)


def answer_of(event: QKeyEvent) -> bool | None:
    """True for the Y key and False for N, on any keyboard layout."""
    modifiers = Qt.KeyboardModifier
    if event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier):
        return None
    return {"Y": True, "N": False}.get(latin_key(event))


class _Question(QMessageBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        answer = answer_of(event)
        if answer is None:
            super().keyPressEvent(event)
        else:
            self.button(Button.Yes if answer else Button.No).click()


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
