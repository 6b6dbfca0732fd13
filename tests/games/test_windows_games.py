"""What the reference records leave out of FreeCell, Spider, Pyramid and TriPeaks."""

import pytest

from solonqt.core.moves import DRAW, Event, Move
from solonqt.core.options import AutoPlace, house_rule
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from tests.core.tables import position

FULL = ["KC", "KD", "KH", "KS", "QC"]
SUIT = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def test_an_empty_column_doubles_the_run_that_can_move_unless_it_is_the_target():
    table = position(GAMES["freecell"](), "6C 5H 4S 3H", "7H", "", *FULL, cells="9C 9D 9H")

    assert table.after("1-2").pile(2) == "7H 6C 5H 4S 3H"
    assert table.after("1-3").pile(3) == "4S 3H"


def test_freecell_sends_up_only_cards_that_nothing_needs():
    table = position(GAMES["freecell"](), "3H", "2C", up="2H AC AS", cells="AD")

    assert table.sent_up(AutoPlace.SAFE) == "AD 2C"


def test_a_suit_that_a_dealt_row_completes_leaves_and_a_card_turns_up():
    table = position(GAMES["spider"](), f"5S | {SUIT}", *["9S"] * 9, stock="AS" + " 4S" * 9)
    step = table.step("S-S")

    assert step.events[-2:] == (Event.REACHED_FOUNDATION, Event.TURNED_UP)
    assert table.after("S-S").pile(1) == "5S"


def test_spider_deals_onto_empty_columns_when_too_few_cards_are_left_to_fill_them():
    assert not position(GAMES["spider"](), "9S 8S", stock="4S " * 10).refusal("S-S")


def test_a_negative_spider_score_is_shown_as_nothing_and_still_owed():
    table = position(GAMES["spider"](), SUIT, "AS", "5S")
    history = History(table.rules, 1)
    history.opening = table.state
    for move in ["3-4", "4-3"] * 260:
        history.play(Move.parse(move))
    assert history.score == 0

    history.play(Move.parse("2-1"))
    assert history.score == 500 - 521 + 100


def test_a_draw_ends_a_streak_and_the_streak_is_no_part_of_the_position():
    table = position(GAMES["tripeaks"](), "2H", "3H", "9C", up="AH", stock="5C").after("1-F 2-F")

    assert (table.state.streak, table.rules.play(table.state, DRAW).state.streak) == (2, 0)
    assert table.rules.canonical(table.state).streak == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_in_dealt_order_gives_the_deal_and_any_other_cards_are_refused(game):
    rules = GAMES[game]()
    pack = rules.shuffled(617)[::-1]
    faces = [[str(card) for card in pile.cards] for pile in History(rules, 0, pack).opening.piles]

    assert faces == [[str(card) for card in pile.cards] for pile in rules.deal(617).piles]
    with pytest.raises(ValueError, match="not the cards"):
        History(rules, 0, pack[1:])


def test_a_new_option_at_its_default_leaves_the_keys_as_they_were():
    class LaterGolf(GAMES["golf"]):
        options = (*GAMES["golf"].options, house_rule("jokers", "Jokers", ""))

    assert LaterGolf().key == LaterGolf().play_key == "golf wrap=no"
    assert LaterGolf({"jokers": "yes"}).play_key == "golf wrap=no jokers=yes"
    with pytest.raises(ValueError, match="no option 'jokers'"):
        rules_from_key("golf wrap=no jokers=yes")
