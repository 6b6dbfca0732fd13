"""The toolbar: what a game needs, with no menu, in buttons that a finger can hit."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QToolBar, QToolButton, QWidget

from solonqt.paths import RESOURCES
from solonqt.window.menus.commands import Commands
from solonqt.window.widgets.forms import FINGER

_ICON = QSize(28, 28)


class Toolbar(QToolBar):
    def __init__(self, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("toolbar")
        self.setWindowTitle(self.tr("Toolbar"))
        self.setMovable(False)
        self.buttons: dict[QAction, QToolButton] = {}
        self._width_with_text = 0
        for group in (
            (commands.deal, commands.new_game, commands.today),
            (commands.undo, commands.redo),
            (commands.send_up, commands.finish),
            (commands.hint, commands.review),
        ):
            if self.buttons:
                self.addSeparator()
            for action in group:
                self._add(action)

    def mute_status_tips(self) -> None:
        """A button has a tool tip. Its status tip would wipe the message that it causes."""
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.StatusTip

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words go before any button does."""
        styles = Qt.ToolButtonStyle
        if next(iter(self.buttons.values())).toolButtonStyle() != styles.ToolButtonIconOnly:
            self._width_with_text = self.sizeHint().width()
        roomy = self.width() >= self._width_with_text
        for button in self.buttons.values():
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
            )
        super().resizeEvent(event)

    def _add(self, action: QAction) -> None:
        action.setIcon(QIcon(str(RESOURCES / "icons" / "toolbar" / f"{action.objectName()}.svg")))
        action.setIconVisibleInMenu(False)
        _set_tool_tip(action)
        action.changed.connect(lambda: _set_tool_tip(action))  # Hint's says which coach is asked.
        button = self.buttons[action] = QToolButton(self)
        button.setDefaultAction(action)
        button.setAutoRaise(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setIconSize(_ICON)
        button.setMinimumSize(FINGER, FINGER)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.addWidget(button)


def _set_tool_tip(action: QAction) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = action.shortcut().toString(native) or action.text().partition("\t")[2]
    action.setToolTip(f"{action.statusTip()} ({keys})")
