"""Play with real touch events, from which Qt makes the clicks and drags."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from solonqt.games import GAMES
from tests.core.tables import position
from tests.table.sample import quick_for
from tests.window.finger import Finger, touch_screen
from tests.window.player import RIGHT


@pytest.fixture
def finger(player):
    return Finger(player)


def test_a_finger_taps_and_drags(player, finger):
    finger.tap_spot(player.spot("6"))
    finger.tap_spot(player.spot("5"))
    finger.drag(player.point(player.spot("3")), player.point(player.spot("FC")))
    assert player.made == "6-5 3-F"


def test_a_finger_that_misses_the_strip_still_moves_the_run_that_fits(player, finger):
    player.lay(position(GAMES["klondike"](), "2C | 9S 8H 7C", "9C", "TD"))
    finger.tap_spot(player.spot("1", 4))
    finger.tap_spot(player.spot("2"))
    assert player.made == "1-2"


def test_a_finger_may_land_just_beside_a_pile(player, finger):
    slot = player.view.plan.slots[player.session.rules.stock]
    finger.tap(QPoint(round(slot.left()) - 8, round(slot.center().y())))
    assert player.made == "S-S"


def test_a_finger_that_rests_sends_nothing_up(player):
    """Windows makes a right click of it."""
    point, none = QPointF(player.point(player.spot("3"))), Qt.KeyboardModifier.NoModifier
    press = QEvent.Type.MouseButtonPress
    QApplication.sendEvent(
        player.view.viewport(), QMouseEvent(press, point, point, RIGHT, RIGHT, none, touch_screen())
    )
    assert player.made == ""
    player.click(player.spot("3"), RIGHT)
    assert player.made.startswith("3-F")


@pytest.mark.parametrize(("command", "name"), [("new_game", "games"), ("awards", "awards")])
def test_a_swipe_scrolls_a_list_and_chooses_nothing(player, finger, command, name):
    getattr(player.commands, command).trigger()
    view = getattr(player.dialog, name)
    player.wait_for(view.verticalScrollBar().maximum)
    row = view.currentRow()
    finger.swipe_up(view.viewport())
    player.qtbot.waitUntil(lambda: view.verticalScrollBar().value() >= 60)
    assert view.currentRow() == row


def test_a_finger_chooses_a_table_and_a_goal(player, finger):
    player.commands.deck.trigger()
    dialog, tabs = player.dialog, player.dialog.tabs.tabBar()
    finger.tap(tabs.tabRect(2).center(), tabs)
    QApplication.processEvents()
    finger.tap(dialog.felts.visualItemRect(dialog.felts.item(1)).center(), dialog.felts.viewport())
    player.qtbot.waitUntil(lambda: player.view.look.felt == "blue")
    dialog.accept()
    finger.tap_widget(player.window.toolbar.buttons[player.commands.today])
    QApplication.processEvents()
    finger.tap_widget(player.dialog.goals[1])
    assert player.session.attempt.challenge.endswith("medium")
    assert player.parts.today.goal_bar.isVisible()


@pytest.mark.parametrize("game", quick_for("golf"))
def test_the_end_of_every_game_is_played_by_touch(player, finger, game):
    for move in player.start_known_win(game, left=25):
        if not player.session.history.won:
            finger.move(move)
    assert player.session.history.won
