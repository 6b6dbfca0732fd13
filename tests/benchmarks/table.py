"""What the table costs at 1920x1080: in motion, for a move, at rest and over 1,000 deals.

    python -m tests.benchmarks.table

It runs the real window on a virtual screen, with software rendering. It needs Xvfb.
"""

import random
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from solonqt.app.application import create_application
from solonqt.app.instance import OpenRequest
from solonqt.app.launch import open_window
from solonqt.core.moves import DRAW
from solonqt.session.session import Session
from solonqt.table.input.typed_move import keys_for
from solonqt.table.scene.cards import Pose
from tests.benchmarks.screen import HEIGHT, WIDTH, virtual_screen
from tests.results.past_results import profile_with
from tests.window.player import known_win

FRAMES_A_FLIGHT, FLIGHTS = 30, 10
DEALS, IDLE_SECONDS = 1000, 10


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def full_window(home):
    profile = profile_with(home, [])
    profile.preferences.welcomed = True
    window = open_window(Session(profile), OpenRequest())
    window.setGeometry(0, 0, WIDTH, HEIGHT)
    run_for(1)
    return window


class Painted(QObject):
    def __init__(self, view):
        super().__init__(view)
        self.count = 0
        self.processor_ms = []
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def ms_until(self, change):
        """From the change until the X server has the frame."""
        count, began, processor = self.count, perf_counter(), process_time()
        change()
        while self.count == count:
            QApplication.processEvents()
        QApplication.sync()
        self.processor_ms.append(1000 * (process_time() - processor))
        return 1000 * (perf_counter() - began)


def summary(times):
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def motion(window):
    """All 52 cards cross the table, in turn with 52 plain pixmaps on the same paths."""
    cards, chance = window.table.view.cards, random.Random(1)
    items = list(cards.items.values())
    bare = QGraphicsView(QGraphicsScene(0, 0, WIDTH - 9, window.table.height() - 9, window))
    bare.setGeometry(0, 0, WIDTH, window.table.height())
    # The table's own settings, without which the bare scene would be the slower.
    bare.scene().setItemIndexMethod(window.table.view.scene().itemIndexMethod())
    window.session.restart()  # A deal sets the view up for many cards in the air.
    run_for(2)
    bare.setViewportUpdateMode(window.table.view.viewportUpdateMode())
    plain = [bare.scene().addPixmap(cards.art.face(item.card)) for item in items]
    ours, theirs, painted, painted_bare = [], [], Painted(window.table.view), Painted(bare)
    real_clock, clock = cards.now, [0.0]
    cards.now = lambda: clock[0]

    def place_plain(places):
        for item, place in zip(plain, places, strict=True):
            item.setPos(place)

    for _ in range(FLIGHTS):
        for depth, item in enumerate(items):
            pose = Pose(chance.randrange(1750), chance.randrange(750), depth, True)
            cards.send(item, pose, FRAMES_A_FLIGHT + 2, 0, 1)
        path = []
        for _ in range(FRAMES_A_FLIGHT):
            clock[0] += 1
            ours.append(painted.ms_until(cards.advance))
            path.append([item.pos() for item in items])
        bare.show()
        run_for(0.2)
        theirs += [painted_bare.ms_until(lambda at=places: place_plain(at)) for places in path]
        bare.hide()
        run_for(0.2)
    cards.now = real_clock
    window.table.view.refresh()
    print(f"52 cards in motion: {summary(ours)}")
    print(
        f"52 bare pixmaps: {summary(theirs)}; ours cost {median(ours) / median(theirs):.2f} times"
    )


def moves(window, game, rounds):
    """From a move's last key to its first frame, with the game saved."""
    win, view, times = known_win(game), window.table.view, []
    painted = Painted(view)
    for _ in range(rounds):
        window.session.deal(win.rules, win.deal)
        run_for(2)
        for move in win.moves[:-1]:
            if move.cards or (move == DRAW and win.rules.redeals):  # No one key plays these.
                window.session.play(move)
                continue
            *first, last = keys_for(win.rules, move).replace("Enter", "\r").replace(" ", "")
            QTest.keyClicks(view, "".join(first))
            run_for(0.05)
            times.append(painted.ms_until(lambda key=last: QTest.keyClicks(view, key)))
    print(f"A move of {win.rules.title} on {view.look.felt} reaches the screen: {summary(times)}")
    print(f"  in processor time: {summary(painted.processor_ms)}")


def rest(window):
    for clock, held in (("running", False), ("stopped", True)):
        window.session.hold_clock("benchmark", held)
        run_for(2)
        began = process_time()
        run_for(IDLE_SECONDS)
        print(f"At rest, clock {clock}: {(process_time() - began) / IDLE_SECONDS:.2%} of a core")


def deals(window):
    """Each deal is played for a move and cut short in mid-flight by the next."""
    sizes = []
    for number in range(1, DEALS + 1):
        window.parts.flow.deal()
        run_for(0.04)
        QTest.keyClicks(window.table.view, "d")
        if number in (100, DEALS // 2, DEALS):
            sizes.append(f"{psutil.Process().memory_info().rss / 2**20:.1f} MiB after {number:,}")
    print(f"Memory over deals: {', '.join(sizes)}")


def main():
    with virtual_screen(), TemporaryDirectory() as folder:
        application = create_application()
        window = full_window(Path(folder))
        motion(window)
        for game, rounds in (("klondike", 3), ("yukon", 1), ("montana", 1)):
            moves(window, game, rounds)
        window.parts.appearance.set_look(window.table.view.look._replace(felt="oak"))
        moves(window, "klondike", 3)
        rest(window)
        deals(window)
        window.close()
        application.shutdown()


if __name__ == "__main__":
    main()
