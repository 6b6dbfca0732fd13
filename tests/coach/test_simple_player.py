"""The simple player's games, and its hint of last resort."""

from hashlib import md5
from itertools import islice
from random import Random

import pytest

from solonqt.coach.simple_player import end_of_game, guessed_line, play_out
from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Step
from solonqt.core.state import Pile, State
from solonqt.games import GAMES, rules_from_key

KLONDIKE = rules_from_key("klondike draw=1")
KEYS = [
    *GAMES,
    "klondike draw=1 take-back=yes",
    "klondike passes=3",
    "canfield draw=1 partial-runs=yes",
    "canfield draw=1 passes=1",
    "golf wrap=yes",
    "spider suits=4",
]


def hidden_cards(state):
    return {card for pile in state.piles for card in pile.cards[: pile.face_down]}


def with_cards_shuffled(state, cards, chance):
    swap = dict(zip(sorted(cards), chance.sample(sorted(cards), len(cards)), strict=True))
    piles = (Pile(tuple(swap.get(c, c) for c in p.cards), p.face_down) for p in state.piles)
    return state._replace(piles=tuple(piles))


@pytest.mark.parametrize("name", [g for g in GAMES if hidden_cards(GAMES[g]().deal(1))])
def test_it_cannot_see_face_down_cards(name):
    """Its moves stay the same up to and including the one that first shows a changed card."""
    rules, chance, compared = GAMES[name](), Random(1), 0
    for deal in range(1, 5):
        opening = rules.deal(deal)
        steps, unseen = list(islice(play_out(rules, opening, deal), 10)), hidden_cards(opening)
        for made, step in enumerate(steps, 1):
            still_unseen = unseen & hidden_cards(step.state)
            if len(unseen) > 1 and still_unseen != unseen:
                other = play_out(rules, with_cards_shuffled(opening, unseen, chance), deal)
                assert [next(other).move for _ in range(made)] == [s.move for s in steps[:made]]
                compared += 1
            unseen = still_unseen
            if Event.REDEALT in step.events:
                break
    assert compared


def test_its_games_end_and_have_not_changed():
    """The cutoffs of the grades rest on them: after a change, set those again. See deals.md."""
    moves = md5()
    for rules in map(rules_from_key, KEYS[:34]):
        moves.update(" ".join(str(s.move) for s in play_out(rules, rules.deal(1), 1)).encode())
    assert moves.hexdigest()[:8] == "341e5e78"


@pytest.mark.parametrize(
    ("key", "least"), [("klondike draw=1", 6), ("tripeaks", 5), ("grandfathers-clock", 10)]
)
def test_it_wins_a_fair_share_of_twenty_easy_games(key, least):
    rules = rules_from_key(key)
    assert sum(rules.is_won(end_of_game(rules, rules.deal(d), 0)) for d in range(1, 21)) >= least


def best_guess(rules, state, visited):
    return next(iter(guessed_line(rules, state, visited)), None)


def table(rules, piles, stock=""):
    """`piles` maps a typed key to its cards, with any face-down ones before a `|`."""

    def cards(text):
        return tuple(map(Card.parse, text.split()))

    changes = {rules.stock: Pile.hidden(cards(stock))} if stock else {}
    for key, text in piles.items():
        hidden, _, shown = text.rpartition("|")
        changes[rules.sources[key]] = Pile(cards(hidden) + cards(shown), len(cards(hidden)))
    return State((Pile(),) * len(rules.places), 1).with_piles(changes)


def follow(rules, state):
    seen = {state}
    while move := best_guess(rules, state, seen):
        step = rules.play(state, move)
        assert isinstance(step, Step)
        assert step.move == move
        state = step.state
        assert state not in seen
        seen.add(state)
        assert len(seen) < 1500
    return state


@pytest.mark.long
@pytest.mark.parametrize("key", KEYS)
def test_guesses_are_legal_and_come_to_an_end(key):
    rules = rules_from_key(key)
    follow(rules, rules.deal(1))


@pytest.mark.long
def test_guesses_win_a_fair_share_of_easy_games():
    assert sum(KLONDIKE.is_won(follow(KLONDIKE, KLONDIKE.deal(d))) for d in range(1, 11)) >= 3


@pytest.mark.parametrize("name", GAMES)
def test_a_visited_position_is_avoided(name):
    rules = GAMES[name]()
    state, visited = rules.deal(4), []
    while len(visited) < 4 and (move := best_guess(rules, state, visited)):
        after = rules.play(state, move).state
        assert after not in visited
        visited.append(after)
    assert visited


def test_the_stock_is_turned_only_for_a_card_that_plays():
    assert best_guess(KLONDIKE, table(KLONDIKE, {"1": "2C|9S"}, stock="8H 4D 5D"), ()) == DRAW
    assert best_guess(KLONDIKE, table(KLONDIKE, {"1": "2C|9S"}, stock="8C 4D 5D"), ()) is None


def test_pointless_shuffles_are_not_offered():
    state = table(KLONDIKE, {"1": "KS QH", "2": "2D|KC", "3": "2C|9S 8H", "4": "3C|9C"})
    assert best_guess(KLONDIKE, state, ()) == Move("2", "5")
    state = table(KLONDIKE, {"1": "KS QH", "2": "KC", "3": "2C|9S 8H", "4": "3C|9C"})
    assert best_guess(KLONDIKE, state, ()) is None


def test_part_of_a_run_moves_to_free_a_card():
    state = table(KLONDIKE, {"FS": "AS 2S 3S", "1": "9D|4S 3H", "2": "9C|4C"})
    assert best_guess(KLONDIKE, state, ()) == Move("1", "2")


def test_a_column_is_emptied_for_a_waiting_king():
    others = {str(number): f"{number}D|{number}H" for number in range(3, 8)}
    assert best_guess(KLONDIKE, table(KLONDIKE, {"1": "9H", "2": "2C|TS", **others}), ()) is None
    state = table(KLONDIKE, {"1": "9H", "2": "2C|TS", "S": "KD", **others})
    assert best_guess(KLONDIKE, state, ()) == Move("1", "2")


def test_golf_takes_the_longer_run():
    rules = rules_from_key("golf")
    state = table(rules, {"F": "5C", "1": "KS 4H", "2": "8D 7D 6D"})
    assert best_guess(rules, state, ()) == Move("2", "F")


def test_in_spider_a_card_goes_on_its_own_suit_where_it_can():
    rules = rules_from_key("spider suits=4")
    state = table(rules, {"1": "2C|7H", "2": "3C|8S", "3": "4C|8H", "4": "5C|8D"})
    assert best_guess(rules, state, ()) == Move("1", "3")


def test_in_spider_empty_columns_are_filled_for_the_next_row():
    rules = rules_from_key("spider suits=4")
    columns = {str(n): f"K{suit} Q{suit}" for n, suit in enumerate("CDHSCDHS", 1)}
    state = table(rules, columns, stock="2C 2D 2H 2S 4C 4D 4H 4S 6C 6D")
    line = guessed_line(rules, state, {state})
    assert [move.target for move in line] == ["9", "10", "S"]
