"""What happens before the window opens. Windows and macOS are stood in for."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import PySide6
import pytest

from solonqt import __main__
from solonqt.app import alert, preflight
from solonqt.window.widgets import language as language_module
from solonqt.window.widgets import style


@pytest.fixture
def windows_boxes(monkeypatch):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, style: shown.append(text))
    libraries = SimpleNamespace(user32=user32, kernel32=SimpleNamespace(GetConsoleCP=lambda: 0))
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)
    monkeypatch.setattr(alert, "sys", SimpleNamespace(platform="win32", stderr=None))
    monkeypatch.setattr(__main__, "gc", SimpleNamespace(disable=lambda: None))
    monkeypatch.setattr(preflight, "missing_libraries", list)
    return shown


@pytest.mark.parametrize("module", ["PySide6.QtWidgets", "solonqt.app.launch"])
def test_windows_shows_its_own_box_when_qt_cannot_load(windows_boxes, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)

    assert __main__.main([]) == 1
    (text,) = windows_boxes
    assert text.startswith("SolonQt cannot start: ")
    assert module in text


def test_a_self_check_never_waits_at_a_box(windows_boxes, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)

    assert (__main__.main(["--self-check"]), windows_boxes) == (1, [])


def test_a_windows_console_gets_the_words_and_no_box(windows_boxes, capsys):
    alert.sys.stderr = sys.stderr
    ctypes.windll.kernel32.GetConsoleCP = lambda: 850

    alert.alert("it is broken.")

    assert (windows_boxes, capsys.readouterr().err) == ([], "solonqt: it is broken.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")
@pytest.mark.parametrize("from_menu", [True, False])
def test_a_launch_from_a_linux_menu_gets_a_box_when_qt_finds_no_platform(tmp_path, from_menu):
    (tmp_path / "kdialog").write_text(f'#!/bin/sh\necho "$@" >"{tmp_path}/shown"\n')
    (tmp_path / "kdialog").chmod(0o755)
    variables = {"PATH": str(tmp_path), "QT_QPA_PLATFORM": "absent"}
    variables |= dict.fromkeys(alert._LAUNCHER_MARKS, "1" if from_menu else "")

    command = [sys.executable, "-m", "solonqt"]
    run = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, text=True)

    assert (run.returncode, "solonqt: " in run.stderr) == (1, True)
    assert (tmp_path / "shown").exists() == from_menu


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        ("en-GB de-DE", "en"),
        ("de-AT en-US", "de"),
        ("nl-NL de-DE en-US", "de"),
        ("nl-NL en-US de-DE", "en"),
        ("pt-Latn-BR", "pt_BR"),
        ("pt-PT de", "pt_BR"),
        ("C", "en"),
    ],
)
def test_the_first_language_that_the_game_speaks_is_taken(
    tmp_path, monkeypatch, preferred, language
):
    for name in ("de", "pt_BR"):
        (tmp_path / f"solonqt_{name}.qm").touch()
    monkeypatch.setattr(language_module, "TRANSLATIONS", tmp_path)

    assert language_module.first_language(preferred.split()) == language


IN_GERMAN = """
import PySide6
from solonqt.app.application import create_application
from solonqt.window.widgets.language import use_language
application = create_application()
use_language("de")
print(PySide6.__file__, application.translate("QPlatformTheme", "Cancel"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It makes links to Qt.")
def test_qt_finds_its_plug_ins_and_its_words_in_a_folder_with_a_comma(tmp_path):
    folder = tmp_path / "OneDrive - Smith, Jones"
    for package in ("PySide6", "shiboken6"):
        source = Path(PySide6.__file__).parents[1] / package
        unused = shutil.ignore_patterns("qml", "libexec", "metatypes", "include", "typesystems")
        shutil.copytree(source, folder / package, ignore=unused, copy_function=link_or_copy)

    run = subprocess.run(
        [sys.executable, "-c", IN_GERMAN],
        env={**os.environ, "PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )

    assert run.stdout == f"{folder}/PySide6/__init__.py Abbrechen\n", run.stderr


def link_or_copy(source, target):
    """Qt follows a symbolic link to see where its own library is."""
    if Path(source).name.startswith(("libQt6Core.", "libpyside6.", "QtCore.abi3")):
        shutil.copy(source, target)
    else:
        Path(target).symlink_to(source)


@pytest.mark.parametrize(("build", "name"), [(19045, "windowsvista"), (22000, "windows11")])
def test_each_windows_gets_its_own_style(monkeypatch, build, name):
    version = SimpleNamespace(build=build)
    windows = SimpleNamespace(platform="win32", getwindowsversion=lambda: version)
    monkeypatch.setattr(style, "sys", windows)

    assert style.system_style() == name
