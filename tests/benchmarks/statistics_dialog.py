"""Shows that the statistics open as quickly after 20,000 games as before the first.

    python -m tests.benchmarks.statistics_dialog

A figure is the CPU time from building a dialog to having painted it, the median of seven turns.
All 20,000 are of one game, which is the most that a dialog can have to list.
"""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from PySide6.QtWidgets import QApplication

from solonqt.storage.profile import Profile
from solonqt.window.dialogs.fame.hall_of_fame import HallOfFameDialog
from solonqt.window.dialogs.fame.report_card import ReportCardDialog
from solonqt.window.dialogs.statistics.dialog import StatisticsDialog
from solonqt.window.widgets.style import apply_style
from tests.results.past_results import profile_with, years_of_play

GAME, PAST_GAMES, TURNS = "klondike", 20_000, 7


def history(profile):
    dialog = StatisticsDialog(profile, GAME)
    dialog.tabs.setCurrentWidget(dialog.history_page)
    return dialog


DIALOGS = {
    "Statistics": lambda profile: StatisticsDialog(profile, GAME),
    "Statistics, History tab": history,
    "Report Card": ReportCardDialog,
    "Hall of Fame": lambda profile: HallOfFameDialog(profile, GAME),
}


def milliseconds(make, home):
    profile = Profile(home)
    start = process_time()
    dialog = make(profile)
    dialog.show()
    dialog.grab()
    spent = process_time() - start
    dialog.close()
    return 1000 * spent


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    apply_style("")
    with TemporaryDirectory() as folder:
        homes = Path(folder, "empty"), Path(folder, "full")
        profile_with(homes[1], years_of_play(PAST_GAMES, [GAME]))
        print(f"{'ms':24} {'no games':>9} {PAST_GAMES:9,} {'ratio':>6}")
        for name, make in DIALOGS.items():
            turns = [[milliseconds(make, home) for home in homes] for _ in range(TURNS)]
            empty, full = map(median, zip(*turns, strict=True))
            print(f"{name:24} {empty:9.0f} {full:9.0f} {full / empty:6.1f}")
    application.shutdown()


if __name__ == "__main__":
    main()
