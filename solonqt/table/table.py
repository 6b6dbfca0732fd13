"""The table in play: the view, kept in step with the session, and the ways to play on it."""

from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from solonqt.core.moves import DRAW
from solonqt.session.session import Cause, Change, Session
from solonqt.table.accessibility import AccessibleTable, announce, describe_spot
from solonqt.table.input.cursor import Cursor
from solonqt.table.input.hand import Hand
from solonqt.table.input.keys import latin_key
from solonqt.table.input.mouse import Mouse
from solonqt.table.input.typed_move import TypedMove
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Mark
from solonqt.table.scene.view import Motion, TableView
from solonqt.text.figures import rules_name
from solonqt.text.translation import sentence, translated
from solonqt.text.words import card_name, narration

if TYPE_CHECKING:
    from solonqt.table.message import TableMessage

_COMMAND_LETTERS = "DUPAH"
_MOTIONS = {Cause.DEALT: Motion.DEAL, Cause.LOADED: Motion.NONE}
_MOST_STEPS_TOLD = 6


class Table(QWidget):
    pressed = Signal(str)  # Any key, as its letter, or click, before it acts.
    absorbing_changed = Signal()
    commanded = Signal(str)  # U, P, A or H.
    escaped = Signal()  # Escape, with nothing on the table to cancel.
    painted = Signal()  # Once, when the cards first reach the screen.

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.view = TableView(
            session.rules, session.state, Look.stored(session.profile.preferences), self
        )
        self.view.setAccessibleName(self.tr("Card table"))
        self.view.setAccessibleDescription(
            self.tr("Arrows move over the piles. Space picks up and puts down. F1 opens the help.")
        )
        self.view.shows_keys = session.profile.preferences.column_numbers
        self._copy_extras()
        self.hand = Hand(session, self.view)
        self.mouse = Mouse(session, self.view, self.hand)
        self.typed = TypedMove(session)
        self.arrows = Cursor(self.view, self.hand)
        self.accessible = AccessibleTable(self.view, self)
        self.input_blocks: set[str] = set()
        self._message: TableMessage | None = None
        self._deaf_until = 0.0
        self._has_painted = False
        self.setFocusProxy(self.view)

        self.view.installEventFilter(self)
        self.view.viewport().installEventFilter(self)
        self.accessible.tapped.connect(self._tap)
        self.typed.changed.connect(self._mark_typed_source)
        self.hand.changed.connect(self._tell_hand)
        self.arrows.moved.connect(
            lambda: self.tell(describe_spot(self.view.plan, self.arrows.spot))
        )
        session.changed.connect(self._follow)
        self.painted.connect(self._expose)

    def absorb(self, reason: str, absorbing: bool) -> None:
        """While there is a reason, a key or click only emits `pressed`, to end a pause or show."""
        if absorbing:
            self.input_blocks.add(reason)
        else:
            self.input_blocks.discard(reason)
        self.absorbing_changed.emit()

    def ignore_input(self, seconds: float) -> None:
        self._deaf_until = monotonic() + seconds

    def tell(self, text: str) -> None:
        """Say something to a screen reader."""
        announce(self.view, text)

    def show_message(self, text: str, actions: Sequence[QAction] = ()) -> None:
        """Write on the table, with a button for each action, until the next change or Escape."""
        if self._message is None:
            from solonqt.table.message import TableMessage  # Not needed at start-up.

            self._message = TableMessage(self.view, self)
        self._message.present(text, actions)

    def hide_message(self) -> bool:
        shown = bool(self.message)
        if self._message:
            self._message.hide()
        return shown

    @property
    def message(self) -> str:
        return self._message.text if self._message else ""

    @property
    def message_buttons(self) -> list[QPushButton]:
        return self._message.buttons if self._message and self.message else []

    def cancel(self) -> bool:
        """Cancel whatever is under way. False if nothing was."""
        view = self.view
        shown = view.peeking or bool(view.highlights.spots.get(Mark.HINT))
        cancelled = [self.mouse.cancel(), self.hand.put_back(), self.typed.clear(), shown]
        view.set_peeking(False)
        view.mark(Mark.HINT, [])
        return any(cancelled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._mouse_event(event)
            return True
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key(event)
        if kind == QEvent.Type.ShortcutOverride and monotonic() < self._deaf_until:
            event.accept()  # The key comes here, to be ignored, and not to the menus.
            return True
        if kind == QEvent.Type.FocusOut:
            self.mouse.cancel()
        elif kind == QEvent.Type.Paint and not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.painted.emit)
        return False

    def _absorbed(self, letter: str = "") -> bool:
        if monotonic() < self._deaf_until:
            return True
        absorbs = bool(self.input_blocks)
        self.pressed.emit(letter)
        return absorbs

    def _mouse_event(self, event: QMouseEvent) -> None:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            if self._absorbed():
                return
            self.typed.clear()
            self.arrows.hide()
            self.view.set_peeking(False)
        self.mouse.handle(event)

    def _tap(self, spot: Spot) -> None:
        if not self._absorbed():
            self.mouse.cancel()
            self.typed.clear()
            self.hand.tap(spot)

    def _key(self, event: QKeyEvent) -> bool:
        keys, modifiers = Qt.Key, Qt.KeyboardModifier
        key = event.key()
        chord = modifiers.ControlModifier | modifiers.AltModifier | modifiers.MetaModifier
        character = latin_key(event)
        if event.modifiers() & chord:
            return bool(character) and key != ord(character) and self._shortcut(event, character)
        if key in (keys.Key_Shift, keys.Key_CapsLock):
            return False
        if self._absorbed(character):
            return True
        arrows: dict[int, tuple[int, int]] = {
            keys.Key_Left: (-1, 0),
            keys.Key_Right: (1, 0),
            keys.Key_Up: (0, -1),
            keys.Key_Down: (0, 1),
        }
        if key == keys.Key_Escape:
            if not any([self.cancel(), self.hide_message()]):
                self.escaped.emit()
            return True
        self.mouse.cancel()
        if key in (keys.Key_Return, keys.Key_Enter):
            self.typed.confirm()
        elif key == keys.Key_Backspace:
            self.hand.put_back()
            self.typed.erase()
        elif key in arrows:
            self.typed.clear()
            self.arrows.step(*arrows[key])
        elif key == keys.Key_Space and self.typed.entry:
            self.typed.confirm()
        elif key == keys.Key_Space:
            self.typed.clear()
            self.arrows.press()
        elif character:
            self._character(character)
        else:
            return False
        return True

    def _shortcut(self, event: QKeyEvent, character: str) -> bool:
        """Qt finds no Ctrl+Z where no Latin layout is installed, so look for it by its place."""
        wanted = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(character))))
        for action in self.window().findChildren(QAction):
            if action.isEnabled() and wanted in action.shortcuts():
                action.trigger()
                return True
        return False

    def _character(self, character: str) -> None:
        self.hand.put_back()
        if self.typed.type(character):
            return
        self.typed.confirm()
        if character in _COMMAND_LETTERS:
            self.typed.clear()
            if character == "D":
                self.session.request(DRAW, typed=True)
            else:
                self.commanded.emit(character)

    def _mark_typed_source(self) -> None:
        rules, source = self.session.rules, self.typed.source
        state, index = self.session.state, rules.sources.get(source)
        spots = [Spot(rules.stock, 1)] if source and rules.stock is not None else []
        if index is not None and (count := rules.liftable(state, index)):
            spots = [Spot(index, count)]
        if not self.hand.held:
            self.view.mark(Mark.HELD, spots)

    def _tell_hand(self) -> None:
        if held := self.hand.held:
            card = self.session.state.piles[held.pile].cards[-held.cards]
            self.tell(self.tr("Picked up the {card}").format(card=translated(card_name(card))))

    def _follow(self, change: Change) -> None:
        session = self.session
        self._copy_extras()
        if change.cause is Cause.OPTIONS:
            self.view.refresh()
            return
        self.hide_message()
        self.mouse.forget()
        self.hand.put_back()
        self.typed.clear()
        if self.view.covered != session.paused:
            self.absorb("pause", session.paused)
            self.view.set_covered(session.paused)
        motion = _MOTIONS.get(change.cause, Motion.SLIDE)
        self.view.show_position(session.rules, session.state, motion, change.steps)
        self.arrows.follow_change()
        if change.steps:
            steps = change.steps[:_MOST_STEPS_TOLD]
            self.tell(
                ". ".join(sentence(p) for step in steps for p in narration(session.rules, step))
            )
        elif change.cause is Cause.UNDONE:
            self.tell(self.tr("Undone"))

    def _copy_extras(self) -> None:
        session = self.session
        self.view.holes = session.scorecard
        rules = rules_name(session.rules, translated) if session.rules.options else ""
        grade = {
            "easy": self.tr("Easy deal"),
            "medium": self.tr("Medium deal"),
            "hard": self.tr("Hard deal"),
        }.get(session.grade, "")
        self.view.footer = " \N{MIDDLE DOT} ".join(filter(None, [rules, grade]))

    def _expose(self) -> None:
        """Left until the cards are on the screen, to keep start-up short."""
        self.view.laid_out.connect(self.accessible.refresh_soon)
        self.accessible.refresh()
