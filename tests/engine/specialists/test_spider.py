"""Spider's solver. `solve_within` replays every win by the plain rules."""

from random import Random

import pytest

from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.core.state import Pile
from solonqt.engine.registry import solve, solve_within
from solonqt.engine.specialists.spider.beam import SpiderBeam
from solonqt.engine.specialists.spider.codes import plain_move
from solonqt.engine.specialists.spider.costs import costs_for
from solonqt.engine.specialists.spider.layout import SpiderLayout, new_beam
from solonqt.engine.specialists.spider.lines import shortened
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from tests.core.tables import can_win, position, reachable, spelled

ONE, TWO, FOUR = (rules_from_key(f"spider suits={suits}") for suits in (1, 2, 4))


def with_suits_done(rules, state):
    """Fill the foundations for the cards that are nowhere else."""
    done = 8 - sum(len(pile.cards) for pile in state.piles) // 13
    suit = Pile(tuple(Card(rank, "S") for rank in range(13, 0, -1)))
    return state.with_piles(dict.fromkeys(rules.foundations[:done], suit))


def table(*columns, stock=""):
    return with_suits_done(FOUR, position(FOUR, *columns, stock=stock).state)


def endgame(chance, suits, rows):
    """Ten columns, some cards face down, and tops that allow few moves."""
    cards = [Card(rank, suit) for suit in suits for rank in range(1, 14)]
    cards.sort(key=lambda card: card.rank % 2 + 1.3 * chance.random())
    stock = [cards.pop() for _ in range(10 * rows)]
    tops = [cards.pop() for _ in range(10)]
    columns = [[] for _ in tops]
    for place, card in enumerate(chance.sample(cards, len(cards))):
        columns[place % 10].append(card)
    texts = []
    for column, top in zip(columns, tops, strict=True):
        down = chance.randint(0, len(column))
        texts.append(f"{spelled(column[:down])} | {spelled([*column[down:], top])}")
    return table(*texts, stock=spelled(stock))


def decided(rules, state):
    return solve_within(rules, state, Budget(120, any_win=True))


@pytest.mark.parametrize("rules", [ONE, TWO, FOUR], ids=str)
def test_deals_are_won_from_the_start_and_from_the_middle(rules):
    state = rules.deal(1001)
    solution = solve(rules, state, 120)
    assert solution.verdict is Verdict.WINNABLE
    assert len(solution.moves) < 110 + 30 * rules.suits
    for move in solution.moves[:70]:
        state = rules.play(state, move).state
    assert decided(rules, state).verdict is Verdict.WINNABLE


def test_losses_agree_with_the_plain_rules():
    chance, won, lost = Random(1), 0, 0
    for number in range(60):
        state = endgame(chance, ("SSH", "SHD", "CDHS")[number % 3], rows=number % 2)
        verdict = decided(FOUR, state).verdict
        assert verdict is not Verdict.UNKNOWN
        won += verdict is Verdict.WINNABLE
        if verdict is Verdict.UNWINNABLE:
            assert not can_win(FOUR, state)
            lost += 1
    assert won >= 10 and lost >= 10


def test_a_proof_visits_every_position_of_the_last_row():
    chance, compared = Random(2), 0
    while compared < 8:
        state = endgame(chance, "SHDS", rows=1)
        beam = new_beam(SpiderLayout.of(FOUR, state), costs_for("any_win"), 2, Budget())
        if beam.try_everything() and not beam.has_won() and beam.positions_in_stage() > 5:
            shapes = {
                repr(sorted(SpiderLayout.of(FOUR, each).columns))
                for each in reachable(FOUR, state)
                if not each.piles[FOUR.stock].cards
            }
            assert beam.positions_in_stage() == len(shapes)
            compared += 1


def test_a_row_is_dealt_on_spaces_when_too_few_cards_are_left_to_fill_them():
    state = table("KS QS JS", stock="TS 9S 8S 7S 6S 5S 4S 3S 2S AS")
    assert decided(FOUR, state).verdict is Verdict.WINNABLE


def test_runs_are_broken_up_to_fill_the_spaces():
    row = "AS 9H 8H 7H 6H 5H 4H 3H 2H AH"
    state = table("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KH QH JH TH", stock=row)
    assert decided(FOUR, state).verdict is Verdict.WINNABLE


def test_a_detour_is_cut_out():
    layout = SpiderLayout.of(FOUR, table("KD 5S", "6H", "6D", "KC 9S", "TS"))
    there, aside, onward = 0x101, 0x134, 0x112
    line = [plain_move(move) for move in shortened(layout, [there, aside, onward])]
    assert line == [Move("4", "5", 1), Move("1", "3", 1)]


def test_the_search_can_be_cancelled_at_any_time():
    for checks in (0, 1, 5):
        answers = iter([False] * checks)
        solution = solve(FOUR, FOUR.deal(1), 120, lambda answers=answers: next(answers, True))
        assert solution.verdict is Verdict.UNKNOWN


def outcome(state, width, room, columns_room, every):
    board = SpiderLayout.of(FOUR, state).board(costs_for("any_win"), columns_room)
    beam = SpiderBeam(board, costs_for("any_win"), width, room, lambda: None)
    ended = beam.try_everything() if every is None else beam.find_win(every)
    return ended, beam.steps, beam.moves_to(beam.winner) if beam.has_won() else None


def sample():
    chance = Random(3)
    cards = FOUR.shuffled(5)
    longest = table(spelled(cards))
    long_with_stock = table(spelled(cards[:54]), stock=spelled(cards[54:]))
    return [
        *(outcome(rules.deal(7), 4, 400, 2000, False) for rules in (ONE, TWO, FOUR)),
        *(outcome(endgame(chance, "SSH", rows), 1, 300, 0, None) for rows in (0, 1) * 4),
        outcome(longest, 3, 300, 0, True),
        outcome(long_with_stock, 3, 300, 0, True),
        outcome(ONE.deal(7), 8, 16, 0, False),  # Every stage fills up.
        outcome(FOUR.deal(7), 1, 256, 0, None),
        outcome(FOUR.deal(7), 30, 4000, -5500, True),  # So does the store of columns.
    ]


def test_compiled_and_interpreted_searches_take_the_same_steps(same_both_ways):
    results = same_both_ways(sample)
    assert results[0][2]
    assert [ended for ended, _, _ in results[-2:]] == [False, False]


def large_sample():
    return [outcome(FOUR.deal(deal), 300, 18_000, 36_000, deal == 2) for deal in (1, 2, 3)]


def test_every_build_takes_the_same_steps_in_wide_passes(same_both_ways):
    assert any(won for won, _, _ in same_both_ways(large_sample, interpreted=False))
