import random
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF

from solonqt.core.places import Shape, Spread
from solonqt.games import GAMES
from solonqt.table.layout.fitting import Surface
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot, TableLayout
from tests.core.tables import position
from tests.games.wins import stored_win

# The table inside windows from 640x440 to 4K, and one that is tall.
LAPTOP = Surface(1366, 610, strip=44)
SURFACES = [
    Surface(640, 325, strip=58),
    Surface(900, 385, 1.25, strip=44),
    LAPTOP,
    Surface(700, 1200, 1.5, strip=62),
    Surface(1920, 980, 2, strip=65),
    Surface(3840, 2050, strip=133),
]
LOOKS = [Look(), Look(left_handed=True), Look(large_print=True)]


def laid_out(table, surface=LAPTOP, look=LOOKS[0]):
    return TableLayout(table.rules, table.state, surface, look)


def opening(game, surface=LAPTOP, look=LOOKS[0]):
    rules = GAMES[game]()
    return TableLayout(rules, rules.deal(1), surface, look)


def strips(plan, pile):
    return [(upper - lower).manhattanLength() for lower, upper in pairwise(plan.corners[pile])]


def assert_tidy(plan):
    piles = {pile: plan.whole(pile) for pile in plan.slots if not plan.is_bare(pile)}
    for rect in piles.values():
        assert QRectF(0, 0, plan.size.width(), plan.strip.top()).contains(rect)
        assert not rect.intersects(plan.scorecard)
    for one, other in combinations(piles, 2):
        if piles[one].intersects(piles[other]):  # Only as in a pyramid, the lower on top.
            places = plan.rules.places[one], plan.rules.places[other]
            assert plan.layers[one] < plan.layers[other] and piles[one].y() < piles[other].y()
            assert places[0].kind is places[1].kind
            assert places[0].spread is places[1].spread is Spread.FLAT


@pytest.mark.parametrize("every", [25, pytest.param(4, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", GAMES)
def test_through_a_whole_game_no_pile_moves_or_meets_another(game, every):
    win, chance = stored_win(game), random.Random(game)
    for number in range(0, win.move_count + 1, every):
        surface, look = chance.choice(SURFACES), chance.choice(LOOKS)
        plan = TableLayout(win.rules, win.state_at(number), surface, look)
        assert plan.slots == TableLayout(win.rules, win.opening, surface, look).slots
        assert_tidy(plan)


@pytest.mark.parametrize("game", GAMES)
def test_no_pile_leaves_its_room_however_long_it_grows(game):
    rules = GAMES[game]()
    spread = [pile for pile in rules.columns if rules.places[pile].spread is not Spread.FLAT]
    long_pile = position(rules, "2C 3C 4C | " + "9S 5H " * 15).state.piles[rules.columns[0]]
    state = rules.deal(1).with_piles(dict.fromkeys(spread, long_pile))
    for surface in SURFACES[:4]:
        for look in LOOKS:
            plan = TableLayout(rules, state, surface, look)
            assert plan.slots == opening(game, surface, look).slots
            assert_tidy(plan)


@pytest.mark.parametrize("game", GAMES)
def test_cards_are_large_on_a_laptop_and_fill_a_portrait_window(game):
    assert opening(game).card.width() >= 75
    plan = opening(game, Surface(1080, 1750))
    rooms = plan.table.rooms.values()
    assert max(room.right() for room in rooms) - min(room.left() for room in rooms) > 0.8 * 1080


@pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].shape is Shape.FANS])
def test_fans_fill_a_portrait_window(game):
    slots = opening(game, Surface(1080, 1750)).slots.values()
    assert max(slot.bottom() for slot in slots) - min(slot.top() for slot in slots) > 0.8 * 1750


@pytest.mark.parametrize(
    ("game", "column"),
    [
        ("klondike", "2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"),
        ("yukon", "2C 3C 4C 5C 6C 7C | " + "9S 5H " * 12),
        ("scorpion", "2C 3C 4C | " + "9S 5H " * 13),
        ("spider", "9S 5S " * 14),
    ],
)
def test_on_a_laptop_each_card_of_a_long_column_has_an_index_that_can_be_read(game, column):
    table = position(GAMES[game](), column)
    plan, pile = laid_out(table), table.rules.columns[0]
    face_down = table.state.piles[pile].face_down
    for index, strip in list(enumerate(strips(plan, pile)))[face_down:]:
        assert strip >= 14
        assert (
            strip >= 0.25 * plan.card.width() or plan.edge_without_index(pile, index).size == strip
        )


def test_a_crowded_pile_closes_up_the_middle_of_a_run_in_one_suit():
    table = position(GAMES["la-belle-lucie"](), "2H 9D QS JS TS 9S 8S 7S 6S 5S")
    found = strips(laid_out(table), table.rules.columns[0])
    assert min(found[:3]) >= 15 > max(found[3:])


def test_the_left_handed_layout_puts_the_stock_on_the_right_and_keeps_the_columns_in_order():
    usual, mirrored = (opening("klondike", look=look) for look in LOOKS[:2])
    rules = usual.rules
    assert usual.slots[rules.stock].x() < usual.slots[rules.foundations[0]].x()
    assert mirrored.slots[rules.stock].x() > mirrored.slots[rules.foundations[-1]].x()
    assert mirrored.slots[rules.columns[0]].x() < mirrored.slots[rules.columns[1]].x()


@pytest.mark.parametrize("look", LOOKS[:2])
@pytest.mark.parametrize("surface", SURFACES)
def test_a_clock_has_its_hours_in_their_places(surface, look):
    plan = opening("grandfathers-clock", surface, look)
    hours = {plan.rules.places[pile].last_rank: plan.slots[pile] for pile in plan.rules.foundations}
    across = sorted(hours, key=lambda hour: hours[hour].x())
    down = sorted(hours, key=lambda hour: hours[hour].y())
    assert (down[0], across[-1], down[-1], across[0]) == (12, 3, 6, 9)


def test_wings_spread_outwards_from_the_foundations():
    plan = opening("beleaguered-castle")
    middle = plan.slots[plan.rules.foundations[0]].x()
    tops = [plan.corners[pile][-1].x() - middle for pile in plan.rules.columns]
    assert plan.rules.shape is Shape.WINGS
    assert max(tops[:4]) < -2 * plan.card.width() and min(tops[4:]) > 2 * plan.card.width()


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_lie_on_device_pixels(ratio):
    plan = opening("klondike", LAPTOP._replace(ratio=ratio))
    lengths = [plan.card.width(), plan.card.height()]
    lengths += [x for corners in plan.corners.values() for c in corners for x in (c.x(), c.y())]
    assert all(length * ratio == pytest.approx(round(length * ratio)) for length in lengths)


def test_the_last_discards_show_their_index_to_the_end_of_a_game():
    plan = laid_out(stored_win("golf"), SURFACES[0])
    assert min(strips(plan, plan.rules.discard)[-5:]) >= 0.25 * plan.card.width()


def test_the_waste_of_forty_thieves_shows_its_last_cards():
    table = position(GAMES["forty-thieves"](), waste="2C 3C 4C 5C 6C 7C 8C 9C TC JC")
    plan = laid_out(table)
    assert min(strips(plan, table.rules.waste)[-6:]) >= 0.25 * plan.card.width()


def test_a_click_hits_the_card_that_lies_on_top():
    plan = opening("pyramid")
    for key in ("1", "5", "25"):
        pile = plan.rules.sources[key]
        assert plan.spot_at(plan.slots[pile].topLeft() + QPointF(20, 20)) == Spot(pile, 1)
