"""The View menu."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QWidget

from solonqt.storage.preferences import Preferences
from solonqt.table.layout.look import Look
from solonqt.window.controllers.appearance import Appearance
from solonqt.window.menus.commands import Commands, on
from solonqt.window.widgets.style import (
    CLASSIC,
    DARK,
    LIGHT,
    PLATFORM,
    SYSTEM,
    apply_style,
    chosen_scheme,
    chosen_style,
)


class ViewMenu(QObject):
    def __init__(
        self, preferences: Preferences, commands: Commands, appearance: Appearance, window: QWidget
    ) -> None:
        super().__init__(window)
        self._preferences, self._appearance, self._window = preferences, appearance, window
        on(commands.deck, appearance.open_dialog)
        appearance.sound_chosen.connect(commands.sound.setChecked)
        on(commands.larger_cards, lambda: appearance.step_size(1))
        on(commands.smaller_cards, lambda: appearance.step_size(-1))
        on(commands.normal_cards, lambda: appearance.set_size(Look().card_size))
        speeds = {
            "off": commands.speed_off,
            "fast": commands.speed_fast,
            "normal": commands.speed_normal,
            "slow": commands.speed_slow,
        }
        self._offer(speeds, appearance.look.speed, self._set_speed)
        styles = {CLASSIC: commands.style_classic, PLATFORM: commands.style_platform}
        self._offer(styles, chosen_style(preferences.style), self._set_style)
        schemes = {
            LIGHT: commands.scheme_light,
            DARK: commands.scheme_dark,
            SYSTEM: commands.scheme_system,
        }
        self._offer(schemes, chosen_scheme(preferences.colour_scheme), self._set_scheme)
        commands.left_handed.setChecked(appearance.look.left_handed)
        commands.left_handed.toggled.connect(
            lambda checked: appearance.set_look(appearance.look._replace(left_handed=checked))
        )
        commands.full_screen.setChecked(window.isFullScreen())
        on(commands.full_screen, self._toggle_full_screen)

    def _offer(self, actions: dict[str, QAction], chosen: str, use: Callable[[str], None]) -> None:
        group = QActionGroup(self)
        for name, action in actions.items():
            action.setData(name)
            action.setChecked(name == chosen)
            group.addAction(action)
        group.triggered.connect(lambda action: use(action.data()))

    def _set_speed(self, speed: str) -> None:
        self._appearance.set_look(self._appearance.look._replace(speed=speed))

    def _set_style(self, style: str) -> None:
        self._preferences.style = style
        apply_style(style, self._preferences.colour_scheme)

    def _set_scheme(self, scheme: str) -> None:
        self._preferences.colour_scheme = scheme
        apply_style(self._preferences.style, scheme)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
