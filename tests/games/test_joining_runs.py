"""Auto-finish in Spider and its kin, held against a search of every join by the plain rules."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from solonqt.core.cards import Card
from solonqt.core.form import Home
from solonqt.core.state import Pile
from solonqt.games import GAMES
from solonqt.play.steps import steps_of
from tests.core.tables import position
from tests.games.wins import stored_win

WHOLE_SUITS = [name for name, game in GAMES.items() if game().form.home is Home.WHOLE_SUITS]


def joins(state):
    pairs = (pair for pile in state.piles for pair in pairwise(pile.cards))
    return sum(under[:2] == (card.rank + 1, card.suit) for under, card in pairs)


@cache
def joining_wins(rules, state):
    after = (rules.play(state, move).state for move in rules.legal_moves(state))
    joined = (each for each in after if joins(each) > joins(state))
    return rules.is_won(state) or any(joining_wins(rules, each) for each in joined)


def scattered(rules, suits, cuts, chance):
    """The last suits of a game, cut into runs that lie in a few columns."""
    runs, twins = [], Counter()
    for suit in suits:
        cards = [Card(rank, suit, twins[suit]) for rank in range(13, 0, -1)]
        twins[suit] += 1
        ends = [0, *sorted(chance.sample([2, 4, 6, 8, 10], cuts)), 13]
        runs += [cards[start:end] for start, end in pairwise(ends)]
    chance.shuffle(runs)
    piles = dict.fromkeys(range(len(rules.places)), Pile())
    for run in runs:
        column = chance.choice(rules.columns[:6])
        piles[column] = piles[column].plus(tuple(run))
    gone = Pile(tuple(Card(rank, "D") for rank in range(13, 0, -1)))
    piles |= dict.fromkeys(rules.foundations[len(suits) :], gone)
    return rules.opening_sample.with_piles(piles)


def has_whole_suit(rules, state):
    """It would have left by itself."""
    columns = (state.piles[index].cards for index in rules.columns)
    runs = (cards[at : at + 13] for cards in columns for at in range(len(cards)))
    whole = [[(rank, suit) for rank in range(13, 0, -1)] for suit in "SHC"]
    return any([card[:2] for card in run] in whole for run in runs)


@pytest.mark.parametrize("count", [8, pytest.param(80, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("game", "suits"),
    [("spider", "SSS"), ("spider", "SSH"), ("spiderette", "SHC"), ("scorpion", "SHC")],
)
def test_it_is_offered_just_when_joining_runs_wins(game, suits, count):
    rules, chance, answers = GAMES[game](), random.Random(1), set()
    for _ in range(count):
        state = scattered(rules, suits, 2, chance)
        if not has_whole_suit(rules, state):
            offered = bool(rules.finishing_moves(state))
            assert offered == joining_wins(rules, state), state
            answers.add(offered)
    joining_wins.cache_clear()
    assert answers == {True, False}


def test_it_is_found_among_thousands_of_ways_that_fail():
    table = position(
        GAMES["spider"](),
        *("KS QS JS TS KS QS JS TS 4S 3S 2S 8S 7S 6S", "AS KS QS JS", "JS TS 9S", "AS 2S AS"),
        *("9S", "2S AS 3S TS", "5S 5S 4S KS QS", "2S 9S 8S 7S 6S 5S 4S 3S KS QS JS TS 9S 3S 9S"),
        "JS TS 9S 7S 6S 5S 4S 3S 8S 7S 6S AS",
        "KS QS 8S 7S 6S 5S 4S 8S 2S 8S 7S 6S 5S 4S 3S 2S AS",
        up="KS KS",
    )
    assert table.rules.finishing_moves(table.state)


@pytest.mark.parametrize("name", WHOLE_SUITS)
def test_whole_suits_finish_just_when_nothing_is_hidden_and_joining_runs_wins(name):
    win, offered = stored_win(name), set()
    rules = win.rules
    for state in map(win.state_at, range(win.move_count)):
        moves = rules.finishing_moves(state)
        is_open = not any(pile.face_down for pile in state.piles)
        if moves:
            states = [state, *(step.state for step in steps_of(rules, state, moves))]
            assert is_open and rules.is_won(states[-1])
            assert all(joins(after) == joins(before) + 1 for before, after in pairwise(states))
        elif is_open and joins(state) >= 48 * rules.packs - 7:
            assert not joining_wins(rules, state)
        offered.add(bool(moves))
    assert offered == {True, False}
