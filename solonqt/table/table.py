"""The table in play: the view, kept in step with the session, and the ways to play on it."""

from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAction,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QPushButton, QToolTip, QWidget

from solonqt.core.cards import SUITS, Card, rank_symbol
from solonqt.core.moves import DRAW
from solonqt.session.session import Cause, Change, Session
from solonqt.table.accessibility import announce
from solonqt.table.accessibility.narrator import Narrator
from solonqt.table.accessibility.pile_widgets import AccessibleTable
from solonqt.table.input.cursor import Cursor
from solonqt.table.input.hand import Hand
from solonqt.table.input.keyboard import Keyboard
from solonqt.table.input.keys import latin_key
from solonqt.table.input.mouse import Mouse
from solonqt.table.input.typed_move import TypedMove
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.view import Motion, TableView
from solonqt.text.figures import rules_name
from solonqt.text.translation import translated

if TYPE_CHECKING:
    from solonqt.table.message_strip import MessageStrip

_PIPS = "\N{BLACK CLUB SUIT}\N{BLACK DIAMOND SUIT}\N{BLACK HEART SUIT}\N{BLACK SPADE SUIT}"
_WHEEL_NOTCH = 120
_MOTIONS = {Cause.DEALT: Motion.DEAL, Cause.LOADED: Motion.NONE}


