import pytest
from PySide6.QtCore import QSize

from solonqt.table.decks import drawing
from solonqt.table.decks.kept import forget


@pytest.fixture(autouse=True)
def small_cards(qapp, monkeypatch):
    """An SVG deck is drawn small, which is quick."""
    monkeypatch.setattr(drawing, "_ROOM", QSize(40, 80))
    yield
    forget()
