import random
from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter

from solonqt.core.cards import SUITS, Card
from solonqt.table.celebrations.celebration import ANY, CELEBRATIONS, SHOWS, new_show
from solonqt.table.celebrations.dance import Dance
from solonqt.table.celebrations.show import Stage
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CardArt, blank_pixmap

LONGEST_SECONDS = 40


@pytest.fixture(scope="module")
def stage(qapp):
    table = blank_pixmap(QSizeF(160, 90), 1)
    table.fill(Qt.GlobalColor.darkGreen)
    cards = [(Card(rank, suit), QPointF(100, 5)) for rank in range(1, 11) for suit in SUITS]
    return Stage(table, "green", CardArt(Look(), QSizeF(15, 21), 1), cards, 11)


def play(show, every):
    """Yields a picture for every so many frames, of which there are 20 to a second."""
    for frame in range(20 * LONGEST_SECONDS):
        show.advance(frame / 20, lambda _: None)
        if show.is_over:
            return
        if frame % every == 0:
            picture = show.stage.table.copy()
            with QPainter(picture) as painter:
                show.paint(painter)
            yield picture.toImage()


@pytest.mark.parametrize("cards", [1, 40])
@pytest.mark.parametrize("name", SHOWS)
def test_a_show_keeps_moving_and_comes_to_an_end(stage, name, cards):
    show = SHOWS[name](stage._replace(cards=stage.cards[:cards]), random.Random(1))
    pictures = list(play(show, every=30))
    assert show.is_over
    assert all(before != after for before, after in pairwise(pictures))


@pytest.mark.long
@pytest.mark.parametrize("name", SHOWS)
def test_no_show_flashes(stage, name):
    """WCAG's flash is a change of a tenth in brightness, and back."""
    smooth = Qt.TransformationMode.SmoothTransformation
    pictures = play(SHOWS[name](stage, random.Random(1)), every=2)
    light = [each.scaled(1, 1, mode=smooth).pixelColor(0, 0).lightnessF() for each in pictures]
    assert max(abs(after - before) for before, after in pairwise(light)) < 0.1


def test_no_dancing_card_jumps(stage, monkeypatch):
    show, places = Dance(stage._replace(cards=stage.cards[::8]), random.Random(1)), {}

    def follow(painter, card, middle, degrees, *_):
        before, angle = places.get(card, (middle, degrees))
        assert (middle - before).manhattanLength() < 15, show.now
        assert abs((degrees - angle + 180) % 360 - 180) < 25, show.now
        places[card] = middle, degrees

    monkeypatch.setattr(show, "draw_card", follow)
    with QPainter(picture := stage.table.copy()) as painter:
        while not show.is_over:
            show.advance(show.now + 1 / 60, lambda _: None)
            show.paint(painter)
    assert len(places) == 5
    assert not any(picture.rect().contains(middle.toPoint()) for middle, _ in places.values())


def test_a_surprise_is_any_show_and_an_unknown_name_is_the_first(stage):
    assert set(CELEBRATIONS) == {*SHOWS, ANY}
    assert {type(new_show(ANY, stage, seed)) for seed in range(12)} == set(SHOWS.values())
    assert type(new_show("of a later release", stage)) is SHOWS["cascade"]


def test_a_win_gets_the_chosen_show_and_a_key_ends_it(launch, monkeypatch):
    painted = []
    monkeypatch.setattr(SHOWS["fireworks"], "paint", lambda show, _: painted.append(show))
    player = launch(speed="fast", celebration="fireworks")
    for move in player.start_known_win("golf", left=1):
        player.session.play(move)
    player.wait_for(lambda: painted)
    assert len(painted[0].stage.cards) > 35
    player.press("x")
    assert player.parts.ending.celebration is None and player.dialog
