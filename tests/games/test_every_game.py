"""What holds for every game under every option."""

import pickle
import random
import re
from functools import cache

import pytest

from solonqt.core.cards import ACE, FACES, Card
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
    return [random_game(rules, chance, 120) for _ in range(1 if len(rules.options) > 1 else 3)]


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
            sizes = {key: len(state.piles[pile].face_up) for key, pile in rules.sources.items()}
            counts = {key: (None, *range(sizes.get(key, 0) + 2)) for key in keys}
            tried = ((key, to, count) for key in keys for to in keys for count in counts[key])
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


def test_what_a_place_wants_is_what_it_takes(rules):
    for history in games(rules):
        for step, _, _ in history.entries:
            for column in rules.columns:
                if not step.state.piles[column].cards:
                    wanted = rules.wanted(step.state, column)
                    faces = {
                        (rank, suit)
                        for rank, suit in FACES
                        if wanted and wanted.rank in (0, rank) and wanted.suit in ("", suit)
                    }
                    assert faces == rules.takes(step.state, column)


def test_a_click_plays_only_a_move_of_that_pile(rules):
    for history in games(rules):
        for pile, place in enumerate(rules.places):
            move = rules.click_move(history.state_at(history.move_count // 2), pile)
            assert move is None or place.key in move[:2]


def test_a_move_is_an_example_only_of_sentences_that_the_help_has(rules):
    goal, deal, play = rules.explanation()
    history = games(rules)[0]
    used = {
        sentence
        for count, entry in enumerate(history.entries)
        for sentence in rules.sentences_used(history.state_at(count), entry.step)
    }

    assert used and used <= set(play)
    assert all(re.fullmatch(r"[^{}%()]+\.", str(sentence)) for sentence in (goal, *deal, *play))
