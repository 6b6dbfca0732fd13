from collections import Counter
from itertools import islice
from random import Random

import pytest

from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.play.seen import UNSEEN, seen_in, seen_through
from tests.coach.games import partly_played, played, with_unseen_shuffled
from tests.games.wins import stored_win


def faces(state):
    return Counter(card[:2] for pile in state.piles for card in pile.cards)


@pytest.mark.parametrize("name", GAMES)
def test_it_holds_no_deal_number_and_no_card_that_never_showed(name):
    rules = GAMES[name]()
    seen, opening = seen_in(played(name, 24)), rules.deal(24)

    assert seen.state.deal == 0
    for mine, real in zip(seen.state.piles, opening.piles, strict=True):
        assert mine.cards[: real.face_down] == (UNSEEN,) * real.face_down
        assert [card[:2] for card in mine.face_up] == [card[:2] for card in real.face_up]


@pytest.mark.parametrize("name", GAMES)
def test_it_is_the_same_whatever_the_unseen_cards_are(name):
    history = partly_played(GAMES[name](), 7, 25)
    twin = with_unseen_shuffled(history, Random(1))

    for one, other in zip(seen_through(history), seen_through(twin), strict=True):
        assert (one, one.seed, one.is_news) == (other, other.seed, other.is_news)


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_is_a_whole_pack_that_fits_what_was_seen(name):
    history = partly_played(GAMES[name](), 7, 25)
    seen = seen_in(history)

    for sample in islice(seen.samples(), 3):
        assert faces(sample) == faces(history.state)
        assert history.rules.legal_moves(sample) == history.rules.legal_moves(history.state)
    assert next(seen.samples()) == next(seen.samples()) != next(seen.samples(1))


def test_samples_put_each_unseen_card_everywhere_alike():
    seen = seen_in(played("golf", 2))
    next_cards = Counter(s.piles[seen.rules.stock].top for s in islice(seen.samples(), 1600))

    assert set(next_cards) == set(seen.unseen)
    assert all(60 < count < 140 for count in next_cards.values())


def test_drawing_three_shows_all_three_and_one_pass_shows_the_stock_for_good():
    assert len(seen_in(played("klondike", 24, "S-S")).unseen) == 45 - 3
    trail = seen_through(played("klondike", 24, "S-S " * 10))

    assert [seen.is_news for seen in trail] == [True] * 9 + [False] * 2
    assert UNSEEN not in trail[-1].state.piles[trail[-1].rules.stock].cards


def test_an_undone_move_is_forgotten():
    history = played("klondike", 24, "3-F")
    history.undo()

    assert seen_in(history) == seen_in(played("klondike", 24))


def test_a_redeal_hides_the_stock_again_and_its_order_is_left_to_chance():
    seen = seen_in(played("intelligence", 3, "S-S"))
    stock = seen.state.piles[seen.rules.stock]
    assert seen.is_news and stock.cards == (UNSEEN,) * len(seen.unseen)

    lucie = seen_in(played("la-belle-lucie", 3))
    redeals = {lucie.rules.play(state, DRAW).state.piles for state in islice(lucie.samples(), 3)}
    assert len(redeals) == 3
    assert not lucie.is_open and seen_in(played("la-belle-lucie", 3, "S-S S-S")).is_open


def test_the_last_unseen_card_is_deduced():
    assert not seen_in(played("golf", 2, "S-S " * 14)).is_open
    history = played("golf", 2, "S-S " * 15)

    assert seen_in(history).is_open
    assert seen_in(history).example.piles == history.state.piles


@pytest.mark.parametrize("name", GAMES)
def test_what_is_known_on_the_way_to_a_win_is_true(name):
    win = stored_win(name)
    for count, seen in enumerate(seen_through(win)):
        real = win.state_at(count)
        for mine, pile in zip(seen.state.piles, real.piles, strict=True):
            assert UNSEEN not in mine.face_up
            pairs = zip(mine.cards, pile.cards, strict=True)
            assert all(known == UNSEEN or known[:2] == card[:2] for known, card in pairs)


def test_a_redeal_that_does_not_shuffle_leaves_known_cards_known():
    before, after = seen_through(played("grandfather", 3, "S-S"))
    hidden = [card for pile in after.state.piles for card in pile.cards[: pile.face_down]]

    assert set(after.unseen) < set(before.unseen) and set(hidden) - {UNSEEN}
    assert [(seen.is_open, seen.is_news) for seen in seen_through(played("cruel", 3, "S-S"))] == [
        (True, True),
        (True, False),
    ]


def test_montana_is_left_to_chance_until_its_last_redeal():
    trail = seen_through(played("montana", 3, "S-S S-S"))

    assert [(seen.unseen, seen.is_open) for seen in trail] == [((), False), ((), False), ((), True)]


@pytest.mark.parametrize("name", ["freecell", "pyramid", "tripeaks"])
def test_a_game_that_starts_in_the_middle_hides_just_its_face_down_cards(name):
    win = stored_win(name)
    start = win.state_at(8)._replace(deal=0)
    seen = seen_in(History(win.rules, 0, start=start))

    assert len(seen.unseen) == sum(pile.face_down for pile in start.piles)
    assert faces(seen.example) == faces(start)


def test_in_its_rotations_each_unseen_card_lies_once_under_a_column():
    seen = seen_in(played("klondike", 24))
    column = seen.rules.columns[1]

    assert sorted(state.piles[column].cards[0] for state in seen.rotations()) == [*seen.unseen]
