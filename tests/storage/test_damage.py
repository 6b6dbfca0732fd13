"""Damaged files, files from a newer release, and folders that cannot be written."""

import re
from contextlib import contextmanager

import pytest

from solonqt.records import write_record
from tests.storage.players import WIN, Player, files, findings, reopened, restore

TABLE = "klondike 24: 3-F S-S S-F S-S"
TOTALS = {"golf": [2, 1]}
HISTORY = [f"golf {WIN.deal}", "golf 1"]
NOISE = bytes(range(256)) * 3


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The files of a profile that was closed after two moves and killed after two more."""
    home = tmp_path_factory.mktemp("sound")
    player = Player(home).nearly_win().win().start("golf", 1, "S-S").start("golf", 2, "S-S")
    player.profile.preferences.player_name = "Zoë"
    player.start("klondike", 24, "3-F S-S").close()
    player.make("S-F S-S")
    return files(home)


def tell_the_name(player):
    return player.profile.preferences.player_name


def save_and_tell_the_name(player):
    player.save()
    return tell_the_name(player)


def swap(old, new):
    return lambda data: re.sub(old, new, data, count=1)


# The file, its damage, and what is then found in place of the sound profile's value.
SPARE = {"table": "klondike 24: 3-F S-S"}
DAMAGE = [
    ("current.solon", lambda data: data[:-3], {"table": "klondike 24: 3-F S-S S-F"}),
    ("current.solon", lambda data: data + b"\0" * 99, {}),
    ("current.solon", swap(b"solonqt 1", b"\xff\xfe\0\0"), {}),
    ("current.solon", swap(b"timed: yes", b"\x01\x02"), {}),
    ("current.solon", lambda data: data[: data.index(b"24") + 1], SPARE),
    ("current.solon", lambda data: data[: data.index(b"draw")], SPARE),
    ("current.solon", lambda data: data[: data.index(b"attempt")], SPARE),
    ("current.solon", swap(b"(?s)(?<=moves: 3-F).*", b"\n"), SPARE),
    ("current.solon", swap(b"3-F", b"3-\xff"), SPARE),
    ("current.solon", lambda data: b"", SPARE),
    ("current.solon", lambda data: NOISE, SPARE),
    ("parked/golf.solon", lambda data: data + NOISE, {}),
    ("parked/golf.solon", lambda data: NOISE, {"parked": []}),
    ("solonqt.ini", lambda data: data[:-40], {}),
    ("solonqt.ini", lambda data: data + b"no equals sign\n", {}),
    ("solonqt.ini", swap(b"played", b"pl4yed"), {}),
    ("solonqt.ini", swap(b"totals=.*", b"totals=7"), {}),
    ("solonqt.ini", lambda data: NOISE, {"name": ""}),
    ("history.jsonl", lambda data: data[:-40], {"history": HISTORY[:1]}),
    ("history.jsonl", lambda data: data + NOISE, {}),
    ("history.jsonl", swap(b'"}\n', b"\0" * 9), {"history": HISTORY[1:]}),
    ("history.jsonl", swap(b"\n", b""), {}),
    ("history.jsonl", lambda data: NOISE + data[40:], {"history": HISTORY[1:]}),
    ("history.jsonl", lambda data: NOISE, {"history": []}),
]


def test_a_damaged_file_is_set_aside_and_the_rest_recovered(sound, tmp_path):
    homes = [
        restore(tmp_path / str(number), sound | {name: spoil(sound[name])})
        for number, (name, spoil, _) in enumerate(DAMAGE)
    ]
    first = reopened(*homes, then=save_and_tell_the_name)
    second = reopened(*homes, then=tell_the_name)

    for (name, spoil, loss), home, found, later in zip(DAMAGE, homes, first, second, strict=True):
        (copy,) = home.glob(f"{name}.damaged-*")
        (notice,) = found["notices"]
        assert copy.read_bytes() == spoil(sound[name])
        assert f"set aside as {copy.name}" in notice
        assert found["table"] == loss.get("table", TABLE), home
        assert found["at stake"][1:] == loss.get("parked", ["golf 2: S-S"])
        assert (found["totals"], found["history"]) == (TOTALS, loss.get("history", HISTORY))
        assert found["then"] == loss.get("name", "Zoë")
        assert later == found | {"notices": []}


def test_damaged_totals_with_no_history_are_reported_only_once(sound, home):
    restore(home, {"solonqt.ini": sound["solonqt.ini"].replace(b"played", b"pl4yed")})

    first, second = (reopened(home)[0]["notices"] for _ in range(2))

    assert (len(first), second) == (1, [])


def test_a_lost_table_falls_back_on_the_game_that_was_last_played(home):
    player = Player(home).start("golf", 1, "S-S").start("klondike", 1, "S-S")
    player.close()
    player.switch_to("golf")
    (home / "current.solon").write_bytes(NOISE)

    assert findings(Player(home))["table"] == "golf 1: S-S"


def test_a_history_without_its_last_line_end_takes_the_next_result(sound, home):
    restore(home, sound | {"history.jsonl": sound["history.jsonl"].rstrip()})
    Player(home).give_up()

    found = findings(Player(home))
    assert (found["history"], found["notices"]) == ([*HISTORY, "klondike 24"], [])


def test_a_record_put_there_by_hand_is_not_damage(home):
    restore(home, {"current.solon": b"solonqt 1\ngame: golf\ndeal: 5\nmoves: S-S"})

    found = findings(Player(home))
    assert (found["table"], found["notices"]) == ("golf 5: S-S", [])


@pytest.mark.parametrize(
    ("name", "old", "new", "everything"),
    [
        ("current.solon", b"solonqt 1", b"solonqt 2", False),
        ("parked/golf.solon", b"solonqt 1", b"solonqt 2", False),
        ("solonqt.ini", b"format=3", b"format=4\nnew=not JSON", True),
        ("history.jsonl", b'"format": 2', b'"format": 3', True),
    ],
)
def test_data_from_a_newer_release_is_left_untouched(sound, home, name, old, new, everything):
    stored = sound | {name: sound[name].replace(old, new)}
    player = Player(restore(home, stored))

    player.nearly_win().win().start("golf", 3, "S-S").start("canfield", 3, "S-S").close()

    (notice,) = player.notices()
    assert "newer version" in notice and files(home)[name] == stored[name]
    if everything:
        assert files(home) == stored
    else:
        assert findings(Player(home))["table"] == "canfield 3: S-S"


@contextmanager
def disk_with_room(size):
    """No file can grow beyond `size`. Unlike a folder's permissions, this binds root too."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("room", [0, 100])
