"""Players compare words across releases. If a word here changes, mend the code, not the test."""

from hashlib import sha256
from itertools import product

import pytest

from solonqt.games import GAMES, rules_from_key
from solonqt.results.secret_words import mystery_word, secret_word

A_CENTURY = list(product(range(2026, 2126), range(1, 13)))
RULES = [
    "klondike",
    "klondike draw=1 passes=1 take-back=yes",
    "canfield",
    "canfield passes=3 partial-runs=yes",
    "golf",
    "golf wrap=yes",
    "la-belle-lucie",
    "intelligence",
]


def digest(words):
    return sha256(" ".join(words).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("game", "word"),
    [
        ("klondike", "Quartzkey"),
        ("canfield", "Cloudflight"),
        ("golf", "Sagebasket"),
        ("la-belle-lucie", "Canyoncape"),
        ("intelligence", "Ivytiger"),
    ],
)
def test_the_word_of_deal_24(game, word):
    assert secret_word(GAMES[game](), 24) == word


def test_no_word_ever_changes():
    deals = [*range(1, 500), 10**20 - 1]  # Enough to use every head and every tail.
    words = (secret_word(rules_from_key(key), deal) for key in RULES for deal in deals)

    assert digest(words) == "d6b23d372deef499"
    assert mystery_word(2026, 12) == "Graniterune"
    assert digest(mystery_word(*month) for month in A_CENTURY) == "45cf5a19ab72518d"


def test_the_rules_of_play_change_the_word_but_the_scoring_does_not():
    assert len({secret_word(rules_from_key(key), 24) for key in RULES}) == len(RULES)
    assert secret_word(rules_from_key("klondike scoring=vegas"), 24) == "Quartzkey"


def test_each_month_of_a_century_has_its_own_word_which_no_deal_gives():
    words = {mystery_word(*month) for month in A_CENTURY}

    assert len(words) == len(A_CENTURY)
    assert words.isdisjoint(secret_word(GAMES["golf"](), deal) for deal in range(1, 5000))
