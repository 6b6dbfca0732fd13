"""The review's small parts: the key to the graph, the count of marks, the notes and the icons."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QCoreApplication, QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap, QPolygonF
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from solonqt.coach.fair.judging import Mark
from solonqt.coach.teaching.game_review import GameReview
from solonqt.engine.toolkit.solution import Verdict
from solonqt.text.figures import number_text
from solonqt.window.coach.badges import Badge, Sign, badge_picture
from solonqt.window.coach.colours import (
    BAD,
    GOOD,
    HINDSIGHT,
    LUCK,
    OF_MARK,
    OF_VERDICT,
    as_text,
    faint,
)
from solonqt.window.coach.commentary import Remark, Voice, hindsight_title, praise_title
from solonqt.window.coach.wording import titled

translate = QCoreApplication.translate
_Shapes = list[list[tuple[float, float]]]  # Within a square of side 1.
_BAR = [(0.7, 0.2), (0.82, 0.2), (0.82, 0.8), (0.7, 0.8)]
STEP: _Shapes = [[(0.42, 0.16), (0.76, 0.5), (0.42, 0.84), (0.3, 0.72), (0.52, 0.5), (0.3, 0.28)]]
TO_THE_END: _Shapes = [[(x - 0.14, y) for x, y in STEP[0]], _BAR]


def arrow_icon(shapes: _Shapes, widget: QWidget, *, backwards: bool = False) -> QIcon:
    """In the colour of the text. The style's own are black, even on a dark button."""
    picture = QPixmap(96, 96)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(96, 96)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(widget.palette().buttonText())
        for shape in shapes:
            painter.drawPolygon(
                QPolygonF([QPointF(1 - x if backwards else x, y) for x, y in shape])
            )
    return QIcon(picture)


def curve_key() -> str:
    choices = _entry(
        "\N{BLACK RECTANGLE}", OF_MARK[Mark.MISTAKE], translate("Review", "Your choices")
    )
    #: The luck of the cards that turned up.
    luck = _entry("\N{BLACK RECTANGLE}", LUCK, translate("Review", "Luck"))
    return f"<qt>{choices}\N{EN SPACE} {luck}"


def track_key(review: GameReview) -> str:
    names = {
        #: These three say whether the game could be won from a position.
        Verdict.WINNABLE: translate("Review", "Winnable"),
        Verdict.UNWINNABLE: translate("Review", "Lost"),
        Verdict.UNKNOWN: translate("Review", "Undecided"),
    }
    entries = (_entry("\N{BLACK SQUARE}", OF_VERDICT[each], name) for each, name in names.items())
    title = escape(hindsight_title(review))
    return "<qt>" + titled(title, "\N{EN SPACE} ".join(entries))


class MarkCounts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(1)
        badges: list[Badge] = [*Mark, Sign.WELL_FOUND]
        self.labels = {badge: QLabel(textFormat=Qt.TextFormat.PlainText) for badge in badges}
        for order, (badge, label) in enumerate(self.labels.items()):
            row, column = divmod(2 * order, 4)
            grid.addWidget(QLabel(pixmap=badge_picture(badge, self)), row, column)
            grid.addWidget(label, row, column + 1)
            grid.setColumnStretch(column + 1, 1)

    def count(self, review: GameReview) -> None:
        marks = [move.mark for move in review.moves]
        for mark, text in {
            #: The three marks of a review, from the least costly to the most, as in chess.
            Mark.INACCURACY: translate("Review", "Inaccuracies: {count}"),
            Mark.MISTAKE: translate("Review", "Mistakes: {count}"),
            Mark.BLUNDER: translate("Review", "Blunders: {count}"),
        }.items():
            self.labels[mark].setText(text.format(count=number_text(marks.count(mark))))
        praised = number_text(len(review.praised))
        self.labels[Sign.WELL_FOUND].setText(titled(praise_title(), praised))


def notes_html(title: str, remarks: Iterable[Remark], mark: Mark | None, palette: QPalette) -> str:
    colours = {
        Voice.MARK: OF_MARK[mark] if mark else BAD,
        Voice.PRAISE: GOOD,
        Voice.BETTER: GOOD,
        Voice.LUCK: LUCK,
        Voice.HINDSIGHT: HINDSIGHT,
    }
    paragraphs = [f"<b>{escape(title)}</b>"]
    for voice, heading, text, topic in remarks:
        if heading:
            colour = as_text(colours.get(voice, palette.text().color()), palette).name()
            lead = f'<b style="color: {colour}">{escape(heading)}</b>'
            paragraphs.append(titled(lead, help_link(topic, text) if topic else escape(text)))
        else:
            colour = faint(palette, 0.72).name()
            paragraphs.append(f'<span style="color: {colour}">{escape(text)}</span>')
    return "".join(f'<p style="margin: 0 0 4px 0">{each}</p>' for each in paragraphs)


def help_link(topic: str, text: str) -> str:
    return f'<a href="{topic}">{escape(text)}</a>'


def _entry(sign: str, colour: QColor, text: str) -> str:
    name = escape(text).replace(" ", "\N{NO-BREAK SPACE}")
    return f'<span style="color: {colour.name()}">{sign}</span>\N{NO-BREAK SPACE}{name}'
