import json
import os
import subprocess
import sys

from solonqt.app.stats import print_statistics
from solonqt.games import GAMES
from solonqt.storage.profile import Profile
from tests.results.past_results import loss, profile_with, win


def files(home):
    return {path: path.read_bytes() for path in home.iterdir()}


def test_a_new_process_with_no_display_reads_the_totals_from_the_settings(home):
    ledger = Profile().ledger
    for result in (win(options={"scoring": "vegas"}, cumulative=True), loss(), win("golf")):
        ledger.count(result)
    ledger.path.unlink()  # So that nothing can be worked out anew.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in screens}
    command = [sys.executable, "-m", "solonqt", "stats", "--json"]

    games = json.loads(subprocess.check_output(command, env=environment))

    assert list(games) == list(GAMES)
    vegas, standard = games["klondike"].pop("rules")
    assert games["klondike"] == {
        "played": 2,
        "won": 1,
        "aided_wins": 0,
        "win_rate": 0.5,
        "streak": -1,
        "best_streak": 1,
        "worst_streak": 1,
        "best_time": 100,
        "fewest_moves": 126,
        "vegas_total": 208,
        "accuracy": None,
        "old_accuracy": None,
        "habits": [],
        "cumulative_vegas": 208,
        "scorecard": [],
        "best_round": None,
    }
    assert (vegas["options"]["scoring"], vegas["won"], vegas["high_score"]) == ("vegas", 1, 208)
    assert (standard["played"], standard["best_time"]) == (1, None)
    assert games["golf"]["scorecard"] == [-4]


def test_the_text_has_each_game_and_each_set_of_rules(home, capsys):
    profile_with(home, [win(), loss(options={"draw": "1"}), win("canfield")])

    assert print_statistics(as_json=False) == 0
    blocks = [block.splitlines() for block in capsys.readouterr().out.split("\n\n")]
    assert [block[0] for block in blocks[:4]] == [
        "Klondike",
        "Klondike (Draw 3)",
        "Klondike (Draw 1)",
        "Canfield (Draw 3)",
    ]
    assert blocks[4][0].startswith("No games played: Golf, ")
    assert [block[4].split()[-1] for block in blocks[:3]] == ["50.0%", "100.0%", "0.0%"]


def test_with_no_profile_it_prints_zeros_and_makes_none(home, capsys):
    print_statistics(as_json=True)

    games = json.loads(capsys.readouterr().out)
    assert {(game["played"], game["won"]) for game in games.values()} == {(0, 0)}
    assert not home.exists()


def test_damaged_settings_are_reported_and_left_and_the_history_gives_the_totals(home, capsys):
    profile_with(home, [win(), loss()])
    (home / "solonqt.ini").write_bytes(b"\x00\xffrubbish")
    before = files(home)

    print_statistics(as_json=True)

    printed = capsys.readouterr()
    assert json.loads(printed.out)["klondike"]["played"] == 2
    assert "is damaged" in printed.err
    assert files(home) == before
