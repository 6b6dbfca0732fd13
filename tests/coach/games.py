"""Games for the coach's tests: partly played, and with their unseen cards shuffled."""

from itertools import islice
from random import Random

import pytest

from solonqt import read_record
from solonqt.coach.fair.advice import autoplay
from solonqt.coach.simple_player import play_out
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import seen_through
from tests.core.tables import DATA


def mostly_long(keys, *quick):
    """Parameters, of which only the `quick` ones run without --long."""
    return [key if key in quick else pytest.param(key, marks=pytest.mark.long) for key in keys]


def played(key, deal, moves=""):
    return History.replay(rules_from_key(key), deal, map(Move.parse, moves.split()))


def case(name):
    return read_record((DATA / "coach" / f"{name}.solon").read_bytes())._attempt.history


def partly_played(rules, deal, length):
    """By the simple player. The game is given by its pack, so that it can be shuffled."""
    history = History(rules, 0, rules.shuffled(deal)[::-1])
    for step in islice(play_out(rules, history.opening, seed=deal), length):
        history.play(step.move)
    return history


def game_of(rules, deal, steps, most_moves=None):
    return History.replay(rules, deal, (step.move for step in islice(steps, most_moves)))


def by_the_coach(rules, deal, effort=Effort.NORMAL):
    return game_of(rules, deal, (step for _, step in autoplay(History(rules, deal), effort)))


def by_greed(rules, deal):
    return game_of(rules, deal, play_out(rules, rules.deal(deal), 0))


def at_random(rules, deal, most_moves=150):
    history, chance = History(rules, deal), Random(deal)
    while history.move_count < most_moves and (moves := rules.legal_moves(history.state)):
        history.play(chance.choice(moves))
    return history


def doing_nothing(rules, deal):
    """It only turns the stock. With none to turn, it stops after one move."""
    history = History(rules, deal)
    while history.move_count < 40 and not rules.check_turn(history.state):
        history.play(DRAW)
    if history.move_count:
        return history
    return game_of(rules, deal, play_out(rules, history.state, 0), 1)


def cards_shown(history):
    states = map(history.state_at, range(history.move_count + 1))
    return {card for state in states for pile in state.piles for card in pile.face_up}


def with_unseen_shuffled(history, chance):
    """The same moves, on a pack in which the cards that never showed have changed places."""
    rules = history.rules
    # The twins of the opening are numbered in the order of the pack.
    numbered, shown = [], cards_shown(history)
    for card in history.pack:
        numbered.append(card._replace(pack=sum(other[:2] == card[:2] for other in numbered)))
    unseen = [card for card in numbered if card not in shown]
    chance.shuffle(unseen)
    twin = History(rules, 0, [card if card in shown else unseen.pop() for card in numbered])
    for move in history.moves:
        twin.play(move)
    assert twin.moves == history.moves
    return twin


def with_a_blunder(history, least_loss=0.5):
    """The game up to a move that is changed for one that the solver wins far less often after."""
    rules = history.rules

    def share_won(samples, move):
        ends = (rules.play(state, move).state for state in samples)
        verdicts = [solve_within(rules, e, Budget(work=5000, any_win=True)).verdict for e in ends]
        return [verdicts.count(v) / len(samples) for v in (Verdict.WINNABLE, Verdict.UNWINNABLE)]

    trail = seen_through(history)
    for position in range(history.move_count // 3, history.move_count, 2):
        seen, move = trail[position], history.moves[position]
        samples = list(islice(seen.samples(9), 1 if seen.is_open else 16))
        won = share_won(samples, move)[0]
        for other in rules.legal_moves(seen.example)[-5:] if won >= least_loss else ():
            if other == move or not share_won(samples[:2], other)[1]:
                continue
            if won - (1 - share_won(samples, other)[1]) >= least_loss:
                changed = history.up_to(position)
                changed.play(other)
                return changed
    return None
