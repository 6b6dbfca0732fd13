"""In every game, the unseen cards change nothing that the fair coach says, and its games end."""

from random import Random

import pytest

from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.teaching.fair_review import FairReview
from solonqt.coach.teaching.hints import fair_hint
from solonqt.coach.teaching.pane import outlook
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import seen_in, seen_through
from solonqt.text.words import card_name
from tests.coach.games import cards_shown, mostly_long, partly_played, with_unseen_shuffled
from tests.core.tables import EVERY_RULES, random_game

PLAY_KEYS = list(dict.fromkeys(rules.play_key for rules in EVERY_RULES))
HIDING = [name for name, game in GAMES.items() if not seen_in(History(game(), 1)).is_open]
KEYS = [*HIDING, "klondike draw=1 passes=1 take-back=yes", "canfield passes=3 partial-runs=yes"]


def twin_games(key):
    rules, chance = rules_from_key(key), Random(key)
    history = partly_played(rules, chance.randrange(1, 10**6), chance.randrange(4, 16))
    twin = with_unseen_shuffled(history, chance)
    assert twin.pack != history.pack or not seen_in(history).unseen
    return history, twin


def fresh_advice(history):
    forget_plans()
    return advise(seen_in(history), Effort.QUICK)


def all_that_is_said(history):
    forget_plans()
    review = FairReview(seen_through(history.up_to(3)), Budget())
    list(review.work())
    return advise(seen_in(history)), fair_hint(history), outlook(history), review.moves


@pytest.mark.parametrize("key", KEYS)
def test_shuffling_the_unseen_cards_changes_no_advice(key):
    history, twin = twin_games(key)
    assert fresh_advice(twin) == fresh_advice(history)


@pytest.mark.parametrize("key", mostly_long([*KEYS[:9], *KEYS[-2:]], "klondike", "golf"))
def test_shuffling_the_unseen_cards_changes_no_reason_or_mark(key):
    history, twin = twin_games(key)
    assert all_that_is_said(twin) == all_that_is_said(history)


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_is_not_told_the_deal_number(name):
    rules = GAMES[name]()
    assert seen_in(partly_played(rules, 24, 0)) == seen_in(History(rules, 24))


@pytest.mark.parametrize(
    "name",
    mostly_long(
        ["klondike", "canfield", "golf", "pyramid", "tripeaks", "mod3"], "canfield", "golf"
    ),
)
def test_no_unseen_card_is_named(name):
    whole = partly_played(GAMES[name](), 11, 24)
    for position in range(0, whole.move_count, 6):
        history = whole.up_to(position)
        rows = outlook(history).moves
        words = [*fair_hint(history).sentences, *(p for row in rows for p in row[2:])]
        said = " ".join(map(str, words))
        shown = {card[:2] for card in cards_shown(history)}
        unseen = [card for card in history.rules.full_pack() if card[:2] not in shown]
        assert [card for card in unseen if str(card_name(card)) in said] == []


@pytest.mark.parametrize("key", mostly_long(PLAY_KEYS, "spider", "tripeaks", "yukon", "aces-up"))
def test_following_the_advice_ends_the_game(key):
    history = random_game(rules_from_key(key), Random(key), 12)
    count = 0
    for count, (advice, step) in enumerate(autoplay(history, Effort.QUICK), 1):
        chances = [plan.chance for plan in advice.plans]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert step.move == advice.move, "A move is written as a record writes it."
        assert count < 1000


@pytest.mark.parametrize("name", GAMES)
def test_any_move_can_be_weighed(name):
    seen = seen_in(partly_played(GAMES[name](), 5, 9))
    lines = [(), *((move,) for move in seen.rules.legal_moves(seen.example)[-3:])]
    plans = player_for(seen.rules).weigh(seen, lines, Effort.QUICK, Budget())

    assert [plan.moves for plan in plans] == lines
    assert all(0 <= plan.chance <= 1 and plan.error >= 0 for plan in plans)
