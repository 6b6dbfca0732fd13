"""The grades that come of the simple player's games, and fresh deals."""

import pytest

from solonqt.challenges import deal_lists
from solonqt.challenges.deal_lists import Grade, graded_deals
from solonqt.coach import grading
from solonqt.coach.grading import WIN
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from tests.coach.games import mostly_long

GOLF = rules_from_key("golf")


def test_ease_counts_wins_and_then_progress():
    easy = graded_deals(rules_from_key("klondike draw=1"), Grade.EASY)[0]
    assert grading.ease(rules_from_key("klondike draw=1"), easy) > WIN
    assert solve(GOLF, GOLF.deal(1), 60).verdict is Verdict.UNWINNABLE
    assert 0 < grading.ease(GOLF, 1) < WIN


@pytest.mark.parametrize("grade", mostly_long(Grade, Grade.HARD))
def test_a_fresh_deal_is_winnable_and_of_its_grade(grade):
    deal = grading.find_deal(GOLF, grade, 120, lambda: False)
    assert 0 < deal < 10**9
    assert grading.grade(GOLF, deal) is grade
    assert solve(GOLF, GOLF.deal(deal), 60).verdict is Verdict.WINNABLE


def test_the_hunt_for_a_deal_can_end_with_none():
    assert grading.find_deal(GOLF, Grade.EASY, 120, lambda: True) is None
    assert grading.find_deal(GOLF, Grade.EASY, 0, lambda: False) is None


def test_a_game_with_no_list_is_graded_by_its_wins(monkeypatch, tmp_path):
    monkeypatch.setattr(deal_lists, "DEALS", tmp_path)
    assert graded_deals(GOLF, Grade.EASY) == []
    assert grading.grade(GOLF, 1) is Grade.HARD
