from itertools import cycle, pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, QTimer

from solonqt.games import GAMES
from solonqt.results.secret_words import secret_word
from tests.table.sample import quick_for
from tests.window.finger import Finger
from tests.window.player import Player, known_win

WAYS = [Player.type_move, Player.drag_move, Player.click_move, Player.cursor_move]


def play_to_the_win(player, game, ways, left=None):
    """The ways take turns. Typing cannot choose the shorter of two runs, so the cursor does."""
    to_come = player.start_known_win(game, left)
    first = player.session.history.move_count + 1
    for number, (move, way) in enumerate(zip(to_come, cycle(ways)), first):
        (Player.cursor_move if move.cards and way is Player.type_move else way)(player, move)
        if "edeal" in player.question:
            player.press("y")
        assert player.session.history.move_count == number, (move, player.message)

    assert player.session.history.won
    assert player.record() == (1, 1)
    assert player.status.results.text() == "Since launch: 1 won, 0 lost"
    player.assert_table_matches_model()


@pytest.mark.parametrize("game", GAMES)
def test_the_end_of_every_game_is_played_in_each_way(player, game):
    play_to_the_win(player, game, [*WAYS, lambda player, move: Finger(player).move(move)], left=10)


@pytest.mark.parametrize(
    "ways",
    [[Player.drag_move, Player.click_move], [*[Player.type_move] * 7, Player.cursor_move]],
    ids=["mouse", "keys"],
)
@pytest.mark.parametrize("game", quick_for("scorpion"))
def test_a_whole_game_is_won(player, game, ways, monkeypatch):
    monkeypatch.setattr(player.session, "save", lambda: None)  # Most of a move is the disk's.
    play_to_the_win(player, game, ways)


def test_a_win_with_no_foundation_has_its_cascade(launch):
    player = launch(speed="fast")
    (last,) = player.start_known_win("montana", left=1)
    player.type_move(last)
    player.wait_for(lambda: player.parts.ending.celebration)
    first = player.parts.ending.celebration.grab().toImage()
    player.wait_for(lambda: player.parts.ending.celebration.grab().toImage() != first)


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
    monkeypatch.setattr("solonqt.table.table.perf_counter", lambda: 0.0)
    win(player)

    player.press("Return", "y", "F2")

    assert player.session.history.won
    assert not player.dialog


@pytest.mark.parametrize("end", ["key", "click"])
def test_any_key_or_click_ends_the_cascade(launch, end):
    player = launch(speed="fast")
    win(player)
    player.wait_for(lambda: player.parts.ending.celebration)
    first = player.parts.ending.celebration.grab().toImage()
    player.wait_for(lambda: player.parts.ending.celebration.grab().toImage() != first)

    if end == "key":
        player.press("x")
    else:
        player.click(player.spot("1"))

    assert player.parts.ending.celebration is None
    assert "You win!" in player.question


def test_the_banner_flashes_less_than_three_times_a_second(launch, monkeypatch):
    """By its brightest pixel, sixty times a second of a clock that the test moves."""
    now = [0.0]
    monkeypatch.setattr("solonqt.table.celebrations.celebration.perf_counter", lambda: now[0])
    player = launch(speed="fast")
    win(player)
    player.wait_for(lambda: player.parts.ending.celebration)
    cascade, seconds, frames = player.parts.ending.celebration, 2, []
    through_headline = QRect(0, 0, 120, 1)
    through_headline.moveCenter(cascade.rect().center() - QPoint(0, player.view.plan.text_size))

    for frame in range(60 * seconds):
        now[0] = frame / 60
        cascade.findChild(QTimer).timeout.emit()
        strip = cascade.grab(through_headline).toImage()
        frames.append(max(strip.pixelColor(x, 0).lightness() for x in range(strip.width())))

    changes = sum(before != after for before, after in pairwise(frames))
    assert 0 < changes / 2 < 3 * seconds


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
