"""Whatever the table, what is printed on it can be read."""

import pytest
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from solonqt.paths import RESOURCES
from solonqt.table.decks.kept import PICTURE, Kind, forget, kept_file, packed
from solonqt.table.layout.look import FELTS
from solonqt.table.scene.felt import paint_felt
from solonqt.window.coach.colours import LEAST_TEXT_CONTRAST, contrast

WHITE = QColor("white")


def painted(felt, size, under_text=False):
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_felt(painter, felt, size, QRectF(QPointF(), size), under_text)
    return image


def colours(image):
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return [QColor(rgb) for rgb in {image.pixel(*point) for point in points}]


def keep(path, image):
    """As the child process would."""
    image.save(buffer := QBuffer(), "PNG")
    images = {PICTURE: {image.width(): bytes(buffer.data().data())}}
    file = kept_file(Kind.PICTURE, str(path))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(packed(str(path), "", image.height() / image.width(), 0, images))
    forget()
    return str(path)


@pytest.mark.parametrize("felt", FELTS)
def test_white_words_can_be_read_on_every_part_of_a_table(qapp, felt):
    """A part is as large as a small letter."""
    smooth = Qt.TransformationMode.SmoothTransformation
    parts = painted(felt, QSizeF(1024, 512)).scaled(128, 64, mode=smooth)
    assert min(contrast(WHITE, each) for each in colours(parts)) >= LEAST_TEXT_CONTRAST


@pytest.mark.parametrize("texture", sorted({felt.texture for felt in FELTS.values()} - {""}))
def test_a_texture_has_a_grain_and_repeats_with_no_seam(qapp, texture):
    tile = QImage(str(RESOURCES / "tables" / f"{texture}.png"))

    def step(left, right):
        rows = range(tile.height())
        return sum(abs(tile.pixelIndex(left, y) - tile.pixelIndex(right, y)) for y in rows)

    assert 0 < step(tile.width() - 1, 0) < 2 * max(step(x, x + 1) for x in range(99, 400, 60))


def test_a_picture_fills_the_table_with_its_middle_and_is_not_stretched(qapp, tmp_path):
    image = QImage(300, 100, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    with QPainter(image) as painter:
        painter.fillRect(95, 0, 110, 100, Qt.GlobalColor.blue)
    (colour,) = colours(painted(keep(tmp_path / "wide.png", image), QSizeF(50, 50)))
    assert colour.red() == 0 and colour.blue() > 190


def test_on_a_white_picture_words_and_empty_places_have_a_dark_ground(launch, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(WHITE)
    player = launch(felt=keep(tmp_path / "snow.png", image))
    player.deal()
    table, markings = player.view.viewport().grab().toImage(), player.view.markings.rects()
    foundation = player.session.rules.foundations[0]
    for name in (f"slot {foundation}", f"key {player.session.rules.columns[0]}", "footer"):
        shades = colours(table.copy(markings[name].toRect().adjusted(1, 3, -1, -3)))
        assert max(contrast(WHITE, each) for each in shades) >= 7, name
    paused = painted(player.view.look.felt, QSizeF(4, 4), under_text=True)
    assert contrast(WHITE, paused.pixelColor(2, 2)) >= LEAST_TEXT_CONTRAST
