"""The panel of the stock's seen cards."""

from PySide6.QtCore import Qt

from solonqt.play.attempt import Aid


def named(player):
    player.message  # noqa: B018 (The panel follows a moment after the table.)
    return [each.card for each in player.parts.seen_stock.panel.tiles.cards if each.card]


def test_it_is_off_at_first_and_is_an_aid_once_it_has_shown_a_card(player):
    assert player.parts.seen_stock.panel is None
    player.commands.seen_stock.trigger()
    assert (named(player), player.session.attempt.aids) == ([], set())

    player.press("d", "d")
    waste = player.session.state.piles[player.session.rules.waste].cards
    assert (named(player), player.session.attempt.aids) == (list(waste), {Aid.SEEN_STOCK})
    tiles = player.parts.seen_stock.panel.tiles
    spoken = [tiles.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in (5, 6)]
    assert spoken[0].endswith("On top now. Up next pass") and spoken[1] == "Not yet seen"


def test_a_pause_hides_its_cards_and_a_game_with_no_waste_has_none(launch):
    player = launch(seen_stock=True)
    player.deal()
    player.press("d")
    player.session.pause(True)
    assert named(player) == []

    player.deal("freecell")
    player.wait_for(player.parts.seen_stock.panel.isHidden)
    assert player.session.attempt.aids == set()
