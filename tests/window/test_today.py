"""The Today page, a goal on the table, and the awards, in the real window."""

from datetime import date

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest

from solonqt.challenges.deal_lists import Grade, daily_deal, mystery
from solonqt.challenges.goals import Aim, Limit, Status, goal_of_day
from solonqt.coach.grading import grade
from solonqt.coach.training.library import puzzle_of_day
from solonqt.core.moves import DRAW, Move
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.session.today import challenges_of
from solonqt.window.widgets.plaques import BadgeView
from tests.challenges.goal_proofs import first_goal, proof_of
from tests.window.player import known_win

TODAY = date(2026, 12, 25)


class Christmas(date):
    @classmethod
    def today(cls):
        return TODAY


@pytest.fixture(autouse=True)
def fixed_date(monkeypatch):
    monkeypatch.setattr("solonqt.session.today.date", Christmas)


def start_goal(player, game, aim, limit=Limit.NONE):
    """Returns the moves that meet it."""
    day, level, goal = first_goal(game, aim, limit)
    options = player.preferences.options(game)
    player.preferences.set_options(options._replace(auto_place=AutoPlace.OFF))
    player.parts.today.play(goal.rules, goal.deal, challenge_names.goal(day, level))
    return proof_of(day, level)


def play(player, moves):
    for move in moves[:-1]:
        player.session.history.play(move)
    player.session.play(moves[-1])


def summary(player):
    player.wait_for(lambda: player.dialog)
    return player.question


def won(player):
    return player.session.profile.ledger.statistics.challenges_won


def finish_day(player, day, but=0):
    for each in challenges_of(day)[but:]:
        player.session.profile.ledger.meet_challenge(each.rules.name, each.name)


def test_the_page_names_everything_and_works_out_the_grades(player):
    player.window.toolbar.buttons[player.commands.today].click()
    page, klondike = player.dialog, GAMES["klondike"]()
    player.wait_for(lambda: page.deals[0].grade)
    level = grade(klondike, daily_deal(klondike, TODAY))
    assert page.deals[0].accessibleName() == f"Daily Deal, Klondike, {level.title()}"
    assert [tile.subject for tile in page.goals] == [
        goal_of_day(TODAY, each).rules.title for each in Grade
    ]
    assert page.puzzle.subject.startswith(puzzle_of_day(TODAY).rules.title)
    assert [tile.subject for tile in page.mysteries] == ["Still sealed"] * 2
    assert (page.streak.text(), page.awards.text()) == ("Start a streak", "&Awards: 0 of 30")


def test_enter_plays_the_first_that_is_not_done_and_the_own_game_waits(player):
    player.press("d")
    player.session.profile.ledger.meet_challenge("klondike", challenge_names.daily(TODAY))
    player.press("Ctrl+T")
    assert player.dialog.deals[0].accessibleName().endswith("Done")
    player.press("Return")
    assert player.session.history.deal == daily_deal(player.session.rules, TODAY)
    assert (player.session.rules.name, player.record("klondike")) == ("canfield", (0, 0))
    assert [each.history.deal for each in player.session.set_aside()] == [24]


def test_the_keys_move_through_the_calendar_and_enter_plays(player):
    player.press("Ctrl+T")
    calendar, days = player.dialog.calendar, []
    calendar.setFocus()
    for key in ("Left", "Up", "Right", "Home", "PgUp", "Down", "PgDown", "Up", "End", "Up"):
        player.press(key)
        days.append(calendar.selectedDate().day())
    assert days == [24, 17, 18, 1, 1, 8, 25, 18, 25, 18]
    player.press("Return")
    assert player.session.attempt.challenge == "daily 2026-12-18"


def test_a_past_day_is_chosen_on_the_calendar(player):
    yesterday = date(2026, 12, 24)
    finish_day(player, yesterday, but=1)
    player.press("Ctrl+D")
    page = player.dialog
    assert page.calendar.maximumDate() == QDate(2026, 12, 25)
    assert page.streak.text() == "1 day in a row"
    assert page.month.text() == "1 day won. Win 9 more days for bronze."
    player.press("Alt+C", "Left")
    assert page.tally.text() == "Done: 9 of 10"
    player.press("Return")
    assert player.session.attempt.challenge == "daily 2026-12-24"


def test_a_daily_win_offers_the_next_and_the_last_says_that_all_is_done(player):
    known = known_win("klondike")
    player.parts.today.play(known.rules, known.deal, challenge_names.daily(TODAY))
    play(player, known.moves)
    assert "Next: the Daily Deal of Canfield." in summary(player)
    player.press("y")
    assert player.session.history.deal == daily_deal(GAMES["canfield"](), TODAY)

    finish_day(player, TODAY)
    player.parts.today.play(known.rules, known.deal, challenge_names.daily(TODAY))
    play(player, known.moves)
    assert "Every challenge of the day is done!" in summary(player)
    assert player.dialog.onward.text() == "New &Deal"


def test_a_goal_is_met_without_a_win_and_is_never_a_loss(player):
    proof = start_goal(player, "klondike", Aim.SCORE)
    bar, name = player.parts.today.goal_bar, player.session.attempt.challenge
    assert bar.isVisible() and "Reach a score of" in bar.text()
    play(player, proof[:-1])
    assert (bar.status, won(player), player.dialog) == (Status.OPEN, [], None)
    play(player, proof[-1:])
    player.wait_for(lambda: player.message.endswith("Next challenge? (Y/N)"))
    assert summary(player).startswith("Goal met!") and won(player) == [name]
    assert "The task was: Reach a score of" in summary(player)
    player.press("n")
    assert bar.status is Status.MET and not player.session.history.won
    bar.onward.click()
    assert player.session.attempt.challenge == name.replace("easy", "medium")
    assert player.record("klondike") == (0, 0)
    player.press("F2")
    assert bar.isHidden()


