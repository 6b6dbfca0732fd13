"""The compiled board is the plain rules."""

from itertools import product
from random import Random

import pytest

from solonqt.engine.board import moves
from solonqt.engine.board.faces import face_of
from solonqt.engine.board.loading import board_of
from solonqt.engine.board.notation import board_move, plain_move
from solonqt.engine.search.evaluation import Evaluation
from solonqt.engine.search.weights import Weights, weights_of
from solonqt.games import GAMES
from solonqt.play.steps import step_of
from tests.games.wins import stored_win

EVERY_RULES = {
    rules.play_key: rules
    for game in GAMES.values()
    for values in product(*(option.values for option in game.options))
    for rules in [game({o.key: v for o, v in zip(game.options, values, strict=True)})]
}


def assert_same_position(rules, state, board):
    for index, pile in enumerate(state.piles):
        if index not in rules.foundations:
            cards = [(face_of(card), n < pile.face_down) for n, card in enumerate(pile.cards)]
            assert board.cards_in(index) == cards, rules.places[index].key
    evaluation = Evaluation(Weights(weights_of(rules, "solver")))
    evaluation.start_from(board)
    assert (evaluation.left == 0) == rules.is_won(state)
    if not rules.is_won(state):
        listed = [plain_move(rules, move) for move in moves.MoveList().legal(board)]
        written = [step_of(rules, state, move).move for move in listed]
        assert sorted(map(str, written)) == sorted(map(str, rules.legal_moves(state)))


def wander(rules, state, chance, length):
    board = board_of(rules, state)
    for _ in range(length):
        assert_same_position(rules, state, board)
        legal = rules.legal_moves(state)
        if not legal:
            return
        step = step_of(rules, state, chance.choice(legal))
        moves.play(board, board_move(rules, step))
        state = step.state


@pytest.mark.parametrize("deals", [1, pytest.param(12, marks=pytest.mark.long)])
@pytest.mark.parametrize("key", EVERY_RULES)
def test_random_play_meets_the_same_moves_and_positions(key, deals):
    rules = EVERY_RULES[key]
    for deal in range(1, deals + 1):
        wander(rules, rules.deal(deal), Random(deal), 60)


@pytest.mark.parametrize("name", GAMES)
def test_a_win_and_the_turnings_off_it_meet_the_same_moves_and_positions(name):
    history = stored_win(name)
    rules, chance = history.rules, Random(1)
    board = board_of(rules, history.opening)
    for number, entry in enumerate(history.entries):
        moves.play(board, board_move(rules, entry.step))
        assert_same_position(rules, entry.step.state, board)
        if number % 20 == 19:
            wander(rules, entry.step.state, chance, 8)
