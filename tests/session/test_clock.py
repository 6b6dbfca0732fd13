"""Sleep cannot be had here, so a time source that jumps stands for that of Windows."""

from solonqt.core.moves import DRAW
from solonqt.session.clock import SLEEP_SECONDS, Clock
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from tests.storage.players import Player


def test_the_clock_runs_only_while_nothing_holds_it():
    now = 0
    clock = Clock(lambda: now)
    for reason, held in [("dialog", True), ("pause", True), ("dialog", False), ("pause", False)]:
        now += 10
        clock.hold(reason, held)
    now += 1

    assert clock.elapsed == 11


def test_a_night_with_the_lid_shut_is_not_counted_and_long_thought_is():
    now = 0
    clock = Clock(lambda: now, SLEEP_SECONDS)
    for _ in range(600):
        now += 1
        clock.tick()
    now += 8 * 3600
    assert clock.elapsed == 600 + SLEEP_SECONDS
    clock.tick()
    now += 1
    assert clock.elapsed == 601 + SLEEP_SECONDS


def test_the_clock_of_a_resumed_game_ticks_by_itself(home, qtbot):
    Player(home).start("golf", 1, "S-S")
    session = Session(Profile(home))
    for _ in range(2):
        qtbot.waitSignal(session.clock.ticked, timeout=60_000).wait()
    assert session.attempt.seconds >= 2


def test_the_clock_stops_when_a_game_is_ended_and_runs_if_it_is_played_on(home):
    Player(home).start("klondike", 24, "3-F")
    session = Session(Profile(home))
    assert session.clock.running
    session.give_up()
    assert not session.clock.running and not Session(Profile(home)).clock.running
    session.play(DRAW)
    assert session.clock.running
