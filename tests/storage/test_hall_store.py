import subprocess
import sys

import pytest

from solonqt.results.wins import Win
from solonqt.storage.folder import Folder
from solonqt.storage.hall_store import HallStore
from solonqt.storage.slices import finish
from tests.results.past_results import win

READER = """
from solonqt.storage.hall_store import HallStore
from solonqt.storage.profile import Profile
profile = Profile(read_only=True)
store = HallStore(profile.folder)
list(store.load())
print(ascii(store.wins))
"""


def loaded(folder):
    store = HallStore(folder)
    finish(store.load())
    return store


@pytest.fixture
def store(home):
    store = loaded(Folder(home))
    odd = win(options={"scoring": "none"})._replace(deal=10**20 - 1, aids=("undo",))
    assert store.add([Win.of(win("golf"), "North"), Win.of(odd, '<b>"Zo\u00eb", \u7eb8')])
    return store


def test_admitted_wins_are_read_by_a_new_process(store):
    printed = subprocess.check_output([sys.executable, "-c", READER], text=True)

    assert printed.strip() == ascii(store.wins)


@pytest.mark.parametrize(
    ("sound", "damaged", "kept"),
    [
        (b'"North"', b'"Nor\x00', 1),
        (b'"North"', b"7", 1),
        (b'{"format": 2}', b"\xff\xfe", 2),
    ],
)
def test_a_damaged_hall_is_set_aside_and_the_rest_is_kept(store, home, sound, damaged, kept):
    data = store.path.read_bytes().replace(sound, damaged)
    store.path.write_bytes(data)
    folder = Folder(home)

    assert loaded(folder).wins == store.wins[-kept:]
    assert [copy.read_bytes() for copy in home.glob("*.damaged-*")] == [data]
    assert "set aside" in folder.take_notices()[0]
    assert loaded(folder).wins == store.wins[-kept:]
    assert folder.take_notices() == []


def test_a_newer_hall_is_left_untouched(store, home):
    data = store.path.read_bytes().replace(b'"format": 2', b'"format": 3')
    store.path.write_bytes(data)
    folder = Folder(home)

    assert not loaded(folder).add(store.wins)
    assert store.path.read_bytes() == data
    assert "newer version" in folder.take_notices()[0]


def test_a_later_releases_wins_and_keys_stay_as_they_are(store, home):
    data = (
        store.path.read_bytes()
        .replace(b"golf wrap=no", b"napoleon")
        .replace(b'"id"', b'"x": 1, "id"')
    )
    store.path.write_bytes(data)
    folder = Folder(home)
    later = loaded(folder)

    assert later.wins == store.wins[1:]
    assert later.add([Win.of(win("spider"), "South")])
    assert store.path.read_bytes().startswith(data) and folder.take_notices() == []
