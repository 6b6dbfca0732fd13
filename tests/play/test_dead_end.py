import random
from collections import Counter

from solonqt.core.moves import DRAW
from solonqt.games import rules_from_key
from solonqt.play.dead_end import DeadEnd, dead_end
from tests.core.tables import EVERY_RULES, position, random_game, reachable

USELESS = " ".join(rank + suit for rank in "345678" for suit in "CDHS")


def verdict(key, *columns, **piles):
    return dead_end(*position(rules_from_key(key), *columns, **piles))


def test_a_game_where_only_the_stock_turns_has_no_moves():
    assert verdict("klondike draw=1", "AS | 2H", stock=USELESS) is DeadEnd.NO_MOVES
    assert verdict("klondike draw=1 passes=3", "AS | 2H", stock=USELESS) is DeadEnd.NO_MOVES


def test_a_card_that_draw_3_never_shows_is_no_move():
    assert verdict("klondike draw=3", "2H", stock="5C AS 6C") is DeadEnd.NO_MOVES
    assert verdict("klondike draw=1", "2H", stock="5C AS 6C") is None


def test_a_card_that_only_another_pass_would_show_needs_that_pass():
    assert verdict("klondike draw=1 passes=1", waste="AS 5C") is DeadEnd.NO_MOVES
    assert verdict("klondike draw=1 passes=3", waste="AS 5C") is None


def test_kings_that_wander_between_empty_columns_are_only_shuffles():
    assert verdict("klondike draw=1", "KS", "KH", "KD", stock=USELESS) is DeadEnd.ONLY_SHUFFLES


def test_a_shuffle_that_frees_a_card_is_a_way_on():
    assert verdict("klondike", "9C 8H", "9S") is DeadEnd.ONLY_SHUFFLES
    assert verdict("klondike", "9C 8H", "9S", up="8C") is None


def test_a_redeal_is_a_way_on():
    assert verdict("la-belle-lucie", "AS 5H", passes_used=1) is None
    assert verdict("la-belle-lucie", "AS 5H", passes_used=2) is DeadEnd.NO_MOVES


def test_a_refill_that_deals_only_an_ace_is_a_way_on():
    assert verdict("intelligence", "5H", "KS 6H", stock="AS", passes_used=2) is None


def test_a_won_game_is_no_dead_end():
    assert verdict("klondike", up="KC KD KH KS") is None


def test_a_dead_end_agrees_with_a_search_of_every_position():
    chance = random.Random(2)
    found = Counter()
    for rules in {rules.play_key: rules for rules in EVERY_RULES}.values():
        state = random_game(rules, chance, 150).state
        answer = dead_end(rules, state)
        found[answer] += 1
        turns = list(reachable(rules, state, lambda move: move == DRAW))
        only_draws = all(set(rules.legal_moves(each)) <= {DRAW} for each in turns)
        if not rules.is_won(state) and not (rules.redeals and len(turns) > 1):
            assert (answer is DeadEnd.NO_MOVES) == only_draws
        if answer is DeadEnd.ONLY_SHUFFLES:
            for later in reachable(rules, state):
                assert rules.cards_up(later) <= rules.cards_up(state)
    assert all(found[answer] for answer in (None, *DeadEnd))
