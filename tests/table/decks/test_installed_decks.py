"""The decks of Debian's kdegames-card-data-kf5 and gnome-cards-data, where they are installed."""

from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from solonqt.table.decks import drawing
from solonqt.table.decks.finding import files_of, find_decks
from solonqt.table.decks.refusal import Refusal

MISDRAWN_BY_QT = {"anglo_poker.svgz", "simplistic.svgz", "tango_nuevo.svgz"}


@pytest.mark.long
def test_only_the_decks_that_qt_misdraws_are_refused(monkeypatch):
    monkeypatch.setattr(drawing, "_ROOM", QSize(100, 200))
    decks = [Path(deck.path) for deck in find_decks() if deck.path.startswith("/usr/")]
    if not decks:
        pytest.skip("No other program's decks are installed.")
    refused = set()
    for deck in decks:
        try:
            drawing.draw_deck(files_of(deck))
        except Refusal:
            refused.add(deck.name)
    assert refused == MISDRAWN_BY_QT & {deck.name for deck in decks}
