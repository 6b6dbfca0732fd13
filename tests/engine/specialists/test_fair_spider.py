"""Spider's fair player."""

from operator import mul
from random import Random

import pytest

from solonqt.coach.fair.advice import advise, autoplay
from solonqt.core.moves import Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for
from solonqt.engine.specialists.spider.costs import costs_for
from solonqt.engine.specialists.spider.evaluation import SpiderEvaluation, feature_counts
from solonqt.engine.specialists.spider.layout import SpiderLayout
from solonqt.engine.specialists.spider.visible import VisibleSearch
from solonqt.engine.specialists.spider.weights import WEIGHT_SCALE, fitted_weights
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher
from tests.core.tables import position

SPIDER = rules_from_key("spider suits=4")
ROW = "AC 3C 5C 7C 9C JC AD 3D 5D 7D"
KINGS = ["KS", "KH", "KD", "KC", "KS", "KH", "KD"]
SINGLE_CARD_MOVES = [256 + 16 * source + target for source in range(10) for target in range(10)]


def seen_at(rules, *columns, **rest):
    state = position(rules, *columns, **rest).state
    twins = []

    def numbered(card):
        twins.append(card)
        return card._replace(pack=twins.count(card) - 1)

    piles = tuple(pile._replace(cards=tuple(map(numbered, pile.cards))) for pile in state.piles)
    return Watcher(rules, state._replace(piles=piles)).seen


def plan(seen):
    return " ".join(map(str, advise(seen).plans[0].moves))


def chances(seen, *lines):
    lines = [tuple(map(Move.parse, line.split())) for line in lines]
    return [p.chance for p in player_for(seen.rules).weigh(seen, lines, Effort.QUICK, Budget())]


def test_spider_turns_a_card_up_by_a_move_in_suit_and_stops_there():
    seen = seen_at(SPIDER, "2C 9D | 5S", "KC 6H", "QC 2D 6S", *KINGS, stock=ROW)
    assert plan(seen) == "1-3"
    in_suit, dealing = chances(seen, "1-3", "S-S")
    assert in_suit > dealing


def test_spider_fills_a_space_before_it_deals():
    seen = seen_at(SPIDER, "9S 8S", "", "2H", *KINGS, stock=ROW)
    assert plan(seen) == "1-2x1 S-S"


def test_spider_has_no_advice_when_no_card_can_turn_up_and_no_row_is_left():
    seen = seen_at(SPIDER, "2C 9D | KC", "2D 5S", "6H", *KINGS)
    assert advise(seen).move is None
    assert chances(seen, "2-3") == [0]


def test_games_are_won_with_no_undo():
    rules = rules_from_key("spider suits=2")
    games = (list(autoplay(History(rules, deal), Effort.QUICK)) for deal in range(1, 7))
    assert sum(rules.is_won(game[-1][1].state) for game in games) >= 2


def test_a_won_game_is_certain():
    suit = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    seen = seen_at(rules_from_key("spider"), suit, "AS")
    assert chances(seen, "2-1", "") == [1, 1]


def test_a_plan_is_weighed_at_the_chance_that_it_was_listed_with():
    player = player_for(SPIDER)
    for deal in range(1, 9):
        seen = Watcher(SPIDER, SPIDER.deal(deal)).seen
        best = player.plans(seen, Effort.QUICK, Budget())[0]
        (again,) = player.weigh(seen, [best.moves], Effort.QUICK, Budget())
        assert again.chance == pytest.approx(best.chance, abs=0.02)


def test_the_cost_is_the_sum_of_the_weights_that_the_fitting_sees():
    """One evaluation serves every position, so the columns that it remembers are tried too."""
    weights = fitted_weights(4, 3)
    by_feature = memoryview(weights.by_feature).cast("i")
    board = SpiderLayout.visible(SPIDER, SPIDER.deal(5)).board(costs_for("fair_play"))
    evaluation, chance, kinds = SpiderEvaluation(weights), Random(1), set()
    start = board.position()
    for _ in range(300):
        moves = [m for m in SINGLE_CARD_MOVES if board.is_legal(m)]
        if moves:
            board.play(chance.choice(moves))
        if not moves or chance.random() < 0.2:
            board.set_position(start)
        news = int(board.shows_unseen())
        total = sum(map(mul, feature_counts(board, 3, 4), by_feature[news::2]))
        assert evaluation.cost(board) == board.cost() + total // WEIGHT_SCALE
        kinds.add(news)
    assert kinds == {0, 1}


def sample_of_searches():
    found = []
    for suits, deal in (1, 1), (2, 2), (4, 3):
        rules = rules_from_key(f"spider suits={suits}")
        columns = SpiderLayout.visible(rules, rules.deal(deal)).columns
        for rows in (0, 5):
            search = VisibleSearch(fitted_weights(suits, rows), 8, Budget())
            found.append([(line.cost, line.moves) for line in search.candidates(columns, 50)])
    return found


def test_compiled_and_interpreted_players_find_the_same_lines(same_both_ways):
    assert all(same_both_ways(sample_of_searches))
