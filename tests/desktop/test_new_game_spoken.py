"""Choosing a game, as the real Orca tells it."""

from tests.app.processes import Puppet


def test_each_game_is_said_with_its_line_as_it_is_reached_or_found(desktop, orca):
    with Puppet("--game", "klondike", "--deal", 24):
        orca.until("F1 opens the help")
        for keys, words in (
            ("F5", "Deals that can be won"),
            ("Down", "The casino game"),
            ("Down", "Klondike with two packs"),
            ("y u", "No stock: move any face-up card"),
            ("x", "No game has that name."),
            ("BackSpace", "Yukon"),
            ("Return", "Column 7"),
        ):
            for key in keys.split():
                desktop.press(key)
            assert orca.until(words)
