import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from solonqt.challenges import win_rates
from solonqt.challenges.deal_lists import Grade, graded_deals
from solonqt.games import GAMES
from solonqt.window.widgets.game_facts import find_games, win_rate_lines
from tests.window.player import LEFT


@pytest.fixture
def measured(monkeypatch):
    def use(game, **counts):
        monkeypatch.setitem(win_rates.counts(), GAMES[game]().play_key, counts)

    return use


def test_every_game_is_listed_and_enter_takes_the_defaults(player):
    player.press("F5")
    assert sorted(player.dialog.games.listed) == sorted(GAMES)
    player.press("Return")
    assert (player.dialog, player.session.rules) == (None, GAMES["klondike"]())


def test_the_draw_is_one_key(player):
    player.press("F5", "Right", "1")
    assert (player.dialog, player.session.rules) == (None, GAMES["canfield"]({"draw": "1"}))


def test_klondike_and_canfield_come_first_then_favourites_recent_games_and_families(player):
    player.press("F5", *"wasp")
    player.dialog.favourite.click()
    player.press("Escape", "Escape")
    for game in ("golf", "yukon"):
        player.parts.flow.switch_to(game)
    player.press("F5")
    games = player.dialog.games
    families = games.listed[5:]

    assert games.listed[:5] == ["klondike", "canfield", "wasp", "yukon", "golf"]
    assert games.game == "yukon" and len(families) == len(GAMES) - 2
    assert families.index("freecell") < families.index("la-belle-lucie")


def test_the_arrows_reach_every_game_and_keep_it_in_view(player):
    player.press("F5")
    games, reached = player.dialog.games, []
    for _ in GAMES:
        reached.append(games.game)
        assert games.viewport().rect().contains(games.visualItemRect(games.currentItem()))
        player.press("Right")
    assert reached == games.listed

    player.press("Home", "Right", "Down")
    assert games.game == "easthaven"
    player.press("Right", "Up")
    assert games.game == "canfield"  # The nearest, in a row that is shorter.
    player.press("Up", "Left", "Left")
    assert games.verticalScrollBar().value() == 0


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("yu", ["yukon"]),
        ("GAPS", ["montana"]),
        ("demon", ["canfield"]),
        ("free cell", ["freecell", "bakers-game", "eight-off", "seahaven-towers", "penguin"]),
        ("bakers", ["bakers-game", "bakers-dozen"]),
        ("idiot\N{RIGHT SINGLE QUOTATION MARK}s", ["aces-up"]),
        ("lúcie", ["la-belle-lucie"]),
        ("eight", ["eight-off", "forty-and-eight"]),
        ("solitaire", ["klondike", "russian"]),
        ("([*xy\\", []),
    ],
)
def test_a_game_is_found_by_any_of_its_names(qapp, query, found):
    assert find_games(query, list(GAMES)) == found


def test_every_name_puts_its_own_game_first(qapp):
    for name, game in GAMES.items():
        for each in (game.title, *game.other_names):
            assert find_games(each, list(GAMES))[0] == name


def test_typing_and_enter_start_a_game_and_a_digit_is_an_option_or_part_of_a_name(player):
    player.press("F5", *"mod3", "Return")
    assert player.session.rules.name == "mod3"
    player.press("F5", *"spix", "Backspace", "4")
    assert player.session.rules == GAMES["spider"]({"suits": "4"})
    player.press("F5", "Ctrl+F", *"forty t", "Return")
    assert player.session.rules.name == "forty-thieves"


def test_a_name_that_no_game_has_deals_nothing_and_escape_clears_it(player):
    player.press("F5", *"xyzzy", "Return", "1", "Down")
    dialog = player.dialog
    assert (dialog.games.listed, dialog.games.currentItem().text()) == (
        [],
        "No game has that name.",
    )

    player.press("Escape")
    assert player.dialog is dialog and len(dialog.games.listed) == len(GAMES)
    assert dialog.deal.isEnabled()


def test_a_double_click_starts_a_game(player):
    player.press("F5")
    games = player.dialog.games
    tile = games.visualItemRect(games.findItems("Gypsy", Qt.MatchFlag.MatchExactly)[0])
    QTest.mouseClick(games.viewport(), LEFT, pos=tile.center())
    QTest.mouseDClick(games.viewport(), LEFT, pos=tile.center())
    assert player.session.rules.name == "gypsy"


def test_a_screen_reader_is_told_the_line_the_record_and_the_shares(player, measured):
    measured("klondike", solved=100, winnable=80, undecided=0, coach_played=10, coach_won=4)
    player.press("d", "F2", "y", "F5")
    told = player.dialog.games.currentItem().data(Qt.ItemDataRole.AccessibleDescriptionRole)

    shares = ["Deals that can be won: 80%", "Won by the fair coach: 40%"]
    assert told.split(". ") == [GAMES["klondike"].summary[:-1], "Won 0 of 1", *shares]
    assert player.dialog.facts.text().split("\n")[:2] == shares


@pytest.mark.parametrize(
    ("winnable", "undecided", "said"),
    [(300, 0, "nearly all"), (1, 0, "hardly any"), (150, 5, "50%"), (150, 6, "at least 50%")],
)
def test_a_share_claims_no_more_than_was_measured(qapp, measured, winnable, undecided, said):
    measured("yukon", solved=300, winnable=winnable, undecided=undecided)
    assert win_rate_lines(GAMES["yukon"]()) == [f"Deals that can be won: {said}"]


def test_a_game_that_can_seldom_be_won_is_offered_winnable(player, measured):
    measured("russian", solved=100, winnable=8, undecided=0)
    measured("yukon", solved=100, winnable=80, undecided=0)
    player.press("F5", *"russ")
    assert player.dialog.grade.currentText() == "Winnable: Medium"
    player.press("Escape", *"yuk")
    assert player.dialog.grade.currentText() == "Any Deal"


def test_every_game_has_a_picture_of_its_own(player):
    player.press("F5")
    pictures = [player.dialog.games.picture_of(game).toImage() for game in GAMES]
    dealt_alike = 4  # Russian, Wasp, Josephine and Baker's Game each have a twin.
    assert len({bytes(each.constBits()) for each in pictures}) == len(GAMES) - dealt_alike


def test_enter_takes_up_a_parked_game(player):
    player.press("3", "f", "F5", "Right", "Return")
    assert player.session.rules.name == "canfield"
    player.press("F5", "Left")
    assert player.dialog.unfinished.text() == "Klondike #24 is waiting at move 1."
    player.press("Return")
    assert (player.made, player.record()) == ("3-F", (0, 0))


def test_a_winnable_game_is_dealt_without_waiting_for_the_solver(player):
    player.press("F5")
    player.dialog.grade.setCurrentText("Winnable: Hard")
    player.press("Return")
    assert player.session.history.deal in graded_deals(player.session.rules, Grade.HARD)
