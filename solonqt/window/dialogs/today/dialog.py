"""The Today page: a day's deals, goals and puzzle, the mysteries, the streak and the month."""

from calendar import monthrange
from datetime import date
from functools import cache, partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from solonqt.challenges.deal_lists import FIRST_DAY, Grade, daily_rules, mystery
from solonqt.challenges.goal_words import GOAL_TITLES, GRADE_NAMES, task_text
from solonqt.challenges.goals import goal_of_day
from solonqt.coach.grading import grade_in_slices
from solonqt.coach.training.library import puzzle_of_day
from solonqt.core.phrase import plural
from solonqt.play.challenge_names import Envelope
from solonqt.results.awards import AwardProgress
from solonqt.results.daily import daily_standing
from solonqt.results.medal_words import month_sentences
from solonqt.session.today import Challenge, challenges_of, done_by_day
from solonqt.storage.award_store import AwardStore
from solonqt.storage.profile import Profile
from solonqt.storage.slices import Work
from solonqt.table.accessibility import announce
from solonqt.table.layout.look import Look
from solonqt.text.translation import translated
from solonqt.window.dialogs.game_picture import game_picture
from solonqt.window.dialogs.mystery import is_sealed, stages_won
from solonqt.window.dialogs.today.medal_track import MedalTrack
from solonqt.window.dialogs.today.tiles import DealTile, TaskTile, Tile
from solonqt.window.dialogs.today.win_calendar import WinCalendar, as_date, as_qt_date
from solonqt.window.widgets import badges, plaques
from solonqt.window.widgets.dialog_fitting import suit_font_and_screen
from solonqt.window.widgets.forms import heading_font, load_form, tab_through
from solonqt.window.widgets.sliced_work import SlicedWork

_PICTURE_WIDTH = 240
_grades: dict[Challenge, Grade] = {}  # Those that have been worked out since the launch.


