"""A sweep over every game, of which a few stay among the quick tests."""

import pytest

from solonqt.games import GAMES


def quick_for(*games):
    return [pytest.param(name, marks=() if name in games else pytest.mark.long) for name in GAMES]