def test_a_full_disk_warns_once_spoils_nothing_and_is_caught_up_with(sound, home, room):
    player = Player(restore(home, sound))

    with disk_with_room(room):
        player.nearly_win().win().start("canfield", 3, "S-S")
        player.switch_to("klondike")
        player.profile.preferences.player_name = "Zoe"

    (notice,) = player.notices()
    assert "The disk may be full" in notice
    assert files(home) == sound
    player.make("S-S")
    assert reopened(home, then=tell_the_name) == [
        findings(player) | {"then": "Zoe", "totals": {"golf": [4, 2]}}
    ]


def test_the_table_is_not_written_over_a_game_that_could_not_be_parked(home):
    player = Player(home).start("klondike", 24, "S-S")

    with disk_with_room(len(files(home)["current.solon"]) - 1):
        player.start("golf", 1, "S-S")

    assert findings(Player(home))["at stake"] == ["klondike 24: S-S"]


def test_half_a_result_is_never_left_in_the_history(sound, home):
    player = Player(restore(home, sound))

    with disk_with_room(len(sound["history.jsonl"]) + 20):
        player.give_up()

    assert files(home)["history.jsonl"] == sound["history.jsonl"]


def test_a_damaged_file_that_cannot_be_set_aside_is_not_overwritten(sound, home):
    stored = sound | {"current.solon": NOISE}
    restore(home, stored)

    with disk_with_room(100):
        player = Player(home)
    assert files(home) == stored
    player.make("S-S")

    assert "left as it is" in player.notices()[0]
    assert files(home)["current.solon"] == NOISE
    assert files(home)["parked/klondike.solon"] == write_record(player.attempt).encode()


def test_a_folder_that_cannot_be_made_warns_once_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    player = Player(tmp_path / "file" / "home").start("klondike", 24, "S-S").nearly_win().win()

    assert player.switch_to("klondike")
    player.close()

    found = findings(player)
    assert (found["table"], found["totals"]) == ("klondike 24: S-S", {"golf": [1, 1]})
    assert len(found["notices"]) == len(found["history"]) == 1
