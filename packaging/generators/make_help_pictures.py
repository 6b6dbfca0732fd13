"""Draws the manual's labelled pictures, and the README's, from the real table and window.

Run `python packaging/generators/make_help_pictures.py` after a change to the cards or the layout.
"""

import io
import os
import sys
import tempfile
from collections import deque
from itertools import islice
from pathlib import Path
from typing import NamedTuple

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_SCALE_FACTOR"] = "2"
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from PIL import Image
from PySide6.QtCore import QBuffer, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from solonqt.app.game_window import GameWindow
from solonqt.coach.simple_player import play_out
from solonqt.core.moves import Move, Step
from solonqt.core.places import Kind, Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.registry import solve
from solonqt.games import GAMES
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.markings import table_font
from solonqt.table.scene.view import TableView
from solonqt.window.help.manual import HELP
from solonqt.window.widgets.language import ENGLISH, languages, use_language
from solonqt.window.widgets.style import CLASSIC, apply_style

translate = QApplication.translate
DEAL, README_MOVES = 24, 26
WIDTH, HEIGHT, BAND = 640, 500, 36
GOLD, INK, FRAME = QColor("#ffe25a"), QColor("#1c1c14"), QColor("#083c1e")


class Label(NamedTuple):
    text: str
    around: QRectF
    above: bool  # In the band over the picture, or in the one under it.


def early_position(rules: Rules) -> State:
    """A few moves in, so that the waste and the foundations have cards to show."""
    opening = rules.deal(DEAL)
    steps = deque(islice(play_out(rules, opening, 0), 7), maxlen=1)
    return steps[0].state if steps else opening


def foundation_label(rules: Rules) -> str:
    if rules.places[rules.foundations[0]].suit:
        #: The labels of piles in the manual's pictures.
        return translate("Help pictures", "Foundations")
    return (
        translate("Help pictures", "Finished suits")
        if len(rules.foundations) > 1
        else translate("Help pictures", "Discard pile")
    )


def pile_labels(plan: TableLayout) -> list[Label]:
    """One label for each kind of pile, so that a new game needs nothing here."""
    rules, labels = plan.rules, []
    spread = rules.places[rules.columns[0]].spread
    names = {
        Kind.STOCK: translate("Help pictures", "Stock"),
        Kind.WASTE: translate("Help pictures", "Waste"),
        Kind.RESERVE: translate("Help pictures", "Reserve"),
        Kind.CELL: translate("Help pictures", "Cells"),
        Kind.FOUNDATION: foundation_label(rules),
        Kind.COLUMN: {
            Spread.SIDEWAYS: translate("Help pictures", "Fans"),
            Spread.DOWN: translate("Help pictures", "Columns"),
        }.get(spread, ""),
    }
    for kind, name in names.items():
        piles = rules.piles_of(kind)
        if not piles or not name:
            continue
        around = QRectF()
        for pile in piles:
            around |= (
                plan.areas[pile] if spread is Spread.FLAT else plan.whole(pile) | plan.slots[pile]
            )
        text = plan.text_size
        if kind is Kind.COLUMN and spread is Spread.SIDEWAYS:
            around.adjust(-1.5 * text, 0, 0, 0)
        elif kind is Kind.COLUMN:
            around.adjust(0, -1.3 * text, text / 2, 0)
        elif kind is Kind.RESERVE:
            around.adjust(0, -1.3 * text, 0, 2.2 * text)
        elif kind is Kind.STOCK and rules.redeals and not plan.corners[piles[0]]:
            name = translate("Help pictures", "Redeal")
        above = rules.places[piles[0]].y == 0 and kind is not Kind.COLUMN
        labels.append(Label(name, around.adjusted(-3, -3, 3, 3), above))
    if not plan.scorecard.isEmpty():
        labels.append(
            Label(
                translate("Help pictures", "Scorecard"),
                plan.scorecard.adjusted(-3, -3, 3, 3),
                False,
            )
        )
    return labels


