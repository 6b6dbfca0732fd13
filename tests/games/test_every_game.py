"""What holds for every game under every option."""

import itertools
import pickle
import random
from functools import cache

import pytest

from solonqt.core.cards import ACE, Card
from solonqt.core.moves import Move, Refusal, Step
from solonqt.games import rules_from_key
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.play.position import describe
from solonqt.records import read_record, write_record
from solonqt.text.words import card_name, narration
from tests.core.tables import EVERY_RULES, random_game

pytestmark = pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda rules: rules.key)


@cache
def games(rules):
    """A game with few options gets more deals."""
    chance = random.Random(rules.key)
    return [random_game(rules, chance, 120) for _ in range(1 if len(rules.options) > 1 else 5)]


def test_no_card_is_lost_or_doubled(rules):
    pack = rules.full_pack()
    assert len(set(pack)) == 52 * rules.packs
    if not rules.foundations:
        pack = [card for card in pack if card.rank != ACE]
    for history in games(rules):
        for position in range(history.move_count + 1):
            piles = history.state_at(position).piles
            assert sorted(card for pile in piles for card in pile.cards) == pack


def test_every_listed_move_plays_and_no_other_does(rules):
    keys = {*rules.sources, "S", "R", "F", "FH", "0", "19", "C", "T"}
    for history in games(rules):
        for position in (history.move_count // 2, history.move_count):
            state = history.state_at(position)
            legal = rules.legal_moves(state)
            longest = max(len(state.piles[index].face_up) for index in rules.columns)
            tried = itertools.product(keys, keys, (None, *range(longest + 2)))
            steps = (rules.play(state, Move(*move)) for move in tried)

            assert {step.move for step in steps if isinstance(step, Step)} == set(legal)
            assert [rules.play(state, move).move for move in legal] == legal
            assert len({rules.play(state, move).state for move in legal}) == len(legal)


def test_the_source_of_a_legal_move_is_never_refused(rules):
    for history in games(rules):
        for position, move in enumerate(history.moves):
            assert not isinstance(
                rules.check_source(history.state_at(position), move.source), Refusal
            )


def test_undo_restores_each_position_and_score_and_redo_returns(rules):
    for played in games(rules):
        history = History(rules, played.deal)
        seen = [(history.state, history.score)]
        for move in played.moves:
            history.play(move)
            seen.append((history.state, history.score))
        for earlier in reversed(seen[:-1]):
            history.undo()
            assert (history.state, history.score) == earlier
        for later in seen[1:]:
            history.redo()
            assert (history.state, history.score) == later


def test_a_record_round_trips(rules):
    for history in games(rules):
        attempt, warnings = read_record(write_record(Attempt(history)))

        assert (attempt.history.rules, attempt.history.entries) == (rules, history.entries)
        assert describe(attempt.history) == describe(history)
        assert not warnings


def test_narration_never_names_a_face_down_card(rules):
    for history in games(rules):
        for step, _, _ in history.entries[:40]:
            said = " ".join(map(str, narration(rules, step)))
            shown = {card[:2] for pile in step.state.piles for card in pile.face_up}
            hidden = {card[:2] for pile in step.state.piles for card in pile.cards} - shown
            assert not [face for face in hidden if str(card_name(Card(*face))) in said]


def test_rules_are_a_value(rules):
    assert rules_from_key(rules.key) == rules == pickle.loads(pickle.dumps(rules))
    assert EVERY_RULES.count(rules) == 1
