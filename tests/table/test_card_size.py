import random

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from solonqt.games import GAMES
from solonqt.table.layout.look import CARD_SIZES, Look
from solonqt.table.layout.plan import Spot, TableLayout
from tests.games.wins import stored_win
from tests.table.test_layout import SURFACES, assert_tidy, opening
from tests.table.test_nothing_is_covered import overlaps, settle
from tests.window.finger import touch_screen


def width(player):
    return player.view.plan.card.width()


def assert_reachable(plan):
    """Some point of each card that can be lifted leads to it."""
    for pile, corners in plan.corners.items():
        for count in range(1, plan.rules.liftable(plan.state, pile) + 1):
            point = corners[-count] + QPointF(plan.card.width() / 2, 0.5)
            assert plan.spot_at(point) == Spot(pile, count)


@pytest.mark.parametrize("game", GAMES)
def test_at_any_size_and_with_any_deck_every_card_is_on_the_table_and_can_be_reached(game):
    win, chance = stored_win(game), random.Random(game)
    for number in range(0, win.move_count + 1, win.move_count // 5 + 1):
        for size in (CARD_SIZES[0], CARD_SIZES[-1]):
            look = Look(card_size=size, left_handed=chance.random() < 0.5)
            surface, aspect = chance.choice(SURFACES), chance.choice((1.25, 1.4, 1.65))
            plan = TableLayout(win.rules, win.state_at(number), surface, look, aspect)
            assert_tidy(plan)
            assert_reachable(plan)


@pytest.mark.parametrize("game", ["klondike", "freecell", "pyramid", "scorpion"])
def test_the_size_is_a_share_of_the_usual_one(game):
    usual = opening(game).card.width()
    for size in (60, 90, 110):
        assert opening(game, look=Look(card_size=size)).card.width() == round(usual * size / 100)


def test_every_step_shows_and_the_limits_are_told(player):
    settle(player, (1366, 700))
    usual = width(player)
    player.press("+")
    assert width(player) > usual and player.message == "Card size: 110%"
    player.press(*"+++++")
    assert player.message == "The cards are as large as this game allows in this window."
    player.deal("montana", 1)
    largest = width(player)
    player.press("-")
    assert width(player) < largest and player.preferences.card_size == 90
    player.press(*"-----")
    assert player.message == "The cards are as small as they can be."
    player.commands.normal_cards.trigger()
    assert (width(player), player.preferences.card_size) == (largest, 100)


def test_two_fingers_set_the_size_and_move_no_card(player):
    window = player.window.windowHandle()
    middle = player.view.mapTo(player.window, player.point(player.spot("3")))

    def pinch(*distances):
        for order, distance in enumerate([*distances, distances[-1]]):
            touch = QTest.touchEvent(window, touch_screen())
            act = touch.release if order == len(distances) else touch.move if order else touch.press
            act(0, middle + QPoint(distances[0] - distance, 0), window)
            act(1, middle + QPoint(distance, 30), window)
            touch.commit()

    pinch(200, 190, 180, 170, 160)
    smaller = player.preferences.card_size
    pinch(100, 105, 110, 118)
    assert player.preferences.card_size > smaller < 100
    assert player.made == ""


@pytest.mark.long
@pytest.mark.parametrize("size", [CARD_SIZES[0], CARD_SIZES[-1]])
def test_no_lettering_is_covered_in_any_game(launch, size):
    player, found = launch(card_size=size), []
    for window in ((900, 500), (1366, 700)):
        settle(player, window)
        for game in GAMES:
            player.deal(game, 1)
            found += [(game, window, each) for each in overlaps(player)]
    assert not found
