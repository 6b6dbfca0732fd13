import json
from datetime import date, timedelta
from itertools import product

import pytest

from solonqt.games import GAMES, rules_from_key
from solonqt.play.attempt import Aid
from solonqt.results.daily import daily_standing
from solonqt.results.history_lines import Line, Reset
from solonqt.results.statistics import Statistics
from solonqt.results.statistics_text import figures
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
        "Won without help": "3",
        "Win rate": "57.1%",
        "Current streak": "1 lost",
        "Best streak": "3 won",
        "Worst streak": "2 lost",
        "Best time": "1:35",
        "Fewest moves": "126",
        "High score": "690",
    }


def test_a_goals_deal_changes_no_figure_and_sets_no_record():
    goal = "goal 2027-02-01 easy"
    best = win(challenge=goal, seconds=1, moves=1, score=9999)
    games = [loss(), win()]
    assert shown([best, *games, best, loss(challenge=goal)]) == shown(games)
    for before in ([], games):
        assert not totals(*before).games["klondike"].records_set_by(best)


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
    assert figure["Sum of all Vegas games"] == "$161"
    assert figure["Vegas total"] == "-$47"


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

    assert (
        Statistics.from_data(json.loads(json.dumps(before.to_data()))).to_data() == before.to_data()
    )


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"played": 1', '"played": "1"'),
        ('"won": 1', '"won": 2'),
        ('"trend_step": 1', '"trend_step": 0'),
        ('"bank"', '"bonk"'),
        ('"old_accuracies": []', '"old_accuracies": [1]'),
        ('"decision_reviews": []', '"decision_reviews": [["a", "b", "golf", 1, [[1]]]]'),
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
    assert rules_name(rules_from_key("klondike scoring=vegas")) == "Draw 3, Vegas scoring"
    assert [duration(seconds) for seconds in (0, 61, 3600)] == ["0:00", "1:01", "1:00:00"]


def test_only_ordinary_new_holes_join_the_round():
    holes = [
        loss("golf")._replace(score=1),
        loss("golf", repeat=True)._replace(score=2),
        loss("golf", challenge="mystery 2026-12 1")._replace(score=3),
        loss("golf", challenge="daily 2026-12-25")._replace(score=4),
        loss("golf")._replace(score=5),
    ]
    golf = totals(*holes).games["golf"]

    assert (golf.scorecard, golf.overall.played) == ([1, 5], 5)


def test_what_the_coach_finished_sets_no_record():
    coached = win("golf", aids={Aid.COACH_FINISHED})
    first = totals(coached, *[loss("golf")] * 8).games["golf"]
    second = totals(coached, *[loss("golf")] * 17).games["golf"]

    assert (first.best_round, first.overall.high_score) == (None, loss("golf").score)
    assert second.best_round == 9 * loss("golf").score


def test_a_record_is_new_only_when_it_beats_an_earlier_one():
    def records(*games):
        return {
            each.name for each in totals(*games[:-1]).games["klondike"].records_set_by(games[-1])
        }

    slow, quick = win(seconds=200), win(seconds=100)

    assert records(loss(), slow) == {"FIRST_WIN", "HIGH_SCORE"}
    assert records(slow, quick) == {"BEST_TIME", "BEST_STREAK"}
    assert records(quick, loss(), quick) == records(quick, loss(seconds=1)) == set()
    assert records(slow, loss(), win(which=2, seconds=1)) == set()  # Under other rules.


def test_the_daily_streak_waits_for_today_and_a_full_month_is_a_trophy():
    days = [date(2027, 1, 30) + timedelta(days) for days in (*range(31), 32, 33)]
    won = [f"daily {day}" for day in days] * 2 + ["mystery 2027-02 1", "daily 2027-02-31"]
    streaks = [daily_standing(won, date(2027, 3, day)).streak for day in range(3, 7)]
    standing = daily_standing(won, date(2027, 3, 4))

    assert streaks == [1, 2, 2, 0]
    assert (len(standing.days), standing.best_streak) == (33, 31)
    assert standing.full_months == [(2027, 2)]
