"""Plays the few sounds. With no sound device, it stays silent."""

from array import array
from collections.abc import Generator
from typing import Any

from PySide6.QtCore import QObject, QTimer

from solonqt.paths import RESOURCES

_RATE = 22050
_LOUDNESS_POWER = 5 / 3  # The ear takes 10 dB for a doubling.
_IDLE_MS = 4000  # An open device costs CPU, so it is closed between moves.


def at_volume(samples: "array[int]", volume: int) -> "array[int]":
    """Half the volume sounds about half as loud."""
    gain = (max(0, min(100, volume)) / 100) ** _LOUDNESS_POWER
    return samples if gain == 1 else array("h", [int(sample * gain) for sample in samples])


class Sound(QObject):
    def __init__(self, parent: QObject | None = None, *, null_device: bool = False) -> None:
        super().__init__(parent)
        self._null_device = null_device
        self._device: Any = None
        self._unavailable = False
        self._clips: dict[tuple[str, int], array[int]] = {}
        self._queued = array("h")
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.close)

    @property
    def playing(self) -> bool:
        return len(self._queued) > 0

    def play(self, name: str, volume: int = 100) -> None:
        """A new sound cuts off the one before. The volume is in per cent."""
        if self._unavailable:
            return
        try:
            import miniaudio  # Slow to import, and sound is off by default.
        except (ImportError, OSError):
            self._unavailable = True
            return
        try:
            if (name, volume) not in self._clips:
                data = (RESOURCES / "sounds" / f"{name}.wav").read_bytes()
                samples = miniaudio.decode(data, nchannels=1, sample_rate=_RATE).samples
                self._clips[name, volume] = at_volume(samples, volume)
            if self._device is None:
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=_RATE,
                    buffersize_msec=40,
                    backends=[miniaudio.Backend.NULL] if self._null_device else None,
                    app_name="SolonQt",
                )
                stream = self._stream()
                next(stream)
                self._device.start(stream)
        except (miniaudio.MiniaudioError, OSError):
            self._unavailable = True
            return
        self._queued = self._clips[name, volume][:]
        self._idle.start()

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()

    def _stream(self) -> Generator["array[int]", int, None]:
        """Runs on the sound thread, which takes samples from the front of the queue."""
        frames = yield array("h")
        while True:
            queued = self._queued
            chunk = queued[:frames]
            del queued[:frames]
            chunk.frombytes(bytes(2 * (frames - len(chunk))))
            frames = yield chunk
