"""The tutor in the window. Its verdicts are made up here, unless a test says that they are real."""

from functools import partial
from random import Random

import psutil
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solonqt.coach.fair.judging import Mark
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.marks import MarkedDecision
from solonqt.coach.teaching.why import Why
from solonqt.core.moves import DRAW
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import Phrase
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.session import solver_process, tutor
from solonqt.storage.profile import Profile
from solonqt.table.input.typed_move import keys_for
from solonqt.table.scene.highlights import Highlight
from solonqt.window.help.browser import HelpWindow
from tests.core.tables import position
from tests.window.player import LEFT, RIGHT, moves
from tests.window.test_review import BEFORE

LOSING = moves("7-C4")[0]  # After BEFORE, in FreeCell 3.
BAD, GOOD, NEXT = moves("6-5 3-F 5-4")  # In Klondike 24, each of the first two turns a card up.


class SlowCoach:
    """Stands in for the solver process, and answers only when it is told to."""

    def __init__(self, player, monkeypatch):
        self.player, self.asked = player, None
        process = player.parts.coach.process
        monkeypatch.setattr(process, "submit", self.submit)

    def submit(self, task, arguments, done, progress=None):
        if task == "tutor":
            self.asked = (*arguments, done, progress)
        else:
            done(None)

    def answer(self, *mistakes):
        self.player.wait_for(lambda: self.asked)
        (game, _, done, progress), self.asked = self.asked, None
        verdicts = dict.fromkeys(game.rules.legal_moves(game.state))
        for move in mistakes:
            why = Why(Phrase("It is made up."), (), Habit.HIDDEN_CARDS_FIRST)
            verdicts[move] = MarkedDecision(Mark.BLUNDER, 0.3, (move,), (GOOD,), why, None)
        progress(verdicts)
        done(verdicts)


@pytest.fixture
def coach(player, monkeypatch):
    coach = SlowCoach(player, monkeypatch)
    player.commands.tutor.trigger()
    return coach


def faces(player):
    return {card for card, item in player.view.cards.items.items() if item.shows_face}


def test_it_is_off_at_first_and_then_asks_nothing(player):
    player.type_move(BAD)
    assert not player.commands.tutor.isChecked() and not player.parts.coach.process.pid
    assert (player.made, player.session.attempt.aids) == (str(BAD), set())


def test_a_move_judged_ahead_is_played_at_once_in_silence_and_as_an_aid(player, coach):
    coach.answer(BAD)
    player.drag_move(GOOD)
    assert (player.made, player.dialog) == (str(GOOD), None)
    assert player.session.attempt.aids == {Aid.TUTOR}


@pytest.mark.parametrize("ahead", [True, False])
@pytest.mark.parametrize("way", ["type_move", "drag_move", "click_move", "cursor_move", "draw"])
def test_a_mistake_is_stopped_before_a_card_shows_and_taken_back(player, coach, way, ahead):
    move, before = DRAW if way == "draw" else BAD, faces(player)
    if ahead:
        coach.answer(move)
    player.press("d") if way == "draw" else getattr(player, way)(move)
    assert faces(player) == before
    if not ahead:
        coach.answer(move)

    assert player.dialog.headline.text().startswith("Blunder: ") and faces(player) == before
    assert player.dialog.why.text() == "It is made up."
    player.press("Escape")
    assert (player.made, player.session.history.can_redo, faces(player)) == ("", False, before)
    assert "taken back" in player.table.message and player.session.attempt.aids == {Aid.TUTOR}
    player.assert_table_matches_model()


