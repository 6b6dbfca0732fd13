import pytest
from PySide6.QtGui import QAccessible

from solonqt.table.accessibility import narrator, speech
from solonqt.text.words import card_name
from tests.table.sample import quick_for


def names(interface):
    below = (interface.child(index) for index in range(interface.childCount()))
    return [
        interface.text(QAccessible.Text.Name),
        *(name for each in below for name in names(each)),
    ]


@pytest.mark.parametrize("game", quick_for("klondike", "tripeaks", "mod3"))
def test_a_screen_reader_finds_every_face_up_card_and_no_other(player, game):
    for move in player.start_known_win(game)[:12]:
        player.session.play(move)
    player.table.accessible.refresh()
    found = names(QAccessible.queryAccessibleInterface(player.table))
    piles = player.session.state.piles
    shown = [str(card_name(card)) for pile in piles for card in pile.face_up]
    hidden = {str(card_name(card)) for pile in piles for card in pile.cards} - set(shown)

    assert sorted(name for name in found if name in shown) == sorted(shown)
    assert not [name for name in hidden if name in " ".join(found)]


@pytest.mark.parametrize("has_announcements", [True, False])
def test_words_go_by_announcement_or_by_description_and_never_both(
    player, monkeypatch, has_announcements
):
    """Windows and macOS have announcements."""
    announced = []

    class Listening:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: announced.append(event.message()))

    for module in (speech, narrator):
        monkeypatch.setattr(module, "QAccessible", Listening)
    monkeypatch.setattr(speech, "HAS_ANNOUNCEMENTS", has_announcements)
    player.press("3")
    words = "Column 3, 2 face down: ace of clubs."
    player.wait_for(lambda: words in " ".join([*announced, player.view.accessibleDescription()]))

    assert (words in " ".join(announced)) == has_announcements
    assert (words in player.view.accessibleDescription()) != has_announcements