def labelled(shot: QPixmap, labels: list[Label]) -> QPixmap:
    size, ratio = shot.deviceIndependentSize(), shot.devicePixelRatio()
    picture = QPixmap(shot.width(), shot.height() + round(2 * BAND * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(FRAME)
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(table_font(14, bold=True))
    painter.translate(0, BAND)
    painter.drawPixmap(0, 0, shot)
    for label in labels:
        others = [other.around for other in labels if other is not label]
        draw_label(painter, label, QRectF(QPointF(), size), others)
    painter.end()
    return picture


def draw_label(painter: QPainter, label: Label, shot: QRectF, others: list[QRectF]) -> None:
    around = label.around
    tag = QRectF(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(label.text) + 20, 24)
    y = shot.top() - BAND / 2 if label.above else shot.bottom() + BAND / 2
    start = QPointF(around.center().x(), around.top() if label.above else around.bottom())
    way = QRectF(start, QPointF(start.x() + 1, y)).normalized()
    if any(way.intersects(other) for other in others):
        # The band is out of reach, so the tag stays close.
        y = start.y() + (-tag.height() if label.above else tag.height())
    half = tag.width() / 2 + 4
    tag.moveCenter(QPointF(max(half, min(shot.right() - half, start.x())), y))
    painter.setPen(QPen(GOLD, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(around, 6, 6)
    painter.drawLine(start, QPointF(start.x(), y))
    painter.setBrush(GOLD)
    painter.drawRoundedRect(tag, 12, 12)
    painter.setPen(INK)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, label.text)


def shown_table(rules: Rules, state: State) -> TableView:
    view = TableView(rules, state, Look(speed="off"))
    if rules.scorecard_holes:
        view.holes = [6, -2, 11, rules.scoring.opening(rules, state)]
    is_grid = rules.places[rules.columns[0]].spread is Spread.FLAT
    view.resize(WIDTH, HEIGHT * 5 // 6 if is_grid else HEIGHT)
    view.show()
    QApplication.processEvents()
    return view


def down_to(view: TableView, bottom: float) -> QPixmap:
    """Without the bare cloth under the cards."""
    return view.grab(QRect(0, 0, WIDTH, min(view.height(), round(bottom) + 12)))


def table_picture(rules: Rules) -> QPixmap:
    view = shown_table(rules, early_position(rules))
    labels = pile_labels(view.plan)
    edges = [label.around for label in labels] + [view.plan.whole(pile) for pile in view.plan.slots]
    return labelled(down_to(view, max(edge.bottom() for edge in edges) + 10), labels)


def first_move_picture() -> QPixmap:
    """The start of the game that "Getting started" walks through."""
    rules = GAMES["klondike"]()
    state = rules.deal(DEAL)
    view = shown_table(rules, state)
    step = rules.play(state, Move("3", "F"))
    assert isinstance(step, Step)
    view.mark_move(step)
    return down_to(view, view.plan.rect_of(Spot(rules.columns[-1], 1)).bottom())


def screen_picture() -> QPixmap:
    """The whole window, just after a typed move was refused."""
    session = Session(Profile())
    session.profile.preferences.speed = "off"
    session.deal(GAMES["klondike"](), DEAL)
    for move in ("3-F", "4-2", "S-S"):
        session.play(Move.parse(move))
    apply_style(CLASSIC)
    window = GameWindow(session)
    window.resize(WIDTH + 140, HEIGHT + 40)
    window.show()
    window.parts.coaching.switch_lamp(True)
    while window.parts.coaching.verdict is None:
        QApplication.processEvents()
    window.parts.coaching.close()
    for key in "54":
        window.table.typed.type(key)
    QTest.qWait(100)

    def around(*widgets: QWidget) -> QRectF:
        first, last = (
            each.rect().translated(each.mapTo(window, QPoint()))
            for each in (widgets[0], widgets[-1])
        )
        return QRectF(first | last).adjusted(0, 0, -1, 0)

    menus, status = window.menuBar(), window.status
    last_menu = menus.actionGeometry(menus.actions()[-1])
    labels = [
        Label("Menus", QRectF(2, 1, last_menu.right(), menus.height() - 2), True),
        Label("Toolbar", around(*window.toolbar.buttons.values()), True),
        Label("Typed move", around(status.prompt), True),
        Label("Keys that work now", around(status.keys), True),
        Label("Message", around(status.message), False),
        Label("Lamp", around(status.lamp), False),
        Label("This game", around(status.score, status.moves), False),
        Label("Results", around(status.results), False),
    ]
    return labelled(window.grab(), labels)


def readme_picture() -> QPixmap:
    """A game under way, with a hint and the Coach pane."""
    session = Session(Profile())
    session.profile.preferences.speed = "off"
    rules = GAMES["klondike"]()
    session.deal(rules, DEAL)
    for move in solve(rules, session.state, 10).moves[:README_MOVES]:
        session.play(move)
    window = GameWindow(session)
    window.resize(1180, 700)
    window.show()
    window.parts.coaching.switch_lamp(False)
    window.commands.coach_pane.trigger()
    window.commands.fair_hints.trigger()
    QTest.qWait(4000)
    window.commands.hint.trigger()
    QTest.qWait(4000)
    window.parts.coaching.close()
    return window.grab().scaledToWidth(1180, Qt.TransformationMode.SmoothTransformation)


def save(picture: QPixmap, name: str, folder: Path = HELP / ENGLISH / "pictures") -> None:
    """With a palette, which makes the file a third of the size."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    picture.save(buffer, "PNG")
    image = Image.open(io.BytesIO(buffer.data().data())).convert("RGB")
    path = folder / f"{name}.png"
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


def main() -> None:
    application = QApplication([])
    for language in languages():
        use_language(language)
        folder = HELP / language / "pictures"
        folder.mkdir(parents=True, exist_ok=True)
        for name, game in GAMES.items():
            save(table_picture(game()), name, folder)
        save(first_move_picture(), "first-move", folder)
    use_language(ENGLISH)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLONQT_HOME"] = home
        save(screen_picture(), "screen")
        os.environ["SOLONQT_HOME"] = f"{home}/readme"
        save(readme_picture(), "screenshot", Path(__file__).resolve().parents[2] / "docs")
    application.shutdown()


if __name__ == "__main__":
    main()
