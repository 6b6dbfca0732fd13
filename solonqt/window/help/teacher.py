"""Leads the player through a lesson, on the real table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from solonqt.core.moves import Step
from solonqt.play.lessons import LESSONS
from solonqt.play.lessons.lesson import Lesson
from solonqt.session.session import Session
from solonqt.table.input.typed_move import keys_for
from solonqt.table.scene.view import TableView
from solonqt.text.translation import translated

Advise = Callable[[str, Sequence[QAction]], None]


class Teacher(QObject):
    def __init__(
        self,
        session: Session,
        view: TableView,
        advise: Advise,
        undo: QAction,
        go_back: QAction,
        deal: QAction,
    ) -> None:
        super().__init__(view)
        self.lesson: Lesson | None = None
        self._session, self._view, self._advise = session, view, advise
        self._undo, self._go_back, self._deal = undo, go_back, deal
        self._again = QAction(self.tr("Start Again"), self)
        self._again.triggered.connect(lambda: self.start(session.rules.name))
        self._leave = QAction(self.tr("End Lesson"), self)
        self._leave.triggered.connect(lambda: self._way_out().trigger())
        # Not from inside the session's signal, where a listener may change nothing.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._teach)
        session.changed.connect(lambda: self._soon.start())

    def start(self, game: str) -> None:
        self._session.practise(LESSONS[game].opening(), exercise=True)
        self.lesson = LESSONS[game]
        self._teach()

    def _way_out(self) -> QAction:
        return self._go_back if self._session.set_aside() else self._deal

    def _teach(self) -> None:
        self._soon.stop()
        lesson, session = self.lesson, self._session
        if lesson is None or session.paused:
            return
        if " ".join(map(str, session.history.pack)) != lesson.pack:
            self.lesson = None
            return
        done, script = lesson.moves_done(session.history), lesson.script()
        if done is None:
            text = self.tr("The lesson goes another way. Undo your move, or start again.")
            self._advise(text, [self._undo, self._again, self._leave])
        elif done == len(script):
            self.lesson = None
            #: {closing} is the lesson's last advice, in whole sentences.
            text = self.tr("Well done! {closing} You can play on with these cards.")
            self._advise(text.format(closing=translated(lesson.closing)), [self._way_out()])
        else:
            index, move = script[done]
            session.note_hint(move)  # So that auto-place waits, and a redeal asks no question.
            step = session.rules.play(session.state, move)
            assert isinstance(step, Step)
            self._view.mark_move(step)
            #: {keys} are the keys that make the move, such as "3 F".
            text = self.tr("Step {number} of {count}. {task} (Keys: {keys})").format(
                number=index + 1,
                count=len(lesson.tasks),
                task=translated(lesson.tasks[index].words),
                keys=keys_for(session.rules, step.move),
            )
            self._advise(text, [self._leave])
