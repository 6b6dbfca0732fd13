from random import Random

import pytest

from solonqt.core.moves import Move
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.play.preview import preview


def showing(state):
    return {card for pile in state.piles for card in pile.face_up}


@pytest.mark.parametrize("game", GAMES)
def test_a_held_turn_shows_no_card_that_was_not_showing(game):
    history, chance = History(GAMES[game](), 7), Random(7)
    while history.move_count < 40 and (moves := history.rules.legal_moves(history.state)):
        before, start = history.state, history.move_count
        history.play(chance.choice(moves))
        history.send_up(AutoPlace.ALL, joined=True)
        shown = preview(before, [entry.step for entry in history.entries[start:]])

        assert showing(shown) <= showing(before)
        hidden = [(n, at) for n, pile in enumerate(before.piles) for at in range(pile.face_down)]
        assert all(shown.piles[n].cards[at] == before.piles[n].cards[at] for n, at in hidden)


def test_the_card_moves_and_the_one_under_it_stays_face_down():
    history = History(GAMES["klondike"](), 24)
    step = history.play(Move.parse("6-5"))
    shown = preview(history.opening, [step])

    assert shown.piles[step.target] == step.state.piles[step.target]
    assert not shown.piles[step.source].face_up
