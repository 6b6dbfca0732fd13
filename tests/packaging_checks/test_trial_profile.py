"""The upgrade trial is worth only as much as its eye for a loss."""

import pytest

from first_run import ROOT
from trials.profile import Profile, figures


@pytest.fixture
def profile(tmp_path):
    profile = Profile(tmp_path / "data", tmp_path / "config")
    profile.replace_with(ROOT / "tests/data/profiles/format-1")
    return profile


@pytest.mark.parametrize(
    ("file", "gone"),
    [
        ("config/solonqt.ini", "four-colour=true"),
        ("data/history.jsonl", "klondike"),
        ("data/parked/golf.solon", "S-S"),
    ],
)
def test_a_lost_setting_result_or_move_shows(profile, tmp_path, file, gone):
    before, path = profile.contents(), tmp_path / file

    path.write_text(path.read_text("utf-8").replace(gone, "", 1), "utf-8")

    [lost] = before - profile.contents()
    assert gone in lost


def test_a_game_that_moves_to_another_file_is_not_lost(profile):
    before = profile.contents()

    (profile.data / "parked/golf.solon").replace(profile.data / "current.solon")

    assert profile.contents() == before


def test_signs_of_damage_and_of_errors_are_found_in_both_folders(profile):
    assert profile.complaints() == []

    (profile.data / "errors.log").touch()
    (profile.settings / "solonqt.ini.damaged-1").touch()

    assert profile.complaints() == ["errors.log", "solonqt.ini.damaged-1"]


def test_the_statistics_may_gain_a_field_but_not_change_a_figure():
    before = figures({"golf": {"won": 2, "rules": [{"won": 2}]}})

    assert before <= figures({"golf": {"won": 2, "rules": [{"won": 2, "habits": ["a"]}]}})
    assert before - figures({"golf": {"won": 2, "rules": [{"won": 1}]}}) == {
        "stats/golf/rules/0/won=2"
    }
