from solonqt.core.moves import DRAW
from solonqt.core.options import AutoPlace
from solonqt.games.golf import Golf
from solonqt.games.klondike import Klondike
from solonqt.play.attempt import Aid, Attempt
from solonqt.play.history import History
from solonqt.records import read_record, write_record


def test_a_plain_game_is_its_options_its_deal_and_its_moves():
    attempt = Attempt(History.replay(Golf(), 24, [DRAW, DRAW]))

    assert write_record(attempt) == "solonqt 1\ngame: golf\ndeal: 24\nwrap: no\nmoves: S-S S-S\n"


def test_all_that_the_writer_adds_is_read_back():
    history = History(Klondike(), 1)
    for order in range(60):
        history.play(DRAW, joined=order % 2 == 1)
    history.send_up(AutoPlace.ALL, joined=True)
    history.move_count = 20
    attempt = Attempt(history, "0123456789ab")
    attempt.seconds, attempt.challenge = 75, "daily 2026-12-25"
    attempt.timed = attempt.cumulative = attempt.practice = True
    attempt.repeat, attempt.grade = True, "easy"
    attempt.aids = set(Aid)

    read, warnings = read_record(write_record(attempt))

    assert (read.history.entries, read.history.move_count, warnings) == (history.entries, 20, [])
    assert {**vars(read), "history": history} == vars(attempt)


def test_lines_are_short_enough_for_mail():
    attempt = Attempt(History.replay(Klondike(), 1, [DRAW] * 100))

    assert max(map(len, write_record(attempt).splitlines())) < 72
