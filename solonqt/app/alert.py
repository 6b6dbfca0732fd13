"""Tells the player why the game cannot start, without Qt."""

import os
import sys

_TITLE = "SolonQt"
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000  # Windows' MB_ICONERROR and MB_SETFOREGROUND.
# A desktop sets one of these for a program that it starts from a menu or an icon.
_LAUNCHER_MARKS = ("DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN", "GIO_LAUNCHED_DESKTOP_FILE")


def alert(problem: str, *, unattended: bool = False) -> None:
    """Prints the problem. Where nobody would see that, it shows the system's message box too."""
    if sys.stderr:
        print(f"solonqt: {problem}", file=sys.stderr, flush=True)
    if unattended:
        return
    text = f"SolonQt cannot start: {problem}"
    if sys.platform == "win32":
        import ctypes

        if not ctypes.windll.kernel32.GetConsoleCP():  # It has no console.
            ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
    elif not (sys.stderr and sys.stderr.isatty()):
        _run_first(_message_box_commands(text))


def _message_box_commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin" and getattr(sys, "frozen", False):
        script = f'display alert "{_TITLE}" message (item 1 of given) as critical'
        return [["osascript", "-e", "on run given", "-e", script, "-e", "end run", text]]
    if not any(map(os.environ.get, _LAUNCHER_MARKS)):
        return []
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, text],
    ]


def _run_first(commands: list[list[str]]) -> None:
    import subprocess

    for command in commands:
        try:
            subprocess.call(command)
        except OSError:
            continue
        return
