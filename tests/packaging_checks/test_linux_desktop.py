"""What a Linux desktop is told about the game."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from release.debian import control
from release.linux import DESKTOP_ENTRY, SOURCES, desktop_files
from release.project import APP_ID, FILE_TYPES
from solonqt import __version__
from solonqt.app.preflight import DEBIAN_PACKAGES

MIME_TYPES = [mime_type for mime_type, _ in FILE_TYPES.values()]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


def validate(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def unpacked_tarball(folder):
    """Returns its add-to-menu script."""
    for place, source in desktop_files().items():
        (folder / "share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, folder / "share" / place)
    return shutil.copy(SOURCES / "add-to-menu", folder)


def test_the_appstream_data_is_valid_and_names_this_release():
    component = ElementTree.parse(SOURCES / "metainfo.xml")

    assert component.findtext("id") == APP_ID
    assert [each.text for each in component.findall("provides/mediatype")] == MIME_TYPES
    assert component.find("releases/release").get("version") == __version__
    dates = [release.get("date") for release in component.findall("releases/release")]
    assert dates == sorted(set(dates), reverse=True)
    validate("appstreamcli", "validate", "--no-net", SOURCES / "metainfo.xml")


def test_the_deb_depends_on_every_library_that_qt_needs():
    depends = control("amd64", 1).partition("Depends: ")[2].splitlines()[0].split(", ")

    assert set(DEBIAN_PACKAGES.values()) <= set(depends)


def test_the_tarball_joins_the_menu_from_where_it_lies(tmp_path, share):
    subprocess.run([unpacked_tarball(tmp_path / "Zoë's games & more")], check=True)

    entry = (share / DESKTOP_ENTRY).read_text("utf-8").splitlines()
    assert f'Exec="{tmp_path}/Zoë\'s games & more/solonqt" %f' in entry
    assert f"MimeType={';'.join(MIME_TYPES)};" in entry
    validate("desktop-file-validate", share / DESKTOP_ENTRY)
    validate("update-mime-database", share / "mime")
    for ending, (mime_type, _) in FILE_TYPES.items():
        assert f"{mime_type}:*.{ending}\n" in (share / "mime/globs").read_text()


def test_leaving_the_menu_removes_every_file_but_the_players(tmp_path, share):
    script = unpacked_tarball(tmp_path / "game")
    subprocess.run([script], check=True)
    (share / "SolonQt").mkdir()
    (share / "SolonQt/solonqt.ini").touch()

    subprocess.run([script, "--remove"], check=True)

    assert list(share.rglob("*solonqt*")) == [share / "SolonQt/solonqt.ini"]


def test_a_folder_that_a_menu_cannot_name_is_refused(tmp_path, share):
    result = subprocess.run([unpacked_tarball(tmp_path / "100%")], capture_output=True, text=True)

    assert result.returncode == 1
    assert "100%" in result.stderr
    assert not share.exists()
