"""Shows that no dialog blocks the window, or keeps what it read, with 200,000 past games.

    python -m tests.benchmarks.statistics_dialog [GAMES]

All the games are of Klondike, which is the most that a dialog can have to list. A stall is the CPU
time between two turns of the event loop. "Kept" is the growth of the resident memory once the
dialog has closed. The last line gives the cost of decoding every line, as a yardstick.
"""

import os
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from solonqt.results.history_lines import Line, decode_line, encode_line
from solonqt.storage.profile import Profile
from solonqt.window.dialogs.fame.hall_of_fame import HallOfFameDialog
from solonqt.window.dialogs.fame.report_card import ReportCardDialog
from solonqt.window.dialogs.statistics.dialog import StatisticsDialog
from solonqt.window.widgets.messages import present
from solonqt.window.widgets.sliced_work import SlicedWork
from solonqt.window.widgets.style import apply_style
from tests.results.past_results import years_of_play

GAME = "klondike"


def history(profile):
    dialog = StatisticsDialog(profile, GAME)
    dialog.tabs.setCurrentWidget(dialog.history_page)
    return dialog


# How to open each, and which button to press once it is ready.
DIALOGS = {
    "Statistics": (lambda profile: StatisticsDialog(profile, GAME), ""),
    "History": (history, ""),
    "Hall of Fame": (lambda profile: HallOfFameDialog(profile, GAME), ""),
    "Report Card": (ReportCardDialog, ""),
    "Report Card, Save to Send": (ReportCardDialog, "save_to_send"),
    "History, Export to CSV": (history, "export_csv"),
}


def stalls(profile, make, button):
    marks = [process_time()]
    dialog = make(profile)
    present(dialog)

    def wait():
        while True:
            QApplication.processEvents()
            marks.append(process_time())
            if not any(work.busy for work in dialog.findChildren(SlicedWork)):
                return

    wait()
    if button:
        getattr(dialog, button).click()
        wait()
        dialog.findChild(QFileDialog).reject()
    dialog.reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    marks.append(process_time())
    return [after - before for before, after in pairwise(marks)]


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    apply_style("")
    games, process = int(sys.argv[1]) if sys.argv[1:] else 200_000, psutil.Process()
    with TemporaryDirectory() as folder:
        path = Path(folder, "history.jsonl")
        for make, _ in DIALOGS.values():  # Fonts, forms and code are loaded only once.
            stalls(Profile(Path(folder, "empty")), make, "")
        with path.open("wb") as file:
            results = enumerate(years_of_play(games, [GAME]), 1)
            file.writelines(encode_line(Line(*each)) for each in results)
        Profile(Path(folder)).preferences.player_name = "North"
        start = process_time()
        profile = Profile(Path(folder))
        print(f"Opening the profile: {1000 * (process_time() - start):.0f} ms")
        print(f"{'':26} {'longest stall':>13} {'in all':>7} {'kept':>7}")
        for name, (make, button) in DIALOGS.items():
            before = process.memory_info().rss
            times = stalls(profile, make, button)
            kept = (process.memory_info().rss - before) / 2**20
            print(f"{name:26} {1000 * max(times):10.0f} ms {sum(times):5.1f} s {kept:4.0f} MB")
        start = process_time()
        with path.open("rb") as file:
            count = sum(1 for _ in map(decode_line, file))
        print(f"Decoding all {count:,} lines: {process_time() - start:.1f} s")
    application.shutdown()


if __name__ == "__main__":
    main()
