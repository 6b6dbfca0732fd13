import pytest

from solonqt.games import GAMES
from solonqt.results.secret_words import secret_word
from solonqt.table.scene.cascade import FLASH_SECONDS
from tests.window.player import Player, known_win

WAYS = [Player.type_move, Player.drag_move, Player.click_move, Player.cursor_move]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_won(player, game, way):
    for number, move in enumerate(player.start_known_win(game), 1):
        way(player, move)
        if "edeal" in player.question:
            player.press("y")
        assert player.session.history.move_count == number, (move, player.message)

    assert player.session.history.won
    assert player.record() == (1, 1)
    assert player.status.results.text() == "Since launch: 1 won, 0 lost"
    player.assert_table_matches_model()


def win(player):
    (last,) = player.start_known_win("klondike", left=1)
    player.type_move(last)


def test_a_win_tells_the_secret_word_and_offers_another_game(player):
    win(player)
    player.wait_for(lambda: player.question)

    history = known_win("klondike")
    assert "You win!" in player.question
    assert secret_word(history.rules, history.deal).upper() in player.question
    player.press("y")
    assert player.made == ""
    assert player.record() == (1, 1)


def test_declining_another_game_leaves_the_table(player):
    win(player)
    player.wait_for(lambda: player.question)

    player.press("n")

    assert player.session.history.won
    assert not player.dialog


def test_keys_are_ignored_just_after_a_win(player, monkeypatch):
    monkeypatch.setattr("solonqt.table.table.monotonic", lambda: 0.0)
    win(player)

    player.press("Return", "y", "F2")

    assert player.session.history.won
    assert not player.dialog


@pytest.mark.parametrize("end", ["key", "click"])
def test_any_key_or_click_ends_the_cascade(launch, end):
    player = launch(speed="fast")
    win(player)
    player.wait_for(lambda: player.parts.ending.cascade)
    first = player.parts.ending.cascade.grab().toImage()
    player.wait_for(lambda: player.parts.ending.cascade.grab().toImage() != first)

    if end == "key":
        player.press("x")
    else:
        player.click(player.spot("1"))

    assert player.parts.ending.cascade is None
    assert "You win!" in player.question


def test_the_banner_flashes_less_than_three_times_a_second():
    assert 1 / FLASH_SECONDS < 3


def test_auto_finish_wins_once_it_is_offered(player):
    remaining = player.start_known_win("klondike")
    player.press("a")
    assert player.message == "This game cannot be finished automatically yet."

    while not player.commands.finish.isEnabled():
        player.session.play(remaining.pop(0))
    assert "A Finish" in player.status.keys.text()
    player.press("a")

    assert remaining
    assert player.record() == (1, 1)
