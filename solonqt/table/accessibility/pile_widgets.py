"""The table as a screen reader finds it.

A QGraphicsView exposes no items. So each pile is a group box and each face-up card a button, in
a layer that lies under the view, where it is never painted or clicked.
"""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QGroupBox, QPushButton, QWidget

from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.view import TableView
from solonqt.text.table_words import pile_heading
from solonqt.text.translation import sentence, translated
from solonqt.text.words import card_name

_AFTER_A_MOVE_MS = 400


class _PileBox(QGroupBox):
    def __init__(self, layer: "AccessibleTable", pile: int) -> None:
        super().__init__(layer)
        self.buttons: list[QPushButton] = []
        self.shown: object = None
        self._layer = layer
        self._pile = pile
        self.show()

    def fill(self, plan: TableLayout) -> None:
        pile, area = plan.state.piles[self._pile], plan.areas[self._pile].toAlignedRect()
        name = sentence(pile_heading(plan.rules, plan.state, self._pile))
        if self.shown == (pile, area, name):
            return
        self.shown = (pile, area, name)
        self.setGeometry(area)
        self.setAccessibleName(name)
        cards = [
            (translated(card_name(card)), plan.card_rect(self._pile, index))
            for index, card in enumerate(pile.face_up, pile.face_down)
        ] or [(name, plan.slots[self._pile])]
        while len(self.buttons) > len(cards):
            _discard(self.buttons.pop())
        while len(self.buttons) < len(cards):
            self.buttons.append(self._button(len(self.buttons)))
        for button, (text, rect) in zip(self.buttons, cards, strict=True):
            button.setAccessibleName(text)
            button.setGeometry(rect.toAlignedRect().translated(-area.topLeft()))

    def _button(self, order: int) -> QPushButton:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setProperty("order", order)
        button.clicked.connect(self._pressed)
        button.show()
        return button

    def _pressed(self) -> None:
        self._layer.tapped.emit(
            Spot(self._pile, len(self.buttons) - self.sender().property("order"))
        )


class AccessibleTable(QWidget):
    tapped = Signal(object)  # Spot

    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self._view = view
        self._boxes: list[_PileBox] = []
        self.setAccessibleName(self.tr("Piles"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)
        self.lower()
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_A_MOVE_MS)
        self._soon.timeout.connect(self.refresh)

    def refresh_soon(self) -> None:
        """A move's frames come first, unless a screen reader is listening."""
        if QAccessible.isActive():
            self.refresh()
        else:
            self._soon.start()

    def refresh(self) -> None:
        plan = self._view.plan
        count = 0 if self._view.covered else len(plan.slots)
        self.setGeometry(self._view.geometry())
        while len(self._boxes) > count:
            _discard(self._boxes.pop())
        while len(self._boxes) < count:
            self._boxes.append(_PileBox(self, len(self._boxes)))
        for box in self._boxes:
            box.fill(plan)


def _discard(widget: QWidget) -> None:
    """Hidden widgets are still exposed, so it loses its name now and goes when Qt is idle."""
    for each in (widget, *widget.findChildren(QWidget)):
        each.setAccessibleName("")
    widget.hide()
    widget.deleteLater()
