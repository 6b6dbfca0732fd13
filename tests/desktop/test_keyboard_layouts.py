"""The keys are pressed by their X key codes, as a finger presses them."""

import pytest

from tests.app.processes import Puppet

THREE, S, D, F, U, Z, Y, CTRL = 12, 39, 40, 41, 30, 52, 29, 37


@pytest.mark.parametrize("layout", ["ru", "gr", "fr"])
def test_a_game_is_played_on_another_layout(desktop, layout):
    desktop.run("setxkbmap", layout)
    undo = f"{CTRL}+{25 if layout == 'fr' else Z}"  # French has a Z, in another place.
    with Puppet("--game", "klondike", "--deal", 24) as game:
        desktop.run("xdotool", "search", "--sync", "--name", "Klondike", "windowactivate", "--sync")

        def after(*keys, **expected):
            desktop.press(*keys)
            desktop.wait_for(lambda: expected.items() <= game.do("look").items())

        after(THREE, F, moves=1)
        after(D, S, S, moves=3)
        after(U, moves=2)
        after(undo, moves=1)
        desktop.press("Escape")
        desktop.wait_for(lambda: game.do("look")["dialog"])
        desktop.wait_for(
            lambda: "#24" not in desktop.run("xdotool", "getactivewindow", "getwindowname")
        )
        after(Y, played=1)