def test_a_goal_that_is_won_is_in_the_history_and_not_in_the_statistics(player):
    play(player, start_goal(player, "freecell", Aim.WIN, Limit.CELLS))
    session = player.session
    assert summary(player).startswith("Goal met!") and won(player) == [session.attempt.challenge]
    assert "Win rate" not in summary(player) and "first win at this game" not in summary(player)
    assert [result.won for result in session.profile.ledger.results()] == [True]
    assert player.record("freecell") == (0, 0) == (session.scores.wins, session.scores.losses)


def test_a_missed_goal_says_so_and_undo_brings_it_back(player):
    start_goal(player, "freecell", Aim.WIN, Limit.CELLS)
    bar = player.parts.today.goal_bar
    player.wait_for(lambda: player.table.y() >= bar.geometry().bottom())
    table = player.table.geometry()
    for cell in "123":
        player.session.play(Move.parse(f"{cell}-C{cell}"))
    assert "can no longer be met" in bar.text() and "Cells: 3 of 2" in bar.text()
    QTest.qWait(1)
    assert player.table.geometry() == table
    QTest.mouseClick(bar.undo, Qt.MouseButton.LeftButton)
    assert bar.status is Status.OPEN and bar.undo.isHidden()
    player.session.redo()
    bar.restart.click()
    assert (player.made, bar.status, player.record()) == ("", Status.OPEN, (0, 0))


def test_the_bars_undo_goes_back_to_where_the_goal_was_open(player):
    start_goal(player, "klondike", Aim.WIN, Limit.MOVES)
    bar = player.parts.today.goal_bar
    allowed = int(bar.account.used.split()[-1])
    play(player, [DRAW] * (allowed - 50))
    assert bar.text().startswith("Too few moves are left.")
    assert bar.account.used == f"Moves: {allowed - 50} of {allowed}"
    bar.undo.click()
    assert (bar.status, player.session.history.move_count) == (Status.OPEN, allowed - 52)


def test_tab_leads_to_the_goal_and_escape_leads_back(player):
    start_goal(player, "klondike", Aim.SCORE)
    account = player.parts.today.goal_bar.account
    player.press("Tab")
    assert account.hasFocus() and "Reach a score of" in account.accessibleName()
    player.press("Escape")
    assert player.view.hasFocus() and not player.dialog


def test_the_puzzle_starts_from_the_page(player):
    player.press("Ctrl+T")
    player.dialog.puzzle.click()
    assert player.session.state == puzzle_of_day(TODAY).history().state
    assert player.session.attempt.exercise


def test_a_dead_end_misses_the_goal(player):
    start_goal(player, "golf", Aim.CARDS)
    history = player.session.history
    while moves := history.rules.legal_moves(history.state):
        history.play(DRAW if DRAW in moves else moves[0])
    player.session.undo()
    player.session.redo()
    player.wait_for(lambda: player.parts.today.goal_bar.status is Status.OUT_OF_REACH)
    player.press("u")
    assert player.parts.today.goal_bar.status is Status.OPEN


def test_a_goal_goes_on_after_the_next_launch(launch):
    player = launch()
    proof = start_goal(player, "klondike", Aim.SCORE)
    play(player, proof[:-1])
    player.window.close()
    player = launch()
    assert player.parts.today.goal_bar.isVisible()
    play(player, proof[-1:])
    assert summary(player).startswith("Goal met!")


def test_the_coach_cannot_meet_a_goal(player):
    proof = start_goal(player, "klondike", Aim.SCORE)
    player.session.play(proof[0], by_coach=True)
    play(player, proof[1:])
    assert won(player) == [] and "does not count" in player.parts.today.goal_bar.text()


def test_the_tenth_day_earns_the_medal_in_its_summary(player):
    proof = start_goal(player, "klondike", Aim.SCORE)
    for day in range(11, 20):
        player.session.profile.ledger.meet_challenge("klondike", f"daily 2026-12-{day}")
    play(player, proof)
    assert "The month's bronze medal is yours!" in summary(player)


def test_the_extra_mystery_opens_from_the_page(player):
    rules, deals = mystery(2026, 12, extra=True)
    player.press("Ctrl+T")
    player.dialog.mysteries[1].click()
    assert player.dialog.sealed.isVisible()
    player.press("Return", "Return")
    assert (player.session.rules, player.session.history.deal) == (rules, deals[0])
    assert player.session.attempt.challenge == "extra 2026-12 1"
    player.press("Ctrl+T")
    assert [tile.subject for tile in player.dialog.mysteries] == ["Still sealed", "Aces Up: 0 of 3"]


def test_an_award_is_told_once_listed_and_put_on_the_report_card(player):
    for expected in (1, 0):
        play(player, player.start_known_win("freecell"))
        assert summary(player).count("New award: First Win") == expected
        badges = player.dialog.findChildren(BadgeView)
        assert (len(badges), len({badge.x() for badge in badges})) == (2 * expected, expected)
        player.press("n")
    player.commands.awards.trigger()
    assert player.dialog.awards.item(0).text() == "First Win: Win a game. Earned"
    assert player.dialog.tally.text().startswith("You have earned 2 of 30.")
    player.press("Escape")
    player.commands.report_card.trigger()
    player.wait_for(lambda: not player.dialog.reading.busy)
    assert "AWARDS: First Win, On Your Own" in player.dialog.preview.accessibleDescription()
