"""The wins that are stored for listed deals."""

from random import Random

import pytest

from solonqt.challenges import deal_lists
from solonqt.challenges.deal_lists import DEALS, Grade, graded_deals, listed_deals
from solonqt.challenges.stored_wins import read_wins, stored_win, wins_file
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from tests.core.tables import EVERY_RULES

FOUR_SUITS = rules_from_key("spider suits=4")
WITH_WINS = {wins_file(rules): rules for rules in EVERY_RULES if wins_file(rules).is_file()}


def test_every_stored_win_wins_a_listed_deal():
    assert set(WITH_WINS) == set((DEALS / "wins").iterdir())
    for path, rules in WITH_WINS.items():
        assert set(read_wins(path)) <= set(listed_deals(rules))
        assert [deal for deal in read_wins(path) if not stored_win(rules, rules.deal(deal))] == []


@pytest.mark.parametrize("key", ["spider suits=2", "spider suits=4"])
def test_every_listed_deal_of_the_slow_games_has_its_win(key):
    rules = rules_from_key(key)
    assert sorted(read_wins(wins_file(rules))) == listed_deals(rules) != []


def test_hints_win_a_listed_deal_with_no_time_to_search():
    history = History(FOUR_SUITS, graded_deals(FOUR_SUITS, Grade.HARD)[0])
    while not FOUR_SUITS.is_won(history.state):
        solution = solve(FOUR_SUITS, history.state, 0)
        assert solution.verdict is Verdict.WINNABLE
        for move in solution.moves[:40]:
            history.play(move)


def test_no_win_is_stored_off_its_line_or_for_other_rules():
    deal = graded_deals(FOUR_SUITS, Grade.EASY)[0]
    history = History(FOUR_SUITS, deal)
    chance = Random(1)
    for _ in range(6):
        history.play(chance.choice(FOUR_SUITS.legal_moves(history.state)))
    one_suit = rules_from_key("spider")

    assert stored_win(FOUR_SUITS, history.state) == ()
    assert stored_win(one_suit, one_suit.deal(deal)) == ()


def test_a_win_serves_a_house_rule_too_but_a_line_that_does_not_win_serves_nothing(
    monkeypatch, tmp_path
):
    plain, wrapping = rules_from_key("golf"), rules_from_key("golf wrap=yes")
    deal, other = graded_deals(plain, Grade.EASY)[:2]
    moves = solve(plain, plain.deal(deal), 60).moves
    monkeypatch.setattr(deal_lists, "DEALS", tmp_path)
    text = " ".join(map(str, moves))
    wins_file(plain).parent.mkdir()
    wins_file(plain).write_text(f"{deal}: {text}\n{other}: {text}\n1: S-S\n")

    assert stored_win(wrapping, wrapping.deal(deal)) == moves
    assert stored_win(plain, plain.deal(other)) == stored_win(plain, plain.deal(1)) == ()
