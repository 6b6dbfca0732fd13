import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solonqt.app.instance import OpenRequest
from solonqt.games import GAMES
from solonqt.storage.profile import Profile
from tests.core.tables import DATA
from tests.window.finger import Finger
from tests.window.player import LEFT

MOUSE = {"one_click": True, "self_finish": True, "sound": True, "take-back": True}
MOUSE |= {"prompts": False, "column_numbers": False}
KEYS = {name: not value for name, value in MOUSE.items()}


def stored_choices():
    preferences = Profile(read_only=True).preferences
    take_back = preferences.options("klondike").rules.take_back
    return {name: getattr(preferences, name, take_back) for name in MOUSE}


def pile_keys(player):
    return [text for name, text in player.view.markings.texts().items() if name.startswith("key")]


def test_the_mouse_is_one_click_and_then_come_the_game_and_its_draw(launch):
    player = launch(welcomed=False)
    QTest.mouseClick(player.dialog.mouse, LEFT)
    assert (player.dialog.windowTitle(), stored_choices()) == ("New Game", MOUSE)
    assert list(player.dialog.controls.buttons) == ["draw=1", "draw=3"]
    player.press("1")
    assert player.session.rules == GAMES["klondike"]({"draw": "1", "take-back": "yes"})
    assert not (player.dialog or pile_keys(player) or player.status.prompt.isVisible())
    player.window.close()
    assert launch(welcomed=False).dialog is None


def test_a_finger_chooses_spider_and_its_suits(launch):
    player = launch(welcomed=False)
    finger = Finger(player)
    finger.tap_widget(player.dialog.mouse)
    dialog, games = player.dialog, player.dialog.games
    QApplication.processEvents()
    assert games.listed[:6] == ["klondike", "canfield", "spider", "freecell", "pyramid", "tripeaks"]
    finger.tap(games.visualItemRect(games.item(3)).center(), games.viewport())
    QApplication.processEvents()
    finger.tap_widget(dialog.controls.buttons["suits=4"])
    finger.tap_widget(dialog.deal)
    assert (player.dialog, player.session.rules) == (None, GAMES["spider"]({"suits": "4"}))


@pytest.mark.parametrize(
    ("keys", "choices"), [(["k"], KEYS), (["Right", "Return"], KEYS), (["Return"], MOUSE)]
)
def test_the_question_is_answered_by_keys(launch, keys, choices):
    player = launch(welcomed=False)
    player.press(*keys, "Escape")
    assert (player.dialog, stored_choices()) == (None, choices)
    assert player.session.rules.take_back == choices["take-back"]


def test_closing_the_question_changes_nothing_and_leaves_the_cards(launch):
    player = launch(welcomed=False)
    player.press("Escape", "d")
    assert (player.dialog, player.made, stored_choices()) == (None, "S-S", KEYS)


@pytest.mark.parametrize("profile", ["format-1", "format-2", "format-3"])
def test_a_profile_that_has_been_played_with_is_not_asked(launch, home, profile):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / "profiles" / profile / "solonqt.ini", home)
    assert (launch(welcomed=False).dialog, stored_choices()) == (None, KEYS)


def test_a_launch_with_flags_asks_nothing_and_changes_no_default(launch):
    request = OpenRequest(record="solonqt 1\ngame: klondike\ndeal: 24")
    player = launch(request=request, welcomed=False)
    assert (player.dialog, stored_choices()) == (None, KEYS)
    assert player.session.rules == GAMES["klondike"]()


def test_the_menu_asks_again_and_the_game_goes_on(player):
    player.press("3", "f")
    for key, choices in (("m", MOUSE), ("k", KEYS)):
        player.commands.mouse_or_keys.trigger()
        player.press(key)
        assert (player.dialog, player.made, stored_choices()) == (None, "3-F", choices)


def test_a_typist_has_the_pile_numbers_until_the_next_click(launch):
    player = launch(column_numbers=False, prompts=False)
    player.deal()
    player.press("3")
    assert pile_keys(player) == list("1234567")
    player.press("f")
    assert (player.made, len(pile_keys(player))) == ("3-F", 7)
    player.click(player.spot("6"))
    assert not pile_keys(player)
