"""Other programs rely on these names. Add to them; change none."""

import dataclasses
import doctest
import inspect
from pathlib import Path

import pytest

import solonqt
from solonqt import Game, IllegalMoveError, RecordError, api, read_record, solve, write_record


def test_the_public_names():
    names = "GAMES Advice Game IllegalMoveError RecordError Review Solution __version__ advise"
    members = "deal legal_moves moves name options play position redo score undo won"

    assert solonqt.__all__ == [*names.split(), "read_record", "review", "solve", "write_record"]
    assert all(getattr(solonqt, name) for name in solonqt.__all__)
    assert [name for name in dir(Game) if not name.startswith("_")] == members.split()
    assert [f.name for f in dataclasses.fields(solonqt.Solution)] == ["verdict", "moves", "seconds"]
    assert [f.name for f in dataclasses.fields(solonqt.Review)] == ["accuracy", "marks", "seconds"]
    assert solonqt.GAMES[:5] == ("klondike", "canfield", "golf", "la-belle-lucie", "intelligence")


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (Game, ["name", "deal", "options"]),
        (Game.play, ["self", "move"]),
        (read_record, ["text"]),
        (write_record, ["game"]),
        (solve, ["game", "seconds"]),
        (solonqt.review, ["game"]),
    ],
)
def test_the_public_parameters(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters


def test_the_examples_run():
    page = Path(__file__).parents[2] / "docs" / "command-line.md"
    on_page = doctest.testfile(str(page), module_relative=False, encoding="utf-8")

    for outcome in (doctest.testmod(api), on_page):
        assert outcome.attempted and not outcome.failed


def test_a_game_survives_a_record_with_its_options_and_undone_moves():
    game = Game("klondike", 24, draw=1, take_back=True)
    game.play("3-f")
    game.play("S-S")
    game.undo()

    again = read_record(write_record(game).encode())
    assert again.position() == game.position()
    assert again.options == {
        "draw": "1",
        "passes": "unlimited",
        "scoring": "standard",
        "take-back": "yes",
    }
    again.redo()
    assert again.moves == ["3-F", "S-S"]


def test_a_random_deal_has_at_most_nine_digits():
    assert 1 <= Game("golf").deal < 10**9


def test_solving_leaves_the_game_as_it_is_and_the_line_wins():
    game = Game("golf", 2)

    for move in solve(game).moves:
        assert move in game.legal_moves()
        game.play(move)

    assert (game.won, game.legal_moves()) == (True, [])
    assert (solve(game).verdict, solve(game).moves) == ("winnable", [])


@pytest.mark.parametrize(("move", "message"), [("1-F", "not next"), ("up", "not a move")])
def test_a_refused_move_says_why_and_changes_nothing(move, message):
    game = Game("klondike", 24)

    with pytest.raises(IllegalMoveError, match=message):
        game.play(move)
    assert game.moves == []


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Game("whist"), ValueError, "game cannot be"),
        (lambda: Game("golf", 0), ValueError, "deal cannot be"),
        (lambda: Game("klondike", draw=2), ValueError, "draw cannot be"),
        (lambda: Game("klondike", jokers=2), ValueError, "unknown option 'jokers'"),
        (lambda: solve(Game("golf"), 0), ValueError, "seconds must be more than 0"),
        (lambda: read_record("hello"), RecordError, "line 1: a game record starts with"),
        (lambda: read_record(Path("a.solon")), TypeError, "a record's text or bytes"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_an_unknown_key_is_a_warning():
    with pytest.warns(UserWarning, match='line 4: unknown key "player"'):
        read_record("solonqt 1\ngame: golf\ndeal: 1\nplayer: me")
