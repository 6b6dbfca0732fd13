"""What an arriving game is, and what becomes of the one that it replaces."""

import pytest

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.records import read_record, write_record
from tests.storage.players import WIN, Player, files, findings, game_in, restore, spelled

GOLF, FREECELL = GAMES["golf"](), GAMES["freecell"]()


def record(text):
    return read_record(text).attempt


def golf(deal, moves="", more=""):
    return record(f"solonqt 1\ngame: golf\ndeal: {deal}\n{more}\nmoves: {moves}")


def board(number):
    return Attempt(History(FREECELL, 0, FREECELL.shuffled(number)))


def waiting(player):
    return [game_in(each) for each in player.set_aside()]


def test_a_save_from_another_line_of_play_is_practice_and_costs_no_move(home):
    player = Player(home).start("golf", 112, "7-F")
    saved = write_record(player.attempt)
    player.undo()
    player.make("S-S S-S").open(record(saved))

    assert (game_in(player.attempt), player.attempt.practice) == ("golf 112: 7-F", True)
    assert waiting(Player(home)) == ["golf 112: S-S S-S"]


ADDED = {
    "to a save": lambda player, own: player.open(golf(WIN.deal, spelled(WIN.moves[:-1]), own)),
    "by flags": lambda player, own: player.deal_from_command_line(WIN.up_to(WIN.move_count - 1)),
}


@pytest.mark.parametrize("add", ADDED.values(), ids=ADDED)
def test_moves_that_were_added_earn_no_result(home, add):
    player = Player(home).start("golf", WIN.deal, str(WIN.moves[0]))
    add(player, f"attempt: {player.attempt.id}")

    assert findings(player.win().start("golf", 1))["totals"] == {}
    assert waiting(player) == [f"golf {WIN.deal}: {WIN.moves[0]}"]


def test_a_game_with_given_moves_is_no_loss_either(home):
    player = Player(home)
    player.deal_from_command_line(WIN.up_to(1))
    assert findings(player.start("golf", 1))["totals"] == {}


def test_moves_that_were_added_as_undone_cannot_be_redone(home):
    player = Player(home).start("golf", WIN.deal, str(WIN.moves[0]))
    added = f"attempt: {player.attempt.id}\nundone: {spelled(WIN.moves[1:])}"
    player.open(golf(WIN.deal, WIN.moves[0], added))

    assert (player.attempt.practice, player.history.can_redo) == (False, False)


def test_moves_that_were_added_to_the_autosave_are_taken_off(home):
    Player(home).start("golf", WIN.deal, str(WIN.moves[0]))
    added = files(home)["current.solon"] + f"{spelled(WIN.moves[1:-1])}\n".encode()

    player = Player(restore(home, {"current.solon": added}))

    assert (player.history.all_moves, len(player.notices())) == (WIN.moves[:1], 1)


def test_a_record_of_the_players_own_game_reaches_its_undone_moves(home):
    player = Player(home).start("golf", 1, "S-S S-S S-S")
    player.undo()
    player.undo()
    player.open(golf(1, "S-S S-S"))

    assert (game_in(player.attempt), player.attempt.at_stake) == ("golf 1: S-S S-S", True)
    assert player.history.can_redo and waiting(player) == []


def test_a_friends_try_that_begins_alike_takes_no_move_back(home):
    player = Player(home).start("golf", 1, "S-S S-S")
    player.open(golf(1, "S-S", "attempt: abc123"))

    (own,) = player.set_aside()
    assert (game_in(own), own.aids, player.attempt.practice) == ("golf 1: S-S S-S", set(), True)


REPLACERS = {
    "another board": lambda player: player.open(board(2)),
    "Play From Here": lambda player: player.practise(player.history.up_to(0)),
    "a lesson": lambda player: player.practise(History(FREECELL, 3), exercise=True),
    "a new deal": lambda player: player.start("freecell", 3),
    "a restart": lambda player: player.restart(),
    "another game's challenge": lambda player: player.play_challenge(GOLF, 3, "daily 2026-12-24"),
    "a deal over it, parked": lambda player: player.start("golf", 3).start("freecell", 3),
}


@pytest.mark.parametrize("replace", REPLACERS.values(), ids=REPLACERS)
def test_practice_in_which_the_player_has_moved_is_set_aside(home, replace):
    Player(home).open(board(1))
    Player(home).make("1-C1")
    replace(Player(home))

    player = Player(home)
    player.go_back(*player.set_aside())
    assert (game_in(player.attempt), player.attempt.practice) == ("freecell 0: 1-C1", True)


def test_the_latest_ten_are_kept_and_do_not_push_out_a_game_that_counts(home):
    player = Player(home).start("golf", 99, "S-S")
    for deal in range(1, 14):
        player.open(golf(deal, "S-S"))
        player.make("S-S")

    assert [each.history.deal for each in Player(home).set_aside()] == [*range(12, 2, -1), 99]
    assert len(list(home.glob("aside/*"))) == 11


def test_an_exercise_and_untouched_practice_are_not_kept(home):
    player = Player(home)
    player.open(golf(1, "S-S"))
    player.practise(History(GOLF, 2), exercise=True)
    Player(home).make("S-S").start("golf", 3)

    assert waiting(Player(home)) == []


def test_play_after_the_end_of_a_game_is_kept_too(home):
    player = Player(home).start("golf", 1, "S-S")
    player.give_up()
    player.make("S-S").start("golf", 2, "S-S").give_up()

    assert waiting(player.start("golf", 3)) == ["golf 1: S-S S-S"]


def test_a_deal_of_another_game_waits_through_visitors_and_launches(home):
    player = Player(home).start("klondike", 24, "S-S")
    player.open(golf(1), from_outside=True)
    player.open(board(1))

    player = Player(home)
    assert waiting(player) == [game_in(player.unfinished("klondike"))] == ["klondike 24: S-S"]
    assert findings(player.start("klondike", 25))["totals"] == {"klondike": [1, 0]}


def test_a_game_from_a_position_is_saved_resumed_and_restarted_as_practice(home):
    position = History.replay(FREECELL, 1, FREECELL.legal_moves(FREECELL.deal(1))[:1]).state
    Player(home).open(Attempt(History(FREECELL, 0, start=position._replace(deal=0))))
    Player(home).make("2-C2")

    player = Player(home)
    assert (game_in(player.attempt), player.notices()) == ("freecell 0: 2-C2", [])
    player.restart()
    assert (player.state.piles, player.attempt.practice) == (position.piles, True)
