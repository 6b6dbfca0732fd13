"""The one solver: its wins win, and its losses are lost."""

import csv
from random import Random

import pytest

from solonqt.engine import solver
from solonqt.engine.board.loading import board_of
from solonqt.engine.registry import SPECIALISTS
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.games import GAMES, rules_from_key
from solonqt.play.steps import steps_of
from tests.core.tables import DATA, EVERY_RULES, position
from tests.engine.oracle import Oracle
from tests.games.endgames import BUILD_FOUNDATIONS, can_clear, is_cleared, narrowed, unbuilt
from tests.games.wins import stored_win

ON_THE_ENGINE = [name for name in GAMES if name not in SPECIALISTS]
WITH_VERDICTS = [name for name in ON_THE_ENGINE if (DATA / "verdicts" / f"{name}.csv").exists()]
PLAYED_RULES = {rules.play_key: rules for rules in EVERY_RULES if rules.name in ON_THE_ENGINE}


def solved(rules, state, work):
    """By the general engine, even where the registry would choose a game's own solver."""
    if rules.is_won(state):
        return Solution(Verdict.WINNABLE)
    try:
        line = solver.search(rules, state, Budget(work=work, any_win=True))
    except GaveUp:
        return Solution(Verdict.UNKNOWN)
    if line is None:
        return Solution(Verdict.UNWINNABLE)
    assert rules.is_won(steps_of(rules, state, line)[-1].state), state
    return Solution(Verdict.WINNABLE, tuple(line))


def verdict(rules, state, work=100_000):
    return solved(rules, state, work).verdict


