"""Nothing that visits the table may cost the player a game, an option or a dollar."""

import pytest

from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.records import read_record
from solonqt.storage.preferences import GameOptions
from tests.storage.players import WIN, Player, files, findings, game_in, restore

KLONDIKE, GOLF = GAMES["klondike"], GAMES["golf"]
VEGAS = {"scoring": "vegas", "passes": "3"}
FRIENDS = "solonqt 1\ngame: klondike\ndeal: 5\ndraw: 1\npasses: 1\nscoring: vegas\n"
PACK = " ".join(map(str, KLONDIKE().shuffled(9)))
DAILY = "daily 2026-12-24"


def record(text):
    return read_record(text).attempt


VISITORS = {
    "a deal from a file": lambda player: player.open(record(FRIENDS), from_outside=True),
    "a game from a file": lambda p: p.open(record(FRIENDS + "moves: S-S"), from_outside=True),
    "pasted practice": lambda player: player.open(record(FRIENDS + "moves: S-S")),
    "pasted cards": lambda player: player.open(record(f"solonqt 1\ngame: klondike\npack: {PACK}")),
    "practice": lambda player: player.practise(History(KLONDIKE(), 5)),
    "flags": lambda player: player.deal_from_command_line(History(KLONDIKE({"draw": "1"}), 5)),
    "a challenge": lambda player: player.play_challenge(KLONDIKE(), 5, DAILY),
}


@pytest.mark.parametrize("parked", [False, True])
@pytest.mark.parametrize("visit", VISITORS.values(), ids=VISITORS)
def test_a_visitor_sets_the_players_deal_aside(home, visit, parked):
    player = Player(home).start("klondike", 24, "3-F")
    player.now += 42
    if parked:
        player.start("golf", 1)
    visit(player)
    assert player.history.deal != 24

    player = Player(home)
    assert player.options == GameOptions(KLONDIKE())
    (waiting,) = player.set_aside()
    player.go_back(waiting)

    found = findings(Player(home))
    assert (found["table"], found["seconds"], found["totals"]) == ("klondike 24: 3-F", 42, {})
    assert (found["practice"], found["at stake"]) == (False, ["klondike 24: 3-F"])


def test_a_deal_of_another_game_is_offered_back_too(home):
    player = Player(home).start("golf", 1, "S-S")
    VISITORS["a challenge"](player)
    player.go_back(*player.set_aside())
    assert game_in(player.attempt) == "golf 1: S-S"


def test_any_number_of_visitors_cost_nothing(home):
    player = Player(home)
    for deal in (1, 2, 3, 4):
        player.deal_from_command_line(History(GOLF(), deal))
        player.make("S-S")

    player = Player(home)
    assert [each.history.deal for each in player.set_aside()] == [3, 2, 1]
    player.go_back(player.set_aside()[-1])
    assert [each.history.deal for each in player.set_aside()] == [4, 3, 2]
    assert findings(player)["totals"] == {}


def test_a_challenge_that_was_set_aside_is_taken_up_where_it_was_left(home):
    player = Player(home).start("klondike", 24, "3-F")
    player.play_challenge(KLONDIKE(), 5, DAILY)
    player.make("S-S").go_back(*player.set_aside())
    player.play_challenge(KLONDIKE(), 5, DAILY)
    assert game_in(player.attempt) == "klondike 5: S-S"


def test_rules_from_flags_last_for_the_run_and_a_friends_for_one_deal(home):
    player = Player(home)
    VISITORS["a deal from a file"](player)
    assert player.options.rules == KLONDIKE()
    VISITORS["flags"](player)
    assert (player.options.rules.draw, Player(home).options.rules.draw) == (1, 3)


def test_a_game_given_by_its_cards_is_saved_and_restarted_as_practice(home):
    VISITORS["pasted cards"](player := Player(home))
    opening = player.state
    player.make("S-S")

    player = Player(home)
    assert player.history.moves == [DRAW]
    player.restart()
    assert (player.state, player.attempt.practice) == (opening, True)


AGAIN = {
    "restart": lambda player: player.restart(),
    "by number": lambda player: player.start("golf", 1).deal(WIN.rules, WIN.deal, chosen=True),
    "other rules": lambda player: player.start("golf", WIN.deal, wrap="yes"),
    "challenge": lambda player: player.play_challenge(WIN.rules, WIN.deal, "mystery 2026-12 1"),
    "flags": lambda player: player.deal_from_command_line(WIN.afresh()),
}


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize("again", AGAIN.values(), ids=AGAIN)
def test_what_the_coach_gave_away_stays_with_the_deal(home, again, practice):
    player = Player(home).nearly_win()
    if practice:
        player.give_up()
    player.play(WIN.moves[-1], by_coach=True)

    again(player := Player(home))
    for move in WIN.moves:
        player.play(move)

    result = player.profile.ledger.last_result()
    assert (result.won, result.aids) == (True, (Aid.SHOW_ME,))


def test_a_review_of_a_lost_game_marks_its_deal_and_no_other(home):
    player = Player(home).start("golf", 1, "S-S")
    lost = player.history
    player.start("golf", 2).note_aid(Aid.REVIEW, lost)
    assert player.attempt.aids == set()
    assert player.start("golf", 1).attempt.aids == {Aid.REVIEW}


def test_undo_is_no_secret_of_the_deal(home):
    player = Player(home).start("golf", 1, "S-S")
    player.undo()
    player.restart()
    assert player.attempt.aids == set()


@pytest.fixture
def gambler(home):
    player = Player(home)
    player.set_options(GameOptions(KLONDIKE(VEGAS), cumulative=True))
    return player.start("klondike", 24, **VEGAS)


def cumulative(player, on):
    player.set_options(player.options._replace(cumulative=on))