class TodayDialog(QDialog):
    chosen = Signal(object)  # Challenge
    mystery_chosen = Signal(object)  # Envelope
    awards_wanted = Signal()

    header: QWidget
    heading: QLabel
    tally: QLabel
    streak_place: QHBoxLayout
    streak: QLabel
    best_streak: QLabel
    deals_heading: QLabel
    goals_heading: QLabel
    more_heading: QLabel
    calendar_heading: QLabel
    deals_row: QHBoxLayout
    goals_row: QHBoxLayout
    more_row: QHBoxLayout
    calendar_place: QVBoxLayout
    month: QLabel
    awards: QPushButton
    dismiss: QPushButton

    def __init__(self, profile: Profile, look: Look, today: date, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("today", self)
        self._profile, self._statistics = profile, profile.ledger.statistics
        self._standing = daily_standing(self._statistics.challenges_won, today)
        self._done = done_by_day(self._statistics)
        self._challenges = challenges_of(today)
        self._grading, self._counting = SlicedWork(self), SlicedWork(self)
        self._add_header()
        self._add_tiles(look)
        self._add_calendar(today)
        self.awards.clicked.connect(self.awards_wanted)
        self.dismiss.clicked.connect(self.reject)
        self._show_day()
        self._show_month()
        self._counting.start(AwardStore(profile).progress(), self._show_awards)
        tab_through(self)
        self._first_open_tile().setFocus()
        suit_font_and_screen(self)

    @property
    def day(self) -> date:
        return as_date(self.calendar.selectedDate())

    def _add_header(self) -> None:
        self.heading.setFont(heading_font(self, 1.6))
        self.streak.setFont(heading_font(self, 1.25))
        for label in (self.deals_heading, self.goals_heading, self.more_heading):
            label.setFont(heading_font(self, 1.05))
        self.calendar_heading.setFont(heading_font(self, 1.05))
        plaques.dress_band(self.header)
        plaques.set_ink(self.heading, QColor("white"))
        plaques.set_ink(self.streak, plaques.GOLD)
        streak, best = self._standing.streak, self._standing.best_streak
        flame = plaques.BadgeView(badges.STREAK, 42)
        flame.show_badge(badges.STREAK, lit=streak > 0)
        self.streak_place.addWidget(flame)
        days = translated(plural("TodayDialog", "%n day(s) in a row", "", streak))
        self.streak.setText(days if streak else self.tr("Start a streak"))
        self.best_streak.setVisible(best > 0)
        self.best_streak.setText(self.tr("Your best: {best}").format(best=best))

    def _add_tiles(self, look: Look) -> None:
        self.deals = [
            DealTile(
                translated(rules.title),
                cache(partial(game_picture, type(rules), look, _PICTURE_WIDTH)),
            )
            for rules in daily_rules()
        ]
        self.goals = [TaskTile(badges.goal_badge(g), translated(GOAL_TITLES[g]), 4) for g in Grade]
        self.puzzle = TaskTile(badges.PUZZLE, self.tr("Daily Puzzle"), 2)
        self.mysteries = [
            TaskTile(badges.MYSTERY, self.tr("Monthly Mystery"), 2),
            TaskTile(badges.EXTRA_MYSTERY, self.tr("Extra Mystery"), 2),
        ]
        self._tiles: list[Tile] = [*self.deals, *self.goals, self.puzzle]  # As the challenges are.
        for row, tiles in (
            (self.deals_row, self.deals),
            (self.goals_row, self.goals),
            (self.more_row, [self.puzzle, *self.mysteries]),
        ):
            for each in tiles:
                row.addWidget(each, 1)
        for place, tile in enumerate(self._tiles):
            tile.clicked.connect(lambda _on=False, place=place: self._play(place))
        for tile, extra in zip(self.mysteries, (False, True), strict=True):
            tile.clicked.connect(lambda _on=False, extra=extra: self._open_mystery(extra))

    def _add_calendar(self, today: date) -> None:
        self.calendar = WinCalendar(lambda day: self._done[day] / len(self._challenges))
        self.calendar.setDateRange(as_qt_date(FIRST_DAY), as_qt_date(today))
        self.calendar.setSelectedDate(as_qt_date(today))
        self.calendar_heading.setBuddy(self.calendar)
        self._track = MedalTrack()
        self.calendar_place.addWidget(self.calendar, 1)
        self.calendar_place.addWidget(self._track)
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.selectionChanged.connect(self._tell_day)
        self.calendar.entered.connect(self._tell_day)
        self.calendar.currentPageChanged.connect(self._show_month)
        self.calendar.activated.connect(lambda: self._first_open_tile().click())

    def _first_open_tile(self) -> Tile:
        return min([*self._tiles, *self.mysteries], key=lambda tile: tile.is_done)

    def _show_day(self) -> None:
        day = self.day
        self._challenges = challenges_of(day)
        done = [each.is_done(self._statistics) for each in self._challenges]
        self.heading.setText(self.locale().toString(self.calendar.selectedDate()))
        tally = self.tr("Done: {done} of {count}").format(done=sum(done), count=len(done))
        self.tally.setText(tally if any(done) else self.tr("Finish any one to win the day."))
        for tile, deal, is_done in zip(self.deals, self._challenges, done, strict=False):
            tile.show_deal(is_done, _grades.get(deal))
        for goal_tile, grade, is_done in zip(
            self.goals, Grade, done[len(self.deals) :], strict=False
        ):
            goal = goal_of_day(day, grade)
            goal_tile.show_task(is_done, translated(goal.rules.title), task_text(goal, "\n"))
        puzzle = puzzle_of_day(day)
        level = translated(GRADE_NAMES[Grade(puzzle.level)])
        self.puzzle.show_task(done[-1], f"{translated(puzzle.rules.title)} \N{MIDDLE DOT} {level}")
        for envelope_tile, extra in zip(self.mysteries, (False, True), strict=True):
            self._show_mystery(envelope_tile, Envelope(day.year, day.month, extra))
        self._grading.start_soon(self._grade_deals(), lambda _: None)

    def _tell_day(self) -> None:
        announce(self, self.heading.text(), afresh=True)
        announce(self, self.tally.text())

    def _show_mystery(self, tile: TaskTile, envelope: Envelope) -> None:
        won, game = stages_won(self._profile, envelope), translated(mystery(*envelope).rules.title)
        #: How many of a mystery's deals are won, such as "Golf: 2 of 5".
        text = self.tr("{game}: {won} of {count}").format(game=game, won=sum(won), count=len(won))
        #: Of a mystery's envelope.
        sealed = self.tr("Still sealed")
        tile.show_task(all(won), sealed if is_sealed(self._profile, envelope) else text)

    def _grade_deals(self) -> Work[None]:
        """Those with the most cards last, since they take longest."""
        deals = zip(self.deals, self._challenges, strict=False)
        for tile, deal in sorted(deals, key=lambda pair: pair[1].rules.packs):
            if deal not in _grades:
                _grades[deal] = yield from grade_in_slices(deal.rules, deal.deal)
                tile.show_deal(tile.is_done, _grades[deal])

    def _show_month(self) -> None:
        shown = self.calendar.yearShown(), self.calendar.monthShown()
        self._track.show_month(self._standing.months[shown], monthrange(*shown)[1])
        self.month.setText(month_sentences(self._standing, shown))
        standing = (self.heading, self.tally, self.streak, self.month)
        self.setAccessibleDescription("\n".join(label.text() for label in standing))

    def _show_awards(self, progress: list[AwardProgress]) -> None:
        earned = sum(each.is_earned for each in progress)
        text = self.tr("&Awards: {earned} of {count}")
        self.awards.setText(text.format(earned=earned, count=len(progress)))

    def _play(self, place: int) -> None:
        if self.isVisible():  # A double click asks twice.
            self.accept()
            self.chosen.emit(self._challenges[place])

    def _open_mystery(self, extra: bool) -> None:
        if self.isVisible():
            self.accept()
            self.mystery_chosen.emit(Envelope(self.day.year, self.day.month, extra))
