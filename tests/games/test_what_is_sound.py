"""Safe cards, auto-finish and alike piles in every game, held against searches with no pruning."""

import random
from collections import Counter

import pytest

from solonqt.core.moves import DRAW
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.play.steps import legal_steps, steps_of
from tests.core.tables import position
from tests.games.endgames import BUILD_FOUNDATIONS, can_clear, narrowed, played_carelessly, unbuilt
from tests.games.wins import stored_win

WITH_SAFE_CARDS = [name for name, game in GAMES.items() if AutoPlace.SAFE in game.auto_place_modes]


def sizes(quick, long):
    return pytest.mark.parametrize("count", [quick, pytest.param(long, marks=pytest.mark.long)])


@sizes(120, 1500)
@pytest.mark.parametrize("name", WITH_SAFE_CARDS)
def test_a_safe_card_never_loses_a_winnable_game(name, count):
    chance, checked = random.Random(name), 0
    # A redeal in pattern needs all the columns.
    rules = narrowed(name, 7 if GAMES[name]().form.pattern else 2)
    for _ in range(count):
        state = unbuilt(rules, chance, chance.randrange(5, 8))
        if step := next(rules.send_up(state, AutoPlace.SAFE), None):
            checked += 1
            assert can_clear(rules, step.state) or not can_clear(rules, state), state
    assert checked >= count // 20


@pytest.mark.parametrize(
    ("name", "columns", "piles"),
    [
        # A child that is still down may need it.
        ("freecell", ("5H", "4S"), {"up": "4H 4C AS"}),
        ("bakers-dozen", ("5H", "4D"), {"up": "4H 4C 4S AD"}),
        # The two must carry an ace that has a card on it.
        ("yukon", ("2S", "2H | AH 3H"), {"up": "AS"}),
        # The five would take the place that its twin needs, to get off the two.
        ("forty-thieves", ("5H",), {"up": "4H AH", "waste": "2H 5H", "stock": "3H 4H"}),
        ("double-klondike", ("5H", "2H | 5H"), {"up": "4H AH 4S 4S 4C 4C"}),
        # Only a card of the base rank can carry the rank below it.
        ("penguin", ("5H", "6H 4H"), {"base": "5"}),
        # What is left decides the redeal.
        ("grandfather", ("AH", "2H 3H"), {}),
        ("cruel", ("2H", "3H 5H 4H"), {"up": "AH"}),
    ],
)
def test_a_card_that_may_still_be_needed_is_not_safe(name, columns, piles):
    rules, state = position(GAMES[name](), *columns, **piles)

    assert not rules.is_safe(state, rules.columns[0])
    assert next(rules.send_up(state, AutoPlace.ALL)).source in (rules.columns[0], rules.waste)


def goes_up_or_draws(move):
    return move == DRAW or move.target == "F"


@sizes(25, 300)
@pytest.mark.parametrize("name", BUILD_FOUNDATIONS)
def test_auto_finish_is_offered_just_when_all_is_open_and_can_go_straight_up(name, count):
    chance, rules, offered = random.Random(name), narrowed(name, 3), Counter()
    has_waste = "S" in rules.sources
    allowed = goes_up_or_draws if has_waste else lambda move: move.target == "F"
    while offered.total() < count:
        state = unbuilt(rules, chance, chance.randrange(3, 9))
        if sum(len(pile.cards) for pile in state.piles) < 52 * rules.packs:
            continue
        moves = rules.finishing_moves(state)
        is_open = not any(pile.face_down for pile in state.piles[has_waste:])

        assert bool(moves) == (is_open and can_clear(rules, state, allowed)), state
        assert not moves or rules.is_won(steps_of(rules, state, moves)[-1].state)
        offered[bool(moves)] += 1
    assert offered[True] and offered[False]


@pytest.mark.parametrize("name", GAMES)
def test_piles_that_are_alike_can_change_places(name):
    """The same positions follow, but for the order of those piles."""
    chance = random.Random(name)

    def outcomes(rules, state, groups):
        def outline(after):
            loose = {index for group in groups for index in group}
            fixed = [pile for index, pile in enumerate(after.piles) if index not in loose]
            return repr((fixed, [sorted(after.piles[index] for index in g) for g in groups]))

        return sorted(outline(step.state) for step in legal_steps(rules, state))

    win = stored_win(name)
    for count in (0, win.move_count // 2, win.move_count * 4 // 5):
        rules = win.rules
        state = played_carelessly(rules, win.state_at(count), chance, 3)
        groups, mixed = rules.alike_piles(state), state
        for group in groups:
            piles = [state.piles[index] for index in chance.sample(group, len(group))]
            mixed = mixed.with_piles(dict(zip(group, piles, strict=True)))
        assert outcomes(rules, mixed, groups) == outcomes(rules, state, groups)
