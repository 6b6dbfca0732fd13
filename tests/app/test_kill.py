import random
import time

from solonqt.storage.profile import Profile
from tests.app.processes import Puppet
from tests.window.player import known_win

KILLS = 50


def test_fifty_kills_lose_no_move_and_count_each_result_once():
    """The same game is won over and over. Progress is the orders obeyed since the first deal."""
    win, chance = known_win("golf"), random.Random(4)
    orders = [*(f"keys {move.source} {move.target}" for move in win.moves), f"deal {win.deal}"]
    winning_order = len(win.moves) - 1

    def progress(seen):
        assert (seen["played"], seen["dialog"]) == (seen["won"], False)
        games_before = seen["won"] - (seen["moves"] == len(win.moves))
        return games_before * len(orders) + seen["moves"]

    done, arguments = 0, ["--game", "golf", "--deal", win.deal]
    for kill in range(KILLS):
        with Puppet(*arguments) as puppet:
            assert progress(puppet.opening) in (done, done + 1)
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
    assert len(ids) == len(set(ids)) == wins > 10


def test_undo_and_redo_outlive_a_kill():
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        puppet.do("keys 3 f d d u")
    with Puppet() as puppet:
        assert (puppet.opening["moves"], puppet.opening["undone"]) == (2, 1)
