"""The art, judged by the pixels that QtSvg makes of it."""

import itertools
import re
import struct
import wave
from pathlib import Path

import pytest
from PySide6.QtCore import QByteArray, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

pytestmark = pytest.mark.usefixtures("qapp")

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources"
RANKS = "A23456789TJQK"
INK = {"S": "#15161a", "C": "#15161b", "H": "#d01c28", "D": "#d01c29"}
CARDS = [rank + suit for suit in INK for rank in RANKS]
COURTS = [card for card in CARDS if card[0] in "JQK"]
DECKS = ("standard", "large-print", "modern-standard", "modern-large-print")
BACKS = ("lattice-blue", "lattice-red", "sunburst", "waves", "owl", "garden", "night", "deco")
PROBE = "#ff00ff"

Pixels = frozenset[tuple[int, int]]


def source(name: str) -> str:
    return (RESOURCES / f"{name}.svg").read_text(encoding="utf-8")


def render(text: str, scale: int = 1) -> QImage:
    renderer = QSvgRenderer(QByteArray(text.encode()))
    assert renderer.isValid()
    image = QImage(renderer.viewBox().size() * scale, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    return image


def pixels_of(image: QImage, colour: str) -> Pixels:
    wanted = re.escape(struct.pack("=I", QColor(colour).rgba()))
    starts = (match.start() for match in re.finditer(wanted, bytes(image.constBits())))
    return frozenset((i // 4 % image.width(), i // 4 // image.width()) for i in starts)


def ink(deck: str, card: str) -> Pixels:
    """Where the suit's colour is, found the way the four-colour deck finds it."""
    return pixels_of(render(source(f"cards/{deck}/{card}").replace(INK[card[1]], PROBE)), PROBE)


def within(pixels: Pixels, left: int, top: int, right: int, bottom: int) -> Pixels:
    return frozenset((x, y) for x, y in pixels if left <= x < right and top <= y < bottom)


def blots(pixels: Pixels) -> list[Pixels]:
    unseen, found = set(pixels), []
    while unseen:
        blot = [unseen.pop()]
        for x, y in blot:
            touching = unseen & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            unseen -= touching
            blot.extend(touching)
        found.append(frozenset(blot))
    return [blot for blot in found if len(blot) > 60]


def difference(first: QImage, second: QImage) -> float:
    """The mean difference of a channel, out of 255, between thumbnails."""
    smooth = Qt.TransformationMode.SmoothTransformation
    small = [image.scaledToWidth(40, smooth) for image in (first, second)]
    a, b = (bytes(image.constBits()) for image in small)
    return sum(abs(x - y) for x, y in zip(a, b, strict=True)) / len(a)


@pytest.mark.parametrize("suit", INK)
def test_a_number_card_has_that_many_separate_pips(suit: str) -> None:
    for count, rank in enumerate(RANKS[1:10], 2):
        assert len(blots(within(ink("standard", rank + suit), 62, 0, 188, 350))) == count, rank


def test_a_modern_number_card_has_that_many_separate_pips() -> None:
    for count, (rank, suit) in enumerate(zip(RANKS[:10], "SHDCSHCSCH", strict=True), 1):
        pips = within(ink("modern-standard", rank + suit), 0, 112, 250, 350)
        assert len(blots(pips)) == count, rank + suit


@pytest.mark.parametrize("deck", DECKS)
def test_both_strips_tell_every_card_apart(deck: str) -> None:
    width, height = (100, 92) if deck.endswith("large-print") else (62, 72)
    tops, sides = set(), set()
    for card in CARDS:
        pixels = ink(deck, card)
        rank = within(pixels, 0, 0, width, height)
        beside = within(pixels, 250 - width, 0, 250, height)
        below = within(pixels, 0, height, width - 2, height + 64)
        assert min(len(rank), len(beside), len(below)) > 300, card
        assert not within(pixels, 0, height - 1, 58, height), f"{card} is cut by the top strip"
        tops.add(rank | beside)
        sides.add(rank | below)
    assert len(tops) == len(sides) == 52


@pytest.mark.parametrize("deck", DECKS)
def test_a_card_holds_its_own_ink_and_no_other(deck: str) -> None:
    for card in CARDS:
        text = source(f"cards/{deck}/{card}")
        assert [suit for suit, colour in INK.items() if colour in text] == [card[1]]


@pytest.mark.parametrize("deck", DECKS)
def test_court_figures_differ(deck: str) -> None:
    figure = QRect(64, 110, 122, 130)
    images = {card: render(source(f"cards/{deck}/{card}")).copy(figure) for card in COURTS}
    for first, second in itertools.combinations(COURTS, 2):
        assert difference(images[first], images[second]) > 15, (first, second)


def test_court_cards_are_double_headed() -> None:
    for card in COURTS:
        image = render(source(f"cards/standard/{card}"))
        turned = image.flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical)
        assert difference(image, turned) < 1, card


def test_backs_differ() -> None:
    images = [render(source(f"cards/backs/{name}")) for name in BACKS]
    assert all(difference(a, b) > 12 for a, b in itertools.combinations(images, 2))


def test_every_card_has_round_corners_and_a_clear_margin() -> None:
    names = [f"{deck}/{card}" for deck in DECKS for card in CARDS] + [f"backs/{b}" for b in BACKS]
    for name in names:
        image = render(source(f"cards/{name}"))
        assert (image.width(), image.height()) == (250, 350)
        assert all(image.pixelColor(x, y).alpha() == 0 for x in (1, 248) for y in (1, 348)), name
        margin = [(x, y) for x in (3, 246) for y in range(16, 334, 2)]
        assert all(image.pixelColor(x, y).lightness() > 240 for x, y in margin), name


def test_marks_are_white_and_centred() -> None:
    names = [f"marks/{name}" for name in (*RANKS, *INK, "recycle", "stop")]
    for name in names + [f"modern-marks/{name}" for name in (*RANKS, *INK)]:
        pixels = pixels_of(render(source(f"cards/{name}")), "#ffffff")
        assert len(pixels) > 1000, name
        for axis in zip(*pixels, strict=True):
            assert abs((min(axis) + max(axis)) / 2 - 50) < 7, name


def test_cards_use_no_fonts_and_nothing_that_qt_draws_wrongly() -> None:
    allowed = {"svg", "g", "path", "defs", "linearGradient", "stop"}
    for path in (RESOURCES / "cards").rglob("*.svg"):
        assert set(re.findall(r"<(\w+)", path.read_text(encoding="utf-8"))) <= allowed, path


def test_the_icon_comes_in_every_size() -> None:
    for size in (16, 24, 32, 48, 64, 128, 256, 512):
        image = QImage(str(RESOURCES / f"icons/solonqt-{size}.png"))
        assert (image.width(), image.height()) == (size, size)
    assert not QImage(str(RESOURCES / "icons/solonqt.ico")).isNull()
    icns = (RESOURCES / "icons/solonqt.icns").read_bytes()
    assert struct.unpack(">4sI", icns[:8]) == (b"icns", len(icns))


@pytest.mark.parametrize("name", ["deal", "place", "turn", "refuse", "foundation", "win"])
def test_sounds_are_short_and_quiet(name: str) -> None:
    with wave.open(str(RESOURCES / f"sounds/{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        count = file.getnframes()
        samples = struct.unpack(f"<{count}h", file.readframes(count))
    assert count < 22050 * (2 if name == "win" else 0.5)
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.3
    assert samples[0] == samples[-1] == 0


def test_the_files_are_what_the_generator_writes(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from generators.art.catalogue import vectors

    files = vectors()
    stale = [name for name, text in files.items() if source(name.removesuffix(".svg")) != text]
    assert not stale, "run: PYTHONPATH=packaging python -m generators.art"
    cards = {path.relative_to(RESOURCES).as_posix() for path in RESOURCES.glob("cards/*/*.svg")}
    assert cards <= files.keys()
