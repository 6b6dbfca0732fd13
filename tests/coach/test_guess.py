"""The hint of last resort."""

import pytest
from solonqt.coach.guess import guessed_line
from solonqt.coach.tactics import tactics_for

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.state import Pile, State
from solonqt.games import GAMES, rules_from_key

KLONDIKE = rules_from_key("klondike draw=1")
RULES = [
    *GAMES,
    "klondike draw=1 take-back=yes",
    "klondike passes=3",
    "canfield draw=1 partial-runs=yes",
    "canfield draw=1 passes=1",
    "golf wrap=yes",
    "spider suits=4",
]


def best_guess(rules, state, visited):
    return next(iter(guessed_line(rules, state, visited)), None)


def table(rules, piles, stock=""):
    """`piles` maps a typed key to its cards, with any face-down ones before a `|`."""

    def cards(text):
        return tuple(map(Card.parse, text.split()))

    changes = {rules.stock: Pile.hidden(cards(stock))}
    for key, text in piles.items():
        hidden, _, shown = text.rpartition("|")
        changes[rules.sources[key]] = Pile(cards(hidden) + cards(shown), len(cards(hidden)))
    return State((Pile(),) * len(rules.places), 1).with_piles(changes)


def follow(rules, state, remember):
    seen = {state}
    while move := best_guess(rules, state, seen if remember else ()):
        step = rules.play(state, move)
        assert isinstance(step, Step)
        assert step.move == move
        state = step.state
        assert state not in seen
        seen.add(state)
        assert len(seen) < 1500
    return state


@pytest.mark.parametrize("key", RULES)
@pytest.mark.parametrize("remember", [True, False])
def test_guesses_are_legal_and_come_to_an_end(key, remember):
    rules = rules_from_key(key)
    has_tactics = tactics_for(rules) is not None
    for deal in range(1, 7 if has_tactics else 2):
        # The look-ahead needs to know where the game has been.
        follow(rules, rules.deal(deal), remember or not has_tactics)


def test_guesses_win_a_fair_share_of_easy_games():
    ends = [follow(KLONDIKE, KLONDIKE.deal(deal), remember=True) for deal in range(1, 21)]
    assert sum(map(KLONDIKE.is_won, ends)) >= 6


@pytest.mark.parametrize("name", GAMES)
def test_a_visited_position_is_avoided(name):
    rules = GAMES[name]()
    state, visited = rules.deal(4), []
    while move := best_guess(rules, state, visited):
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
