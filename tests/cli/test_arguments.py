import pytest

import solonqt.__main__ as entry
from solonqt import Game, __version__, read_record
from solonqt.kernels import description


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The files and records that a window was asked for."""
    requests = []

    def open_window(file=None, record=None, **_):
        requests.append((file, record))
        return 0

    monkeypatch.setattr(entry, "_open_window", open_window)
    return requests


def test_no_arguments_or_a_file_open_the_window(solonqt, opened):
    solonqt("")
    solonqt("", "my game.solon")

    assert opened == [(None, None), ("my game.solon", None)]


def test_flags_open_the_window_on_that_game(solonqt, opened):
    solonqt("--game Canfield --deal 24 --draw 1 --passes 3")

    game = read_record(opened[0][1])
    assert (game.name, game.deal) == ("canfield", 24)
    assert game.options == Game("canfield", draw=1, passes=3).options


def test_version_and_help(solonqt):
    assert solonqt("--version") == (0, f"SolonQt {__version__}\n{description()}\n", "")
    for command in ("show", "solve", "stats"):
        assert f"solonqt {command}" in solonqt("--help").out
        assert "--json" in solonqt(f"{command} --help").out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("show", "give a FILE, or both --game and --deal"),
        ("show --game golf", "give a FILE, or both --game and --deal"),
        ("show a.solon --draw 1", "not both"),
        ("show --game whist --deal 1", 'game cannot be "whist"; the nearest are: '),
        ("show --game klondike --deal 1 --draw 2", 'draw cannot be "2"'),
        ("show --game golf --deal 0", 'deal cannot be "0"'),
        ("show --game golf --deal=-5", 'deal cannot be "-5"'),
        (f"show --game golf --deal 1-{10**20}", "at most 20 digits"),
        ("show --game golf --deal 9-3", "the range 9-3 runs backwards"),
        ("solve - --seconds 0", "not a number of seconds above 0"),
        ("solve - --seconds nan", "not a number of seconds above 0"),
        ("solve - --seconds soon", "not a number of seconds above 0"),
        ("--game golf --deal 1-3", 'deal cannot be "1-3"'),
        ("--deal 1", "--game is needed"),
        ("a.solon --game golf", "not both"),
        ("--game golf --deal 1 show", "put the command first"),
    ],
)
def test_bad_arguments_name_the_cause_and_do_nothing(solonqt, opened, command, message):
    run = solonqt(command)

    assert (run.status, run.out, opened) == (2, "", [])
    assert message in run.err.splitlines()[-1]
