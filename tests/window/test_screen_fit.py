"""Every dialog on the smallest screen that is supported, with a task bar."""

import pytest
from PySide6.QtCore import QMargins, QPoint, QRect
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton, QScrollArea

from solonqt.window.help.browser import HelpWindow
from solonqt.window.widgets import screen_fit
from solonqt.window.widgets.language import ENGLISH, languages

DIALOGS = [
    *["new_game", "select_deal", "today", "mystery", "review", "options", "deck", "about"],
    *["statistics", "report_card", "hall_of_fame", "mouse_or_keys", "awards"],
]


@pytest.fixture
def screen(qapp, monkeypatch):
    usual = qapp.font()

    def use(width, height, points=None):
        real = qapp.primaryScreen().availableGeometry()
        beyond = QMargins(0, 0, real.width() - width, real.height() - height)
        monkeypatch.setattr(screen_fit, "_FRAME", screen_fit._FRAME + beyond)
        qapp.setFont(QFont(usual.family(), points or usual.pointSize()))

    yield use
    qapp.setFont(usual)


@pytest.mark.parametrize("points", [9, 18])
@pytest.mark.parametrize("name", DIALOGS)
def test_a_dialog_and_its_buttons_fit_900_by_500(screen, launch, name, points):
    screen(900, 460, points)
    check_fit(launch(), name, may_scroll=points > 9)


@pytest.mark.parametrize("language", [each for each in languages() if each != ENGLISH])
def test_every_dialog_fits_in_every_language(screen, speak, launch, language):
    screen(900, 460, 9)
    speak(language)
    player = launch()
    for name in DIALOGS:
        check_fit(player, name, may_scroll=False)
        player.dialog.reject()
    player.parts.flow.choose_game(is_first=True)
    check_open_dialog(player, "the first New Game", may_scroll=False)


def check_fit(player, name, may_scroll):
    getattr(player.commands, name).trigger()
    check_open_dialog(player, name, may_scroll)


def check_open_dialog(player, name, may_scroll):
    QApplication.processEvents()
    dialog, room = player.dialog, screen_fit.room_for(player.dialog)
    scrolled = dialog.findChildren(QScrollArea)

    assert dialog.width() <= room.width() and dialog.height() <= room.height(), name
    assert may_scroll or not [area for area in scrolled if area.parent() is dialog], name
    for button in dialog.findChildren(QPushButton):
        if button.isVisible() and not any(area.isAncestorOf(button) for area in scrolled):
            assert dialog.rect().contains(QRect(button.mapTo(dialog, QPoint()), button.size()))
    for each in (*dialog.findChildren(QAbstractButton), *dialog.findChildren(QLabel)):
        if each.isVisible() and each.text() and not each.objectName().startswith("qt_"):
            wraps = isinstance(each, QLabel) and each.wordWrap()
            needed = each.heightForWidth(each.width()) if wraps else each.fontMetrics().height()
            assert each.height() >= needed, each.text()
            assert wraps or each.width() >= each.minimumSizeHint().width(), each.text()


def test_on_a_laptop_the_game_makes_room_for_the_help_and_gets_it_back(screen, launch):
    screen(1366, 728)
    player = launch()
    player.window.setGeometry(183, 40, 1000, 660)
    player.press("F1")
    window = player.window.findChild(HelpWindow)

    assert not window.geometry().intersects(player.window.geometry())
    assert screen_fit.room_for(window).contains(window.geometry())
    window.close()
    assert player.window.geometry() == QRect(183, 40, 1000, 660)
