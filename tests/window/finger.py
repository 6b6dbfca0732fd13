"""Plays the real window on a touch screen."""

from functools import cache

from PySide6.QtTest import QTest


@cache
def _screen():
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
        QTest.touchEvent(window, _screen()).press(0, start, window).commit()
        if end != start:
            QTest.touchEvent(window, _screen()).move(0, end, window).commit()
        QTest.touchEvent(window, _screen()).release(0, end, window).commit()

    def move(self, move):
        player = self._player
        source, target = player.spots(move)
        if target:
            self.drag(player.point(source), player.point(target))
        else:
            self.tap_spot(source)
            if player.dialog:
                player.press("y")
