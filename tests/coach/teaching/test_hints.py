"""Hints from either coach, and the Coach pane."""

import pytest

from solonqt.coach.habits import Habit
from solonqt.coach.knowledge import Knowledge
from solonqt.coach.teaching import hints
from solonqt.coach.teaching.hints import fair_hint, hint
from solonqt.coach.teaching.pane import outlook
from solonqt.core.moves import DRAW
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.play.steps import legal_steps
from solonqt.text.words import card_name
from tests.coach.games import cards_shown, mostly_long, played
from tests.core.tables import position


def on_table(key, *columns, **piles):
    history = played(key, 1)
    history.opening = position(history.rules, *columns, **piles).state
    return history


def text(found):
    return " ".join(map(str, found.sentences))


def trap():
    """Either four can be played, but only the four of spades leads on through every card."""
    return on_table("golf", "4H", "3D 4S", up="5C")


@pytest.mark.parametrize(
    ("name", "deal"),
    [("klondike", 24), ("pyramid", 2), pytest.param("freecell", 617, marks=pytest.mark.long)],
)
def test_hints_alone_win_a_game_and_name_no_unseen_card(name, deal):
    history = played(name, deal)
    knowledge = Knowledge(history.rules)
    while not history.won:
        found = hint(history, knowledge.solution(history.state))
        knowledge.learn(history.state, found.solution)
        unseen = set(history.rules.full_pack()) - cards_shown(history)
        assert not [card for card in unseen if str(card_name(card)) in text(found)]
        assert found.moves and (len(found.moves) == 1 or set(found.moves) == {DRAW})
        for move in found.moves:
            history.play(move)
    assert hint(history).moves == fair_hint(history).moves == ()


@pytest.mark.parametrize("coach", [hint, fair_hint])
def test_a_tempting_move_that_loses_is_named(coach):
    found = coach(trap())

    assert text(found).startswith("Play the four of spades.")
    assert "The four of hearts could be played, but that would lose." in text(found)


def test_a_hint_says_when_the_coach_has_looked_at_what_the_player_cannot_see():
    def looked(coach, game):
        return str(coach(played(game, 24)).looked)

    assert looked(hint, "klondike") == "The coach looked at face-down cards for this hint."
    assert "what a redeal will bring" in looked(hint, "la-belle-lucie")
    assert looked(hint, "freecell") == looked(fair_hint, "klondike") == "None"


@pytest.mark.parametrize(
    ("coach", "key", "deal"),
    [(fair_hint, "klondike", 101), (fair_hint, "canfield", 104), (hint, "klondike", 101)],
)
def test_no_hint_draws_past_a_card_that_could_go_up_without_a_word(coach, key, deal):
    history, passes = played(key, deal), 0
    rules = history.rules
    while history.move_count < 45 and (found := coach(history)).moves:
        could_go_up = set()
        for move in found.moves:
            steps = legal_steps(rules, history.state) if move == DRAW else []
            could_go_up |= {step.cards[0] for step in steps if step.target in rules.foundations}
            history.play(move)
        passes += bool(could_go_up)
        assert "That card" not in text(found)
        assert "the coach leaves it" not in text(found)
        assert not could_go_up or any(
            f"{card_name(c)} could go" in text(found) for c in could_go_up
        )
    assert passes


def test_a_hint_that_draws_past_an_ace_says_which_card_it_would_hide_and_names_the_habit():
    history = played("klondike", 21)
    while "skip" not in text(found := fair_hint(history)) and history.move_count < 40:
        for move in found.moves:
            history.play(move)

    assert text(found).endswith(
        "The ace of diamonds could go to the foundation, but then the draws would skip the three "
        "of hearts."
    )
    assert found.habit is Habit.STOCK_ORDER


def test_a_lost_game_gets_the_same_hint_as_an_undecided_one(monkeypatch):
    history = played("golf", 2, "S-S " * 8)
    lost = hint(history)
    monkeypatch.setattr(hints, "solve", lambda *_: Solution(Verdict.UNKNOWN))

    assert lost.solution.verdict is Verdict.UNWINNABLE
    assert lost.moves and hint(history).sentences == lost.sentences
    assert text(lost).endswith("This is a best guess.") and "win" not in text(lost)


@pytest.mark.parametrize("coach", [hint, fair_hint])
def test_hints_go_on_clearing_cards_in_a_lost_game_and_then_stop(coach):
    history = on_table("golf", "KC 4H", "KD 3S", up="5C")
    while (found := coach(history)).moves:
        history.play(found.moves[0])

    assert (history.move_count, text(found)) == (2, "The coach sees no useful move.")


def test_four_suit_spider_gets_a_guess_when_the_search_runs_out():
    history = played("spider suits=4", 123456)
    found = hint(history, seconds=1e-9)

    assert found.moves[0] in history.rules.legal_moves(history.state)
    assert text(found).endswith("This is a best guess.")


@pytest.mark.parametrize("name", mostly_long(GAMES, "klondike", "canfield", "penguin", "aces-up"))
def test_the_pane_lists_different_legal_moves_with_the_hint_first(name):
    history = History(GAMES[name](), 24)
    found = outlook(history)
    moves = [row.move for row in found.moves]

    assert moves[0] == fair_hint(history).moves[0]
    assert len(set(moves)) == len(moves) <= 4
    assert set(moves) <= set(history.rules.legal_moves(history.state))
    assert all(str(row.reason).endswith(".") for row in found.moves)
    assert found.chance == found.moves[0].chance


def test_the_pane_gives_a_number_only_where_it_is_honest(monkeypatch):
    history = played("klondike", 24)
    player = hints.player_for(history.rules)
    monkeypatch.setattr(player, "calibrated", False)
    assert outlook(history).chance is None and "%" not in str(outlook(history).headline)
    monkeypatch.setattr(player, "calibrated", True)
    assert f"about {round(100 * outlook(history).chance)}%" in str(outlook(history).headline)


def test_an_estimate_is_never_shown_as_certain():
    found = outlook(played("pyramid", 3))
    assert all(row.chance is None or 0 < row.chance < 1 for row in found.moves)


def test_the_pane_shows_proofs_and_the_end():
    history = trap()
    rows = outlook(history).moves
    assert [row.chance for row in rows] == [1, 0] and "would lose" in str(rows[1].reason)

    for move in solve(history.rules, history.state, 10).moves:
        history.play(move)
    assert (outlook(history).chance, outlook(history).moves) == (1, ())
