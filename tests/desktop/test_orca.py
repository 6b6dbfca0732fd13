"""What the real Orca says. Each event must be heard, and only once."""

import time

import pytest

from solonqt.window.endings.ending import IGNORE_KEYS_SECONDS
from tests.app.processes import Puppet
from tests.window.player import known_win

PLAY = [
    ("3", "Column 3, 2 face down: ace of clubs."),
    ("f", "Ace of clubs to the foundation. Column 3 now shows nine of spades."),
    ("1", "Column 1: five of clubs."),
    ("2", "That card is out of sequence."),
    ("2", "That card is out of sequence."),
    ("Escape", "Cancelled."),
    ("d", "Drew ten of clubs, ten of spades, ace of diamonds."),
    ("u", "Undone: draw from the stock."),
    ("l", "4 2: eight of clubs to column 2. 5 4: seven of diamonds to column 4."),
    ("w", "Foundations: ace of clubs. Column 1: five of clubs. Column 2, 1 face down: nine of"),
    ("h", "Keys: "),
    ("Right", "Stock, 24 face down, Pass 1."),
    ("F3", "The game is paused."),
    ("x", "The game goes on."),
    ("F6", "can still be won"),
]


def test_every_event_of_play_is_spoken_once(desktop, orca):
    with Puppet("--game", "klondike", "--deal", 24):
        assert "Column 7, 6 face down: king of hearts." in " ".join(orca.until("F1 opens the help"))
        for key, words in PLAY:
            desktop.press(key)
            said = orca.until(words)
            assert len(said) == 1, (key, said)

        # Qt holds each key back until Orca has seen it, and a late Alt would close the menu.
        desktop.run("xdotool", "keydown", "alt", "sleep", "0.5", "key", "g", "keyup", "alt")
        orca.until("New Deal")
        for words in ("Game", "Card table"):
            desktop.press("Escape")
            said = orca.until(words)
        desktop.press("3")
        said += orca.until("Column 3")
        assert not [line for line in said if "F1 opens" in line or "be won" in line]


YUKON = [
    ("l", "6 1: two of clubs to column 1. 6 7: five of clubs to column 7."),
    ("6", "Column 6, 5 face down: five of clubs, seven of spades, two of clubs, queen of spades"),
    ("7", "Column 6 now shows nine of diamonds. Column 7 now shows two of hearts."),
    ("Right", "Three of diamonds, column 1."),
    ("Right", "Eight of clubs, column 2, 1 face down. Under it: seven of diamonds"),
    ("Up", "Seven of diamonds, column 2, 1 face down."),
    ("space", "Picked up the seven of diamonds."),
]
MONTANA = [
    ("l", "30 42: four of hearts to place 42."),
    ("3 0", "Place 30: four of hearts."),
    (
        "4 2",
        "Place 30, empty, takes the seven of spades from place 25. Place 31, empty, takes nothing.",
    ),
    ("6 3 1", "A gap after a king or a gap takes nothing."),
    ("d", "Redeal. Stock, Redeals left: 1. Place 1, empty, takes any two."),
]


@pytest.mark.parametrize(("game", "deal", "play"), [("yukon", 1, YUKON), ("montana", 2, MONTANA)])
def test_groups_and_gaps_are_spoken(desktop, orca, game, deal, play):
    with Puppet("--game", game, "--deal", deal):
        orca.until("F1 opens the help")
        for keys, words in play:
            desktop.press(*keys.split())
            assert " ".join(orca.until(words)).count(words) == 1


def test_a_win_and_the_next_deal_are_spoken(desktop, orca, tmp_path):
    win = known_win("golf")
    *made, last = win.moves
    record = tmp_path / "nearly.solon"
    record.write_text(
        f"solonqt 1\ngame: golf\ndeal: {win.deal}\nmoves: {' '.join(map(str, made))}\n"
    )
    with Puppet(record):
        orca.until("F1 opens the help")
        desktop.press(last.source, "f")
        orca.until("Solved")
        time.sleep(IGNORE_KEYS_SECONDS)
        desktop.press("space")
        assert " ".join(orca.until("New Deal")).count("no secret word") == 1
        desktop.press("y")
        assert "Column 7: " in " ".join(orca.until("Stock, 16 face down"))


def test_the_manual_reads_line_by_line_with_its_links_and_pictures(desktop, orca):
    with Puppet("--game", "golf", "--deal", 24):
        orca.until("F1 opens the help")
        desktop.press("F1")
        orca.until("Help page")
        for _ in range(30):
            if "Link: columns" in " ".join(orca.lines()):
                break
            before = len(orca.lines())
            desktop.press("Down")
            desktop.wait_for(lambda before=before: len(orca.lines()) > before)
            orca.wait_until_idle()
        said = " ".join(orca.until("Link: columns"))
        assert "Quick and light." in said and "A Golf table." in said and "Link: Try It" in said
