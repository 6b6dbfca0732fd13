"""The menus and actions of ui/main_window.ui, and which of them apply right now."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from solonqt.session.session import Session


class Commands:
    game_menu: QMenu
    deal: QAction
    new_game: QAction
    restart: QAction
    select_deal: QAction
    switch_menu: QMenu
    daily: QAction
    mystery: QAction
    undo: QAction
    redo: QAction
    peek: QAction
    finish: QAction
    pause: QAction
    open_record: QAction
    save_record: QAction
    copy_record: QAction
    paste_record: QAction
    statistics: QAction
    report_card: QAction
    hall_of_fame: QAction
    leave: QAction

    hint: QAction
    can_i_win: QAction
    rewind: QAction
    review: QAction
    show_me: QAction
    lamp: QAction

    options_menu: QMenu
    one_click: QAction
    options: QAction

    deck: QAction
    left_handed: QAction
    speed_off: QAction
    speed_fast: QAction
    speed_normal: QAction
    speed_slow: QAction
    sound: QAction
    style_classic: QAction
    style_platform: QAction
    full_screen: QAction

    help_game: QAction
    help_contents: QAction
    help_keys: QAction
    about: QAction

    def enable_for(self, session: Session) -> None:
        rules, history, state = session.rules, session.history, session.state
        in_view = not self.pause.isChecked()
        in_play = in_view and not history.won
        enabled = {
            self.undo: in_view and session.can_undo,
            self.redo: in_view and history.can_redo,
            self.peek: in_play and rules.can_peek and bool(state.piles[rules.stock].cards),
            self.finish: in_play and bool(rules.finishing_moves(state)),
            self.pause: not history.won,
            self.hint: in_play,
            self.can_i_win: in_play,
            self.rewind: in_play and session.can_undo,
            self.review: in_view,
            self.show_me: in_play,
        }
        for action, applies in enabled.items():
            action.setEnabled(applies)


def on(action: QAction, call: Callable[[], object]) -> None:
    """Connect without the `checked` argument, which would fill an optional parameter."""
    action.triggered.connect(lambda: call())