@pytest.mark.parametrize("height", [460, 780])
def test_the_question_leaves_the_moved_card_in_sight(player, coach, height):
    player.window.resize(800, height)
    player.deal("freecell", 1)
    coach.asked, (move,) = None, moves("4-C1")
    player.session.play(moves("1-C4")[0], by_coach=True)
    coach.answer(move)
    player.type_move(move)
    view = player.view
    player.wait_for(lambda: view.highlights.spots.get(Highlight.HELD))
    card = view.mapFromScene(view.plan.rect_of(player.spot("4"))).boundingRect()
    index = card.topLeft() + QPoint(card.width() // 8, card.height() // 5)
    assert not player.dialog.frameGeometry().contains(view.mapToGlobal(index))


def test_the_move_can_be_kept_or_a_better_one_shown_and_the_habit_read(player, coach):
    coach.answer(BAD)
    player.type_move(BAD)
    player.dialog.show_better.click()
    assert player.view.highlights.spots[Highlight.HINT] == list(player.spots(GOOD))
    assert player.table.message.startswith("A better line: ace of")

    coach.answer(BAD)
    player.type_move(BAD)
    player.press("F1")
    help_window = player.window.findChild(HelpWindow)
    assert help_window.page.topic == Habit.HIDDEN_CARDS_FIRST.topic
    help_window.close()
    player.press("n")
    assert player.made == str(BAD)
    player.assert_table_matches_model()


def test_input_that_comes_while_it_thinks_is_played_in_order_and_judged_too(player, coach):
    stock, fourth = player.spots(DRAW)[0], player.point(player.spot("4"))
    player.type_move(GOOD)
    player.drag(player.spot("5"), fourth)
    player.press("d")
    player.click(stock)
    for made in ("", "3-F", "3-F 5-4", "3-F 5-4 S-S"):
        player.wait_for(lambda: player.session.held and coach.asked and coach.asked[1])
        assert player.made == made
        coach.answer()

    assert player.made == "3-F 5-4 S-S S-S"
    player.assert_table_matches_model()


@pytest.mark.parametrize(("key", "made"), [("n", "6-5 S-S"), ("u", "")])
def test_what_was_typed_after_a_mistake_shares_its_fate(player, coach, key, made):
    player.type_move(BAD)
    player.press("d")
    coach.answer(BAD)
    player.press(key)
    player.wait_for(lambda: coach.asked)
    coach.answer()
    player.wait_for(lambda: player.made == made and not player.session.held)


@pytest.mark.parametrize("key", ["Escape", "F4", "Ctrl+Z"])
def test_escape_or_any_command_first_plays_what_was_waiting(player, coach, key):
    player.session.history.play(GOOD)
    player.session.play(DRAW, by_coach=True)
    player.type_move(BAD)
    player.press("d", key)
    assert player.session.history.all_moves == [GOOD, DRAW, BAD, DRAW]
    assert player.session.history.can_redo == (key == "Ctrl+Z")


def test_closing_the_window_saves_a_held_move(player, coach):
    player.type_move(BAD)
    player.window.close()
    assert Profile(read_only=True).saves.load_current().history.moves == [BAD]


@pytest.mark.parametrize("by_auto_place", [True, False])
def test_a_card_that_goes_up_with_the_turn_is_judged_too(player, coach, by_auto_place):
    player.lay(position(GAMES["freecell"](), "KH 5S", "KD 6S", "2H 3D QC", up="4S"))
    if by_auto_place:
        player.session.set_options(player.session.options._replace(auto_place=AutoPlace.ALL))
        player.type_move(moves("1-F")[0])
    else:
        player.click(player.spot("3"), RIGHT)
    player.wait_for(lambda: coach.asked and coach.asked[1])
    coach.answer()
    player.wait_for(lambda: coach.asked and coach.asked[1])
    coach.answer(*moves("2-F"))

    assert "Six of spades" in player.dialog.headline.text()
    player.press("Return")
    assert player.made == "1-F"
    player.assert_table_matches_model()


def test_a_hinted_move_and_an_exercise_are_left_alone(player, coach):
    player.session.note_hint(BAD)
    player.type_move(BAD)
    assert player.made == str(BAD)
    player.session.practise(player.session.history.afresh(), exercise=True)
    player.type_move(NEXT)
    assert player.made == str(NEXT)


def test_a_solver_that_never_answers_does_not_hang_the_game(player, coach, monkeypatch):
    monkeypatch.setattr(tutor, "_PATIENCE_MS", 1)
    player.type_move(BAD)
    player.wait_for(lambda: player.made == str(BAD))
    assert player.message == "The tutor could not judge that move."


def test_a_solver_that_cannot_start_loses_no_input(player, monkeypatch, home):
    monkeypatch.setattr(tutor, "_PATIENCE_MS", 10**8)
    monkeypatch.setattr(solver_process, "_command", lambda: (str(home / "no-such-program"), []))
    player.commands.tutor.trigger()
    player.press(*"65dd")
    player.wait_for(lambda: player.made == "6-5 S-S S-S")


def test_the_real_tutor_stops_a_losing_move_though_its_process_is_killed(launch, monkeypatch):
    monkeypatch.setattr(tutor, "_PATIENCE_MS", 10**8)
    player = launch(tutor=True)
    player.deal("freecell", 3)
    *earlier, last = moves(BEFORE)
    for move in earlier:
        player.session.history.play(move)
    player.session.play(last, by_coach=True)
    player.type_move(LOSING)
    player.wait_for(lambda: player.parts.coach.process.pid)
    psutil.Process(player.parts.coach.process.pid).kill()
    player.wait_for(lambda: player.dialog)

    assert player.dialog.headline.text() == "Blunder: Seven of clubs to cell 4"
    player.press("y")
    assert player.made == BEFORE


@pytest.mark.long
@pytest.mark.parametrize("game", ["klondike", "canfield", "spider", "golf"])
def test_however_late_the_verdicts_come_the_same_input_plays_the_same_game(
    player, monkeypatch, game
):
    chance, inputs = Random(game), []
    player.deal(game, 5)
    rules = player.session.rules
    while len(inputs) < 40 and (legal := rules.legal_moves(player.session.state)):
        move = chance.choice(legal)
        source, target = (spot and player.point(spot) for spot in player.spots(move))
        if chance.random() < 0.5:
            inputs.append(partial(player.press, *keys_of(rules, move)))
        else:
            inputs.append(partial(stroke, player.view.viewport(), source, target or source))
        inputs[-1]()
    expected = player.made
    player.session.practise(player.session.history.afresh())
    coach = SlowCoach(player, monkeypatch)
    player.commands.tutor.trigger()

    def answer_and_keep():
        QApplication.processEvents()
        if coach.asked:
            coach.answer(*filter(None, [coach.asked[1]] * (chance.random() < 0.3)))
        if player.dialog:
            player.dialog.keep.click()
        return player.made == expected

    for each in inputs:
        each()
        if chance.random() < 0.4 or player.dialog:
            answer_and_keep()
    player.wait_for(answer_and_keep)
    player.assert_table_matches_model()
    assert len(expected.split()) > 10


def stroke(viewport, start, end):
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, end)
    QTest.mouseRelease(viewport, LEFT, pos=end)


def keys_of(rules, move):
    words = keys_for(rules, move).split()
    return [key for word in words for key in (["Return"] if word == "Enter" else word.lower())]


def test_its_question_follows_the_window_that_makes_room_for_the_help(player, coach):
    coach.answer(BAD)
    player.type_move(BAD)
    dialog, window = player.dialog, player.view.window()
    left = dialog.x()

    window.move(window.x() + 40, window.y())
    player.wait_for(lambda: dialog.x() == left + 40)
