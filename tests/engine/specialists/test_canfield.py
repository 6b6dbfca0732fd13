"""Whole deals of Canfield: reference verdicts, short lines, limits, and both ways of running."""

from itertools import count, islice
from random import Random
from statistics import median

import pytest

from solonqt import kernels
from solonqt.core.cards import RANKS
from solonqt.engine.registry import solve, solve_within
from solonqt.engine.specialists.canfield.best_first import CanfieldSearch
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import costs_for
from solonqt.engine.specialists.canfield.layout import LOST, UNDECIDED, WON, layout_of
from solonqt.engine.specialists.canfield.notation import moves_for
from solonqt.engine.specialists.canfield.relaxed_game import RelaxedSearch
from solonqt.engine.toolkit.budget import MILLISECOND, Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from tests.benchmarks.solver import reference
from tests.core.tables import position

EVERY_KEY = [
    f"canfield draw={draw} passes={passes} partial-runs={partial}"
    for draw in "13"
    for passes in ("1", "3", "unlimited")
    for partial in ("no", "yes")
]
ROOMY = 100_000, 100_000
# One pack's kinds in the order of building, twice round the ring. The base rank is the ace.
RING = [
    rank + suits[(step + lap) % 2]
    for suits in ("SH", "CD")
    for lap in range(2)
    for step, rank in enumerate(RANKS[::-1])
]
compiled_only = pytest.mark.skipif(not kernels.are_compiled(), reason="It is slow interpreted.")


def solve_briefly(rules, state):
    return solve_within(rules, state, Budget(work=20 * MILLISECOND, any_win=True))


def searched(rules, state, positions, room=ROOMY, forgets_links=False):
    """The outcome, the number of positions searched, and any line."""
    table = CanfieldBoard(layout_of(rules, state))
    table.forgets_links = forgets_links
    search = CanfieldSearch(
        table,
        costs_for("any_win_limited_passes") if rules.pass_limit else costs_for("any_win"),
        *room,
    )
    search.start()
    outcome = search.run(positions)
    return outcome, search.positions, search.line() if outcome == WON else None


def relaxed(rules, state, positions, room=100_000):
    search = RelaxedSearch(CanfieldBoard(layout_of(rules, state)), room)
    return search.run(positions), search.positions


def wins(rules):
    for deal in count(3001):
        if moves := solve_briefly(rules, rules.deal(deal)).moves:
            yield deal, moves


@compiled_only
def test_no_reference_verdict_is_contradicted():
    rules = rules_from_key("canfield")
    agreed = []
    for deal, known in list(reference(rules).items())[::3]:
        if known.verdict is not Verdict.UNKNOWN:
            verdict = solve_briefly(rules, rules.deal(deal)).verdict
            assert verdict in (known.verdict, Verdict.UNKNOWN), deal
            agreed.append(verdict)
    assert agreed.count(Verdict.WINNABLE) >= 60
    assert agreed.count(Verdict.UNWINNABLE) >= 5


@compiled_only
@pytest.mark.parametrize("key", EVERY_KEY)
@pytest.mark.long
def test_no_position_on_a_winning_line_is_called_lost(key):
    """These are far larger than an unpruned search could check."""
    rules, chance = rules_from_key(key), Random(key)
    for deal, moves in islice(wins(rules), 1 if rules.pass_limit == 1 else 4):
        state = rules.deal(deal)
        for move in moves[:90]:
            if chance.random() < 0.2:
                assert searched(rules, state, 1000)[0] != LOST, deal
                assert rules.draw == 3 or relaxed(rules, state, 1000)[0] != LOST, deal
            state = rules.play(state, move).state


@compiled_only
@pytest.mark.long
def test_a_game_with_more_freedom_is_never_lost_where_one_with_less_is_won():
    ladder = ["passes=1", "passes=3", "draw=3", "draw=1", "draw=1 partial-runs=yes"]
    games = [rules_from_key(f"canfield {key}") for key in ladder]
    for deal in range(1, 31):
        verdicts = [solve_briefly(rules, rules.deal(deal)).verdict for rules in games]
        won = [v is Verdict.WINNABLE for v in verdicts if v is not Verdict.UNKNOWN]
        assert won == sorted(won), deal


