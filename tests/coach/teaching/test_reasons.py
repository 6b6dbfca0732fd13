"""A reason is given only if it is the real one."""

import pytest

from solonqt.coach.teaching.explanation import explain
from solonqt.core.form import Lift
from solonqt.core.moves import Move
from solonqt.games import GAMES, rules_from_key
from solonqt.play.steps import steps_of
from tests.core.tables import position
from tests.games.wins import stored_win


def said(key, moves, *columns, unseen="", **piles):
    rules, state = position(rules_from_key(key), *columns, **piles)
    known = {c for pile in state.piles for c in pile.cards if str(c) not in unseen.split()}
    line = steps_of(rules, state, map(Move.parse, moves.split()))
    return " ".join(map(str, explain(rules, state, line, known).sentences))


@pytest.mark.parametrize(
    ("moves", "columns", "words"),
    [
        ("1-2", ("3D 2D | 8H", "9S"), "That turns up a hidden card."),
        ("1-2", ("2D | 8H", "9S"), "That turns up the last hidden card in column 1."),
        ("1-2 1-F", ("2D | AC 8H", "9S"), "That frees the ace of clubs for the foundation."),
        ("1-2 3-1", ("8H", "9S", "2D | KC"), "That empties column 1 for the king of clubs."),
        (
            "1-2 3-2",
            ("8H", "9S", "2D | 7C"),
            "The seven of clubs can then move there, which turns up a hidden card.",
        ),
    ],
)
def test_the_reason_is_what_the_move_does_or_makes_possible(moves, columns, words):
    assert said("klondike", moves, *columns) == f"Move the eight of hearts to column 2. {words}"


def test_a_card_is_not_freed_unless_it_is_soon_played():
    columns = ("9C 8H", "9S", "KD", "", "TH")
    assert "frees the nine of clubs" in said("klondike", "1-2 1-5", *columns)
    assert "nine of clubs" not in said("klondike", "1-2 " + "3-4 4-3 " * 4 + "1-5", *columns)


def test_a_row_of_draws_is_said_once():
    table = ("klondike draw=1", "S-S S-S S-S S-1", "9S")
    words = "Draw until the eight of hearts shows. The eight of hearts can then go to column 1."

    assert said(*table, stock="2C 3C 8H 4C") == words
    assert said(*table, stock="2C 3C 8H 4C", unseen="8H") == (
        "Draw 3 times. That brings up a card to play."
    )


def test_a_waste_card_may_be_played_for_what_the_next_pass_shows():
    line = "S-1 S-S S-S S-S S-F"
    words = said("klondike", line, "9S", waste="2C 3C 8H", stock="AD 5C 6C")
    assert words.endswith("That changes the draws, so that the ace of diamonds shows.")


def test_the_other_games_have_their_own_words():
    assert said("canfield", "1-2", "8H", "9S", reserve="2C | 5D").endswith("out a reserve card.")
    assert said("freecell", "1-C1 1-C2 1-F", "AC 5D 9S").endswith("dig out the ace of clubs.")
    assert said("golf", "1-F 2-F", "2C 8H", "3C 9S", up="7D") == (
        "Play the eight of hearts. The nine of spades can then follow it."
    )
    assert said("spider", "2-1", "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS").endswith("a suit.")


def test_in_spider_keeping_to_a_suit_is_part_of_the_reason():
    columns = ("2C 3C | 7H", "8H", "8S")
    assert said("spider suits=4", "1-2", *columns).endswith("card, and keeps to one suit.")
    assert said("spider suits=4", "1-3", *columns).endswith("That turns up a hidden card.")


@pytest.mark.parametrize(
    ("game", "moves", "columns", "words"),
    [
        ("yukon", "1-2", ("KC 8H 2D", "9S"), "That puts it in sequence."),
        # The nine could have moved with the eight on it.
        ("yukon", "1-2 1-3", ("9C 8H", "9S", "TH"), "Move the eight of hearts to column 2."),
        ("yukon", "1-2 3-2", ("KC 8H", "9S", "QD 7C"), "That puts it in sequence."),
        ("aces-up", "1-F", ("4C", "9C"), "Discard the four of clubs. That leaves less to clear."),
        ("aces-up", "1-3", ("9C 2H", "KS"), "That uncovers the nine of clubs."),
        ("aces-up", "1-3 2-F", ("9C 2H", "4C"), "a card that outranks the four of clubs."),
        ("mod3", "2-1", ("", "KS 4C"), "That starts a series."),
        ("mod3", "2-1", ("4C", "KS 7C"), "That builds up a series."),
        ("montana", "3-1", ("", "KS", "2C"), "That settles it in its row."),
        ("montana", "4-2 5-4", ("5C", "", "8H", "6C", "9H"), "opens a gap for the nine of hearts."),
        ("montana", "4-2 5-3", ("5C", "", "", "6C", "7C"), "seven of clubs can then follow it."),
        ("montana", "S-S", ("5C", "KS"), "opens a gap after the settled cards of each row."),
    ],
)
def test_a_reason_fits_the_rules_of_its_game(game, moves, columns, words):
    assert said(game, moves, *columns).endswith(words)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_win_is_explained_in_words_for_things_that_the_game_has(name):
    history = stored_win(name)
    rules, steps = history.rules, [entry.step for entry in history.entries]
    known = rules.full_pack()
    found = [explain(rules, history.state_at(at), steps[at:], known) for at in range(len(steps))]
    words = " ".join(str(sentence) for each in found for sentence in each.sentences)
    has = {
        "foundation": any(place.suit for place in rules.places),
        "hidden": any(history.opening.piles[index].face_down for index in rules.columns),
        "stock": rules.stock is not None and history.opening.piles[rules.stock].cards,
        "cell": rules.cells,
        "reserve": "R" in rules.sources,
        "longer run": rules.form.lift not in (Lift.ONE_CARD, Lift.ANY_GROUP),
        "gap": rules.form.grid,
    }
    assert [thing for thing, is_there in has.items() if thing in words and not is_there] == []
    assert sum(bool(each.reason) for each in found) > len(found) / 2
