from array import array

import pytest

from solonqt.paths import RESOURCES
from solonqt.window.sound.player import Sound, at_volume


@pytest.mark.parametrize(
    "path", sorted((RESOURCES / "sounds").iterdir()), ids=lambda path: path.stem
)
def test_a_device_takes_every_sample(qtbot, path):
    sound = Sound(null_device=True)
    sound.play(path.stem)
    assert sound.playing
    qtbot.waitUntil(lambda: not sound.playing, timeout=60_000)
    sound.close()


@pytest.mark.parametrize(("volume", "peak"), [(100, 1000), (50, 314), (0, 0), (-5, 0), (900, 1000)])
def test_half_the_volume_is_ten_decibels_less_and_none_is_too_loud(volume, peak):
    assert list(at_volume(array("h", [1000, -1000]), volume)) == [peak, -peak]
