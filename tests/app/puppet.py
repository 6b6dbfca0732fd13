"""Runs the program as its entry point does, and obeys one order for each line of input.

`keys 7 f Ctrl+Z` presses keys, `deal N` deals, `double-click FILE` opens it as macOS would,
`play MOVE...` plays moves and saves once, `fail` raises in a slot,
`minimise` is what it says, and `look` does nothing.
A line of JSON reports the window once it is up, and again after each order.
"""

import json
import sys
import threading

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from solonqt.__main__ import main
from solonqt.app import launch
from solonqt.core.moves import Move


class Strings(QObject):
    pulled = Signal(str)

    def __init__(self, window):
        super().__init__(window)
        self.window = window
        self.pulled.connect(self.obey)
        window.table.painted.connect(self.listen)

    def listen(self):
        def relay():
            for line in sys.stdin:
                self.pulled.emit(line)
            self.pulled.emit("quit")

        self.report()
        threading.Thread(target=relay, daemon=True).start()

    def obey(self, line):
        order, *words = line.split()
        window = self.window
        if order == "keys":
            for chord in (QKeySequence(word)[0] for word in words):
                target = QApplication.activeModalWidget() or window.table.view
                QTest.keyClick(target, chord.key(), chord.keyboardModifiers())
        elif order == "deal":
            window.session.deal(window.session.rules, int(words[0]))
            window.table.ignore_input(0)
        elif order == "play":
            *skipped, last = map(Move.parse, words)
            for move in skipped:
                window.session.history.play(move)
            assert window.session.play(last)
        elif order == "double-click":
            QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(" ".join(words)))
        elif order == "minimise":
            window.showMinimized()
        elif order == "fail":
            QTimer.singleShot(0, lambda: [][0])
        elif order == "quit":
            window.close()
        self.report()

    def report(self):
        session, dialog = self.window.session, QApplication.activeModalWidget()
        tally = session.profile.ledger.statistics.games[session.rules.name].overall
        solver = self.window.parts.coach.process.pid
        seen = {
            "title": self.window.windowTitle(),
            "moves": session.history.move_count,
            "undone": len(session.history.entries) - session.history.move_count,
            "played": tally.played,
            "won": tally.won,
            "dialog": dialog.text() if isinstance(dialog, QMessageBox) else bool(dialog),
            "solver": solver,
            "clock runs": session.clock.running,
            "seconds": session.attempt.seconds,
        }
        print(json.dumps(seen), flush=True)


def open_with_strings(session, request, open_window=launch.open_window):
    window = open_window(session, request)
    Strings(window)
    return window


if __name__ == "__main__":
    launch.open_window = open_with_strings
    sys.exit(main())
