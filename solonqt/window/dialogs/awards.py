"""Every award: those that are earned, and how far the others have come."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from solonqt.challenges.goal_words import done_text
from solonqt.results.awards import AwardProgress
from solonqt.storage.award_store import AwardStore
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.widgets import badges, plaques
from solonqt.window.widgets.dialog_fitting import suit_font_and_screen
from solonqt.window.widgets.forms import heading_font, load_form
from solonqt.window.widgets.plaques import LEFT, TOP, write
from solonqt.window.widgets.sliced_work import SlicedWork
from solonqt.window.widgets.swiping import scroll_by_swiping

_Index = QModelIndex | QPersistentModelIndex
_LEAST_WIDTH = 16  # Of an award, in heights of the text.


class _Plaques(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view
        self.progress: list[AwardProgress] = []

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        line, width = self._view.fontMetrics().height(), self._view.viewport().width() - 1
        return QSize(width // max(1, width // (_LEAST_WIDTH * line)), 4 * line + 24)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, each = self._view, self.progress[index.row()]
        palette, line, award = view.palette(), view.fontMetrics().height(), each.award
        area, quiet = QRectF(option.rect).adjusted(4, 4, -4, -4), plaques.quiet_ink(palette)
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        edge = QPen(palette.link().color(), 2) if has_focus else None
        plaques.paint_plaque(painter, area, palette, edge)
        radius, badge = 1.7 * line, badges.award_badge(award)
        centre = QPointF(area.left() + 9 + radius, area.center().y())
        badge.paint(painter, centre, radius, each.is_earned)
        left = centre.x() + radius + 10
        title = QRectF(left, area.top() + 7, area.right() - left - 8, line)
        task, foot = title.adjusted(0, line, 0, 2 * line), title.translated(0, 3 * line + 2)
        ink = palette.text().color()
        write(painter, title, translated(award.title), heading_font(view, 1), ink, LEFT)
        write(painter, task, translated(award.task), view.font(), quiet, TOP)
        if each.is_earned:
            plaques.paint_tick(painter, QPointF(left + 7, foot.center().y()), 7)
            write(painter, foot.adjusted(19, 0, 0, 0), self.state(each), view.font(), ink, LEFT)
        elif award.needed > 1:
            words = view.fontMetrics().horizontalAdvance(self.state(each)) + 2
            meter = QRectF(left, foot.center().y() - 3, foot.width() - words - 8, 6)
            plaques.paint_meter(painter, meter, each.done / award.needed, QColor(badge.enamel))
            foot.setLeft(foot.right() - words)
            write(painter, foot, self.state(each), view.font(), quiet, LEFT)
        painter.restore()

    def state(self, each: AwardProgress) -> str:
        #: Of an award.
        return self.tr("Earned") if each.is_earned else done_text(each.done, each.award.needed)


class AwardsDialog(QDialog):
    header: QWidget
    badge_place: QHBoxLayout
    heading: QLabel
    tally: QLabel
    awards: QListWidget
    dismiss: QPushButton

    def __init__(self, profile: Profile, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("awards", self)
        self._store = AwardStore(profile)
        plaques.dress_band(self.header)
        self.heading.setFont(heading_font(self, 1.6))
        plaques.set_ink(self.heading, QColor("white"))
        self.badge_place.addWidget(plaques.BadgeView(badges.TROPHY, 42))
        self._plaques = _Plaques(self.awards)
        self.awards.setItemDelegate(self._plaques)
        self.awards.viewport().setAutoFillBackground(False)
        scroll_by_swiping(self.awards)
        self.dismiss.clicked.connect(self.reject)
        self.awards.setFocus()
        suit_font_and_screen(self)
        self.reading = SlicedWork(self)
        self.reading.start(self._store.progress(), self._show)

    def _show(self, progress: list[AwardProgress]) -> None:
        """Those that are earned come first, and then the nearest."""
        self._store.mark_shown(progress)
        self._plaques.progress = sorted(progress, key=lambda each: -each.done / each.award.needed)
        for each in self._plaques.progress:
            title, task = translated(each.award.title), translated(each.award.task)
            item = QListWidgetItem(f"{title}: {task} {self._plaques.state(each)}", self.awards)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        self.awards.setCurrentRow(0)
        text = self.tr("You have earned {earned} of {count}. Past games count too.")
        earned = sum(each.is_earned for each in progress)
        self.tally.setText(text.format(earned=earned, count=len(progress)))
