"""A kill between any two writes loses no game, and counts each result exactly once."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest

from solonqt import storage
from solonqt.records import read_record
from tests.storage.players import WIN, Player, files, findings, restore

STORAGE = str(Path(storage.__file__).parent)
GOLF = f"golf {WIN.deal}"
STRANGERS = "solonqt 1\ngame: golf\ndeal: 7\nmoves: S-S"
OTHER_GAME = "solonqt 1\ngame: canfield\ndeal: 7\nmoves: S-S"


def leave_both_games(player):
    for attempt in player.set_aside():
        player.go_back(attempt)
    player.start("golf", 9).start("canfield", 9)
    return findings(Player(player.profile.folder.path))


def states_on_disk(home, action):
    """Every state that the folder passes through, however the storage goes about writing."""
    states = [files(home)]

    def look(frame, event, function):
        returned = event in ("return", "c_return")
        if returned and frame.f_code.co_filename.startswith(STORAGE):
            with suppress(PermissionError):  # Windows locks a file that is being written.
                state = files(home)
                if state != states[-1]:
                    states.append(state)

    sys.setprofile(look)
    try:
        action()
    finally:
        sys.setprofile(None)
    return states


ACTIONS = {
    "win": lambda player: player.win(),
    "give up": lambda player: player.give_up(),
    "deal again": lambda player: player.start("golf", 7),
    "restart": lambda player: player.restart(),
    "open a record": lambda player: player.open(read_record(STRANGERS).attempt),
    "open another game": lambda player: player.open(read_record(OTHER_GAME).attempt),
    "switch games": lambda player: player.switch_to("canfield"),
    "replace a parked game": lambda player: player.start("canfield", 7),
    "close": lambda player: player.close(),
}


@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
def test_a_cut_at_any_write_leaves_each_game_in_play_or_counted(home, tmp_path, action):
    player = Player(home).start("canfield", 5, "S-S").nearly_win()
    player.close()  # Leaves a spare copy, which must not come back to life.
    player.now += 1
    before = findings(player)["at stake"]

    states = states_on_disk(home, lambda: action(player))
    cuts = [restore(tmp_path / str(number), state) for number, state in enumerate(states)]
    reports = [findings(each) | {"then": leave_both_games(each)} for each in map(Player, cuts)]

    assert len(reports) > 1
    assert reports[-1] | {"then": None} == findings(player) | {"then": None}
    for found in reports:
        in_play = [game.partition(":")[0] for game in found["at stake"]]
        assert sorted(in_play + found["history"]) == ["canfield 5", GOLF]
        assert set(found["at stake"]) <= set(before)
        assert sum(played for played, _ in found["totals"].values()) == len(found["history"])
        assert found["notices"] == []
        assert found["then"]["totals"] == {"canfield": [1, 0], "golf": [1, int(found["won"])]}
