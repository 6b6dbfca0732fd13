import random
import time

import pytest

from solonqt.core.options import AutoPlace
from solonqt.storage.preferences import GameOptions
from solonqt.storage.profile import Profile
from tests.app.processes import Puppet
from tests.games.wins import stored_win

KILLS, LAST_MOVES = 6, 4  # For each game.


@pytest.mark.long
@pytest.mark.parametrize("game", ["klondike", "golf", "forty-thieves"])
def test_kills_lose_no_move_and_count_each_result_once(game):
    """The same game is won over and over. Progress is the orders obeyed since the first deal."""
    win, chance = stored_win(game), random.Random(game)
    words = list(map(str, win.moves))
    Profile().preferences.set_options(GameOptions(win.rules, auto_place=AutoPlace.OFF))
    plays = [" ".join(words[:-LAST_MOVES]), *words[-LAST_MOVES:]]
    orders = [*(f"play {moves}" for moves in plays), f"deal {win.deal}"]
    stages = [0, *range(len(words) - LAST_MOVES, len(words) + 1)]  # Moves made, after each order.
    winning_order = len(plays) - 1

    def progress(seen):
        assert seen["played"] == seen["won"]
        games_before = seen["won"] - (seen["moves"] == len(words))
        return games_before * len(orders) + stages.index(seen["moves"])

    flags = [word for key, value in win.rules.values.items() for word in (f"--{key}", value)]
    done, arguments = 0, ["--game", game, "--deal", win.deal, *flags]
    for kill in range(KILLS):
        with Puppet(*arguments) as puppet:
            assert progress(puppet.opening) in (done, done + 1)
            assert not puppet.opening["dialog"]
            done, arguments = progress(puppet.opening), []
            to_winning_move = (winning_order - done) % len(orders)
            ahead = [chance.randrange(12), to_winning_move, chance.randrange(2)][kill % 3]
            took = 0.005
            for _ in range(ahead):
                began = time.monotonic()
                assert progress(puppet.do(orders[done % len(orders)])) == done + 1
                done, took = done + 1, time.monotonic() - began
            puppet.send(orders[done % len(orders)])
            time.sleep(chance.uniform(0, 1.5 * took))
            done += len(puppet.kill())

    with Puppet() as puppet:
        assert progress(puppet.opening) in (done, done + 1)
        wins = puppet.opening["won"]
    ids = [result.id for result in Profile(read_only=True).ledger.results()]
    assert len(ids) == len(set(ids)) == wins > 0


def test_undo_and_redo_outlive_a_kill():
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        puppet.do("keys 3 f d d u")
    with Puppet() as puppet:
        assert (puppet.opening["moves"], puppet.opening["undone"]) == (2, 1)
