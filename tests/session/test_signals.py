"""One way in, one signal out."""

import pytest

from solonqt.core.moves import DRAW, Move
from solonqt.session.session import Cause
from tests.storage.players import Player, files, game_in


@pytest.fixture
def player(home):
    return Player(home).start("klondike", 24, "3-F")


@pytest.mark.parametrize("signal", ["changed", "refused"])
def test_a_listener_cannot_change_the_game(player, signal):
    errors = []

    def meddle(news):
        with pytest.raises(RuntimeError) as error:
            player.undo()
        errors.append(error)

    getattr(player, signal).connect(meddle)
    player.play(DRAW if signal == "changed" else Move.parse("1-2"))

    assert errors
    assert not player.history.can_redo


def test_reading_changes_nothing(player, home):
    kept, stored = player.attempt, files(home)
    player.now += 30

    assert (player.attempt.seconds, player.unfinished("klondike").seconds) == (30, 30)
    assert (player.score, player.scorecard, player.set_aside()) == (9, [], [])
    assert (kept.seconds, files(home)) == (0, stored)


def test_every_change_is_saved_before_it_is_told(player, home):
    seen = []
    player.changed.connect(lambda change: seen.append(game_in(Player(home).attempt)))
    player.make("S-S").undo()
    assert seen == ["klondike 24: 3-F S-S", "klondike 24: 3-F"]


def test_a_pause_stops_the_clock_until_the_next_change(player):
    causes = []
    player.changed.connect(lambda change: causes.append((change.cause, player.paused)))
    player.pause(True)
    player.now += 100
    player.undo()
    player.now += 1

    assert causes == [(Cause.PAUSED, True), (Cause.UNDONE, False)]
    assert player.attempt.seconds == 1


def test_a_source_is_refused_by_the_session_itself(player):
    refusals = []
    player.refused.connect(refusals.append)
    assert player.check_source("1") and not player.check_source("R")
    assert player.check_lift(player.rules.columns[6], 1)
    assert not player.check_lift(player.rules.columns[6], 2)
    assert len(refusals) == 2
