"""The grades of the deal lists rest on the simple player, so its play is pinned."""

from hashlib import md5

import pytest

from solonqt.coach.simple_player import play_out
from solonqt.games import rules_from_key

# A digest of its moves, and the number of deals. The first seven are those of release 1.0.0.
PLAY = {
    "klondike": ("d46b6b41", 8),
    "klondike draw=1 take-back=yes": ("f0a3b740", 8),
    "canfield": ("dea866c7", 8),
    "canfield partial-runs=yes passes=3": ("69abaadd", 8),
    "golf": ("ca5039ef", 8),
    "la-belle-lucie": ("89bf539e", 8),
    "intelligence": ("08d18b25", 8),
    "freecell": ("cb8ab4c8", 3),
    "spider": ("39110f1e", 1),
    "spider suits=4": ("fc63e634", 2),
    "pyramid": ("4aae1738", 8),
    "tripeaks": ("541c1d55", 8),
}


def digest(key, deals):
    rules, moves = rules_from_key(key), md5()
    for deal in range(1, deals + 1):
        steps = play_out(rules, rules.deal(deal), seed=deal)
        moves.update(" ".join(str(step.move) for step in steps).encode())
    return moves.hexdigest()[:8]


@pytest.mark.parametrize("key", PLAY)
def test_its_play_has_not_changed(key):
    expected, deals = PLAY[key]
    assert digest(key, deals) == expected
