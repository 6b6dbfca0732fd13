"""One window for each profile. A second launch hands its request to that window, and ends.

The profile's lock decides which launch has the window. The request then goes through a local
socket that only this user can open: the window greets, the launch sends one line, and the window
answers. A launch that has given up waiting never sent its line, so nothing opens late.
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from solonqt.storage.lock import ProfileLock

if TYPE_CHECKING:  # Qt's network library is not loaded before the cards show.
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_MS = 10_000
_ANY_PROCESS = -1
# Wayland raises a window only with its launcher's token, which Qt takes from the environment.
_TOKEN = "XDG_ACTIVATION_TOKEN"


class OpenRequest(NamedTuple):
    """What a launch asks for. With neither, it is only the window."""

    file: str = ""
    record: str = ""


class Instance(QObject):
    requested = Signal(object)  # OpenRequest

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lock = ProfileLock(folder)
        self._token = os.environ.get(_TOKEN, "")
        self._server: QLocalServer | None = None

    @property
    def is_owner(self) -> bool:
        return self._lock.is_held

    def claim(self) -> bool:
        """False if another window has the profile. Where no lock can be made, play goes on."""
        if not self._lock.claim():
            return False
        if self._server:
            self.listen()
        return True

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.release()

    def listen(self) -> None:
        """Takes requests from now on, or from when `claim` first gets the lock."""
        from PySide6.QtNetwork import QLocalServer

        if not self._server:
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._greet)
        for address in self._addresses():
            if self.is_owner and not self._server.isListening():
                self._server.listen(address)  # This replaces a socket that a killed window left.

    def hand_over(self, request: OpenRequest) -> bool:
        """True once the running window has taken it; False if that one ends or does not answer."""
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        deadline = QDeadlineTimer(PATIENCE_MS)
        while not deadline.hasExpired() and not self.claim():
            for address in self._addresses():
                socket = QLocalSocket()
                socket.connectToServer(address)
                if socket.waitForConnected(0) and socket.waitForReadyRead(deadline.remainingTime()):
                    socket.readAll()
                    socket.write(json.dumps([self._token, *request]).encode() + b"\n")
                    if socket.waitForReadyRead(deadline.remainingTime()):
                        return True
            time.sleep(0.03)  # The window may still be opening.
        return False

    def _addresses(self) -> list[str]:
        """A Linux desktop's runtime folder comes first, since a full disk does not touch it."""
        path = os.fsencode(os.path.normcase(os.path.realpath(self._folder)))
        name = f"solonqt-{crc32(path):08x}"
        runtime = os.environ.get("XDG_RUNTIME_DIR")
        return [f"{runtime}/{name}", name] if runtime else [name]

    def _greet(self) -> None:
        assert self._server
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._take_request(socket))
            socket.write(b"\n")

    def _take_request(self, socket: "QLocalSocket") -> None:
        if not socket.canReadLine():
            return
        token, file, record = json.loads(bytes(socket.readLine().data()))
        socket.write(b"\n")
        socket.flush()
        if token:
            os.environ[_TOKEN] = token
        self.requested.emit(OpenRequest(file, record))
