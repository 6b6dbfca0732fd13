"""Puts the coach's answers into words and marks, and asks what it must ask first."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtGui import QAction

from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import Move
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.steps import step_of
from solonqt.session.coach_controller import CoachController
from solonqt.session.session import Session
from solonqt.table.input.typed_move import keys_for
from solonqt.table.layout.look import SPEEDS
from solonqt.table.table import Table
from solonqt.text.translation import said, translated
from solonqt.window.coach.wording import failure_text, too_hard_text
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.messages import ask

if TYPE_CHECKING:
    from solonqt.coach.teaching.hints import Hint

_REST_MS = 260  # In Show Me, between one card's landing and the next move.
_HABIT_KEY = "Shift+F1"


class CoachVoice(QObject):
    help_requested = Signal(str)  # The topic of a hint's habit.

    def __init__(
        self, session: Session, coaching: CoachController, table: Table, announcer: Announcer
    ) -> None:
        super().__init__(table)
        self._session, self._coaching = session, coaching
        self._table, self._announcer = table, announcer
        self._habit = QAction(self)
        self._habit.setShortcut(_HABIT_KEY)
        self._habit.triggered.connect(self._explain_habit)
        table.addAction(self._habit)
        coaching.waiting_changed.connect(self._tell_waiting)
        coaching.hinted.connect(self._tell_hint)
        coaching.hint_continued.connect(self._mark)
        coaching.judged.connect(self._tell_verdict)
        coaching.rewound.connect(self._tell_rewind)
        coaching.failed.connect(lambda: announcer.advise(failure_text()))
        coaching.show.toggled.connect(self._tell_show)

    def offer_show(self) -> None:
        """The question comes before the coach looks, so that declining gives nothing away."""

        def show() -> None:
            self._coaching.show_me(SPEEDS[self._table.view.look.speed] + _REST_MS)

        if self._session.attempt.practice:
            show()
            return
        question = self.tr("Let the coach play this game out? It will not be your win.")
        labels = self.tr("Show Me"), self.tr("Keep Playing")
        ask(self._table.window(), question, show, labels=labels)

    def _tell_waiting(self, waiting: bool) -> None:
        text = self.tr("The coach is thinking...")
        if waiting:
            self._table.cancel()
            self._table.hide_message()
            self._announcer.show(text)
        else:
            self._announcer.withdraw(text)

    def _tell_show(self, playing: bool) -> None:
        text = self.tr("The coach is playing. Press any key or click to stop.")
        self._table.absorb("show", playing)
        if playing:
            self._announcer.announce(text)
        else:
            self._announcer.withdraw(text)

    def _tell_hint(self, hint: "Hint") -> None:
        spoken = []
        if hint.moves:
            self._mark(hint.moves[0])
            spoken.append(self._keys_text(hint.moves[0]))
        self._habit.setData(hint.habit and hint.habit.topic)
        if hint.habit:
            advice = translated(hint.habit.advice)
            #: A button on a hint, which opens the manual. {habit} is a title: "Build in suit".
            self._habit.setIconText(self.tr("Habit:\n{habit}").format(habit=advice))
            #: Spoken after a hint. {key} is "Shift+F1".
            text = self.tr("Habit: {habit}. {key} shows an example.")
            spoken.append(text.format(habit=advice, key=_HABIT_KEY))
        self._announcer.advise(
            said(filter(None, (*hint.sentences, hint.looked))),
            [self._habit] if hint.habit else [],
            for_the_ear=" ".join(filter(None, spoken)),
        )

    def _explain_habit(self) -> None:
        """That of the last hint, or else the list of them all."""
        self.help_requested.emit(self._habit.data() or "habits")

    def _keys_text(self, move: Move) -> str:
        """A listener cannot see where the arrow starts."""
        if move.cards:  # The shorter of two runs, which typing does not move.
            return ""
        #: Spoken after a hint. {keys} are the keys that make the move, such as "3 F".
        return self.tr("Keys: {keys}.").format(keys=keys_for(self._session.rules, move))

    def _mark(self, move: Move) -> None:
        self._table.view.mark_move(step_of(self._session.rules, self._session.state, move))

    def _tell_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            text = self.tr("Yes, this game can still be won.")
        elif verdict is Verdict.UNKNOWN:
            text = too_hard_text()
        elif self._session.history.move_count:
            text = self.tr("No, this game can no longer be won.")
        else:
            text = self.tr("This deal could never be won.")
        self._announcer.advise(text)

    def _tell_rewind(self, point: TurningPoint) -> None:
        if point.last_winnable is not None:
            text = self.tr("Back at move {number}, the last position proved winnable.")
        elif point.first_lost == 0:
            text = self.tr("This deal could never be won.")
        else:
            text = self.tr("The coach could not prove any earlier position winnable.")
        self._announcer.advise(text.format(number=QLocale().toString(point.last_winnable or 0)))
