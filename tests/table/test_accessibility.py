import pytest
from PySide6.QtGui import QAccessible

from solonqt.games import GAMES
from solonqt.text.words import card_name


def names(interface):
    below = (interface.child(index) for index in range(interface.childCount()))
    return [
        interface.text(QAccessible.Text.Name),
        *(name for each in below for name in names(each)),
    ]


@pytest.mark.parametrize("game", GAMES)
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
