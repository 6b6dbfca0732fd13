import pytest

from solonqt.paths import RESOURCES
from solonqt.window.sound.player import Sound


@pytest.mark.parametrize(
    "path", sorted((RESOURCES / "sounds").iterdir()), ids=lambda path: path.stem
)
def test_a_device_takes_every_sample(qtbot, path):
    sound = Sound(null_device=True)
    sound.play(path.stem)
    assert sound.playing
    qtbot.waitUntil(lambda: not sound.playing, timeout=60_000)
    sound.close()
