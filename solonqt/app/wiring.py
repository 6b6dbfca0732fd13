"""Builds the window's parts, gives each what it needs, and connects them."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from solonqt.app.error_log import ErrorLog
from solonqt.session.coach_client import CoachClient
from solonqt.session.coach_controller import CoachController
from solonqt.session.dealer import Dealer
from solonqt.table.layout.look import Look
from solonqt.window.attention import Attention
from solonqt.window.coach.lamp import Lamp
from solonqt.window.coach.menu import CoachMenu
from solonqt.window.coach.panels import Panels
from solonqt.window.coach.reviews import Reviews
from solonqt.window.coach.seen_stock_switch import SeenStockSwitch
from solonqt.window.coach.tutor_switch import TutorSwitch
from solonqt.window.coach.voice import CoachVoice
from solonqt.window.controllers.appearance import Appearance
from solonqt.window.controllers.game_files import GameFiles
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.controllers.side_windows import SideWindows
from solonqt.window.controllers.today import Today
from solonqt.window.endings.ending import Ending, EndingActions
from solonqt.window.main_window import MainWindow
from solonqt.window.menus.commands import on, switch_for
from solonqt.window.menus.game_menu import GameMenu
from solonqt.window.menus.language_menu import LanguageMenu
from solonqt.window.menus.mouse_or_keys import MouseOrKeys
from solonqt.window.menus.options_menu import OptionsMenu
from solonqt.window.menus.play_menu import MouseButtons, PlayMenu
from solonqt.window.menus.view_menu import ViewMenu
from solonqt.window.sound.cues import Sounds
from solonqt.window.status.announcer import Announcer
from solonqt.window.status.remarks import Remarks
from solonqt.window.widgets.messages import warn

if TYPE_CHECKING:
    from solonqt.window.endings.dead_end_bar import DeadEndBar
    from solonqt.window.help.teacher import Teacher


class Parts(QObject):
    """All that the first sight of the cards does not need. The window must have been shown."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._table, self._commands = window.table, window.commands
        self._preferences = window.session.profile.preferences
        self.announcer = Announcer(window.status, window.table)
        self.dead_end_bar: DeadEndBar | None = None
        self.coach = CoachClient(self)
        self._dealer = Dealer(self._preferences, self.coach)
        self._wire_game()
        self._wire_coach()
        self._wire_today()
        self._wire_endings()
        self._wire_side_windows()
        self._wire_menus()
        self._wire_window()

    def make_dead_end_bar(self) -> None:
        from solonqt.window.endings.dead_end_bar import DeadEndBar

        announce = self.announcer.announce
        self.dead_end_bar = DeadEndBar(self._session, self._table, announce, self._ending_actions)

    @cached_property
    def teacher(self) -> "Teacher":
        from solonqt.window.help.teacher import Teacher

        commands, view = self._commands, self._table.view
        actions = commands.undo, commands.go_back, commands.deal
        return Teacher(self._session, view, self.announcer, *actions)

    def _look(self) -> Look:
        return self._table.view.look

    def _wire_game(self) -> None:
        session, commands, window = self._session, self._commands, self._window
        announce = self.announcer.announce
        self.flow = GameFlow(session, self._dealer, self._look, announce, window)
        session.redeal_needs_confirming.connect(self._table.cancel)
        session.redeal_needs_confirming.connect(self.flow.confirm_redeal)
        self.mouse_or_keys = MouseOrKeys(self._table, self.flow, commands)
        GameMenu(session, self.flow, commands)
        PlayMenu(session, self._table, commands, announce)
        on(commands.end_game, self._end_game)
        Remarks(session, self.announcer, commands.finish, commands.go_back)
        self._table.pressed.connect(lambda: self.announcer.clear())
        self.records = GameFiles(session, self.flow, announce, window)
        on(commands.open_record, self.records.choose_file)
        on(commands.save_record, self.records.save)
        on(commands.copy_record, self.records.copy)
        on(commands.paste_record, self.records.paste)
        window.dropped.connect(self.records.open_data)

    def _wire_coach(self) -> None:
        commands = self._commands
        coaching = self.coaching = CoachController(self._session, self.coach, self._dealer)
        self.coach.crashed.connect(ErrorLog(self._session.profile.folder.path, self).write)
        voice = CoachVoice(self._session, coaching, self._table, self.announcer)
        self.reviews = Reviews(self._session, coaching, self.coach, self._look, self._window)
        self.panels = Panels(coaching, self._table, self.announcer, commands, self._window)
        self.panels.review_wanted.connect(self.reviews.open_again)
        self.seen_stock = SeenStockSwitch(
            commands.seen_stock, self._table, self.announcer, self._window
        )
        coaching.puzzles.changed.connect(lambda: self.seen_stock.lend(True))
        coaching.puzzles.ended.connect(lambda: self.seen_stock.lend(False))
        self._tutor = TutorSwitch(commands.tutor, coaching, self._table, self.announcer)
        CoachMenu(commands, self._session)
        voice.help_requested.connect(lambda topic: self._side_windows.show_help(topic))
        Lamp(coaching, self._window.status.lamp)
        after_a_try = self.panels.after_a_try
        on(commands.hint, after_a_try(coaching.hint))
        on(commands.can_i_win, after_a_try(coaching.judge))
        on(commands.rewind, after_a_try(coaching.rewind))
        on(commands.review, after_a_try(self.reviews.open_latest))
        on(commands.show_me, after_a_try(voice.offer_show))
        on(commands.training, coaching.puzzles.train)
        commands.lamp.setChecked(coaching.lamp_is_on)
        commands.lamp.toggled.connect(coaching.switch_lamp)
        self._table.pressed.connect(coaching.show.stop)

    def _wire_today(self) -> None:
        commands = self._commands
        self.today = Today(self._session, self.coaching, self._look, self._table, self._window)
        on(commands.today, self.today.show_page)
        on(commands.mystery, self.today.show_mystery)
        self.panels.next_challenge_wanted.connect(self.today.play_next)
        on(commands.awards, self.today.show_awards)

    def _wire_endings(self) -> None:
        commands, flow = self._commands, self.flow
        self._ending_actions = EndingActions(
            flow.deal,
            self.today.play,
            commands.go_back,
            commands.review,
            commands.undo,
            commands.rewind,
        )
        self.ending = Ending(self._session, self._table, self.announcer, self._ending_actions)
        self.coaching.dead_ends.changed.connect(
            self._show_dead_end, Qt.ConnectionType.QueuedConnection
        )

    def _wire_side_windows(self) -> None:
        session, commands = self._session, self._commands
        side = self._side_windows = SideWindows(session, self.flow, self._window)
        side.review_requested.connect(self.reviews.open)
        self.reviews.help_requested.connect(side.show_help)
        self._tutor.help_requested.connect(side.show_help)
        self.panels.help_wanted.connect(side.show_help)
        side.lesson_chosen.connect(lambda game: self.teacher.start(game))
        self.records.cards_offered.connect(side.show_hall_of_fame)
        on(commands.statistics, side.show_statistics)
        on(commands.report_card, side.show_report_card)
        on(commands.hall_of_fame, lambda: side.show_hall_of_fame([]))
        on(commands.help_game, lambda: side.show_help(session.rules.name))
        on(commands.help_contents, lambda: side.show_help("index"))
        on(commands.help_keys, lambda: side.show_help("keyboard"))
        on(commands.about, side.show_about)

    def _wire_menus(self) -> None:
        session, commands, window = self._session, self._commands, self._window
        preferences = self._preferences
        OptionsMenu(session, self.flow, commands, window)
        LanguageMenu(preferences, commands.language_menu).chosen.connect(window.language_chosen)
        self._sounds = Sounds(session, self)
        self.appearance = Appearance(self._table, self.announcer, self._sounds)
        ViewMenu(preferences, commands, self.appearance, window)
        switch_for(commands.sound, preferences, "sound", lambda _: self._sounds.play_sample())
        switch_for(commands.show_toolbar, preferences, "toolbar", window.toolbar.setVisible)
        switch_for(commands.show_prompts, preferences, "prompts", window.status.show_prompts)
        switch_for(commands.show_numbers, preferences, "column_numbers", self._table.view.show_keys)
        self._table.zoomed.connect(commands.zoom)
        commands.adapt_shortcuts(sys.platform)
        on(commands.leave, window.close)

    def _wire_window(self) -> None:
        window, session = self._window, self._session
        MouseButtons(window, self._commands)
        attention = Attention(window)
        attention.blocked.connect(self._set_blocked)
        attention.out_of_sight.connect(lambda hidden: session.hold_clock("out of sight", hidden))
        attention.look()
        self._table.escaped.connect(self._escape)
        window.closing.connect(self._close)
        folder = session.profile.folder
        folder.noticed.connect(self._show_notices, Qt.ConnectionType.QueuedConnection)
        folder.noticed.emit()

    def _show_dead_end(self) -> None:
        found = self.coaching.dead_ends.found
        if found and self.dead_end_bar is None:
            self.make_dead_end_bar()
        if self.dead_end_bar and found:
            self.dead_end_bar.offer(found)
        elif self.dead_end_bar:
            self.dead_end_bar.withdraw()

    def _show_notices(self) -> None:
        if notices := self._session.profile.folder.take_notices():
            warn(self._window.window_in_front(), "\n\n".join(notices))

    def _set_blocked(self, blocked: bool) -> None:
        self._session.hold_clock("dialog", blocked)
        if blocked:
            self.ending.stop()
            self.coaching.show.stop()

    def _escape(self) -> None:
        if self.coaching.cancel():
            return
        if self._window.isFullScreen():
            self._commands.full_screen.trigger()
        else:
            self._end_game(always_ask=True)  # One Escape too many must not cost a game.

    def _end_game(self, *, always_ask: bool = False) -> None:
        if self.coaching.puzzles.is_on:
            self.coaching.puzzles.leave()
        else:
            self.flow.end_game(always_ask=always_ask)

    def _close(self) -> None:
        self._tutor.close()
        self.ending.stop()
        self.coaching.puzzles.leave()
        self.coaching.close()
        self._side_windows.close()
        self.appearance.stop_checking()
        self._sounds.close()
