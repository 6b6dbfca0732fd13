"""Light, Dark or as the system, in both window styles."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QCheckBox, QStyle, QWidget

from solonqt.storage.profile import Profile
from solonqt.window.coach.colours import LEAST_TEXT_CONTRAST, contrast
from solonqt.window.widgets import style as styles
from solonqt.window.widgets.style import CLASSIC, PLATFORM, apply_style, is_dark, own_palette
from tests.table.test_tables import colours

Role = QPalette.ColorRole
INK_ON_PAPER = [
    (Role.WindowText, Role.Window),
    (Role.ButtonText, Role.Button),
    (Role.HighlightedText, Role.Highlight),
    (Role.ToolTipText, Role.ToolTipBase),
    *((ink, Role.Base) for ink in (Role.Text, Role.PlaceholderText, Role.Link, Role.LinkVisited)),
]


@pytest.fixture(autouse=True)
def usual_style_afterwards(qapp):
    yield
    apply_style("")


def empty_box():
    window = QWidget()
    QCheckBox(window)
    return window.grab().toImage()


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("style", [CLASSIC, PLATFORM])
def test_all_words_are_easy_to_read(style, dark):
    palette = own_palette(style, dark)
    assert is_dark(palette) == dark
    for ink, paper in INK_ON_PAPER:
        assert contrast(palette.color(ink), palette.color(paper)) >= LEAST_TEXT_CONTRAST, ink


@pytest.mark.parametrize("style", [CLASSIC, PLATFORM])
def test_the_menu_makes_the_window_dark_and_light_again(player, style):
    getattr(player.commands, f"style_{style}").trigger()
    player.commands.scheme_light.trigger()
    light = empty_box()
    player.commands.scheme_dark.trigger()
    QApplication.processEvents()
    assert is_dark(player.window.toolbar.palette()) and is_dark(player.status.palette())
    assert Profile(read_only=True).preferences.colour_scheme == "dark"
    player.commands.scheme_light.trigger()
    QApplication.processEvents()
    assert not is_dark(player.status.palette()) and empty_box() == light


@pytest.mark.parametrize("style", [CLASSIC, PLATFORM])
def test_an_empty_box_and_the_styles_icons_show_in_the_dark(style):
    apply_style(style, "dark")
    window, icons = QApplication.palette().window().color(), QStyle.StandardPixmap
    assert max(contrast(each, window) for each in colours(empty_box())) >= 3
    for icon in (icons.SP_ArrowBack, icons.SP_TitleBarCloseButton):
        image = QApplication.style().standardIcon(icon).pixmap(16).toImage()
        assert max(contrast(each, window) for each in colours(image)) >= 3


def test_dark_on_windows_10_owes_nothing_to_the_accent_colour(qapp, monkeypatch):
    version = SimpleNamespace(build=19045)
    windows = SimpleNamespace(platform="win32", getwindowsversion=lambda: version)
    with monkeypatch.context() as patch:
        patch.setattr(styles, "sys", windows)
        patch.setattr(styles, "is_dark", lambda palette: True)  # As Windows' own palette is.
        apply_style(PLATFORM, "dark")

    for role in (Role.AlternateBase, Role.Link, Role.Highlight):
        assert qapp.palette().color(role) == own_palette(PLATFORM, dark=True).color(role)


def test_as_the_system_follows_the_system(qapp, monkeypatch):
    apply_style(CLASSIC, "system")
    hints = qapp.styleHints()
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(hints, "colorScheme", lambda now=scheme: now)
        hints.colorSchemeChanged.emit(scheme)
        qapp.processEvents()
        assert is_dark(qapp.palette()) == (scheme == Qt.ColorScheme.Dark)
