"""Draws a deck's cards, and gives them one shape and paper to lie on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from statistics import median_low
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from solonqt.core.cards import FACES, Card
from solonqt.table.decks.finding import DeckFiles
from solonqt.table.decks.inspection import refuse_if_misshapen, refuse_if_unreadable
from solonqt.table.decks.kept import BACK, SAMPLE_CARDS
from solonqt.table.decks.reading import blank_image, read_picture, read_svg, scaled
from solonqt.table.decks.refusal import MANY_MISSING, MISSING, NO_CARDS, Refusal
from solonqt.text.words import card_name, listed

_T = TypeVar("_T")
_CARDS = [Card(*face) for face in FACES]
_ROOM = QSize(512, 1024)  # Wide enough for the cards of a full 4K screen.
_SAMPLE_ROOM = QSize(96, 192)
_SQUAREST, _SLIMMEST = 1.25, 1.65  # The heights, in widths, that the table can lay out.
_MOST_STRETCH = 1.08  # A picture that needs more is set on white paper instead.
_SOLID = 0.9  # A picture that covers this share of its bounds has paper of its own.
_PAPER_INSET = 0.04  # In widths. Under such a picture, ours only fills any holes.
_MOST_NAMED = 4
_SUIT_IDS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_COURT_IDS = {11: "jack", 12: "queen", 13: "king"}
_OPAQUE = bytes(alpha >= 128 for alpha in range(256))


def draw_deck(files: DeckFiles, step: Callable[[], None] = lambda: None) -> dict[str, QImage]:
    """Images of one size, by the cards' names and BACK. Raises Refusal or OSError.

    `step` is called twice for each card.
    """
    painters = _painters(files)
    pictures = {str(card): painters[str(card)](_ROOM) for card in stepping(_CARDS, step)}
    if BACK in painters:
        with suppress(Refusal, OSError):  # The deck can do without.
            pictures[BACK] = painters[BACK](_ROOM)
    bodies = {name: _body(picture) for name, picture in pictures.items()}
    sizes = [(bodies[name] or pictures[name].rect()).size() for name in map(str, _CARDS)]
    if files.sheet:
        bare = {card: pictures[str(card)].size() for card in _CARDS if not bodies[str(card)]}
        refuse_if_misshapen(bare, sizes)
    size = _common_size(sizes)
    cards = {key: _on_paper(pictures[key], bodies[key], size) for key in stepping(pictures, step)}
    refuse_if_unreadable({card: cards[str(card)] for card in _CARDS})
    return cards


def draw_sample(files: DeckFiles) -> dict[str, QImage]:
    """SAMPLE_CARDS only, small and not inspected. Raises Refusal or OSError."""
    painters = _painters(files)
    pictures = {name: painters[name](_SAMPLE_ROOM) for name in SAMPLE_CARDS}
    bodies = {name: _body(picture) for name, picture in pictures.items()}
    size = _common_size([(bodies[name] or pictures[name].rect()).size() for name in pictures])
    return {name: _on_paper(pictures[name], bodies[name], size) for name in pictures}


def stepping(items: Iterable[_T], step: Callable[[], None]) -> Iterator[_T]:
    for item in items:
        yield item
        step()


def _painters(files: DeckFiles) -> dict[str, Callable[[QSize], QImage]]:
    """For each card's name and perhaps BACK, what draws it within a given size."""
    if not files.sheet:
        _refuse_if_incomplete(files.name, set(files.faces))
        named = {BACK: files.back, **{str(card): file for card, file in files.faces.items()}}
        return {name: partial(read_picture, file) for name, file in named.items() if file}
    sheet, ids = read_svg(files.sheet), {}
    for card in _CARDS:
        rank, suit = _COURT_IDS.get(card.rank, card.rank), _SUIT_IDS[card.suit]
        for element in filter(sheet.elementExists, (f"{suit}_{rank}", f"{rank}_{suit}")):
            ids[card] = element
    _refuse_if_incomplete(files.name, set(ids))
    elements = {str(card): element for card, element in ids.items()}
    elements |= {BACK: "back"} if sheet.elementExists("back") else {}
    return {name: partial(_element, sheet, element) for name, element in elements.items()}


def _common_size(sizes: list[QSize]) -> QSize:
    aspect = median_low(size.height() / size.width() for size in sizes)
    width = max(size.width() for size in sizes)
    return QSize(width, round(width * min(_SLIMMEST, max(_SQUAREST, aspect))))


def _element(sheet: QSvgRenderer, element: str, room: QSize) -> QImage:
    bounds = sheet.transformForElement(element).mapRect(sheet.boundsOnElement(element))
    size = bounds.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    image = blank_image(size.toSize().boundedTo(room))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        sheet.render(painter, element, QRectF(image.rect()))
    return image


def _refuse_if_incomplete(name: str, present: set[Card]) -> None:
    missing = [card for card in _CARDS if card not in present]
    if not present:
        raise Refusal(NO_CARDS, file=name)
    if len(missing) > _MOST_NAMED:
        raise Refusal(MANY_MISSING, count=len(present))
    if missing:
        raise Refusal(MISSING, cards=listed([card_name(card) for card in missing]))


def _body(picture: QImage) -> QRect | None:
    """The card without its margin or shadow. None for bare pips on a transparent ground."""
    alpha = picture.convertToFormat(QImage.Format.Format_Alpha8)
    opaque, step = bytes(alpha.constBits()).translate(_OPAQUE), alpha.bytesPerLine()
    rows = {y: opaque[y * step : y * step + alpha.width()] for y in range(alpha.height())}
    if not (rows := {y: row for y, row in rows.items() if 1 in row}):
        return None
    left = min(row.index(1) for row in rows.values())
    right = max(row.rindex(1) for row in rows.values())
    body = QRect(left, min(rows), right - left + 1, max(rows) - min(rows) + 1)
    area = body.width() * body.height()
    is_solid = sum(row.count(1) for row in rows.values()) >= _SOLID * area
    return body if is_solid and 2 * area > picture.width() * picture.height() else None


def _on_paper(picture: QImage, body: QRect | None, size: QSize) -> QImage:
    card = blank_image(size)
    whole = QRectF(card.rect())
    picture = picture.copy(body) if body else picture
    fitted = QSizeF(picture.size()).scaled(size, Qt.AspectRatioMode.KeepAspectRatio)
    if max(size.width() / fitted.width(), size.height() / fitted.height()) <= _MOST_STRETCH:
        fitted = whole.size()
    inset = _PAPER_INSET * size.width() if body and fitted == whole.size() else 0
    with QPainter(card) as painter:
        painter.fillRect(whole.adjusted(inset, inset, -inset, -inset), Qt.GlobalColor.white)
        left = round((size.width() - fitted.width()) / 2)
        # At the top, where its index shows in a fanned column.
        painter.drawImage(left, 0, scaled(picture, fitted.toSize()))
    return card
