import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from solonqt.coach.teaching.pane import outlook
from solonqt.play.attempt import Aid
from solonqt.session import solver_process
from solonqt.table.scene.highlights import Highlight
from tests.window.finger import Finger
from tests.window.player import LEFT


def advised(player):
    player.wait_for(lambda: player.parts.coaching.outlooks.found)
    return player.parts.panels.pane


@pytest.fixture
def pane(player):
    player.press("Ctrl+K")
    return advised(player)


def arrow(player):
    return player.view.highlights.spots.get(Highlight.HINT, [])


def arrow_of(player, ranked):
    return [spot for spot in player.spots(ranked.move) if spot]


def middle_of(moves, row):
    return moves.visualRect(moves.model().index(row)).center()


@pytest.mark.long
def test_it_is_off_and_unbuilt_until_chosen_and_is_then_remembered(player, launch):
    assert player.parts.panels.pane is None
    player.press("Ctrl+K")
    assert advised(player).isVisible()
    player.window.close()

    again = launch()
    advised(again).close()
    assert not again.commands.coach_pane.isChecked() and not again.preferences.coach_pane


def test_it_stands_beside_the_table_with_the_fair_coachs_moves_and_reasons(player, pane):
    expected = outlook(player.session.history)
    rows = pane.moves.spoken.stringList()

    assert pane.geometry().left() >= player.table.geometry().right()
    assert pane.headline.text() == str(expected.headline)
    assert pane.dial.isVisible() == (expected.chance is not None)
    assert len(rows) == len(expected.moves) > 1
    for row, move in zip(rows, expected.moves, strict=True):
        assert f"{move.instruction} {move.reason}" in row
        assert ("%" in row) == (move.chance is not None)


def test_it_is_an_aid_that_stays_with_the_deal(player, pane):
    player.press("Ctrl+K")
    player.session.restart()
    assert player.session.attempt.aids == {Aid.COACH_PANE}


def test_closed_before_it_has_spoken_it_is_no_aid(player):
    player.press("Ctrl+K")
    player.wait_for(lambda: player.parts.coach.busy)
    player.press("Ctrl+K")
    player.wait_for(lambda: not player.parts.coach.busy)
    assert player.session.attempt.aids == set()


def test_the_table_never_waits_and_no_old_move_is_offered(player, pane):
    player.press("d", "d", "d")
    assert (player.made, pane.moves.ranked) == ("S-S S-S S-S", ())
    assert advised(player).moves.ranked == outlook(player.session.history).moves


def test_the_mouse_shows_a_move_and_a_double_click_plays_it(player, pane):
    moves, second = pane.moves, pane.moves.ranked[1]
    QTest.mouseMove(moves.viewport(), middle_of(moves, 1))
    assert arrow(player) == arrow_of(player, second)
    QTest.mouseMove(moves.viewport(), QPoint(5, moves.viewport().height() - 2))
    assert arrow(player) == []

    QTest.mouseClick(moves.viewport(), LEFT, pos=middle_of(moves, 1))
    QTest.mouseDClick(moves.viewport(), LEFT, pos=middle_of(moves, 1))
    assert player.made == str(second.move)
    assert not moves.hasFocus()


@pytest.mark.long
def test_a_tap_shows_a_move(player, pane):
    Finger(player).tap(middle_of(pane.moves, 1), pane.moves.viewport())
    assert (arrow(player), player.made) == (arrow_of(player, pane.moves.ranked[1]), "")


def test_the_keyboard_reaches_each_move_and_gets_back(player, pane):
    first, second = pane.moves.ranked[:2]
    player.press("Tab")
    assert arrow(player) == arrow_of(player, first)
    player.press("Down")
    assert arrow(player) == arrow_of(player, second)
    player.press("Return")
    assert player.made == str(second.move) and player.view.hasFocus()
    player.press("Tab")
    assert arrow_of(player, advised(player).moves.ranked[0]) == arrow(player)
    assert pane.moves.spoken.stringList()[0].startswith(pane.headline.text())

    player.press("Escape")
    assert player.view.hasFocus() and not arrow(player) and not player.dialog
    player.press("Tab", "d")
    assert player.view.hasFocus() and player.made == f"{second.move} S-S"


@pytest.mark.parametrize("size", [(900, 460), (640, 440)])
@pytest.mark.long
def test_its_rows_wrap_in_a_small_window_and_never_overlap(player, pane, size):
    player.window.resize(*size)
    player.window.resizeDocks([pane], [180], Qt.Orientation.Horizontal)
    model = pane.moves.model()

    def rows_abut():
        rows = [pane.moves.visualRect(model.index(row)) for row in range(model.rowCount())]
        return all(above.bottom() + 1 == below.top() for above, below in pairwise(rows))

    player.wait_for(lambda: pane.width() < 230 and rows_abut())
    assert player.window.size().toTuple() == size


def test_a_pause_hides_its_moves_with_the_cards(player, pane):
    player.press("F3")
    assert (pane.headline.text(), pane.moves.ranked) == ("The game is paused.", ())
    player.press("F3")
    assert advised(player).moves.ranked


@pytest.mark.long
def test_a_hint_and_the_lamp_work_beside_it(player, pane):
    player.commands.lamp.trigger()
    player.press("d", "h")
    player.wait_for(lambda: player.session.hinted and player.status.lamp.text() == "Winnable: yes")
    assert advised(player).moves.ranked and arrow(player)


def test_a_solver_that_crashes_is_named(player, monkeypatch):
    monkeypatch.setattr(solver_process, "_command", lambda: (sys.executable, ["-c", "1 / 0"]))
    player.press("Ctrl+K")
    player.wait_for(lambda: "errors.log" in player.parts.panels.pane.headline.text())
    assert player.session.attempt.aids == set()
