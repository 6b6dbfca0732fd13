"""Medals and awards follow from the history."""

from datetime import date, timedelta

import pytest

from solonqt.challenges.deal_lists import Grade, graded_deals, mystery, mystery_stages
from solonqt.games import GAMES
from solonqt.paths import RESOURCES
from solonqt.play.attempt import Aid
from solonqt.results.awards import AWARDS
from solonqt.results.daily import Medal, daily_standing
from solonqt.results.feats import Feat, Feats
from solonqt.results.history_lines import Review, StoredMark
from solonqt.results.medal_words import month_sentences
from solonqt.results.secret_words import mystery_word
from solonqt.results.wins import solved_mysteries
from solonqt.storage.award_store import AwardStore
from solonqt.storage.profile import Profile
from solonqt.storage.slices import finish
from tests.results.past_results import DATA, loss, profile_with, win, years_of_play
from tests.storage.players import files, restore

FEBRUARY = (2027, 2)


def earned(profile):
    return {each.award.title for each in finish(AwardStore(profile).progress()) if each.is_earned}


def counts(*events, challenges=()):
    feats = Feats()
    for event in events:
        feats.add(event)
    return feats.counts(challenges)


def standing(days):
    first = date(*FEBRUARY, 1)
    return daily_standing([f"daily {first + timedelta(n)}" for n in range(days)], first)


@pytest.mark.parametrize(
    ("days", "medal", "words"),
    [
        (9, None, "9 days won. Win 1 more day for bronze."),
        (10, Medal.BRONZE, "10 days won. Win 8 more days for silver."),
        (18, Medal.SILVER, "18 days won. Win 7 more days for gold."),
        (27, Medal.GOLD, "27 days won. Win 1 more day for a trophy."),
        (28, Medal.GOLD, "Every day of the month: a trophy is yours!"),
    ],
)
def test_a_month_earns_its_medal_by_the_days_won(days, medal, words):
    assert standing(days).medal(FEBRUARY) is medal
    assert month_sentences(standing(days), FEBRUARY) == words


def test_a_goals_win_counts_for_awards_but_neither_lengthens_nor_breaks_a_run():
    goal = "goal 2027-02-01 easy"
    done = counts(win(), win(challenge=goal), loss(challenge=goal), win(), win(challenge=goal))
    assert (done[Feat.WINS], done[Feat.BEST_STREAK], done[Feat.COMEBACKS]) == (4, 2, 0)
    assert counts(win(challenge=goal))[Feat.GAMES] == 1


def test_a_deal_a_goal_or_the_puzzle_wins_a_day_once():
    won = ["daily 2027-02-01", "goal 2027-02-01 hard", "goal 2027-02-02 easy", "puzzle 2027-02-03"]
    now = daily_standing([*won, "mystery 2027-02 1"], date(2027, 2, 4))
    assert (now.months[FEBRUARY], now.streak) == (3, 3)


def test_every_award_has_its_own_name_and_an_emblem_and_every_feat_an_award():
    assert len({each.name for each in AWARDS}) == len({each.title for each in AWARDS}) == 30
    assert {each.feat for each in AWARDS} == set(Feat)
    assert all((RESOURCES / "icons" / "emblems" / f"{a.emblem}.svg").is_file() for a in AWARDS)
    needed = {each.title: each.needed for each in AWARDS}
    assert needed["Family Album"] == len({game.family for game in GAMES.values()})
    assert needed["Grand Tour"] <= len(GAMES)


def test_a_loss_ends_only_its_own_games_streak():
    golf, klondike = win("golf"), win()
    assert counts(golf, golf, loss(), golf)[Feat.BEST_STREAK] == 3
    assert counts(klondike, klondike, loss(), klondike)[Feat.BEST_STREAK] == 2


def test_wins_count_by_their_kind():
    done = counts(loss(deal=win().deal), win(aids={Aid.UNDO}), win("freecell"), win(seconds=180))
    assert (done[Feat.WINS], done[Feat.UNAIDED_WINS], done[Feat.UNAIDED_FREECELLS]) == (3, 2, 1)
    assert (done[Feat.COMEBACKS], done[Feat.QUICK_KLONDIKES], done[Feat.GAMES]) == (1, 1, 2)
    assert counts(win(aids={Aid.COACH_FINISHED}))[Feat.WINS] == 0


@pytest.mark.parametrize(
    ("percent", "marks", "flawless"),
    [(95, [], 1), (90, ["inaccuracy"], 1), (90, ["mistake"], 0), (10, [], 0)],
)
def test_a_review_is_flawless_with_no_mistake(percent, marks, flawless):
    stored = tuple(StoredMark(1, mark, 5, "") for mark in marks)
    done = counts(Review("a1", "2026-12-25T18:30:00", "klondike", percent, stored))
    assert (done[Feat.REVIEWS], done[Feat.FLAWLESS_REVIEWS]) == (1, flawless)


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("format-1", {"First Win"}), ("format-2", {"First Win", "Eagle", "Student"})],
)
def test_the_games_of_earlier_releases_count(home, folder, expected):
    assert earned(Profile(restore(home, files(DATA / "profiles" / folder)))) >= expected


def test_an_award_is_new_once_and_outlives_a_reset_and_damaged_counts(home):
    profile = profile_with(home, [loss()])
    assert AwardStore(profile).take_new() == []
    profile.ledger.count(win(aids={Aid.UNDO}, seconds=600))
    assert [each.title for each in AwardStore(profile).take_new()] == ["First Win"]
    assert AwardStore(Profile(home, read_only=True)).take_new() == []
    profile.ledger.reset("klondike")
    for damage in ({"through": "x"}, {"through": 1, "counts": []}, [1]):
        profile.settings.set("awards/feats", damage)
        assert earned(profile) == {"First Win"}


def test_counting_game_by_game_gives_what_one_reading_gives(home):
    games = list(years_of_play(60, ("klondike", "golf", "freecell")))
    profile = profile_with(home, games[:40])
    for game in games[40:]:
        finish(AwardStore(profile).progress())
        profile.ledger.count(game)
    stepwise = finish(AwardStore(profile).progress())
    profile.settings.set("awards/feats", {})
    assert finish(AwardStore(profile).progress()) == stepwise
    assert stepwise[1].done == sum(game.won for game in games) > 0


def test_extra_mysteries_reveal_the_later_games_with_listed_deals():
    months = [divmod(12 * 2026 + 11 + n, 12) for n in range(125)]
    extras = [mystery(year, month + 1, extra=True) for year, month in months]
    usual = {mystery(year, month + 1).rules.name for year, month in months}
    assert len({each.rules.name for each in extras[:25]} - usual) == 25
    for rules, deals in extras:
        assert all(d in graded_deals(rules, g) for d, g in zip(deals, Grade, strict=True))
    assert extras[0].deals == (767502918, 683354924, 922785478)


def test_an_extra_mystery_is_solved_apart_and_has_its_own_word():
    stages = mystery_stages(2026, 12, extra=True)
    assert solved_mysteries(stages) == [(2026, 12, True)]
    assert solved_mysteries([*stages[:-1], "mystery 2026-12 3"]) == []
    assert counts(challenges=stages)[Feat.EXTRA_MYSTERIES] == 1
    assert mystery_word(2026, 12, extra=True) == "Graniteveil" != mystery_word(2026, 12)
