"""Lays the Report Card out, alike for the screen, the printer and a PDF."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from solonqt.core.phrase import plural
from solonqt.games import GAMES
from solonqt.play.challenge_names import Envelope
from solonqt.results.fame.report_card import ReportCard, Standing
from solonqt.results.medal_words import MEDAL_OF_MONTH
from solonqt.results.secret_words import mystery_word, secret_word
from solonqt.results.wins import Win
from solonqt.storage.slices import Work
from solonqt.text.figures import NO_FIGURE, duration, number_text
from solonqt.text.translation import DEAL_TITLE, translated
from solonqt.window.dialogs.fame.stationery import (
    CENTRE,
    GREEN,
    GREY,
    LEFT,
    PAGE,
    RED,
    RIGHT,
    Sheet,
    Type,
)
from solonqt.window.widgets.badges import award_badge, medal_badge
from solonqt.window.widgets.game_columns import day_text, month_text

translate = QCoreApplication.translate
_HEADING, _BODY, _SMALL = Type(16, GREEN, bold=True, spacing=108), Type(18), Type(14, GREY)
_BANNER = _HEADING._replace(spacing=140)
_FRONT_COLUMNS, _FRONT_ROWS, _ROWS_ABOVE_DAILY, _FRONT_MYSTERIES = 3, 5, 3, 6
_FRONT_GAMES, _TROPHIES = 9, 5
_LIST_COLUMNS, _LIST_ROWS = 5, 11
_WORD_HEIGHT = 52


class _Word(NamedTuple):
    text: str
    source: str
    of_mystery: bool = False


class Certificate:
    def __init__(self, card: ReportCard) -> None:
        self._card = card
        # The front has the latest words. If it cannot hold them all, a full list may follow.
        words = card.words()
        self.all_words: list[Envelope | Win] = [*card.mysteries, *words]
        front: list[Envelope | Win] = [*card.mysteries[:_FRONT_MYSTERIES], *words]
        rows = _ROWS_ABOVE_DAILY if card.daily.days else _FRONT_ROWS
        self._front = front[: _FRONT_COLUMNS * rows]
        self._has_more_words = len(self._front) < len(self.all_words)
        word_pages = ceil(len(self.all_words) / (_LIST_COLUMNS * _LIST_ROWS))
        # Likewise it has the games that were won most often, and a page of them all may follow.
        self._games = sorted(card.standings, key=lambda game: -card.standings[game].wins)
        self._games_won = sum(standing.wins > 0 for standing in card.standings.values())
        self._pages_before_awards = 1 + (self._games_won > _FRONT_GAMES)
        self._pages_before_words = self._pages_before_awards + bool(card.awards)
        self.pages = self._pages_before_words + self._has_more_words * word_pages

    def summary(self) -> str:
        wins = len(self._card.wins)
        if not wins:
            #: Follows "This is to certify that" and the player's name.
            return translate("Certificate", "has the first win still to come")
        #: Follows "This is to certify that" and the player's name.
        return translated(plural("Certificate", "has won %n game(s) of solitaire", "", wins))

    def description(self) -> str:
        """For a screen reader."""
        lines = [f"{self._card.name} {self.summary()}"]
        if self._card.daily.days:
            lines.append(f"{translate('Certificate', 'DAILY CHALLENGES')}: {self._daily_figures()}")
        trophy = translate("Certificate", "A trophy for every day of {month}")
        for month, medal in self._card.daily.medals:
            is_full = month in self._card.daily.full_months
            prize = trophy if is_full else translated(MEDAL_OF_MONTH[medal])
            lines.append(prize.format(month=month_text(*month)))
        if awards := ", ".join(translated(award.title) for award in self._card.awards):
            lines.append(f"{translate('Certificate', 'AWARDS')}: {awards}")
        return ". ".join(lines)

    def paint(self, painter: QPainter, area: QRectF, page: int = 0) -> None:
        """As large as fits, in the middle of `area`."""
        scale = min(area.width() / PAGE.width(), area.height() / PAGE.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-PAGE.width() / 2, -PAGE.height() / 2)
        sheet = Sheet(painter)
        sheet.border()
        if page >= self._pages_before_words:
            self._write_list(sheet, page)
        elif page == self._pages_before_awards:
            self._write_awards(sheet, page)
        elif page:
            self._write_all_standings(sheet, page)
        else:
            self._write_title(sheet)
            self._write_badges(sheet)
            self._write_best_standings(sheet, 100, 440)
            self._write_latest_words(sheet, 590, 498)
            if self._card.daily.days:
                self._write_daily(sheet, 590, 498)
            today = day_text(self._card.today.isoformat())
            text = translate("Certificate", "Issued by SolonQt on {date}").format(date=today)
            sheet.centre(text, Type(16, GREY, italic=True), 772)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, pages: Iterable[int]) -> Work[bool]:
        painter = QPainter()
        if not painter.begin(device):
            return False
        try:
            for order, page in enumerate(pages):
                if order:
                    yield
                    device.newPage()
                self.paint(painter, QRectF(painter.viewport()), page)
        finally:
            ended = painter.end()
        return ended

    def pdf(self, pages: Iterable[int]) -> Work[bytes]:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setCreator("SolonQt")
        writer.setTitle(translate("Certificate", "Report Card"))
        paper = QPageSize(QPageSize.PageSizeId.A4)
        writer.setPageLayout(QPageLayout(paper, QPageLayout.Orientation.Landscape, QMarginsF()))
        yield from self.print_on(writer, pages)
        return bytes(buffer.data().data())

    def _write_title(self, sheet: Sheet) -> None:
        wins = len(self._card.wins)
        sheet.fan(["AS", "JD", "QC", "KH"], QPointF(212, 272))
        #: On a seal, under the number of games won.
        caption = translated(plural("Certificate", "win(s)", "", wins)).upper()
        sheet.seal(QPointF(976, 168), number_text(wins), caption)
        sheet.centre(translate("Certificate", "SOLONQT SOLITAIRE"), _BANNER, 104, 520)
        sheet.centre(translate("Certificate", "Report Card"), Type(76, GREEN, bold=True), 166, 520)
        sheet.flourish(224, 420)
        #: The player's name follows on its own line, and then "has won 3 games of solitaire".
        sheet.centre(translate("Certificate", "This is to certify that"), Type(21, GREY), 252, 520)
        sheet.centre(self._card.name, Type(54, RED, italic=True), 301, 700)
        sheet.rule(344, 338, 500)  # With no name, one can be written in by hand.
        sheet.centre(self.summary(), Type(22), 364)

    def _write_badges(self, sheet: Sheet) -> None:
        awards = self._card.awards
        for order, award in enumerate(awards):
            x = PAGE.width() / 2 + 33 * (order - (len(awards) - 1) / 2)
            sheet.badge(award_badge(award), QPointF(x, 405), 15.5)

    def _write_awards(self, sheet: Sheet, page: int) -> None:
        self._write_page_frame(sheet, translate("Certificate", "AWARDS"), page)
        for order, award in enumerate(self._card.awards):
            row, column = divmod(order, 3)
            x, y = 110 + 328 * column, 198 + 58 * row
            sheet.badge(award_badge(award), QPointF(x + 24, y), 24)
            sheet.write(
                translated(award.title), Type(19, GREEN, bold=True), x + 56, y - 10, 260, LEFT
            )
            sheet.write(translated(award.task), _SMALL._replace(size=13), x + 56, y + 11, 260, LEFT)

    def _write_best_standings(self, sheet: Sheet, left: float, width: float) -> None:
        self._write_heading(sheet, translate("Certificate", "WINS"), left, width)
        rows = self._standings(self._games[:_FRONT_GAMES])
        if self._games_won > _FRONT_GAMES:
            rest = [each for _, each in self._standings(self._games[_FRONT_GAMES - 1 :])]
            count = self._games_won - _FRONT_GAMES + 1
            #: The last row of a table of games, with the wins of those that do not fit.
            name = translated(plural("Certificate", "%n other game(s)", "", count))
            rows[-1] = name, Standing(sum(s.wins for s in rest), sum(s.unaided for s in rest))
        self._write_standings(sheet, rows, QRectF(left, 494, width, 252))

    def _write_all_standings(self, sheet: Sheet, page: int) -> None:
        self._write_page_frame(sheet, translate("Certificate", "WINS"), page)
        rows = self._standings(self._games)
        half = ceil(len(rows) / 2)
        for left, part in ((110, rows[:half]), (638, rows[half:])):
            self._write_standings(sheet, part, QRectF(left, 204, 440, 540 * len(part) / half))

    def _standings(self, games: list[str]) -> list[tuple[str, Standing]]:
        return [(translated(GAMES[game].title), self._card.standings[game]) for game in games]

    def _write_standings(
        self, sheet: Sheet, rows: list[tuple[str, Standing]], area: QRectF
    ) -> None:
        left, width, spacing = area.left(), area.width(), area.height() / len(rows)
        titles = [
            #: Narrow columns of numbers. "No help" counts the wins without help.
            translate("Certificate", "Won"),
            translate("Certificate", "No help"),
            translate("Certificate", "Best time"),
            translate("Certificate", "Fewest moves"),
        ]
        cells = [(left + 158, 42), (left + 206, 60), (left + 272, 72), (left + 350, 90)]
        for title, (x, room) in zip(titles, cells, strict=True):
            sheet.write(title, _SMALL, x, area.top() - 14, room, RIGHT)
        for row, (name, standing) in enumerate(rows):
            y = area.top() + spacing * (row + 0.5)
            kind = _BODY if standing.wins else _BODY._replace(colour=GREY)
            time = None if standing.best_time is None else duration(standing.best_time)
            counts = (standing.wins, standing.unaided, standing.fewest_moves)
            won, unaided, moves = (number_text(count) if count else None for count in counts)
            sheet.write(name, kind, left, y, 156, LEFT)
            for value, (x, room) in zip((won, unaided, time, moves), cells, strict=True):
                sheet.write(value or NO_FIGURE, kind, x, y, room, RIGHT)
            sheet.rule(left, y + spacing / 2, width, 0.4)

    def _write_latest_words(self, sheet: Sheet, left: float, width: float) -> None:
        if self._has_more_words:
            latest = plural("Certificate", "Latest of %n secret word(s)", "", len(self.all_words))
            heading = translated(latest).upper()
        else:
            heading = translate("Certificate", "SECRET WORDS")
        self._write_heading(sheet, heading, left, width)
        if not self._front:
            text = translate("Certificate", "Every win reveals a word to be written here.")
            sheet.write(text, Type(19, GREY, italic=True), left, 545, width, CENTRE)
        self._write_words(sheet, self._front, QRectF(left, 474, width, 0), _FRONT_COLUMNS)

    def _write_daily(self, sheet: Sheet, left: float, width: float) -> None:
        self._write_heading(sheet, translate("Certificate", "DAILY CHALLENGES"), left, width, 642)
        sheet.write(self._daily_figures(), Type(16), left, 677, width, CENTRE)
        medals, trophies = self._card.daily.medals, self._card.daily.full_months
        if not medals:
            text = translate("Certificate", "Win ten days of a month for a medal.")
            sheet.write(text, Type(16, GREY, italic=True), left, 718, width, CENTRE)
        labels = [month_text(*month) for month, _ in medals]
        if len(labels) > _TROPHIES:
            #: Medals and trophies that do not fit.
            more = plural("Certificate", "and %n more", "", len(labels) - _TROPHIES + 1)
            labels[_TROPHIES - 1 :] = [translated(more)]
        room = width / _TROPHIES
        for order, label in enumerate(labels):
            x = left + width / 2 + room * (order - (len(labels) - 1) / 2)
            month, medal = medals[order]
            if month in trophies:
                sheet.trophy(QPointF(x, 713))
            else:
                sheet.badge(medal_badge(medal), QPointF(x, 713), 19)
            sheet.write(label, _SMALL._replace(size=12), x - room / 2, 742, room - 4, CENTRE)

    def _daily_figures(self) -> str:
        daily = self._card.daily
        text = translate("Certificate", "Days won: {days}, streak: {streak}, best streak: {best}")
        return text.format(days=len(daily.days), streak=daily.streak, best=daily.best_streak)

    def _write_list(self, sheet: Sheet, page: int) -> None:
        self._write_page_frame(sheet, translate("Certificate", "SECRET WORDS"), page)
        room = _LIST_COLUMNS * _LIST_ROWS
        start = (page - self._pages_before_words) * room
        words = self.all_words[start : start + room]
        self._write_words(sheet, words, QRectF(100, 178, 988, 0), _LIST_COLUMNS)

    def _write_page_frame(self, sheet: Sheet, heading: str, page: int) -> None:
        sheet.centre(heading, _BANNER, 86)
        sheet.centre(self._card.name, Type(30, RED, italic=True), 120)
        sheet.flourish(152, 420)
        text = translate("Certificate", "Page {page} of {pages}")
        sheet.centre(text.format(page=page + 1, pages=self.pages), _SMALL, 770)

    def _write_heading(
        self, sheet: Sheet, text: str, left: float, width: float, y: float = 440
    ) -> None:
        sheet.write(text, _HEADING, left, y, width, CENTRE)
        sheet.rule(left, y + 18, width, 1.5)

    def _write_words(
        self, sheet: Sheet, earned: list[Envelope | Win], area: QRectF, columns: int
    ) -> None:
        width = area.width() / columns
        for order, word in enumerate(map(_word, earned)):
            row, column = divmod(order, columns)
            x, y = area.left() + column * width + 4, area.top() + row * _WORD_HEIGHT
            kind = Type(20, RED if word.of_mystery else GREEN, bold=True)
            sheet.write(word.text, kind, x, y + 11, width - 8, CENTRE)
            sheet.write(word.source, _SMALL._replace(size=13), x, y + 31, width - 8, CENTRE)


def _word(earned: Envelope | Win) -> _Word:
    if isinstance(earned, Win):
        source = translated(DEAL_TITLE).format(
            game=translated(earned.rules.title), deal=earned.deal
        )
        return _Word(secret_word(earned.rules, earned.deal), source)
    source = translate("Certificate", "Mystery of {month}")
    if earned.extra:
        source = translate("Certificate", "Extra Mystery of {month}")
    month = month_text(earned.year, earned.month)
    return _Word(mystery_word(*earned), source.format(month=month), of_mystery=True)
