import pytest

from solonqt.core.moves import DRAW, Move, Refusal
from solonqt.core.options import AutoPlace
from solonqt.games.klondike import Klondike
from solonqt.play.history import History


@pytest.fixture
def history():
    """Deal 1 opens with two aces showing."""
    return History(Klondike(), 1)


def test_a_refused_move_changes_nothing_and_keeps_the_redo(history):
    history.play(DRAW)
    history.undo()

    assert history.play(Move("1", "F")) is Refusal.NOT_NEXT
    assert (history.state, history.can_redo) == (history.opening, True)


def test_a_new_move_drops_the_undone_ones(history):
    history.play(DRAW)
    history.undo()
    history.play(Move("7", "F"))

    assert (history.moves, history.can_redo) == ([Move("7", "F")], False)


def test_placed_cards_are_undone_and_redone_with_the_move_before_them(history):
    history.play(DRAW)
    history.play(DRAW)
    history.send_up(AutoPlace.ALL, joined=True)

    history.undo()
    assert history.move_count == 1
    history.redo()
    assert list(map(str, history.moves)) == ["S-S", "S-S", "6-F", "7-F"]


def test_undo_and_redo_do_nothing_at_the_ends(history):
    history.undo()
    history.redo()

    assert history.move_count == 0


def test_a_replay_names_the_move_that_is_refused():
    with pytest.raises(ValueError, match=r"move 2 \(1-F\)"):
        History.replay(Klondike(), 1, [DRAW, Move("1", "F")])
