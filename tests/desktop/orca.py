"""The real Orca, with its own buses and a speech server that plays into nothing."""

import fcntl
import json
import os
import re
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=|[\[{]|None|$)", re.S | re.M)
_IDLE_SECONDS = 0.4
_QUIET = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Listener:
    """Reads what Orca sent to the voice from its debug file."""

    def __init__(self, desktop, log):
        self._desktop, self._log, self._heard = desktop, log, 0

    def lines(self):
        return [
            " ".join(line.split())
            for line in _SPOKEN.findall(self._log.read_text(errors="replace"))
        ]

    def wait_until_idle(self):
        """A busy Orca drops events that a later key has overtaken."""
        size = None
        while size != (size := self._log.stat().st_size):
            time.sleep(_IDLE_SECONDS)

    def until(self, words):
        """All that was said since the last call, once `words` are among it and Orca rests."""

        def has_come():
            return words in " ".join(self.lines()[self._heard :])

        try:
            self._desktop.wait_for(has_come)
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {self.lines()[self._heard :]}") from None
        self.wait_until_idle()
        lines = self.lines()
        said, self._heard = lines[self._heard :], len(lines)
        return said


@contextmanager
def running_orca(desktop, stack, monkeypatch):
    def start(*command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(
            command, stdout=stdout, text=True, start_new_session=True, **_QUIET
        )
        stack.enter_context(process)
        stack.callback(_end, process)
        return process

    # Orca refuses to run twice for one user, and the tests run side by side.
    turn = stack.enter_context(
        (Path(tempfile.gettempdir()) / f"solonqt-orca-{os.getuid()}.lock").open("w")
    )
    fcntl.flock(turn, fcntl.LOCK_EX)
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("GSETTINGS_BACKEND", "memory")
    monkeypatch.setenv("LANG", "C.UTF-8")
    bus = start("dbus-daemon", "--session", "--nofork", "--print-address", stdout=subprocess.PIPE)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
    start(
        "/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1"
    )
    ask = ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
    desktop.wait_for(lambda: "org.a11y.Bus" in desktop.run(*ask, "org.freedesktop.DBus.ListNames"))

    (home / ".libao").write_text("default_driver=null\n")
    (home / "voice").mkdir()
    voice = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
    (home / "voice" / "speechd.conf").write_text(voice)
    start("speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", home / "voice")
    desktop.wait_for((home / "speech-dispatcher" / "speechd.sock").exists)

    quiet = dict.fromkeys(("enableKeyEcho", "enableBraille", "enableSound"), False)
    profiles = {"default": {"profile": ["Default", "default"], **quiet}}
    settings = {"general": quiet, "profiles": profiles, "pronunciations": {}, "keybindings": {}}
    (home / "user-settings.conf").write_text(json.dumps(settings))
    unbuffer = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"
    (home / "orca-customizations.py").write_text(unbuffer)
    log = home / "orca.log"
    log.touch()
    start("orca", "--user-prefs", home, "--debug-file", log)
    listener = Listener(desktop, log)
    listener.until("Screen reader on")
    yield listener


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
