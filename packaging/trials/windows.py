"""The installer and the portable zip, in a new Wine prefix that has no Python."""

import shutil
import subprocess
from pathlib import Path

from release import wine
from release.project import NAME, VERSION, Command, require, run, self_check
from release.windows import CONSOLE_PROGRAM, INSTALLER, PORTABLE

from .player import RECORD, STORED_PROFILES, Player, expect, output_of, window
from .profile import Profile

_UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_CLASSES_KEY = r"HKCU\Software\Classes"
_FILE_CLASSES = (".solon", f"{NAME}.Game", ".soloncard", f"{NAME}.ReportCard")


def try_packages(folder: Path, earlier: Path | None) -> None:
    require(*wine.tools(), "xdotool")
    with wine.running(folder / "prefix") as windows:
        trial = _Trial(windows)
        record = folder / "Zoë's game.solon"
        record.write_text(RECORD)
        if earlier:
            trial.upgrade_from(earlier, record)
        trial.install()
        trial.play(record)
        trial.upgrade()
        trial.uninstall()
        trial.unzip(folder / "portable copy")
        trial.open_profiles(folder / "portable copy" / NAME)


class _Trial:
    def __init__(self, windows: wine.Wine) -> None:
        self._windows = windows
        self._wine = windows.launcher
        users = (windows.prefix / "drive_c" / "users").iterdir()
        app_data = next(user for user in users if user.name != "Public") / "AppData"
        self._home = app_data / "Local" / "Programs" / NAME
        self._shortcut = app_data / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
        self._profile = Profile(app_data / "Local" / NAME, app_data / "Local" / NAME)
        self._player = self._player_of(self._home)
        self._wins = 0

    def upgrade_from(self, earlier: Path, record: Path) -> None:
        run(*self._wine, earlier, "/S")
        self._player.play_across(
            lambda: run(*self._wine, INSTALLER, "/S"),
            [*self._wine, self._home / f"{NAME}.exe"],
            wine.windows_path(record),
        )

    def install(self) -> None:
        run(*self._wine, INSTALLER, "/S")
        expect(self._shortcut.exists(), "the Start menu has the game")
        expect(VERSION in self._registry(_UNINSTALL_KEY), "the list of programs has the game")
        self_check(*self._player.command_line)

    def play(self, record: Path) -> None:
        # Windows shows the user's classes to its shell in HKCR. Wine 8 does not.
        for name in _FILE_CLASSES:
            run(*self._wine, "reg", "copy", rf"{_CLASSES_KEY}\{name}", rf"HKCR\{name}", "/s", "/f")
        # This asks the shell to open the file, as a double-click does.
        with window(*self._wine, "start", "/wait", wine.windows_path(record)):
            self._player.take_a_hint_and_win()
            upgrade = subprocess.run([*self._wine, INSTALLER, "/S"], capture_output=True)
            expect(upgrade.returncode, "the installer leaves a running game alone")
        self._wins = self._player.wins()

    def upgrade(self) -> None:
        old_library = self._home / "_internal" / "old.dll"
        old_library.touch()
        run(*self._wine, "reg", "add", _UNINSTALL_KEY, "/v", "DisplayVersion", "/d", "0.1", "/f")
        run(*self._wine, INSTALLER, "/S")
        expect(not old_library.exists(), "an upgrade removes the old version's files")
        expect(VERSION in self._registry(_UNINSTALL_KEY), "an upgrade shows the new version")
        expect(self._player.wins() == self._wins, "an upgrade keeps the statistics")

    def uninstall(self) -> None:
        run(*self._wine, self._home / "Uninstall.exe", "/S")
        self._windows.wait_until_idle()  # The uninstaller returns before it is done.
        expect(not self._home.exists(), "uninstalling removes the program")
        expect(not self._shortcut.exists(), "uninstalling removes the Start menu's entry")
        for key in (_UNINSTALL_KEY, *(rf"{_CLASSES_KEY}\{name}" for name in _FILE_CLASSES)):
            expect("REG_SZ" not in self._registry(key), f"uninstalling removes {key}")

    def unzip(self, folder: Path) -> None:
        shutil.unpack_archive(PORTABLE, folder)
        self_check(*self._wine, folder / NAME / f"{NAME}.exe")
        wins = self._player_of(folder / NAME).wins()
        expect(wins == self._wins, "uninstalling kept the statistics")

    def open_profiles(self, home: Path) -> None:
        player = self._player_of(home)
        program: Command = [*self._wine, home / f"{NAME}.exe"]
        player.start_afresh(program)
        for stored in STORED_PROFILES:
            self._profile.replace_with(stored)
            player.open_stored_profile(program, stored.name)

    def _player_of(self, home: Path) -> Player:
        return Player([*self._wine, home / f"{CONSOLE_PROGRAM}.exe"], self._profile)

    def _registry(self, key: str) -> str:
        return output_of(*self._wine, "reg", "query", key, "/s")
