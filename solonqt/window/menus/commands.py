"""The menus and actions of ui/main_window.ui, and which of them apply right now."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from solonqt.session.session import Session
from solonqt.storage.preferences import Preferences


class Commands:
    game_menu: QMenu
    deal: QAction
    new_game: QAction
    restart: QAction
    go_back: QAction
    aside_menu: QMenu
    select_deal: QAction
    switch_menu: QMenu
    today: QAction
    mystery: QAction
    open_record: QAction
    save_record: QAction
    copy_record: QAction
    paste_record: QAction
    leave: QAction

    undo: QAction
    redo: QAction
    send_up: QAction
    finish: QAction
    peek: QAction
    seen_stock: QAction
    pause: QAction
    end_game: QAction

    coach_menu: QMenu
    hint: QAction
    training: QAction
    fair_hints: QAction
    tutor: QAction
    coach_pane: QAction
    can_i_win: QAction
    rewind: QAction
    review: QAction
    show_me: QAction
    lamp: QAction

    statistics: QAction
    awards: QAction
    report_card: QAction
    hall_of_fame: QAction

    options_menu: QMenu
    reset_vegas: QAction
    one_click: QAction
    self_finish: QAction
    ask_before_giving_up: QAction
    mouse_or_keys: QAction
    options: QAction

    deck: QAction
    larger_cards: QAction
    smaller_cards: QAction
    normal_cards: QAction
    left_handed: QAction
    show_toolbar: QAction
    show_prompts: QAction
    show_numbers: QAction
    speed_menu: QMenu
    speed_off: QAction
    speed_fast: QAction
    speed_normal: QAction
    speed_slow: QAction
    sound: QAction
    language_menu: QMenu
    scheme_menu: QMenu
    scheme_light: QAction
    scheme_dark: QAction
    scheme_system: QAction
    style_menu: QMenu
    style_classic: QAction
    style_platform: QAction
    full_screen: QAction

    help_game: QAction
    help_contents: QAction
    help_keys: QAction
    about: QAction

    def enable_for(self, session: Session) -> None:
        history, in_view = session.history, not session.paused
        in_play = in_view and not history.won
        enabled = {
            self.undo: in_view and session.can_undo,
            self.redo: in_view and history.can_redo,
            self.send_up: in_play and session.can_send_up,
            self.finish: in_play and session.can_finish,
            self.peek: in_play and session.rules.next_stock_card(session.state) is not None,
            self.pause: not history.won,
            self.hint: in_play,
            self.can_i_win: in_play,
            self.rewind: in_play and session.can_undo,
            self.review: in_view,
            self.show_me: in_play,
        }
        for action, applies in enabled.items():
            action.setEnabled(applies)
        self.pause.setChecked(session.paused)

    def zoom(self, direction: int) -> None:
        (self.larger_cards if direction > 0 else self.smaller_cards).trigger()

    def adapt_shortcuts(self, platform: str) -> None:
        """The form has one shortcut an action. macOS keeps F11 and Cmd+M for itself."""
        self.pause.setShortcuts([self.pause.shortcut(), QKeySequence("Pause")])
        self.redo.setShortcuts([self.redo.shortcut(), QKeySequence("Ctrl+Shift+Z")])
        self.today.setShortcuts([self.today.shortcut(), QKeySequence("Ctrl+D")])
        if platform == "darwin":  # There, Qt's Ctrl is Command and its Meta is Control.
            self.full_screen.setShortcut(QKeySequence("Ctrl+Meta+F"))
            self.mystery.setShortcut(QKeySequence("Ctrl+Shift+M"))


def on(action: QAction, call: Callable[[], object]) -> None:
    """Connect without the `checked` argument, which would fill an optional parameter."""
    action.triggered.connect(lambda: call())


def switch_for(
    action: QAction,
    preferences: Preferences,
    name: str,
    apply: Callable[[bool], object] = lambda on: None,
) -> None:
    """Make a check mark stand for the preference of that name."""

    def toggled(checked: bool) -> None:
        setattr(preferences, name, checked)
        apply(checked)

    action.setChecked(getattr(preferences, name))
    action.toggled.connect(toggled)
