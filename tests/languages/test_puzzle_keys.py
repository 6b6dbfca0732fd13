"""The puzzles' panel is in the main window, so its buttons share Alt with the menu bar."""

from datetime import date

import pytest

from generators.translations.catalogue import catalogued
from solonqt.session.puzzles import Stage
from solonqt.window.widgets.language import ENGLISH
from tests.languages.test_catalogues import clashes, labels_in


@pytest.mark.parametrize("language", [ENGLISH, *catalogued()])
def test_no_button_of_the_puzzles_has_the_key_of_another_or_of_a_menu(speak, launch, language):
    speak(language)
    player, found = launch(), set()
    puzzles = player.parts.coaching.puzzles
    titles = [action.text() for action in player.window.menuBar().actions()]
    for begin in (puzzles.train, lambda: puzzles.begin_daily(date(2027, 1, 1))):
        begin()
        panel = player.parts.panels.puzzle
        for stage in (Stage.ASKED, Stage.MISSED):
            puzzles.tried = puzzles.puzzle.wrong[0].line
            puzzles._reach(stage)
            panel.review.show()
            for leave in ("&Done", "Back to Your &Deal"):
                for step in ("&Step On", "From the &Start"):
                    panel.leave.setText(panel.tr(leave))
                    panel.step.setText(panel.tr(step))
                    found.update(clashes([*titles, *labels_in(panel)]))

    assert not found, "\n".join(map(str, sorted(found)))
