import random
from collections import Counter

import pytest

from solonqt.core.moves import DRAW, Event
from solonqt.core.state import Pile
from solonqt.engine import dead_ends as module
from solonqt.engine.dead_ends import dead_end
from solonqt.games import GAMES, rules_from_key
from solonqt.play.dead_end import DeadEnd, plainly_alive
from solonqt.play.steps import legal_steps
from solonqt.records import read_record
from tests.core.tables import EVERY_RULES, position
from tests.games.endgames import BUILD_FOUNDATIONS, can_clear, narrowed, played_carelessly, unbuilt
from tests.games.wins import stored_win

USELESS = " ".join(rank + suit for rank in "345678" for suit in "CDHS")
ACES_AND_TWOS = ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S"]
BLACK = ["5C", "5S", "7C", "7S", "9C", "9S", "JC", "JS"]
WITH_TAKE_BACKS = """solonqt 1
game: klondike
deal: 21
take-back: yes
moves: 1-6 S-S 6-4 S-S S-1 S-S S-4 4-6 S-S 6-4 S-S S-S S-S S-S S-S S-S S-1 S-F 5-F S-F 4-1 S-S
5-7 1-6 2-4 S-S 6-2 S-S 2-1 S-S 5-1 S-S S-4 1-2 2-5 6-4 6-3 S-S S-3 S-S S-7 2-1 4-6 S-4 7-4 7-6
S-S S-S 4-6 5-1 S-S 6-4 S-S 1-2 4-6 S-S 2-1 6-4 S-S S-6 S-S 4-6
"""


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


def test_take_backs_that_lead_nowhere_are_only_shuffles():
    history = read_record(WITH_TAKE_BACKS).attempt.history
    assert dead_end(history.rules, history.state) is DeadEnd.ONLY_SHUFFLES


def test_a_take_back_that_makes_room_for_a_card_is_a_way_on():
    piles = {"up": "5H", "stock": "4C"}
    assert verdict("klondike take-back=yes", "KD | 6S", **piles) is None
    assert verdict("klondike", "KD | 6S", **piles) is DeadEnd.NO_MOVES


def test_more_shuffles_than_can_be_walked_are_still_a_dead_end(monkeypatch):
    monkeypatch.setattr(module, "_MOST_WORK", 0)
    columns = ("AS | 9C 8H", "AC | 9S", "AD | JH TC", "AH | JD")
    assert verdict("klondike take-back=yes", *columns, stock="3C 3S") is DeadEnd.ONLY_SHUFFLES


def test_golf_is_stuck_when_no_card_of_the_stock_would_help():
    assert verdict("golf", "9C", up="2H", stock="4C 5C") is DeadEnd.NO_MOVES
    assert verdict("golf", "9C", up="2H", stock="4C 8C") is None


def test_freecell_is_stuck_with_full_cells_and_nothing_to_build_on():
    columns = [f"{under} {top}" for under, top in zip(ACES_AND_TWOS, BLACK, strict=True)]
    assert verdict("freecell", *columns, cells="KH KD KS KC") is DeadEnd.NO_MOVES
    assert verdict("freecell", *columns, cells="KH KD KS") is None


def test_spider_is_not_stuck_while_a_suit_can_be_put_together():
    high, low = "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S"
    assert verdict("spider", high, low, "AS") is None
    assert verdict("spider suits=2", high, low, "AH", *["KH"] * 7) is DeadEnd.ONLY_SHUFFLES


def test_the_check_can_be_cancelled():
    rules, state = position(
        rules_from_key("eight-off"), "AC 9C 9D 9H", cells="2C 3C 4C 5C 6C 7D 7H"
    )
    assert dead_end(rules, state) is DeadEnd.ONLY_SHUFFLES
    assert dead_end(rules, state, lambda: True) is None


def test_cruel_is_stuck_once_a_redeal_changes_nothing():
    up = "AC AD AH AS"
    assert verdict("cruel", "2C 3C 4C 9H", "2D 3D 4D 9S", up=up) is DeadEnd.NO_MOVES
    assert verdict("cruel", "9H", "2D 3D 4D 9S", up=up) is None


def test_aces_up_is_not_over_while_an_ace_can_be_moved_to_win():
    rules, state = position(rules_from_key("aces-up"), "AC AD", "AH", "AS")
    others = tuple(card for card in rules.full_pack() if card.rank > 1)

    assert dead_end(rules, state.with_piles({rules.discard: Pile(others)})) is None


@pytest.mark.parametrize("name", GAMES)
def test_no_position_on_the_way_to_a_win_is_a_dead_end(name, monkeypatch):
    monkeypatch.setattr(module, "_MOST_WORK", 2000)
    win = stored_win(name)
    states = map(win.state_at, range(0, win.move_count, 1 + win.move_count // 100))

    assert not [state for state in states if dead_end(win.rules, state)]


def is_gain(rules, start, step):
    if step.events in ((Event.MOVED,), (Event.REACHED_FOUNDATION,)):
        can_be_undone = step.source in rules.columns and (rules.take_back or rules.form.grid)
        if can_be_undone:
            return rules.progress(step.state) > rules.progress(start)
    return rules.is_progress(step) or rules.is_won(step.state)


def plain_walk(rules, start, most_positions):
    """The answer by the plain rules alone, or "large"."""
    met, frontier, found = {rules.canonical(start)}, [start], DeadEnd.NO_MOVES
    while frontier:
        for step in legal_steps(rules, frontier.pop(0)):
            if is_gain(rules, start, step):
                return None
            if step.move != DRAW:
                found = DeadEnd.ONLY_SHUFFLES
            if rules.canonical(step.state) not in met:
                met.add(rules.canonical(step.state))
                frontier.append(step.state)
        if len(met) > most_positions:
            return "large"
    return found


@pytest.mark.parametrize("count", [2, pytest.param(20, marks=pytest.mark.long)])
def test_dead_ends_agree_with_a_walk_of_every_position(count):
    chance = random.Random(2)
    found = Counter()
    for rules in [*{rules.play_key: rules for rules in EVERY_RULES}.values()] * count:
        state = played_carelessly(rules, rules.deal(chance.randrange(1, 10**6)), chance, 120)
        if rules.is_won(state):
            continue
        expected = plain_walk(rules, state, 300)
        found[expected] += 1
        if expected != "large":
            assert dead_end(rules, state) is expected, (rules, state)
            assert not (expected and plainly_alive(rules, state))
    print(f"too large to walk: {found['large']} of {found.total()}")
    assert all(found[answer] >= 5 for answer in (None, *DeadEnd))
    assert found["large"] <= found.total() // 8


@pytest.mark.parametrize("count", [15, pytest.param(200, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", BUILD_FOUNDATIONS)
def test_a_small_endgame_that_is_called_dead_cannot_be_won(name, count):
    chance = random.Random(name)
    rules = narrowed(name, 7 if GAMES[name]().form.pattern else 2)
    for _ in range(count):
        state = unbuilt(rules, chance, chance.randrange(5, 9))
        assert not (dead_end(rules, state) and can_clear(rules, state)), state
