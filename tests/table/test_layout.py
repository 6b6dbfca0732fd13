import random
from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF

from solonqt.games import GAMES
from solonqt.table.layout.arrange import arrange
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot
from tests.core.tables import position
from tests.window.player import known_win

# The table inside windows from 800x600 to 4K, and one that is tall.
SIZES = [QSizeF(800, 520), QSizeF(1366, 640), QSizeF(700, 1200), QSizeF(3840, 2050)]
LOOKS = [Look(), Look(left_handed=True), Look(large_print=True)]


def assert_tidy(plan):
    piles = [plan.rect_of(Spot(pile, len(corners))) for pile, corners in plan.corners.items()]
    for order, pile in enumerate(piles):
        assert QRectF(0, 0, plan.size.width(), plan.size.height()).contains(pile)
        assert not any(pile.intersects(other) for other in piles[:order])


@pytest.mark.parametrize("game", GAMES)
def test_piles_stay_in_the_window_and_apart_through_a_whole_game(game):
    win, chance = known_win(game), random.Random(game)
    for number in range(win.move_count + 1):
        size, look = chance.choice(SIZES), chance.choice(LOOKS)
        assert_tidy(
            arrange(win.rules, win.state_at(number), size, look, chance.choice([1, 1.5, 2]))
        )


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_column_tightens_to_fit(size):
    table = position(
        GAMES["klondike"](), "2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    )
    plan = arrange(table.rules, table.state, size, Look())
    corners = plan.corners[table.rules.columns[0]]
    assert_tidy(plan)
    assert (corners[-1] - corners[-2]).y() > 0.19 * plan.card.width()


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.redeals])
def test_every_card_of_every_fan_shows_its_index_on_a_laptop(game):
    win = known_win(game)
    for number in range(win.move_count + 1):
        plan = arrange(win.rules, win.state_at(number), SIZES[1], Look())
        assert plan.card.width() >= 70
        for corners in (plan.corners[fan] for fan in win.rules.columns):
            for lower, upper in pairwise(corners):
                assert (upper - lower).x() >= 0.25 * plan.card.width() - 1


def test_the_left_handed_layout_puts_the_stock_on_the_right():
    rules = GAMES["klondike"]()
    usual, mirrored = (arrange(rules, rules.deal(1), SIZES[0], look) for look in LOOKS[:2])
    assert usual.slots[rules.stock].x() < usual.slots[rules.foundations[0]].x()
    assert mirrored.slots[rules.stock].x() > mirrored.slots[rules.foundations[0]].x()


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_lie_on_device_pixels(ratio):
    rules = GAMES["klondike"]()
    plan = arrange(rules, rules.deal(1), SIZES[1], Look(), ratio)
    lengths = [plan.card.width(), plan.card.height()]
    lengths += [x for corners in plan.corners.values() for c in corners for x in (c.x(), c.y())]
    assert all(length * ratio == pytest.approx(round(length * ratio)) for length in lengths)
