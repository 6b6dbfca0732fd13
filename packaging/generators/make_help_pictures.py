"""Draws the manual's picture of the window, and the README's, from the real window.

Run `python packaging/generators/make_help_pictures.py` after a change to the cards or the layout.
"""

import io
import os
import sys
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_SCALE_FACTOR"] = "2"
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from PIL import Image
from PySide6.QtCore import QBuffer, QPoint, QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from solonqt.app.game_window import GameWindow
from solonqt.core.moves import Move
from solonqt.engine.registry import solve
from solonqt.games import GAMES
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.window.help.manual import HELP
from solonqt.window.help.table_diagram import SAMPLE_DEAL, Label, labelled
from solonqt.window.widgets.language import ENGLISH, use_language
from solonqt.window.widgets.style import CLASSIC, apply_style

README_MOVES = 26
SCREEN = (780, 540)


def screen_picture() -> QPixmap:
    """The whole window, just after a typed move was refused."""
    session = Session(Profile())
    session.profile.preferences.speed = "off"
    session.deal(GAMES["klondike"](), SAMPLE_DEAL)
    for move in ("3-F", "4-2", "S-S"):
        session.play(Move.parse(move))
    apply_style(CLASSIC)
    window = GameWindow(session)
    window.resize(*SCREEN)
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
        Label("Prompt", around(status.prompt), True),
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
    session.deal(rules, SAMPLE_DEAL)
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
    use_language(ENGLISH)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLONQT_HOME"] = home
        save(screen_picture(), "screen")
        os.environ["SOLONQT_HOME"] = f"{home}/readme"
        save(readme_picture(), "screenshot", Path(__file__).resolve().parents[2] / "docs")
    application.shutdown()


if __name__ == "__main__":
    main()
