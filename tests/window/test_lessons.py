import re

import pytest
from PySide6.QtWidgets import QApplication

from solonqt.core.options import AutoPlace
from solonqt.play.lessons import LESSONS
from solonqt.table.scene.highlights import Highlight
from solonqt.window.help.browser import HelpWindow
from tests.window.player import Player


def follow_the_keys(player, _move):
    keys = re.search(r"Keys: (.*)\)", player.table.message)[1].split()
    player.press(*(key for word in keys for key in (["Return"] if word == "Enter" else word)))


def click(player, label):
    next(button for button in player.table.message_buttons if label in button.text()).click()
    QApplication.processEvents()


@pytest.mark.parametrize("way", [Player.drag_move, follow_the_keys])
@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_played_through_and_costs_nothing(player, game, way):
    options = player.preferences.options(game)
    eager = options._replace(auto_place=options.rules.auto_place_modes[-1])
    player.preferences.set_options(eager)
    player.press("3", "f")
    own, lesson = player.made, LESSONS[game]
    player.parts.teacher.start(game)
    for index, move in lesson.script():
        assert lesson.tasks[index].words in player.table.message
        assert set(player.view.highlights.spots[Highlight.HINT]) == set(
            filter(None, player.spots(move))
        )
        way(player, move)
        QApplication.processEvents()

    assert 10 <= len(lesson.tasks) <= 13
    assert lesson.closing in player.table.message
    click(player, "Back to")
    assert (player.session.history.deal, player.made) == (24, own)
    assert (player.record(game), player.preferences.options(game)) == ((0, 0), eager)


def test_try_it_on_a_games_page_starts_its_lesson(player):
    player.press("F1")
    window = player.window.findChild(HelpWindow)
    player.wait_for(window.page.hasFocus)
    for key in ("Tab", "Return"):
        player.qtbot.keySequence(window.page, key)

    assert not window.isVisible()
    assert player.table.message.startswith("Step 1 of 12.")


def test_a_player_who_strays_is_led_back(player):
    player.preferences.set_options(player.session.options._replace(auto_place=AutoPlace.OFF))
    player.parts.teacher.start("klondike")
    player.press("d")
    player.wait_for(lambda: "another way" in player.table.message)
    click(player, "Undo")
    assert player.table.message.startswith("Step 1 ")

    click(player, "End Lesson")
    assert not player.session.attempt.practice
    assert not player.table.message
