"""Spider's fair player."""

from solonqt.coach.fair.advice import advise, autoplay
from solonqt.core.moves import Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher
from tests.core.tables import position

SPIDER = rules_from_key("spider suits=4")
ROW = "AC 3C 5C 7C 9C JC AD 3D 5D 7D"
KINGS = ["KS", "KH", "KD", "KC", "KS", "KH", "KD"]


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
