import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from solonqt.app.instance import OpenRequest
from solonqt.app.launch import open_window
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.text.figures import use_number_writer
from solonqt.window.widgets.language import ENGLISH, use_language
from tests.window.player import PATIENCE_MS, Player


@pytest.fixture
def launch(qtbot):
    """Opens the real window on this test's profile. Unless told, nothing is animated."""
    players = []

    def open_player(clock=None, request=None, **preferences):
        profile = Profile()
        for name, value in {"welcomed": True, "speed": "off", **preferences}.items():
            setattr(profile.preferences, name, value)
        window = open_window(Session(profile, clock), request or OpenRequest())
        qtbot.waitSignal(window.table.painted, timeout=PATIENCE_MS).wait()
        players.append(Player(window, qtbot))
        return players[-1]

    yield open_player
    while (dialog := QApplication.activeModalWidget()) and dialog.close():
        pass
    for player in filter(lambda player: isValid(player.window), players):
        player.window.close()
        player.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def player(launch):
    """At the start of Klondike 24, where 3-F, 6-5 and 5-4 are legal."""
    player = launch()
    player.deal()
    return player


@pytest.fixture
def speak(qapp):
    """Sets the language of the windows that are opened after it."""
    yield use_language
    use_language(ENGLISH)
    use_number_writer(None)
    QLocale.setDefault(QLocale.system())
