"""A chosen deck or picture: on the cards, from start to start, and when it changes or goes."""

import os
import shutil
import sys

import pytest
from PySide6.QtCore import QSizeF

from solonqt.core.cards import Card
from solonqt.table.decks import loader, process
from solonqt.table.decks.kept import Kind, forget, kept
from solonqt.table.decks.loader import Loader
from solonqt.table.decks.process import Request, answer
from solonqt.table.decks.watch import LookWatch
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CardArt
from tests.table.decks import small_decks as small
from tests.table.decks.small_decks import load, middle_of, wrong_cards

QUEEN = Card(12, "H")
PATIENCE = 60_000


@pytest.fixture
def folder(tmp_path):
    return small.pysol_deck(tmp_path / "mine")


def art(**choices):
    return CardArt(Look(**choices), QSizeF(60, 84), 2)


def child_runs(monkeypatch, code):
    monkeypatch.setattr(loader, "own_command", lambda flag: (sys.executable, ["-c", code]))


def test_the_cards_are_drawn_from_what_is_kept_and_not_from_the_deck(folder):
    load(folder)
    shutil.rmtree(folder)
    cards = art(face=str(folder), back="deck")
    assert middle_of(cards.face(QUEEN).toImage()) == small.colour_of(QUEEN)
    assert middle_of(cards.back().toImage()) == small.BACK_COLOUR


def test_large_print_puts_our_index_on_any_deck(folder):
    load(folder)
    plain, large = (art(face=str(folder), large_print=on).face(QUEEN).toImage() for on in (0, 1))
    top = [(x, y) for x in range(12, 116) for y in range(8, 36)]
    assert not any(plain.pixelColor(*point).name() == "#d01c28" for point in top)
    assert sum(large.pixelColor(*point).name() == "#d01c28" for point in top) > 200


@pytest.mark.parametrize("size", [(300, 200), (1, 1), (3000, 2), (2, 3000)])
def test_a_picture_of_any_shape_fills_the_back(tmp_path, size):
    file = small.picture(tmp_path / "cat.png", (0, 90, 200), size)
    load(file, Kind.PICTURE)
    assert middle_of(art(back=str(file)).back().toImage())[2] > 190
    assert art(back=str(file)).back().toImage() != art().back().toImage()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:100],
        lambda data: data.replace(b'"aspect": 1', b'"aspect": 0'),
        lambda data: data.partition(b"\n")[0] + b"\n",
        lambda data: data.replace(b"IDAT", b"XXXX"),
    ],
)
def test_our_cards_stand_in_for_damaged_ones_until_they_are_drawn_anew(folder, damage):
    file = load(folder).file
    file.write_bytes(damage(file.read_bytes()))
    forget()
    cards = art(face=str(folder), back="deck")
    assert cards.face(QUEEN).toImage() == art().face(QUEEN).toImage()
    assert cards.back().toImage() == art().back().toImage()
    assert wrong_cards(load(folder)) == []


def test_a_deck_is_drawn_again_only_when_it_changes(folder):
    def is_drawn():
        forget()
        return answer(Request(Kind.DECK, str(folder))).is_new

    assert [is_drawn(), is_drawn()] == [True, False]
    os.utime(small.picture(folder / "12h.gif", (1, 2, 3)), (1, 1))
    assert is_drawn()
    assert wrong_cards(load(folder)) == ["QH"]


def test_room_is_made_by_dropping_what_is_not_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MOST_KEPT_BYTES", 0)
    used, old, new = (str(small.picture(tmp_path / f"{n}.png", "red")) for n in range(3))
    for path in (used, old, new):
        answer(Request(Kind.PICTURE, path, (used,)))
    forget()
    assert [bool(kept(Kind.PICTURE, path)) for path in (used, old, new)] == [True, False, True]


def test_the_child_process_answers_the_last_request(qtbot, folder):
    decks, refusals = Loader(), []
    decks.refused.connect(lambda *refusal: refusals.append(refusal))
    assert kept(Kind.DECK, str(folder)) is None
    with qtbot.waitSignal(decks.loaded, timeout=PATIENCE) as loaded:
        decks.load(Kind.DECK, str(folder / "gone"))
        decks.load(Kind.DECK, str(folder / "01s.gif"))
    assert (loaded.args, refusals) == ([str(folder)], [])
    assert wrong_cards(kept(Kind.DECK, str(folder))) == []


@pytest.mark.parametrize(
    ("code", "seconds", "cause"),
    [
        ("import os; os._exit(9)", 45, "mine is damaged, or is not a picture."),
        ("import time; time.sleep(99)", 0, "mine takes more than 0 seconds to draw."),
    ],
)
def test_a_child_that_crashes_or_hangs(qtbot, monkeypatch, folder, code, seconds, cause):
    child_runs(monkeypatch, code)
    monkeypatch.setattr(loader, "MOST_SECONDS", seconds)
    decks = Loader()
    with qtbot.waitSignal(decks.refused, timeout=PATIENCE) as refused:
        decks.load(Kind.DECK, str(folder))
    assert refused.args == [str(folder), cause]


def test_each_step_of_a_slow_deck_renews_the_time_limit(qtbot, folder):
    decks, shares, renewed = Loader(), [], []

    def follow(share):
        shares.append(share)
        renewed.append(decks._patience.isActive())
        decks._patience.stop()

    decks.progressed.connect(follow)
    with qtbot.waitSignal(decks.loaded, timeout=PATIENCE):
        decks.load(Kind.DECK, str(folder))
    assert len(renewed) > 1 and all(renewed)
    assert shares == sorted(shares) and shares[-1] == 100


@pytest.mark.parametrize("make", [small.kde_deck, small.pysol_deck])
def test_a_sample_has_two_cards_and_is_no_deck(tmp_path, make):
    sample = load(path := make(tmp_path / "mine"), Kind.SAMPLE)
    for card in (Card(1, "S"), QUEEN):
        assert small.is_near(middle_of(sample.image(str(card), 1)), small.colour_of(card))
    assert sample.image("2C", 1).isNull() and kept(Kind.DECK, str(path)) is None


def test_the_watch_reports_a_deleted_picture_and_leaves_a_whole_deck_alone(qtbot, folder):
    deck, watch, events = load(folder), LookWatch(), []
    watch.redrawn.connect(lambda: events.append("redrawn"))
    watch.lost.connect(lambda *event: events.append(event))
    watch.check(Look(face=str(folder), felt=str(folder / "cat.jpg")))
    qtbot.waitUntil(lambda: not watch.busy, timeout=PATIENCE)
    message = "Your picture cannot be used, so the usual one is back. cat.jpg is no longer there."
    assert events == [("felt", message)]
    assert kept(Kind.DECK, str(folder)) is deck
