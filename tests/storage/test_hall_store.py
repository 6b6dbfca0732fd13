import subprocess
import sys

import pytest

from solonqt.results.fame.wins import Win
from solonqt.storage.folder import Folder
from solonqt.storage.hall_store import HallStore
from tests.results.past_results import win

READER = """
from solonqt.storage.hall_store import HallStore
from solonqt.storage.profile import Profile
profile = Profile(read_only=True)
print(ascii(HallStore(profile.folder).wins))
"""


@pytest.fixture
def store(home):
    store = HallStore(Folder(home))
    odd = win(options={"scoring": "none"})._replace(deal=10**20 - 1, aids=("undo",))
    store.wins = [Win.of(win("golf"), "North"), Win.of(odd, '<b>"Zo\u00eb", \u7eb8')]
    assert store.save()
    return store


def test_admitted_wins_are_read_by_a_new_process(store):
    printed = subprocess.check_output([sys.executable, "-c", READER], text=True)

    assert printed.strip() == ascii(store.wins)


@pytest.mark.parametrize(
    ("sound", "damaged", "kept"),
    [
        (b'"North"', b'"Nor\x00', 1),
        (b'"North"', b"7", 1),
        (b"wrap=no", b"wrap=maybe", 1),
        (b'{"format": 1}', b"\xff\xfe", 2),
    ],
)
def test_a_damaged_hall_is_set_aside_and_the_rest_is_kept(store, home, sound, damaged, kept):
    data = store.path.read_bytes().replace(sound, damaged)
    store.path.write_bytes(data)
    folder = Folder(home)

    assert HallStore(folder).wins == store.wins[-kept:]
    assert [copy.read_bytes() for copy in home.glob("*.damaged-*")] == [data]
    assert "set aside" in folder.take_notices()[0]
    assert HallStore(folder).wins == store.wins[-kept:]
    assert folder.take_notices() == []


def test_a_newer_hall_is_left_untouched(store, home):
    data = store.path.read_bytes().replace(b'"format": 1', b'"format": 2')
    store.path.write_bytes(data)
    folder = Folder(home)

    assert not HallStore(folder).save()
    assert store.path.read_bytes() == data
    assert "newer version" in folder.take_notices()[0]
