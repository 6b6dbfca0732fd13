from random import Random

import pytest

from solonqt.core.moves import DRAW, Event, Step
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import seen_in
from solonqt.play.seen_stock import has_waste, seen_stock

KEYS = [name for name in GAMES if has_waste(GAMES[name]())]
KEYS += ["klondike draw=1", "klondike passes=3", "canfield draw=1"]


def positions(key):
    """Mostly draws, so that the stock comes round."""
    history, chance = History(rules_from_key(key), 11), Random(11)
    while history.move_count < 60 and (moves := history.rules.legal_moves(history.state)):
        yield history
        history.play(DRAW if DRAW in moves and chance.random() < 0.75 else chance.choice(moves))


def turned_up(rules, state):
    """By draws alone: in the rest of this pass, and in the next."""
    passes, shown = [[]], rules.waste if rules.stock_top < 0 else rules.stock_top
    while len(passes) < 3 and isinstance(step := rules.play(state, DRAW), Step):
        if Event.TURNED_WASTE_OVER in step.events:
            passes.append([])
        state = step.state
        passes[-1] += state.piles[shown].cards[-1:]
    return [*passes, []][:2]


@pytest.mark.parametrize("key", KEYS)
def test_it_names_exactly_the_cards_that_have_shown_and_marks_those_that_will_come_up(key):
    shown = set()
    for history in positions(key):
        rules, state = history.rules, history.state
        shown |= {card for pile in state.piles for card in pile.face_up}
        top = state.piles[rules.stock_top].cards if rules.stock_top >= 0 else ()
        real = [*state.piles[rules.waste].cards, *top, *state.piles[rules.stock].cards[::-1]]
        pairs = list(zip(seen_stock(seen_in(history)), real, strict=True))

        for tile, card in pairs:
            assert (tile.card and tile.card[:2]) == (card[:2] if card in shown else None)
        assert turned_up(rules, state) == [
            [card for tile, card in pairs if tile.up_in_this_pass],
            [card for tile, card in pairs if tile.up_in_next_pass],
        ]