class Table(QWidget):
    pressed = Signal(str)  # Any key, as its letter, or click, before it acts.
    absorbing_changed = Signal()
    commanded = Signal(str)  # U, P, A or H.
    zoomed = Signal(int)  # 1 for larger cards, -1 for smaller ones.
    escaped = Signal()  # Escape, with nothing on the table to cancel.
    painted = Signal()  # Once, when the cards first reach the screen.

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.view = TableView(
            session.rules, session.state, Look.stored(session.profile.preferences), self
        )
        # The cards are drawn while the window manager is busy putting the window up.
        self.view.draw_later()
        self.view.keeps_strip = True
        QTimer.singleShot(0, self, self.view.draw_now)
        self.view.setAccessibleName(self.tr("Card table"))
        self.view.shows_keys = session.profile.preferences.column_numbers
        self._copy_extras()
        self.hand = Hand(session, self.view)
        self.mouse = Mouse(session, self.view, self.hand)
        self.typed = TypedMove(session)
        self.arrows = Cursor(self.view, self.hand)
        self.accessible = AccessibleTable(self.view, self)
        self.narrator = Narrator(session, self.view)
        self.narrator.introduce()
        self._keyboard = Keyboard(self.typed, self.arrows, self.hand, self)
        self.input_blocks: set[str] = set()
        self._strip: MessageStrip | None = None
        self._ignoring_until = 0.0
        self._wheel_turn = 0
        self._has_painted = False
        self.setFocusProxy(self.view)

        self.view.installEventFilter(self)
        self.view.viewport().installEventFilter(self)
        self.accessible.tapped.connect(self._tap)
        self.typed.changed.connect(self._mark_typed_source)
        self.typed.keyed.connect(lambda: self._show_pile_keys(True))
        self.hand.changed.connect(self._tell_hand)
        self.typed.began.connect(self.narrator.read_key)
        self.typed.waits.connect(self.tell)
        self.arrows.moved.connect(self._tell_cursor)
        self._keyboard.commanded.connect(self._obey)
        self._keyboard.zoomed.connect(self.zoomed)
        self._keyboard.cancelled.connect(self.narrator.tell_cancelled)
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
        self._ignoring_until = perf_counter() + seconds

    def tell(self, text: str) -> None:
        """Say something to a screen reader."""
        announce(self.view, text)

    @property
    def strip(self) -> "MessageStrip":
        if self._strip is None:
            from solonqt.table.message_strip import MessageStrip  # Not needed at start-up.

            self._strip = MessageStrip(self.view, self)
        return self._strip

    def show_message(self, text: str, actions: Sequence[QAction] = ()) -> None:
        """Under the cards, with a button for each action, until the next change or Escape."""
        self.strip.show_message(text, actions)

    def hide_message(self) -> bool:
        shown = bool(self.message)
        if shown:
            self.strip.show_message("", ())
        return shown

    def show_overflow(self, text: str) -> None:
        """What is too long for the status bar."""
        if text or self._strip:
            self.strip.show_overflow(text)

    @property
    def message(self) -> str:
        return self._strip.message if self._strip else ""

    @property
    def message_buttons(self) -> list[QPushButton]:
        return self._strip.buttons if self._strip else []

    def cancel(self) -> bool:
        """Cancel whatever is under way. False if nothing was."""
        view = self.view
        shown = view.peeking or bool(view.highlights.spots.get(Highlight.HINT))
        cancelled = [self.mouse.cancel(), self.hand.put_back(), self.typed.clear(), shown]
        view.set_peeking(False)
        view.mark(Highlight.HINT, [])
        return any(cancelled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._mouse_event(event)
            return True
        if isinstance(event, QWheelEvent):
            return self._wheel(event)
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key(event)
        if kind == QEvent.Type.ShortcutOverride and perf_counter() < self._ignoring_until:
            event.accept()  # The key comes here, to be ignored, and not to the menus.
            return True
        if kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            self._spell_out(self.view.plan.spot_at(QPointF(event.pos())))
            return True
        if kind == QEvent.Type.FocusOut:
            self.mouse.cancel()
        elif kind == QEvent.Type.Paint and not self._has_painted:
            self._has_painted = True
            self.view.draw_now()
            QTimer.singleShot(0, self, self.painted.emit)
        return False

    def _absorbed(self, letter: str = "") -> bool:
        if perf_counter() < self._ignoring_until:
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
            self._show_pile_keys(self.session.profile.preferences.column_numbers)
        self.mouse.handle(event)

    def _wheel(self, event: QWheelEvent) -> bool:
        """A touchpad sends a notch in many small parts."""
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        self._wheel_turn += event.angleDelta().y()
        while abs(self._wheel_turn) >= _WHEEL_NOTCH:
            direction = 1 if self._wheel_turn > 0 else -1
            self._wheel_turn -= direction * _WHEEL_NOTCH
            self.zoomed.emit(direction)
        return True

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
            return self._keyboard.press_shortcut(event, character)
        if key in (keys.Key_Shift, keys.Key_CapsLock):
            return False
        if self._absorbed(character):
            return True
        if key in (keys.Key_PageUp, keys.Key_PageDown) and self._strip:
            self._strip.turn_page(1 if key == keys.Key_PageDown else -1)
            return True
        if key != keys.Key_Escape:
            self.mouse.cancel()
            return self._keyboard.press(key, character)
        if any([self.cancel(), self.hide_message()]):
            self.narrator.tell_cancelled()
        else:
            self.escaped.emit()
        return True

    def _obey(self, letter: str) -> None:
        if letter == "D":
            self.session.request(DRAW, typed=True)
        elif letter == "W":
            self.narrator.read_table()
        elif letter == "L":
            self._show_pile_keys(True)
            moves = self.narrator.legal_moves()
            self.show_message(";   ".join(moves))
            self.tell(". ".join(moves))
        else:
            self.commanded.emit(letter)

    def _show_pile_keys(self, shown: bool) -> None:
        """Where they are turned off, a typist has them until the next click."""
        if shown != self.view.shows_keys:
            self.view.show_keys(shown)

    def _mark_typed_source(self) -> None:
        rules, source = self.session.rules, self.typed.source
        state, index = self.session.state, rules.sources.get(source)
        spots = [Spot(rules.stock, 1)] if source and rules.stock is not None else []
        if index is not None and (count := rules.liftable(state, index)):
            spots = [Spot(index, count)]
        if not self.hand.held:
            self.view.mark(Highlight.HELD, spots)

    def _tell_hand(self) -> None:
        if held := self.hand.held:
            self.narrator.tell_picked_up(held)
        self._spell_out(held)

    def _tell_cursor(self) -> None:
        self.narrator.read_cursor(self.arrows.spot)
        self._spell_out(self.arrows.spot)

    def _spell_out(self, spot: Spot | None) -> None:
        """List the cards of a pile that is too crowded to read."""
        plan = self.view.plan
        if not spot or self.view.covered or not plan.is_crowded(spot.pile):
            QToolTip.hideText()
        elif not QAccessible.isActive():  # A screen reader is told them anyway.
            cards = " ".join(map(_symbol, plan.state.piles[spot.pile].face_up))
            beside = self.view.mapToGlobal(plan.rect_of(Spot(spot.pile, 1)).topRight().toPoint())
            on_paper = f'<big style="background: #fffefa; color: #15161a">&nbsp;{cards}&nbsp;</big>'
            QToolTip.showText(beside, on_paper, self.view)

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
        self.narrator.follow(change)

    def _copy_extras(self) -> None:
        session = self.session
        self.view.holes = session.scorecard
        rules = rules_name(session.rules, translated) if session.rules.options else ""
        grade = {
            #: The grade of the deal, in a corner of the table.
            "easy": self.tr("Easy deal"),
            "medium": self.tr("Medium deal"),
            "hard": self.tr("Hard deal"),
        }.get(session.grade, "")
        self.view.footer = " \N{MIDDLE DOT} ".join(filter(None, [rules, grade]))

    def _expose(self) -> None:
        """Left until the cards are on the screen, to keep start-up short."""
        self.view.laid_out.connect(self.accessible.refresh_soon)
        self.accessible.refresh()


def _symbol(card: Card) -> str:
    text = rank_symbol(card.rank) + _PIPS[SUITS.index(card.suit)]
    return f'<font color="#d01c28">{text}</font>' if card.red else text
