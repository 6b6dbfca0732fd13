"""The shipped lists of winnable deals."""

import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest

from solonqt.challenges.deal_lists import (
    DEALS,
    FIRST_DAY,
    Grade,
    daily_deal,
    daily_rules,
    graded_deals,
    graded_file,
    mystery,
)
from solonqt.coach.grading import ease, grade
from solonqt.core.options import Option
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import GAMES, rules_from_key

DAYS = [FIRST_DAY + timedelta(days) for days in range((date(2036, 12, 1) - FIRST_DAY).days)]
MONTHS = [(day.year, day.month) for day in DAYS if day.day == 1]
EVERY_RULES = [
    game(dict(zip((option.key for option in game.options), values, strict=True)))
    for game in GAMES.values()
    for values in product(*(option.values for option in game.options))
]
WAYS_TO_PLAY = list(dict.fromkeys(rules.play_key for rules in EVERY_RULES))
FIRST_NINE = list(GAMES)[:9]
CHECKSUMS = ["2d52ad84e4f71cf1", "b7236d3a3561404a", "c8f288ecc12db008"]


def assert_winnable(rules, deal):
    assert solve(rules, rules.deal(deal), 60).verdict is Verdict.WINNABLE, (rules, deal)


def assert_distinct_and_short(deals):
    assert len(set(deals)) == len(deals)
    assert all(0 < deal < 10**9 for deal in deals)


def test_all_rules_have_deals_of_every_grade():
    for rules in EVERY_RULES:
        lists = [graded_deals(rules, level) for level in Grade]
        hardly_ever_won = (rules.name, rules.draw, rules.pass_limit) == ("canfield", 3, 1)
        assert min(map(len, lists)) >= (3 if hardly_ever_won else 25), rules
        assert_distinct_and_short([deal for deals in lists for deal in deals])


@pytest.mark.parametrize("key", WAYS_TO_PLAY)
def test_a_sample_of_graded_deals_is_winnable(key):
    rules, chance = rules_from_key(key), Random(key)
    for level in (Grade.EASY, Grade.HARD):
        assert_winnable(rules, chance.choice(graded_deals(rules, level)))


@pytest.mark.long
@pytest.mark.parametrize("name", list(GAMES)[len(FIRST_NINE) :])
def test_a_sample_of_graded_deals_is_rightly_graded(name):
    rules, chance = GAMES[name](), Random(name)
    level = chance.choice(list(Grade))
    assert grade(rules, chance.choice(graded_deals(rules, level))) is level


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in FIRST_NINE if name != "intelligence"])
def test_in_the_older_lists_the_easy_deals_have_more_ease_than_the_hard_ones(name):
    rules = GAMES[name]()
    easy, _, hard = (graded_deals(rules, level)[:3] for level in Grade)
    assert sum(ease(rules, deal) for deal in easy) > sum(ease(rules, deal) for deal in hard)


def test_the_graded_deals_of_the_first_nine_games_never_change():
    keys = [key for key in WAYS_TO_PLAY if key.split()[0] in FIRST_NINE]
    lists = [graded_deals(rules_from_key(key), level) for key in sorted(keys) for level in Grade]
    assert sha256(repr(lists).encode()).hexdigest()[:16] == "c97d920968aa9656"


def test_the_daily_games():
    names = ["klondike", "canfield", "freecell", "spider", "pyramid", "tripeaks"]
    assert daily_rules() == [GAMES[name]() for name in names]
    vegas = rules_from_key("klondike scoring=vegas")
    assert daily_deal(vegas, FIRST_DAY) == daily_deal(daily_rules()[0], FIRST_DAY)
    with pytest.raises(ValueError, match="no daily deal"):
        daily_deal(rules_from_key("klondike draw=1"), FIRST_DAY)


@pytest.mark.parametrize("rules", daily_rules(), ids=str)
def test_daily_deals_run_for_ten_years_and_start_over(rules):
    deals = [daily_deal(rules, day) for day in DAYS]
    assert_distinct_and_short(deals)
    assert daily_deal(rules, date(2036, 12, 1)) == deals[0]
    assert daily_deal(rules, date(2026, 11, 30)) == deals[-1]
    for deal in Random(1).sample(deals, 6):
        assert_winnable(rules, deal)


def test_mysteries_run_for_ten_years_and_start_over():
    months = [mystery(*month) for month in MONTHS]
    names = [month.rules.name for month in months]
    assert names[0] == "golf"
    assert len(set(names)) == 5
    assert all(this != following for this, following in pairwise([*names, names[0]]))
    assert all(len(month.deals) == 5 for month in months)
    assert_distinct_and_short([deal for month in months for deal in month.deals])
    assert mystery(2036, 12) == months[0]
    assert mystery(2026, 11) == months[-1]


@pytest.mark.parametrize("month", [MONTHS[0], *Random(1).sample(MONTHS, 3)], ids=str)
def test_a_sample_of_mysteries_is_winnable(month):
    rules, deals = mystery(*month)
    for deal in deals:
        assert_winnable(rules, deal)


@pytest.mark.long
def test_mysteries_get_harder():
    runs = [mystery(*month) for month in MONTHS[:10]]
    first, middle, last = (sum(ease(m.rules, m.deals[at]) for m in runs) for at in (0, 2, 4))
    assert first > middle > last


def test_the_daily_deals_and_mysteries_never_change():
    """Players share these. If this fails, restore the lists; do not change the checksums."""

    def checksum(values):
        return sha256(repr(values).encode()).hexdigest()[:16]

    klondike, canfield = ([daily_deal(rules, day) for day in DAYS] for rules in daily_rules()[:2])
    months = [(m.rules.play_key, m.deals) for m in (mystery(*month) for month in MONTHS)]
    assert [checksum(klondike), checksum(canfield), checksum(months)] == CHECKSUMS


def test_no_byte_of_a_list_of_the_calendar_changes():
    """A new list adds a line here. No line is ever changed."""
    sums = {path.name: sha256(path.read_bytes()).hexdigest()[:16] for path in DEALS.glob("*.txt")}
    assert sums == {
        "daily-canfield.txt": "eeb5b0ace7e7c532",
        "daily-freecell.txt": "2ead52e64057e418",
        "daily-klondike.txt": "a7707faced06e265",
        "daily-pyramid.txt": "23a9b88f618daece",
        "daily-spider.txt": "258c55fedadde47e",
        "daily-tripeaks.txt": "1842f9613e463a5c",
        "goals-easy.txt": "ae3293a4b8b3503b",
        "goals-hard.txt": "a82a3ce5f01648a6",
        "goals-medium.txt": "cd695218d911a26f",
        "mystery.txt": "9daab2ff8de6b6c3",
        "mystery-extra.txt": "57b1cf5aea70af5e",
    }


def test_a_new_option_at_its_default_leaves_a_game_its_lists():
    class LaterKlondike(GAMES["klondike"]):
        options = (*GAMES["klondike"].options, Option("columns", ("7", "8"), "Columns"))

    now, later = GAMES["klondike"](), LaterKlondike()
    assert graded_file(later).name == "klondike_draw-3_passes-unlimited_take-back-no.txt"
    assert graded_deals(later, Grade.EASY) == graded_deals(now, Grade.EASY)
    assert daily_deal(later, FIRST_DAY) == daily_deal(now, FIRST_DAY)
    assert graded_deals(LaterKlondike({"columns": "8"}), Grade.EASY) == []


def test_the_lists_are_read_without_the_solver():
    code = "import sys, solonqt.challenges.deal_lists; sys.exit('solonqt.engine' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
