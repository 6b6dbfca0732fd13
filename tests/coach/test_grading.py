"""The simple player, the grades that come of its games, and fresh deals."""

from random import Random

import pytest

from solonqt.challenges import deal_lists
from solonqt.challenges.deal_lists import Cutoffs, Grade, graded_deals
from solonqt.coach import grading
from solonqt.coach.graders import LEAST_CUTOFFS, WIN, grader_for
from solonqt.coach.simple_player import play_out
from solonqt.core.state import Pile
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import GAMES, rules_from_key

GOLF = rules_from_key("golf")


def hidden_cards(state):
    return {card for pile in state.piles for card in pile.cards[: pile.face_down]}


def with_cards_shuffled(state, cards, chance):
    swap = dict(zip(sorted(cards), chance.sample(sorted(cards), len(cards)), strict=True))
    piles = (Pile(tuple(swap.get(c, c) for c in p.cards), p.face_down) for p in state.piles)
    return state._replace(piles=tuple(piles))


@pytest.mark.parametrize("key", ["klondike", "klondike draw=1", "canfield", "golf", "intelligence"])
def test_the_simple_player_cannot_see_face_down_cards(key):
    """Its moves stay the same up to and including the one that first shows a changed card."""
    rules, chance = rules_from_key(key), Random(1)
    compared = 0
    for deal in range(1, 9):
        opening = rules.deal(deal)
        steps = list(play_out(rules, opening, seed=deal))
        unseen = hidden_cards(opening)
        for made, step in enumerate(steps, 1):
            still_unseen = unseen & hidden_cards(step.state)
            if len(unseen) > 1 and still_unseen != unseen:
                other = play_out(rules, with_cards_shuffled(opening, unseen, chance), seed=deal)
                assert [next(other).move for _ in range(made)] == [s.move for s in steps[:made]]
                compared += 1
            unseen = still_unseen
            if step.state.passes_used and rules.redeals:
                break
    assert compared >= 20


def test_ease_counts_wins_and_then_progress():
    easy = graded_deals(rules_from_key("klondike draw=1"), Grade.EASY)[0]
    assert grading.ease(rules_from_key("klondike draw=1"), easy) > WIN
    assert solve(GOLF, GOLF.deal(1), 60).verdict is Verdict.UNWINNABLE
    assert 0 < grading.ease(GOLF, 1) < WIN


@pytest.mark.parametrize("name", GAMES)
def test_grading_is_repeatable(name):
    rules = GAMES[name]()
    assert list(play_out(rules, rules.deal(7), 3)) == list(play_out(rules, rules.deal(7), 3))


@pytest.mark.parametrize("grade", Grade)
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


@pytest.mark.parametrize("key", ["freecell", "spider suits=2"])
def test_games_with_a_measure_of_their_own_find_fresh_deals_too(key):
    rules = rules_from_key(key)
    deal = grading.find_deal(rules, Grade.MEDIUM, 600)
    assert grading.grade(rules, deal) is Grade.MEDIUM


def test_freecell_is_graded_by_the_cells_that_a_win_needs():
    """The counts of cells are fc-solve's."""
    freecell = rules_from_key("freecell")
    assert [grading.grade(freecell, deal) for deal in (2, 3, 1)] == list(Grade)


def test_the_sieve_asks_for_a_win_only_where_every_wanted_grade_needs_one():
    def passes(wanted, cutoffs):
        return grader_for(GOLF).is_worth_grading(1, wanted, cutoffs, Budget())

    assert not passes([Grade.EASY, Grade.MEDIUM], LEAST_CUTOFFS)
    assert passes([Grade.EASY, Grade.HARD], LEAST_CUTOFFS)
    assert passes([Grade.EASY], Cutoffs(medium=100, easy=200))


def spider_game():
    rules = rules_from_key("spider suits=2")
    end = grader_for(rules).play(rules.deal(5), 3, Budget())
    return [" ".join(map(str, end.piles[index].cards)) for index in (rules.stock, *rules.columns)]


def test_spider_is_graded_alike_compiled_and_interpreted(same_both_ways):
    assert same_both_ways(spider_game)[0] == ""
