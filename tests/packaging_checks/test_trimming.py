import json
from pathlib import PurePath

import pytest

from release import licences
from release.licences import licence_of
from release.trimming import without_unused_libraries, without_unused_qt_parts

QT = "PySide6/Qt"


def binary(place, kind="BINARY"):
    return (place, f"/site-packages/{place}", kind)


def kept(entries, imports):
    remaining = without_unused_libraries(entries, lambda file: imports.get(PurePath(file).name, []))
    return {PurePath(place).name for place, _, _ in remaining}


@pytest.mark.parametrize(
    ("plugin", "wanted"),
    [
        (f"{QT}/plugins/platforms/libqxcb.so", True),
        (f"{QT}/plugins/platforms/libqwayland.so", True),
        (f"{QT}/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/styles/qmodernwindowsstyle.dll", True),
        (f"{QT}/plugins/iconengines/libqsvgicon.so", True),
        (f"{QT}/plugins/printsupport/libcupsprintersupport.so", True),
        (f"{QT}/plugins/imageformats/libqgif.so", True),
        ("PySide6/plugins/imageformats/qjpeg.dll", True),
        (f"{QT}/plugins/platforms/libqvnc.so", False),
        (f"{QT}/plugins/platformthemes/libqgtk3.so", False),
        (f"{QT}/plugins/tls/libqopensslbackend.so", False),
    ],
)
def test_only_the_plugins_that_the_game_uses_are_kept(plugin, wanted):
    assert bool(without_unused_qt_parts([binary(plugin)])) == wanted


def test_a_library_stays_only_if_a_module_leads_to_it():
    entries = [
        binary("PySide6/QtWidgets.so", "EXTENSION"),
        *(binary(f"{QT}/lib/lib{name}.so") for name in ("Gui", "DBus", "Quick")),
        ("libQuick.so", f"{QT}/lib/libQuick.so", "SYMLINK"),
    ]
    imports = {"QtWidgets.so": ["libGui.so"], "libGui.so": ["libDBus.so"]}

    assert kept(entries, imports) == {"QtWidgets.so", "libGui.so", "libDBus.so"}


@pytest.mark.parametrize("library", ["libstdc++.so.6", "libmvec.so.1", "ucrtbase.dll"])
def test_the_systems_runtime_is_never_carried(library):
    entries = [binary("sound.so", "EXTENSION"), binary(library)]

    assert kept(entries, {"sound.so": [library]}) == {"sound.so"}


def test_qt_takes_fonts_from_the_system_and_brings_the_rare_x_libraries():
    libraries = ["libfontconfig.so.1", "libxcb-cursor.so.0"]
    entries = [binary(f"{QT}/plugins/platforms/libqxcb.so"), *map(binary, libraries)]

    assert kept(entries, {"libqxcb.so": libraries}) == {"libqxcb.so", "libxcb-cursor.so.0"}


def test_a_binary_with_no_known_licence_stops_the_build():
    with pytest.raises(SystemExit, match=r"No licence is known for .*stranger\.so"):
        licence_of(binary("stranger.so", "EXTENSION"))


def test_the_visual_c_runtime_may_come_from_the_system():
    runtime = ("MSVCP140.dll", "/Windows/System32/MSVCP140.dll", "BINARY")

    assert licence_of(runtime) == {}


@pytest.fixture
def conda_library(tmp_path, monkeypatch):
    """Makes the entry of a library whose conda package has no licence file."""
    monkeypatch.setattr(licences, "_PYTHON_HOME", tmp_path)
    (tmp_path / "conda-meta").mkdir()

    def make(name):
        package = {"name": "bare", "files": [name], "extracted_package_dir": str(tmp_path)}
        (tmp_path / "conda-meta" / "bare.json").write_text(json.dumps(package))
        return (name, str(tmp_path / name), "BINARY")

    return make


def test_sqlite_gets_its_notice_though_conda_has_none(conda_library):
    assert "public domain" in licence_of(conda_library("sqlite3.dll"))["SQLite"]


def test_any_other_conda_library_without_a_licence_stops_the_build(conda_library):
    with pytest.raises(SystemExit, match=r"No licence is known for .*stranger\.dll"):
        licence_of(conda_library("stranger.dll"))
