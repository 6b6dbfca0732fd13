"""The table as a screen reader finds it.

A QGraphicsView exposes no items. So each pile is a group box and each face-up card a button, in
a layer that lies under the view, where it is never painted or clicked.
"""

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QGroupBox, QPushButton, QWidget

from solonqt.table.layout.plan import Layout, Spot
from solonqt.table.scene.view import TableView
from solonqt.text.translation import sentence, translated
from solonqt.text.words import card_name, pile_name, rank_name

translate = QCoreApplication.translate
_FIRST_FRAME_MS = 10


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def describe_pile(plan: Layout, index: int) -> str:
    rules, state = plan.rules, plan.state
    pile = state.piles[index]
    parts = [sentence(pile_name(rules, index))]
    if pile.face_down:
        parts.append(translate("Table", "{count} face down").format(count=pile.face_down))
    if not pile.cards:
        parts.append(translate("Table", "empty"))
        if rules.places[index].suit:
            rank = translated(rank_name(state.base_rank))
            parts.append(translate("Table", "starts with the {rank}").format(rank=rank))
    elif rules.is_covered(state, index):
        parts.append(translate("Table", "covered"))
    if caption := rules.caption(state, index):
        parts.append(translated(caption))
    return ", ".join(parts)


def describe_spot(plan: Layout, spot: Spot) -> str:
    """What the cursor is on. At the top of a column, the cards under it follow."""
    face_up = plan.state.piles[spot.pile].face_up
    if not face_up:
        return describe_pile(plan, spot.pile)
    index = max(0, len(face_up) - spot.cards)
    text = f"{translated(card_name(face_up[index]))}, {describe_pile(plan, spot.pile)}"
    if spot.cards == 1 and index and spot.pile in plan.rules.columns:
        under = ", ".join(translated(card_name(card)) for card in reversed(face_up[:index]))
        text += ". " + translate("Table", "Under it: {cards}").format(cards=under)
    return text


class _PileBox(QGroupBox):
    def __init__(self, layer: "AccessibleTable", pile: int) -> None:
        super().__init__(layer)
        self.buttons: list[QPushButton] = []
        self.shown: object = None
        self._layer = layer
        self._pile = pile
        self.show()

    def fill(self, plan: Layout) -> None:
        pile, area = plan.state.piles[self._pile], plan.areas[self._pile].toAlignedRect()
        name = describe_pile(plan, self._pile)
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
        self._soon = QTimer(self, singleShot=True, interval=_FIRST_FRAME_MS)
        self._soon.timeout.connect(self.refresh)

    def refresh_soon(self) -> None:
        """A move's first frame comes first, unless a screen reader is listening."""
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
