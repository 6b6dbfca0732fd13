import re
from datetime import date, timedelta

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.results.secret_words import secret_word
from solonqt.session.clock import Clock
from tests.core.tables import position
from tests.table.sample import quick_for
from tests.window.player import LEFT, known_win, moves

STUCK_GOLF = 1, moves("S-S " * 16 + "4-F")


def summary(player):
    player.wait_for(lambda: player.question)
    return player.dialog


def figures(player):
    return dict(summary(player).summary.figures)


def finish(player, game="klondike"):
    (last,) = player.start_known_win(game, left=1)
    player.session.play(last)


def test_a_win_is_summed_up(launch):
    now = [0]
    player = launch(Clock(lambda: now[0]))
    (last,) = player.start_known_win("klondike", left=1)
    now[0] += 200
    player.session.play(last)

    win, dialog = known_win("klondike"), summary(player)
    assert figures(player) == {
        "Time": "3:20",
        "Moves": str(win.move_count),
        "Score": str(win.score - 40 + 3500),
        "Wins in a row": "1",
        "Win rate": "100%",
    }
    assert dialog.notes.text() == "The score includes a time bonus of 3500."
    assert "first" in dialog.honours.text()
    assert secret_word(win.rules, win.deal).upper() in dialog.word.text()
    assert "Report Card" in dialog.word_use.text()


def test_escape_brings_back_the_summary_of_a_win(player):
    finish(player)
    word = summary(player).word.text()
    player.press("n", "Escape")
    assert player.question.startswith("You win!") and player.dialog.word.text() == word
    assert player.record() == (1, 1)


def test_a_new_record_is_named(launch):
    now = [0]
    player = launch(Clock(lambda: now[0]))
    for seconds, is_record in ((300, False), (400, False), (100, True)):
        (last,) = player.start_known_win("canfield", left=1)
        now[0] += seconds
        player.session.play(last)
        assert ("Your best time!" in summary(player).text()) == is_record
        player.press("n")


def test_a_win_with_undo_is_celebrated_as_a_win(player):
    (last,) = player.start_known_win("klondike", left=1)
    player.press("u", "Ctrl+Y")
    player.session.play(last)
    assert summary(player).text().startswith("You win!")
    assert "aid" not in player.question and "undo" not in player.question


@pytest.mark.parametrize("game", quick_for("klondike", "montana"))
def test_a_loss_says_how_far_the_player_got(player, game):
    player.start_known_win(game, left=5)
    done, needed = player.session.rules.progress(player.session.state)
    player.press("Escape", "y")

    progress = rf"Cards (cleared|in place): {done} of {needed}\."
    assert re.search(progress, summary(player).notes.text())
    assert player.dialog.word_frame.isHidden()
    player.press("n")
    assert "ractice" not in player.message + player.status.mode.text()


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("button", ["onward", "replay", "review", "dismiss"])
def test_each_way_on(player, button, won):
    finish(player) if won else player.press("d", "Escape", "y")
    deal, made = player.session.history.deal, player.made

    QTest.mouseClick(getattr(summary(player), button), LEFT)

    assert (player.session.history.deal == deal) == (button != "onward")
    assert player.made == ("" if button in ("onward", "replay") else made)
    assert (player.dialog and player.dialog.windowTitle()) == (
        f"Review of Klondike #{deal}" if button == "review" else None
    )
    assert player.record() == (1, won)


def test_a_dead_end_is_summed_up_and_offers_a_review(player):
    player.lay(position(GAMES["klondike"](), "9S", stock="2C 3C 4C 5C", up="2H"))
    player.press("d")
    player.wait_for(lambda: player.parts.dead_end_bar)
    bar, strip = player.parts.dead_end_bar, player.table.strip

    assert strip.headline.text() == "No moves are left."
    assert "2 of 52" in strip.words.text() and "Moves: 1" in strip.words.text()
    bar.review.click()
    assert player.dialog.windowTitle().startswith("Review")

    player.press("Escape")
    player.wait_for(lambda: not player.dialog)
    player.press("d")
    assert (player.message, bar.isVisible()) == ("", True)


def test_a_dead_end_with_legal_moves_does_not_deny_them(player):
    player.lay(position(GAMES["spider"](), "2S | 9S 5S", "3S | 6S", "3S | 6S", *["4S | KS"] * 7))
    player.wait_for(lambda: player.parts.dead_end_bar)
    assert player.session.rules.legal_moves(player.session.state)
    assert player.table.strip.headline.text() == "This game can no longer be won."


def get_stuck_at_golf(player):
    player.deal("golf", STUCK_GOLF[0])
    for move in STUCK_GOLF[1]:
        player.session.play(move)
    player.wait_for(lambda: player.parts.dead_end_bar and player.parts.dead_end_bar.isVisible())
    return player.parts.dead_end_bar


def test_golf_is_a_round_with_a_card_at_its_end(player):
    finish(player, "golf")
    first = player.session.score
    assert summary(player).text().startswith(f"Hole 1: {first}\n")
    assert player.dialog.onward.text() == "Next &Hole"
    player.press("y")
    for _ in range(7):
        player.press("d", "F2")
        assert player.question == "End this hole with a score of 35?"
        player.press("y")

    bar = get_stuck_at_golf(player)
    assert (player.table.strip.headline.text(), bar.deal.text()) == ("Hole 9: 34", "Finish Round")
    bar.deal.click()

    total, cells = first + 7 * 35 + 34, summary(player).findChildren(QLabel)
    assert f"The round is over: {total}, against a par of 45." in player.question
    assert figures(player)["Best round"] == str(total)
    assert [cell.text() for cell in cells].count("35") == 7
    assert "loss" not in player.question and "Game over" not in player.question
    player.press("y")
    assert player.view.holes == [35]


def test_an_uncleared_hole_is_a_score(player):
    bar = get_stuck_at_golf(player)
    assert (player.table.strip.headline.text(), bar.deal.text()) == ("Hole 1: 34", "Next Hole")
    bar.deal.click()
    assert player.view.holes == [34, 35]
    assert player.status.results.text().endswith("0 lost")


def test_the_daily_deals_win_says_so_and_offers_the_players_deal_back(player):
    win = known_win("klondike")
    player.press("d")
    for days_ago in (1, 0):
        name = challenge_names.daily(date.today() - timedelta(days_ago))
        player.parts.flow.play_deal(win.rules, win.deal, name)
        for move in win.moves[:-1]:
            player.session.history.play(move)
        player.session.play(win.moves[-1])
        assert summary(player).text().startswith("You win the Daily Deal!")
        assert figures(player)["Days in a row"] == str(2 - days_ago)
        assert player.dialog.go_back.text() == "&Back to Klondike #24"
        player.dialog.go_back.click()
        assert (player.made, player.record()[0]) == ("S-S", 2 - days_ago)


def test_a_game_that_is_sure_to_be_won_can_finish_itself(player):
    player.commands.self_finish.trigger()
    remaining = player.start_known_win("klondike")
    while not player.session.history.won:
        player.session.play(remaining.pop(0))

    assert remaining
    assert player.session.profile.ledger.last_result().aids == ()
    assert player.record() == (1, 1)


def test_tab_leads_to_the_dead_ends_buttons_and_escape_leads_back(player):
    bar = get_stuck_at_golf(player)
    player.press("Tab")
    assert bar.undo.hasFocus()
    player.press("Escape")
    assert player.view.hasFocus() and bar.isVisible()
    player.press("Tab", "Return")
    player.wait_for(bar.isHidden)
    assert player.view.hasFocus()
