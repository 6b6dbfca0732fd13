"""Leads the player through a lesson, on the real table."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from solonqt.coach.lessons.lesson import Cue, Lesson, Sentences
from solonqt.coach.lessons.maker import lesson_for
from solonqt.play.steps import step_of
from solonqt.session.session import Session
from solonqt.table.input.typed_move import keys_for
from solonqt.table.scene.view import TableView
from solonqt.text.translation import translated
from solonqt.window.status.announcer import Announcer

# In milliseconds: before the coach's first move, between its moves, and for all of them.
_PAUSE, _SLOWEST_PACE, _LONGEST_LEAD_IN = 1200, 450, 6000


class Teacher(QObject):
    def __init__(
        self,
        session: Session,
        view: TableView,
        announcer: Announcer,
        undo: QAction,
        go_back: QAction,
        deal: QAction,
    ) -> None:
        super().__init__(view)
        self.lesson: Lesson | None = None
        self._session, self._view, self._announcer = session, view, announcer
        self._undo, self._go_back, self._deal = undo, go_back, deal
        self._again = QAction(self.tr("Start Again"), self)
        self._again.triggered.connect(lambda: self.start(session.rules.name))
        self._leave = QAction(self.tr("End Lesson"), self)
        self._leave.triggered.connect(lambda: self._way_out().trigger())
        # Not from inside the session's signal, where a listener may change nothing.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._teach)
        session.changed.connect(self._follow_change)
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._play_for_the_player)

    def start(self, game: str) -> None:
        lesson = lesson_for(game)
        self._session.practise(lesson.opening(), exercise=True)
        self.lesson = lesson
        self._teach()

    def _follow_change(self) -> None:
        self._pace.stop()
        self._soon.start()

    def _way_out(self) -> QAction:
        return self._go_back if self._session.set_aside() else self._deal

    def _teach(self) -> None:
        self._soon.stop()
        lesson, history = self.lesson, self._session.history
        if lesson is None or self._session.paused:
            return
        if (history.rules, history.pack) != (lesson.rules, lesson.pack):
            self.lesson = None
            return
        done, script = lesson.moves_done(history), lesson.script()
        if done is None:
            text = self.tr("The lesson goes another way. Undo your move, or start again.")
            self._announcer.advise(text, [self._undo, self._again, self._leave])
        elif done == len(script):
            self.lesson = None
            #: {closing} is the lesson's last advice, in whole sentences.
            text = self.tr("Well done! {closing} You can play on with these cards.")
            self._announcer.advise(text.format(closing=_joined(lesson.closing)), [self._way_out()])
        elif script[done].by_coach:
            self._lead_in(lesson, script[done], is_first=not script[done - 1].by_coach)
        else:
            self._set_task(lesson, script[done])

    def _set_task(self, lesson: Lesson, cue: Cue) -> None:
        session = self._session
        session.note_hint(cue.move)  # So that auto-place waits, and a redeal asks no question.
        self._view.mark_move(step_of(session.rules, session.state, cue.move))
        #: {keys} are the keys that make the move, such as "3 F".
        text = self.tr("Step {number} of {count}. {task} (Keys: {keys})").format(
            number=cue.task + 1,
            count=len(lesson.tasks),
            task=_joined(lesson.tasks[cue.task].words),
            keys=keys_for(session.rules, cue.move),
        )
        self._announcer.advise(text, [self._leave])

    def _lead_in(self, lesson: Lesson, cue: Cue, *, is_first: bool) -> None:
        say = self._announcer.advise if is_first else self._announcer.remind
        say(self.tr("Watch the coach play on, as far as the next rule."), [])
        pace = min(_SLOWEST_PACE, _LONGEST_LEAD_IN // len(lesson.tasks[cue.task].lead_in))
        self._pace.start(_PAUSE if is_first else pace)

    def _play_for_the_player(self) -> None:
        if self.lesson:
            cue = self.lesson.script()[self._session.history.move_count]
            self._session.play(cue.move, by_coach=True)


def _joined(sentences: Sentences) -> str:
    return " ".join(map(translated, sentences))
