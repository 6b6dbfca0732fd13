"""The measured win rates."""

from solonqt.challenges.win_rates import WinRates, counts, win_rates
from solonqt.games import rules_from_key


def test_the_counts_are_for_real_rules_and_add_up():
    for key in counts():
        rules = rules_from_key(key)
        winnable, undecided, coach = win_rates(rules)
        assert rules.play_key == key
        assert 0 <= (coach or 0) <= (winnable or 0) + (1 if undecided is None else undecided) + 0.05


def test_what_was_not_measured_is_none():
    assert win_rates(rules_from_key("canfield passes=1")) == WinRates(None, None, None)


def test_a_game_is_seldom_winnable_by_the_deals_that_were_decided():
    assert WinRates(0.2, 0.1, None).is_seldom_winnable
    assert not WinRates(0.3, 0.5, None).is_seldom_winnable
    assert not WinRates(None, None, None).is_seldom_winnable
