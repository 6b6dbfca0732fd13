"""Plays the real window on a touch screen."""

from functools import cache

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Finger:
    def __init__(self, player):
        self._player = player

    def tap(self, point, widget=None):
        self.drag(point, point, widget)

    def tap_spot(self, spot):
        self.tap(self._player.point(spot))

    def tap_widget(self, widget):
        self.tap(widget.rect().center(), widget)

    def drag(self, start, end, widget=None):
        widget = widget or self._player.view.viewport()
        window = widget.window().windowHandle()
        start, end = (widget.mapTo(widget.window(), point) for point in (start, end))
        QTest.touchEvent(window, touch_screen()).press(0, start, window).commit()
        if end != start:
            QTest.touchEvent(window, touch_screen()).move(0, end, window).commit()
        QTest.touchEvent(window, touch_screen()).release(0, end, window).commit()

    def swipe_up(self, widget):
        """In steps, since one leap is not taken for a swipe."""
        window = widget.window().windowHandle()
        middle = widget.mapTo(widget.window(), widget.rect().center())
        points = [middle + QPoint(0, y) for y in range(60, -61, -20)]
        QTest.touchEvent(window, touch_screen()).press(0, points[0], window).commit()
        for point in points[1:]:
            QTest.qWait(20)
            QTest.touchEvent(window, touch_screen()).move(0, point, window).commit()
        QTest.touchEvent(window, touch_screen()).release(0, points[-1], window).commit()

    def move(self, move):
        player = self._player
        source, target = player.spots(move)
        if target:
            self.drag(player.point(source), player.point(target))
        else:
            # In turns high and low, or two rows dealt in a hurry would be one double-click.
            self.tap(player.point(source) + QPoint(0, 40 * (player.session.history.move_count % 2)))
            if player.dialog:
                player.press("y")
