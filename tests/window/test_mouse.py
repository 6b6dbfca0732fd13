from PySide6.QtCore import QPoint

from solonqt.core.moves import DRAW, Refusal
from solonqt.games import GAMES
from solonqt.table.scene.highlights import Mark
from tests.core.tables import position
from tests.window.player import RIGHT

KLONDIKE = GAMES["klondike"]


def test_legal_targets_light_up_during_a_drag(player):
    player.lift(player.spot("6"), QPoint(300, 500))
    assert player.view.highlights.spots[Mark.TARGET] == [player.spot("5")]
    player.let_go(QPoint(300, 500))
    assert player.view.highlights.spots[Mark.TARGET] == []


def test_a_drop_that_only_nears_a_legal_target_goes_there(player):
    beside = QPoint(round(-1.1 * player.view.plan.card.width()), 0)
    player.drag(player.spot("6"), player.point(player.spot("5")) + beside)
    assert player.made == "6-5"


def test_a_card_dropped_on_any_foundation_finds_its_own(player):
    player.drag(player.spot("3"), player.point(player.spot("FS")))
    assert player.made == "3-F"


def test_a_refused_drop_says_why_and_goes_home(player):
    player.drag(player.spot("6"), player.point(player.spot("1")))
    assert (player.made, player.message) == ("", Refusal.SAME_COLOUR.value)
    player.assert_table_matches_model()


def test_escape_and_undo_cancel_a_drag(player):
    target = player.point(player.spot("5"))
    player.press("d")
    for key in ("Escape", "Ctrl+Z"):
        player.lift(player.spot("6"), target)
        player.press(key)
        player.let_go(target)
        player.assert_table_matches_model()
    assert (player.made, player.dialog) == ("", None)


def test_a_double_click_sends_a_card_up(player):
    player.double_click(player.spot("3"))
    assert player.made == "3-F"


def test_a_double_click_on_the_stock_draws_twice(player):
    player.double_click(player.spots(DRAW)[0])
    assert player.made == "S-S S-S"


def test_a_right_click_sends_up_all_that_can_go_as_one_turn(player):
    player.lay(position(KLONDIKE(), "2H", "AH", "3H", "9S"))
    player.click(player.spot("7"), RIGHT)
    assert player.made == "2-F 1-F 3-F"
    player.press("u")
    assert player.made == ""


def test_one_click_play_is_an_option(player):
    player.click(player.spot("6"))
    assert player.made == ""
    player.press("Escape")
    player.commands.one_click.trigger()
    player.click(player.spot("6"))
    player.double_click(player.spot("3"))
    assert player.made == "6-5 3-F"


def test_a_click_during_an_animation_hits_the_card_where_it_will_land(launch):
    player = launch(speed="slow")
    player.view.cards.now = lambda: 0.0
    player.deal()
    assert player.view.cards.moving
    player.click(player.spot("6"))
    player.click(player.spot("5"))
    assert player.made == "6-5"


def test_hidden_faces_are_drawn_while_the_table_rests(player):
    hidden = player.session.state.piles[player.session.rules.stock].cards
    player.wait_for(lambda: all(map(player.view.cards.art.has_face, hidden)))
    player.assert_table_matches_model()
