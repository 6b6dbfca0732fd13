import inspect
import subprocess
import sys

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solonqt.app.game_window import GameWindow
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from tests.app.processes import ROOT
from tests.window.player import Player


class Reordered:
    """A signal that calls its listeners first to last, or last to first."""

    def __init__(self, step):
        self._step, self._listeners = step, []

    def connect(self, listener):
        self._listeners.append(listener)

    def emit(self, news):
        for listener in self._listeners[:: self._step]:
            listener(*[news][: len(inspect.signature(listener).parameters)])


@pytest.fixture
def open_window(qtbot):
    def build(session):
        session.profile.preferences.speed = "off"
        window = GameWindow(session)
        qtbot.addWidget(window)
        window.show()
        return window

    return build


def test_the_order_of_the_listeners_makes_no_difference(open_window, qtbot, tmp_path):
    def sights(step):
        session = Session(Profile(tmp_path / str(step)))
        session.changed = Reordered(step)
        player = Player(open_window(session), qtbot)
        rest = player.start_known_win("klondike", left=2)
        actions = [each for each in vars(player.commands).values() if hasattr(each, "trigger")]
        for act in (
            lambda: player.press("1", "1"),
            lambda: player.press("u"),
            lambda: player.press("F3"),
            lambda: player.press("x"),
            lambda: player.press("Ctrl+Y"),
            lambda: player.session.play(rest[0]),
            lambda: player.session.play(rest[1]),
        ):
            act()
            words = player.message, player.table.message, player.status.keys.text()
            yield words, set(player.table.input_blocks), [each.isEnabled() for each in actions]
        player.window.close()

    assert list(sights(1)) == list(sights(-1))


def test_a_key_that_comes_before_the_first_paint_is_obeyed(open_window):
    session = Session(Profile())
    deal, window = session.history.deal, open_window(session)
    assert "parts" not in vars(window)
    QTest.keyClick(window.windowHandle(), "h")
    assert window.parts.coaching.player_waits or session.hinted
    assert session.history.deal == deal and QApplication.activeModalWidget() is None


def test_the_first_paint_does_not_wait_for_the_coach_or_any_dialog():
    code = "import sys, solonqt.app.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    late = ("solonqt.coach", "solonqt.engine", "solonqt.window.dialogs", "solonqt.window.endings")
    assert [name for name in loaded if name.startswith(late)] == []
