import json
from itertools import product

import pytest

from solonqt.games import GAMES, rules_from_key
from solonqt.play.attempt import Aid
from solonqt.results import past_games
from solonqt.results.history_lines import Line, Reset, encode_line
from solonqt.results.statistics import Statistics
from solonqt.results.summary import figures
from solonqt.text.figures import duration, rules_name
from tests.results.past_results import loss, win, years_of_play

VEGAS = {"scoring": "vegas"}


def totals(*events):
    statistics = Statistics()
    for number, event in enumerate(events, 1):
        statistics.apply(Line(number, event))
    return statistics


def shown(events, game="klondike", rules_key=""):
    return {label: str(value) for label, value in figures(totals(*events).games[game], rules_key)}


def test_the_figures_of_a_run_of_games():
    games = [win(seconds=200), win(which=1, seconds=95, aids={Aid.UNDO}), win(seconds=300)]

    assert shown([*games, loss(seconds=5), loss(), win(), loss()]) == {
        "Played": "7",
        "Won": "4",
        "Won with undo or the coach": "1",
        "Win rate": "57.1%",
        "Current streak": "1 lost",
        "Best streak": "3 won",
        "Worst streak": "2 lost",
        "Best time": "1:35",
        "Fewest moves": "126",
        "High score": "690",
    }


def test_no_games_give_no_rate_and_no_bests():
    assert set(shown([]).values()) == {"0", "-"}


def test_each_set_of_rules_has_its_own_figures():
    draw_1 = win(which=2)
    games = [draw_1, loss(), win(which=2), loss()]

    assert shown(games)["Best streak"] == "1 won"
    assert shown(games, rules_key=draw_1.rules_key)["Best streak"] == "2 won"
    assert shown(games, rules_key=draw_1.rules_key)["Win rate"] == "100.0%"
    assert shown(games, "canfield")["Played"] == "0"


def test_dollars_are_kept_apart_from_points():
    lost = loss(options=VEGAS, cumulative=True)._replace(score=-47)
    figure = shown([win(), win(options=VEGAS), lost])

    assert figure["High score"] == "690"
    assert figure["Vegas high score"] == "$208"
    assert figure["Vegas total"] == "$161"
    assert figure["Cumulative Vegas score"] == "-$47"


def test_a_game_that_the_coach_finished_is_a_loss():
    assert shown([win(aids={Aid.SHOW_ME, Aid.COACH_FINISHED})])["Won"] == "0"


def test_golf_keeps_rounds_of_nine_holes_and_lower_is_better():
    scores = [5] * 9 + [3] * 8 + [-2] + [7, 4]
    holes = [loss("golf")._replace(score=score) for score in scores]

    assert shown(holes[:8], "golf")["Best round"] == "-"
    assert shown(holes[:9], "golf")["Latest round"] == "45 after hole 9"
    assert shown(holes, "golf")["Latest round"] == "11 after hole 2"
    assert shown(holes, "golf")["Best round"] == "22"
    assert shown(holes, "golf")["Best score (lowest)"] == "-2"


def test_a_reset_clears_one_game_and_keeps_its_challenges():
    after = totals(win(challenge="daily 2026-12-01"), win("golf"), Reset("klondike"))

    assert after.games["klondike"].overall.played == 0
    assert after.games["golf"].overall.played == 1
    assert after.challenges_won == ["daily 2026-12-01"]


def test_the_trend_stays_small_and_true_and_reaches_the_last_game():
    games = list(years_of_play(1001, ["golf"]))
    trend = totals(*games).games["golf"].overall.trend

    assert 60 <= len(trend) <= 121
    assert trend[-1][1] == 1001
    for day, played, won in trend:
        assert (day, won) == (games[played - 1].ended[:10], sum(g.won for g in games[:played]))


def test_totals_come_back_from_json_unchanged():
    before = totals(*years_of_play(60), win(options=VEGAS, cumulative=True))

    assert vars(Statistics.from_data(json.loads(json.dumps(before.to_data())))) == vars(before)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"played": 1', '"played": "1"'),
        ('"won": 1', '"won": 2'),
        ('"trend_step": 1', '"trend_step": 0'),
        ('"bank"', '"bonk"'),
        ('"reviews": []', '"reviews": [1]'),
    ],
)
def test_damaged_totals_are_noticed(sound, damaged):
    text = json.dumps(totals(win()).to_data())

    with pytest.raises(ValueError):
        Statistics.from_data(json.loads(text.replace(sound, damaged)))


@pytest.mark.parametrize("game", GAMES.values())
def test_every_set_of_rules_has_a_name_of_its_own(game):
    keys = [option.key for option in game.options]
    choices = list(product(*(option.values for option in game.options)))
    names = {rules_name(game(dict(zip(keys, values, strict=True)))) for values in choices}

    assert len(names) == len(choices)


def test_rules_and_times_read_plainly():
    assert rules_name(rules_from_key("klondike scoring=vegas")) == "Draw 3, Scoring: Vegas"
    assert [duration(seconds) for seconds in (0, 61, 3600)] == ["0:00", "1:01", "1:00:00"]


def test_past_games_are_picked_by_game_rules_and_outcome_however_a_line_is_spelled():
    events = [win(), loss(), Reset("klondike"), win("golf"), win(which=2)]
    lines = [encode_line(Line(number, event)) for number, event in enumerate(events, 1)]
    respelled = [json.dumps(json.loads(line), sort_keys=True).encode() for line in lines]

    for history in (lines, respelled):
        damaged = [*history, b"\x00rubbish"]
        assert past_games.pick(damaged, "klondike") == [history[0], history[1], history[4]]
        assert past_games.pick(damaged, events[4].rules_key) == [history[4]]
        assert past_games.wins(damaged) == [events[0], events[3], events[4]]
