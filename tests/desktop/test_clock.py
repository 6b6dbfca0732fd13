import time

from tests.app.processes import Puppet


def wait_for_clock(desktop, game, running):
    desktop.wait_for(lambda: game.do("look")["clock runs"] == running)


def test_the_clock_stops_on_another_desktop(desktop):
    desktop.run("wmctrl", "-n", "2")
    with Puppet("--game", "klondike", "--deal", 24) as game:
        game.do("keys d")
        wait_for_clock(desktop, game, True)
        desktop.run("wmctrl", "-s", "1")
        wait_for_clock(desktop, game, False)
        desktop.run("wmctrl", "-s", "0")
        wait_for_clock(desktop, game, True)


def test_the_clock_stops_while_minimised_on_wayland(wayland):
    with Puppet("--game", "klondike", "--deal", 24) as game:
        game.do("keys d")
        wait_for_clock(wayland, game, True)
        game.do("minimise")
        wait_for_clock(wayland, game, False)
        played = game.do("look")["seconds"]
        time.sleep(4)
        assert game.do("look")["seconds"] == played