@compiled_only
@pytest.mark.parametrize("key", [key for key in EVERY_KEY if "draw=1" in key])
@pytest.mark.long
def test_forgetting_which_twin_is_which_proves_only_real_losses(key):
    rules, chance, proofs = rules_from_key(key), Random(key), 0
    for deal in range(1, 41):
        state = rules.deal(deal)
        for _ in range(25 * (rules.pass_limit or 4) - 15):
            if moves := rules.legal_moves(state):
                state = rules.play(state, chance.choice(moves)).state
        if relaxed(rules, state, 300)[0] == LOST:
            outcome = searched(rules, state, 5000)[0]
            assert outcome != WON, deal
            proofs += outcome == LOST
    assert proofs


@compiled_only
def test_forgetting_which_twin_is_which_shortens_a_proof():
    rules = rules_from_key("canfield draw=1 passes=3")
    assert relaxed(rules, rules.deal(3072), 20_000)[0] == LOST
    assert searched(rules, rules.deal(3072), 60_000)[0] == UNDECIDED


@compiled_only
@pytest.mark.parametrize("key", [key for key in EVERY_KEY if "runs=yes" in key])
@pytest.mark.long
def test_with_partial_runs_it_does_not_matter_which_twin_a_run_lies_on(key):
    rules = rules_from_key(key)
    states = [rules.deal(deal) for deal in range(1, 26)]
    pairs = [(searched(rules, s, 8000), searched(rules, s, 8000, ROOMY, True)) for s in states]
    decided = [(exact, loose) for exact, loose in pairs if UNDECIDED not in (exact[0], loose[0])]
    assert len(decided) >= 10
    assert all(exact[0] == loose[0] for exact, loose in decided)


def test_a_column_that_reaches_its_own_parent_spoils_that_proof():
    rules = rules_from_key("canfield partial-runs=yes")
    for length, spoiled in ((25, False), (26, True)):
        state = position(rules, " ".join(RING[:length]), stock=" ".join(RING[length:])).state
        table = CanfieldBoard(layout_of(rules, state._replace(base_rank=7)))
        search = CanfieldSearch(table, costs_for("any_win"), *ROOMY)
        search.start()
        search.run(1)
        assert table.met_ring == spoiled


def test_moves_are_written_as_a_record_writes_them():
    for rules in map(rules_from_key, ["canfield", "canfield partial-runs=yes"]):
        state = position(rules, " ".join(RING[:30]), stock=" ".join(RING[30:])).state
        moves = moves_for(layout_of(rules, state), searched(rules, state, 20_000)[2])
        assert any(move.cards for move in moves)
        for move in moves:
            step = rules.play(state, move)
            assert step.move == move
            state = step.state


def test_two_empty_columns_ferry_a_run_off_a_base_card():
    rules = rules_from_key("canfield")
    table = position(rules, " ".join(RING[:25]), stock="AH", up="KC KD")
    assert solve(rules, table.state, 1).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("key", "deal"),
    [("canfield draw=1 passes=1", 380845074), ("canfield draw=3 passes=3", 200994216)],
)
@compiled_only
def test_a_win_that_takes_cards_as_they_come_is_found_early(key, deal):
    rules, budget = rules_from_key(key), Budget(work=200 * MILLISECOND, any_win=True)
    assert solve_within(rules, rules.deal(deal), budget).verdict is Verdict.WINNABLE


@compiled_only
def test_a_patient_caller_gets_a_short_line():
    rules, first, short = rules_from_key("canfield"), [], []
    for deal, moves in islice(wins(rules), 9):
        first.append(len(moves))
        short.append(
            len(solve_within(rules, rules.deal(deal), Budget(work=1000 * MILLISECOND)).moves)
        )
    assert all(0 < after <= before for before, after in zip(first, short, strict=True))
    assert median(short) <= 150 < median(first)


