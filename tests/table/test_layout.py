import random
from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.places import Spread
from solonqt.games import GAMES
from solonqt.table.layout.arrange import arrange
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot
from tests.core.tables import position
from tests.window.player import known_win

# The table inside windows from 900x500 to 4K, and one that is tall.
SIZES = [
    QSizeF(800, 520),
    QSizeF(1366, 640),
    QSizeF(700, 1200),
    QSizeF(3840, 2050),
    QSizeF(890, 360),
]
LOOKS = [Look(), Look(left_handed=True), Look(large_print=True)]


def assert_tidy(plan):
    rules = plan.rules
    piles = {pile: plan.whole(pile) for pile in plan.slots if not plan.is_bare(pile)}
    for pile, rect in piles.items():
        assert QRectF(0, 0, plan.size.width(), plan.size.height()).contains(rect)
        for other in (other for other in piles if other < pile and rect.intersects(piles[other])):
            assert 0 < abs(rules.places[pile].y - rules.places[other].y) < 1.3
            assert (plan.layers[pile] > plan.layers[other]) == (plan.rows[pile] > plan.rows[other])
            assert rules.places[pile].kind is rules.places[other].kind
            assert rules.places[pile].spread is Spread.FLAT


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


def test_a_spider_column_of_thirty_cards_shows_every_index_on_a_laptop():
    table = position(GAMES["spider"](), "9S 5S " * 15)
    plan = arrange(table.rules, table.state, QSizeF(1366, 620), Look())
    strips = [(b - a).y() for a, b in pairwise(plan.corners[table.rules.columns[0]])]
    assert_tidy(plan)
    assert min(strips) >= max(16, 0.25 * plan.card.width())


def test_klondike_keeps_its_cards_size_to_the_longest_column():
    longest = position(GAMES["klondike"](), "2C 3C 4C 5C 6C 7C | " + "KS " * 13)
    sizes = [
        arrange(longest.rules, state, SIZES[1], Look()).card
        for state in (longest.state, longest.rules.deal(1))
    ]
    assert sizes[0] == sizes[1]


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.redeals])
def test_fans_fill_a_portrait_window(game):
    rules = GAMES[game]()
    plan = arrange(rules, rules.deal(1), QSizeF(1080, 1750), Look())
    used = [edge for slot in plan.slots.values() for edge in (slot.top(), slot.bottom())]
    assert max(used) - min(used) > 0.8 * 1750


def test_the_last_discards_show_their_index_to_the_end_of_a_game():
    win = known_win("golf")
    plan = arrange(win.rules, win.state, SIZES[0], Look())
    last = plan.corners[win.rules.discard][-6:]
    assert all((b - a).x() >= 0.25 * plan.card.width() for a, b in pairwise(last))


def test_a_click_hits_the_card_that_lies_on_top():
    rules = GAMES["pyramid"]()
    plan = arrange(rules, rules.deal(1), SIZES[1], Look())
    for key in ("1", "5", "25"):
        pile = rules.sources[key]
        assert plan.spot_at(plan.slots[pile].topLeft() + QPointF(20, 20)) == Spot(pile, 1)
