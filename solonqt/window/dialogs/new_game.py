"""Chooses a game, by its picture or by typing its name, and its options."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.results.statistics import Tally
from solonqt.storage.preferences import GameOptions, Preferences
from solonqt.table.input.keys import latin_key
from solonqt.table.layout.look import Look
from solonqt.text.figures import number_text
from solonqt.text.translation import translated, without_mnemonic
from solonqt.window.dialogs.game_list import GameList, Tile
from solonqt.window.dialogs.game_picture import game_picture
from solonqt.window.dialogs.option_controls import Extent, OptionControls
from solonqt.window.widgets import game_facts
from solonqt.window.widgets.forms import heading_font, load_form, tab_through
from solonqt.window.widgets.labels import deal_name
from solonqt.window.widgets.option_fields import deal_grades
from solonqt.window.widgets.screen_fit import room_for
from solonqt.window.widgets.welcome_style import STYLE_SHEET

_MARGINS = 44
_OWN_GAMES = 6  # Recent games fill the first section up to this many.
_LOW_SCREEN, _FULL_HEIGHT = 34, 49  # In lines of text.
_FIRST_HEIGHT, _NARROWEST_SIDE = 36, 15
_BEST_KNOWN = ("spider", "freecell", "pyramid", "tripeaks")


class Offer(NamedTuple):
    """What the dialog shows of one game."""

    options: GameOptions
    tally: Tally
    unfinished: Attempt | None


class NewGameDialog(QDialog):
    deal_chosen = Signal(object)  # GameOptions
    resume_chosen = Signal(object)

    question: QLabel
    list_side: QVBoxLayout
    query: QLineEdit
    picture: QLabel
    about: QWidget
    heading: QLabel
    favourite: QCheckBox
    summary: QLabel
    facts: QLabel
    pages: QStackedWidget
    grade: QComboBox
    unfinished: QLabel
    resume: QPushButton
    deal: QPushButton
    cancel: QPushButton

    def __init__(
        self,
        offers: dict[str, Offer],
        current: str,
        preferences: Preferences,
        look: Look,
        parent: QWidget,
        *,
        is_first: bool = False,
    ) -> None:
        """The first of all asks only for the game and its draw, in the colours of the welcome."""
        super().__init__(parent)
        load_form("new_game", self)
        self._is_first = is_first
        if is_first:
            self.setStyleSheet(STYLE_SHEET)
        self._offers, self._preferences, self._look = offers, preferences, look
        self._on_the_table = self._shown = current
        self._controls: dict[str, OptionControls] = {}
        for game in game_facts.leading_games():  # They have the most options, and set the size.
            self._controls_of(game)
        for switch in deal_grades(offers[current].options).switches:
            self.grade.addItem(without_mnemonic(switch.label), switch.result.grade)
        line = self.fontMetrics().lineSpacing()
        self.pages.setFixedWidth(max(self.pages.sizeHint().width(), _NARROWEST_SIDE * line))
        self.games = GameList(look, room_for(self).width() - self.pages.width() - _MARGINS)
        self.games.setAccessibleName(self.tr("Games"))
        self.games.tiles = {game: self._tile(game) for game in GAMES}
        self._arrange()
        self._connect()
        self._list_games("")
        tab_through(self)
        self.games.setFocus()

    @property
    def controls(self) -> OptionControls:
        return self._controls_of(self._shown)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What is typed in the list goes to the search box, and the box's arrows to the list."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if self._answer(latin_key(event)):
            return True
        if watched is self.games:
            return self._search_with(event)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.games.setFocus()
            return QCoreApplication.sendEvent(self.games, event)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.query.text():
            self.query.clear()
        elif not self._answer(latin_key(event)):
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        """A low screen has no room over the options, so the game's description joins the list."""
        line, room = self.fontMetrics().lineSpacing(), room_for(self)
        self.list_side.addWidget(self.games, 1)
        self.heading.setFont(heading_font(self, 1.4))
        is_low = room.height() < _LOW_SCREEN * line
        if is_low and not self._is_first:
            self.list_side.addWidget(self.about)
        # So that nothing moves from one game to the next.
        self.summary.setMinimumHeight((1 if is_low else 3) * line)
        self.facts.setMinimumHeight((2 if is_low else 3) * line)
        self._is_low = is_low
        height = (_FIRST_HEIGHT if self._is_first else _FULL_HEIGHT) * line
        self.picture.setHidden(room.height() < height)
        for part in (self.favourite, self.facts, self.resume):
            part.setHidden(self._is_first)
        self.question.setFont(heading_font(self, 2))
        self.question.setHidden(not self._is_first)
        self.resize(self.sizeHint().width(), min(room.height(), height))

    def _connect(self) -> None:
        self.games.installEventFilter(self)
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._list_games)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.query.setFocus)
        self.games.currentRowChanged.connect(self._show_game)
        self.games.itemDoubleClicked.connect(self._take_default)
        self.favourite.clicked.connect(self._set_favourite)
        self.grade.currentIndexChanged.connect(self._choose_grade)
        self.deal.clicked.connect(self._deal)
        self.resume.clicked.connect(self._resume)
        self.cancel.clicked.connect(self.reject)

    def _search_with(self, event: QKeyEvent) -> bool:
        """The list keeps the focus, so that a screen reader says each game that is found."""
        text, typed = event.text(), self.query.text()
        if event.key() == Qt.Key.Key_Backspace:
            self.query.setText(typed[:-1])
        elif text and text.isprintable() and (typed + text).strip():
            self.query.setText(typed + text)
        else:
            return False
        return True

    def _answer(self, key: str) -> bool:
        """One digit makes the choice of that value, such as Draw 1, and deals."""
        for name, button in self.controls.buttons.items():
            if key.isdigit() and name.endswith(f"={key}") and self.games.game:
                button.click()
                self._deal()
                return True
        return False

    def _sections(self) -> list[tuple[str, list[str]]]:
        if self._is_first:
            #: A heading over Klondike, Spider, FreeCell and a few more.
            first = self.tr("The Best Known"), [*game_facts.leading_games(), *_BEST_KNOWN]
            return [first, *game_facts.families()]
        kept = [*game_facts.leading_games(), *self._preferences.favourite_games]
        own = list(dict.fromkeys([*kept, *self._preferences.recent_games]))
        #: A heading over Klondike, Canfield, and the player's favourite and recent games.
        heading = self.tr("Your Games")
        return [(heading, own[: max(_OWN_GAMES, len(set(kept)))]), *game_facts.families()]

    def _list_games(self, query: str) -> None:
        sections = self._sections()
        if not query.strip():
            self.games.list_games(sections, self._shown)
            return
        every = dict.fromkeys(game for _, games in sections for game in games)
        found = game_facts.find_games(query, list(every))
        if not found:
            self.games.show_notice(self.tr("No game has that name."))
        elif found != self.games.listed:
            self.games.list_games([("", found)], found[0])

    def _tile(self, game: str) -> Tile:
        offer = self._offers[game]
        lines = [translated(GAMES[game].summary), self._record(game)]
        return Tile(
            self._record(game) if offer.tally.played else "",
            lines + game_facts.win_rate_lines(offer.options.rules),
            game in self._preferences.favourite_games,
        )

    def _record(self, game: str) -> str:
        tally = self._offers[game].tally
        #: Games won, of those played. It has room for about 18 letters.
        record = self.tr("Won {won} of {played}").format(
            won=number_text(tally.won), played=number_text(tally.played)
        )
        return record if tally.played else self.tr("Not played yet")

    def _controls_of(self, game: str) -> OptionControls:
        if game not in self._controls:
            extent = Extent.FIRST if self._is_first else Extent.USUAL
            controls = self._controls[game] = OptionControls(self._offers[game].options, extent)
            controls.changed.connect(self._show_choice)
            self.pages.addWidget(controls)
        return self._controls[game]

    def _show_game(self) -> None:
        self._shown = self.games.game or self._shown
        game, is_new = GAMES[self._shown], self._shown not in self._controls
        self.pages.setCurrentWidget(self.controls)
        if is_new and (focused := self.focusWidget()):
            tab_through(self)
            focused.setFocus()
        if not self.picture.isHidden():
            ratio = self.devicePixelRatioF()
            self.picture.setPixmap(game_picture(game, self._look, self.pages.width(), ratio))
        self.heading.setText(translated(game.title))
        lines = [
            translated(game.summary),
            "" if self._is_low else game_facts.other_names_text(game),
        ]
        self.summary.setText("\n".join(filter(None, lines)))
        self.favourite.setChecked(self.games.tiles[game.name].is_favourite)
        self.grade.setCurrentIndex(max(0, self.grade.findData(self.controls.options.grade)))
        self._show_choice()

    def _set_favourite(self, is_favourite: bool) -> None:
        self._preferences.set_favourite(self._shown, is_favourite)
        self.games.tiles[self._shown] = self._tile(self._shown)
        self.games.viewport().update()

    def _choose_grade(self) -> None:
        self.controls.options = self.controls.options._replace(grade=self.grade.currentData())
        self._show_choice()

    def _show_choice(self) -> None:
        """Enter takes up another game's unfinished deal, unless its options were changed."""
        options, offer = self.controls.options, self._offers[self._shown]
        record = [] if self._is_low else [self._record(self._shown)]  # The tile has it too.
        self.facts.setText("\n".join(game_facts.win_rate_lines(options.rules) + record))
        attempt = offer.unfinished
        waiting = attempt.history if attempt and attempt.worth_keeping else None
        #: {deal} is a title, such as "Klondike #24".
        text = self.tr("{deal} is waiting at move {number}.")
        self.unfinished.setText(
            text.format(deal=deal_name(waiting), number=waiting.move_count) if waiting else ""
        )
        self.deal.setEnabled(bool(self.games.game))
        self.resume.setEnabled(bool(self.games.game and waiting))
        resumes = waiting and options == offer.options and self._shown != self._on_the_table
        (self.resume if resumes else self.deal).setDefault(True)

    def _take_default(self) -> None:
        (self.resume if self.resume.isDefault() else self.deal).click()

    def _deal(self) -> None:
        self.deal_chosen.emit(self._close())

    def _resume(self) -> None:
        self.resume_chosen.emit(self._close())

    def _close(self) -> GameOptions:
        self.accept()
        return self.controls.options
