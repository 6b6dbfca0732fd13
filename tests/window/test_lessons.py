import re
from itertools import takewhile

import pytest
from PySide6.QtWidgets import QApplication

from solonqt.coach.lessons.maker import lesson_for
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.table.scene.highlights import Highlight
from solonqt.window.help import teacher
from solonqt.window.help.browser import HelpWindow
from tests.window.player import Player


def follow_the_keys(player, _move):
    keys = re.search(r"Keys: (.*)\)", player.table.message)[1].split()
    player.press(*(key for word in keys for key in (["Return"] if word == "Enter" else word)))


def click(player, label):
    next(button for button in player.table.message_buttons if label in button.text()).click()
    QApplication.processEvents()


@pytest.fixture(autouse=True)
def hurried_coach(monkeypatch):
    monkeypatch.setattr(teacher, "_PAUSE", 0)
    monkeypatch.setattr(teacher, "_SLOWEST_PACE", 0)


@pytest.mark.parametrize("way", [Player.drag_move, follow_the_keys])
@pytest.mark.parametrize(
    "games", [["klondike", "canfield", "scorpion"], pytest.param(GAMES, marks=pytest.mark.long)]
)
def test_a_lesson_is_played_through_and_costs_nothing(player, games, way):
    player.press("3", "f")
    for game in games:
        options = player.preferences.options(game)
        eager = options._replace(auto_place=options.rules.auto_place_modes[-1])
        player.preferences.set_options(eager)
        lesson = lesson_for(game)
        player.parts.teacher.start(game)
        for task in lesson.tasks:
            for move in task.moves:
                player.wait_for(lambda: player.table.message.startswith("Step"))
                assert " ".join(map(str, task.words)) in player.table.message, game
                marked = player.view.highlights.spots[Highlight.HINT]
                assert set(marked) == set(filter(None, player.spots(move)))
                way(player, move)
                QApplication.processEvents()

        assert " ".join(map(str, lesson.closing)) in player.table.message, game
        click(player, "Back to")
        assert (player.session.history.deal, player.made) == (24, "3-F")
        assert (player.record(game), player.preferences.options(game)) == ((0, 0), eager)


def test_the_coach_stops_playing_when_the_game_is_paused_or_the_lesson_left(player, monkeypatch):
    monkeypatch.setattr(teacher, "_PAUSE", 30)
    player.press("3", "f")
    player.parts.teacher.start("scorpion")
    for cue in takewhile(lambda cue: not cue.by_coach, lesson_for("scorpion").script()):
        player.drag_move(cue.move)
        QApplication.processEvents()
    made = player.made
    player.session.pause(True)
    player.qtbot.wait(60)
    assert player.made == made

    player.session.pause(False)
    player.wait_for(lambda: player.made != made)
    player.commands.go_back.trigger()
    player.qtbot.wait(60)
    assert player.made == "3-F"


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