def test_a_cancelled_search_is_unknown():
    rules = rules_from_key("canfield draw=1 passes=3")
    assert solve(rules, rules.deal(3072), 600, lambda: True).verdict is Verdict.UNKNOWN


def test_a_search_that_is_cancelled_while_it_shortens_keeps_its_win():
    rules, first = rules_from_key("canfield"), Budget(60, any_win=True)
    solve_within(rules, rules.deal(4), first)
    budget = Budget(60, lambda: budget.work_done > first.work_done)
    assert solve_within(rules, rules.deal(4), budget).verdict is Verdict.WINNABLE
    assert budget.work_done <= first.work_done + MILLISECOND


def sample_of_every_option(deals, positions, room):
    results = []
    for rules in map(rules_from_key, EVERY_KEY):
        for state in map(rules.deal, range(1, deals + 1)):
            easier = relaxed(rules, state, positions // 4, room[1]) if rules.draw == 1 else None
            results.append((*searched(rules, state, positions, room, rules.partial_runs), easier))
    return results


@pytest.mark.long
def test_compiled_and_interpreted_searches_agree_position_for_position(same_both_ways):
    results = same_both_ways(sample_of_every_option, 3, 400, ROOMY)
    assert {result[0] for result in results} == {LOST, WON, UNDECIDED}


def shortened(keys):
    results = []
    for rules in map(rules_from_key, keys):
        layout, line = layout_of(rules, rules.deal(4)), searched(rules, rules.deal(4), 5000)[2]
        search = CanfieldSearch(CanfieldBoard(layout), costs_for("short_win"), *ROOMY)
        search.improve_on(line, len(moves_for(layout, line)))
        assert search.run(2000) == WON
        results.append((len(moves_for(layout, search.line())), search.bound, search.positions))
    return results


@pytest.mark.long
def test_compiled_and_interpreted_shortening_agree_and_count_every_move(same_both_ways):
    results = same_both_ways(shortened, ["canfield", "canfield draw=1 passes=3 partial-runs=yes"])
    assert all(moves == counted for moves, counted, _ in results)


@pytest.mark.long
def test_a_full_table_only_repeats_work(same_both_ways):
    same_both_ways(sample_of_every_option, 1, 300, (20, 100))
    cramped = same_both_ways(sample_of_every_option, 20, 3000, (40, 300), interpreted=False)
    roomy = same_both_ways(sample_of_every_option, 20, 3000, ROOMY, interpreted=False)
    decided = [
        (small[0], large[0], small[1])
        for small, large in zip(cramped, roomy, strict=True)
        if UNDECIDED not in (small[0], large[0])
    ]
    assert all(small == large for small, large, _ in decided)
    assert {outcome for outcome, _, positions in decided if positions > 300} == {LOST, WON}


def extreme_positions():
    """The whole pack in one column, columns that reach their own parents, and the largest talon."""
    results = []
    for rules in map(rules_from_key, EVERY_KEY):
        for table in (
            position(rules, " ".join(RING)),
            position(rules, " ".join(RING[:26]), " ".join(RING[26:])),
            position(rules, " ".join(RING[:46]), *RING[46:49], reserve=" ".join(RING[49:])),
            position(rules, " ".join(RING[:10]), stock=" ".join(RING[10:])),
        ):
            easier = relaxed(rules, table.state, 50) if rules.draw == 1 else None
            results.append((*searched(rules, table.state, 60), easier))
    return results


def test_the_longest_columns_and_talons_fit(same_both_ways):
    assert {WON, UNDECIDED} <= {result[0] for result in same_both_ways(extreme_positions)}


@compiled_only
@pytest.mark.parametrize("key", ["canfield", "canfield partial-runs=yes"])
def test_the_whole_pack_in_one_column_is_won(key):
    rules = rules_from_key(key)
    assert solve_briefly(rules, position(rules, " ".join(RING)).state).verdict is Verdict.WINNABLE


def test_a_stock_that_no_deal_could_give_is_refused():
    rules = rules_from_key("canfield")
    with pytest.raises(ValueError, match="so large a stock"):
        solve(rules, position(rules, stock=" ".join(RING)).state, 1)