@pytest.mark.parametrize("count", [4, pytest.param(40, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", WITH_VERDICTS)
def test_no_verdict_contradicts_another_solver(name, count):
    rules = GAMES[name]()
    with (DATA / "verdicts" / f"{name}.csv").open() as file:
        theirs = {int(row["deal"]): Verdict(row["verdict"]) for row in csv.DictReader(file)}
    theirs = dict([pair for pair in theirs.items() if pair[1] is not Verdict.UNKNOWN][:count])
    ours = {deal: verdict(rules, rules.deal(deal)) for deal in theirs}
    decided = {deal: found for deal, found in ours.items() if found is not Verdict.UNKNOWN}

    print(f"undecided: {len(ours) - len(decided)} of {len(ours)}")
    assert decided == {deal: theirs[deal] for deal in decided}
    assert len(decided) >= len(ours) / 2


@pytest.mark.parametrize("count", [12, pytest.param(150, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", BUILD_FOUNDATIONS)
def test_cramped_endgames_agree_with_a_search_that_prunes_nothing(name, count):
    chance = Random(f"cramped {name}")
    for _ in range(count):
        rules = narrowed(name, 7 if GAMES[name]().form.pattern else chance.choice((2, 3)))
        state = unbuilt(rules, chance, chance.randrange(5, 9))
        line = solver.search(rules, state, Budget(any_win=True))
        if line is None:
            assert not can_clear(rules, state), state
        elif line:
            assert is_cleared(rules, steps_of(rules, state, line)[-1].state), state


def strayed(rules, line, start, chance):
    """Late in a win, and then some moves at random."""
    state = start
    for move in line[: max(0, len(line) - chance.randrange(6, 45))]:
        state = rules.play(state, move).state
    for _ in range(chance.randrange(1, 25)):
        moves = rules.legal_moves(state)
        if not moves or verdict(rules, state, 5000) is Verdict.UNWINNABLE:
            break
        state = rules.play(state, chance.choice(moves)).state
    return state


@pytest.mark.parametrize("count", [4, pytest.param(30, marks=pytest.mark.long)])
@pytest.mark.parametrize("key", PLAYED_RULES)
def test_positions_that_have_only_just_been_lost_are_lost_with_no_pruning(key, count):
    rules, chance, win = PLAYED_RULES[key], Random(key), stored_win(PLAYED_RULES[key].name)
    line = [entry.step.move for entry in win.entries]
    too_large = 0
    for _ in range(count):
        start = win.opening
        if chance.random() < 0.7:
            start = rules.deal(chance.randrange(1, 10**6))
        found = solved(rules, start, 15_000).moves
        state = strayed(rules, found or line, start if found else win.opening, chance)
        if verdict(rules, state, 20_000) is Verdict.UNWINNABLE:
            can_win = Oracle(rules, state).can_win(state, 1500)
            too_large += can_win is None
            assert not can_win, state
    print(f"too large for the unpruned search: {too_large} of {count}")


@pytest.mark.parametrize("name", ON_THE_ENGINE)
def test_no_position_on_the_way_to_a_win_is_called_lost(name):
    win = stored_win(name)
    states = map(win.state_at, range(win.move_count - 1, 0, -1 - win.move_count // 12))

    assert Verdict.UNWINNABLE not in {verdict(win.rules, state, 5000) for state in states}


def test_a_last_row_of_four_suits_loses_aces_up_unless_they_are_the_aces():
    rules = rules_from_key("aces-up")
    lost = [deal for deal in range(1, 60) if verdict(rules, rules.deal(deal), 1000) == "unwinnable"]

    assert lost
    for deal in lost:
        assert len({card.suit for card in rules.deal(deal).piles[rules.stock].cards[:4]}) == 4
    rules, state = position(rules, stock="AC AD AH AS")
    assert solver.search(rules, state, Budget()) is not None


def test_a_run_that_the_rules_move_card_by_card_is_written_so():
    rules, state = position(
        rules_from_key("beleaguered-castle"), "2C 9D 8D 7D 6D", "TD", *["KC"] * 4, up="AC"
    )
    board = board_of(rules, state)
    run = rules.columns[0] | rules.columns[1] << 6 | 4 << 12
    steps = steps_of(rules, state, solver.plain_line(rules, board, [run]))

    assert {len(step.cards) for step in steps} == {1}
    assert " ".join(map(str, steps[-1].state.piles[rules.columns[1]].cards)) == "TD 9D 8D 7D 6D"


@pytest.mark.long
def test_a_search_that_fills_its_memory_goes_on_for_as_long_as_it_is_allowed():
    rules, budget = rules_from_key("aces-up"), Budget(work=6_000_000)
    board = board_of(rules, rules.deal(1))
    search = Search(board, budget)
    search.start(board, Weights(solver.weights_of(rules, "solver")), False)
    search.run(2**30)
    assert search.is_full

    budget = Budget(work=budget.work_done + 200_000)
    with pytest.raises(GaveUp):
        solver.search(rules, rules.deal(1), budget)
    assert budget.work_left <= 0


def test_a_freecell_deal_with_a_vast_dead_end_is_won():
    rules = rules_from_key("freecell")

    assert verdict(rules, rules.deal(338741497), 30_000_000) is Verdict.WINNABLE


def test_the_one_impossible_deal_of_microsofts_first_32000_is_proved():
    rules = rules_from_key("freecell")

    assert verdict(rules, rules.deal(11982), 2_000_000) is Verdict.UNWINNABLE


def test_a_search_can_be_cancelled():
    rules = rules_from_key("forty-thieves")
    with pytest.raises(GaveUp):
        solver.search(rules, rules.deal(1), Budget(cancelled=lambda: True))


@pytest.mark.parametrize("name", ON_THE_ENGINE)
def test_each_game_has_fitted_weights_that_the_evaluation_knows(name):
    own, any_game = fitted.tables("weights", name), fitted.tables("weights", "any-game")

    assert "solver" in own
    assert all(own[table].keys() <= any_game[table].keys() for table in own)


def first_steps():
    """Positions judged, and the line to the furthest, of a short search of every game."""
    found = {}
    for name, game in GAMES.items():
        rules = game()
        board = board_of(rules, rules.deal(3))
        search = Search(board, Budget())
        search.start(board, Weights(solver.weights_of(rules, "solver")), False)
        search.run(25)
        found[name] = [search.judged, search.fewest_left, search.line(search.furthest)]
    return found


def test_the_search_is_the_same_compiled_and_interpreted(same_both_ways):
    assert sum(judged for judged, *_ in same_both_ways(first_steps).values()) > 3000