def total(home):
    return Player(home).vegas_total("klondike")


def test_unticking_cumulative_does_not_save_the_stake(gambler, home):
    cumulative(gambler.make("S-S"), False)
    gambler.give_up()
    cumulative(gambler, True)
    assert total(home) == -52


def test_ticking_cumulative_does_not_bring_in_a_deal_that_is_going_well(gambler, home):
    cumulative(gambler, False)
    cumulative(gambler.start("klondike", 24, "3-F", **VEGAS), True)
    gambler.give_up()
    assert total(home) == -52


def test_every_deal_that_is_shown_costs_its_stake_and_is_no_loss(gambler, home):
    gambler.start("klondike", 25, **VEGAS).start("klondike", 26)
    assert (total(home), findings(gambler)["totals"]) == (-104, {})


def test_the_same_untouched_cards_are_paid_for_once(gambler, home):
    gambler.restart()
    cumulative(gambler, False)
    gambler.restart(KLONDIKE(VEGAS | {"draw": "1"}))
    assert total(home) == -52
    gambler.restart(KLONDIKE())
    assert total(home) == -52


@pytest.mark.parametrize("visit", [name for name in VISITORS if name != "flags"])
def test_a_visitor_neither_joins_the_total_nor_takes_a_stake_out_of_it(gambler, home, visit):
    VISITORS[visit](gambler)
    gambler.make("S-S").give_up()
    assert total(home) == -52


def test_the_total_is_reset_by_itself(gambler, home):
    gambler.make("3-F").start("klondike", 25, **VEGAS).reset_vegas_total()
    assert (total(home), findings(gambler)["totals"]) == (-52, {"klondike": [1, 0]})


@pytest.mark.parametrize("name", ["restart", "by number", "challenge"])
def test_only_a_new_ordinary_deal_is_a_hole_of_the_round(home, name):
    player = Player(home).nearly_win().win()
    (hole,) = player.scorecard
    AGAIN[name](player)
    assert player.make("S-S").scorecard == []
    assert player.start("golf", 3).scorecard == [hole, 35]


def test_an_old_copy_of_the_table_never_counts_again(home):
    player = Player(home).nearly_win()
    old = {"current.solon": files(home)["current.solon"]}
    player.win()
    for deal in range(1, 21):
        player.start("golf", deal, "S-S")
    player.give_up()

    player = Player(restore(home, old)).win()

    assert findings(player)["totals"] == {"golf": [21, 1]}


def test_a_deal_that_is_known_from_practice_is_no_hole(home):
    player = Player(home)
    player.practise(WIN.afresh())
    assert player.scorecard == []
    player.restart()
    assert (player.attempt.practice, player.scorecard) == (False, [])


@pytest.mark.parametrize("again", AGAIN.values(), ids=AGAIN)
def test_a_review_of_a_won_game_marks_the_replay_and_not_the_win(home, again):
    player = Player(home).nearly_win().win()
    player.note_aid(Aid.REVIEW, player.history)
    assert player.attempt.aids == set()
    again(player := Player(home))
    assert player.attempt.aids == {Aid.REVIEW}


def test_the_lamp_gives_nothing_away_once_the_game_is_won(home):
    player = Player(home).nearly_win().win()
    player.note_aid(Aid.VERDICT)
    player.restart()
    assert player.attempt.aids == set()


@pytest.mark.parametrize(("later", "kept"), [("", 80), ("S-S", None)])
def test_an_early_review_stands_only_if_the_game_ends_there(home, later, kept):
    player = Player(home).start("golf", 1, "S-S")
    player.scores.keep_accuracy(player.attempt.id, player.history.moves, 80)
    assert Player(home).profile.ledger.statistics.games["golf"].overall.accuracy is None
    player.make(later).give_up()
    assert Player(home).profile.ledger.statistics.games["golf"].overall.accuracy == kept


def test_a_review_of_other_moves_than_those_that_counted_is_not_kept(home):
    player = Player(home).start("golf", 112, "S-S")
    player.give_up()
    player.undo()
    player.make("7-F").scores.keep_accuracy(player.attempt.id, player.history.moves, 80)
    assert player.profile.ledger.statistics.games["golf"].overall.accuracy is None


@pytest.mark.parametrize("game", ["klondike", "canfield"])
@pytest.mark.parametrize(
    ("choices", "passes"),
    [
        ("scoring=vegas", "limited"),
        ("scoring=vegas scoring=standard", "unlimited"),
        ("scoring=vegas draw=1 scoring=none", "unlimited"),
        ("passes=limited scoring=vegas scoring=standard", "limited"),
        ("passes=limited scoring=vegas passes=unlimited scoring=standard", "unlimited"),
        ("scoring=vegas passes=unlimited passes=limited scoring=standard", "limited"),
    ],
)
def test_leaving_vegas_brings_back_the_passes_that_were_chosen(home, game, choices, passes):
    for choice in choices.split():
        player = Player(home)
        player.set_options(player.options_of(game).choosing(*choice.split("=")))
    assert Player(home).options_of(game).rules.chosen("passes") == passes


def test_rules_from_flags_are_not_saved_along_with_another_option(home):
    VISITORS["flags"](player := Player(home))
    player.set_options(player.options._replace(timed=False))
    assert (player.options.rules.draw, player.options.timed) == (1, False)
    assert Player(home).options == GameOptions(KLONDIKE(), timed=False)


def test_another_option_does_not_bring_an_opened_deal_into_the_total(gambler, home):
    gambler.open(record("solonqt 1\ngame: klondike\ndeal: 5\nscoring: vegas\npasses: 3"))
    gambler.set_options(gambler.options._replace(timed=True))
    assert total(home) == -52
