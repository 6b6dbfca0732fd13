"""Review and Play From Here."""

from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from solonqt.coach.fair.judging import Mark
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.explanation import Explanation
from solonqt.coach.teaching.fair_review import JudgedMove
from solonqt.coach.teaching.game_review import GameReview, review_game
from solonqt.coach.teaching.marks import MarkedDecision, Praise
from solonqt.coach.teaching.why import Why
from solonqt.core.moves import DRAW
from solonqt.core.phrase import Phrase
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.play.steps import steps_of
from solonqt.storage.profile import Profile
from solonqt.table.scene.highlights import Highlight
from solonqt.window.coach.colours import LUCK, OF_MARK
from solonqt.window.coach.commentary import remarks_on
from solonqt.window.coach.review_accuracy import shown_accuracy
from solonqt.window.coach.wording import line_text
from solonqt.window.help.browser import HelpWindow
from tests.coach.games import case
from tests.engine.specialists.test_klondike import compiled_only
from tests.games.wins import stored_win
from tests.window.finger import Finger
from tests.window.player import LEFT, moves

# In FreeCell 3, move 21 is the only one there that loses. Nothing is hidden, so marks are proofs.
GAME = (
    "5-F 6-F 7-C1 2-8 4-C2 1-5 7-C3 2-7 7-4 2-C4 2-F C1-2 3-C1 3-F 3-F C4-2 1-2 8-1 8-F 1-F "
    "7-C4 C1-F"
)
BLUNDER = 21
BEFORE = " ".join(GAME.split()[: BLUNDER - 1])


@pytest.fixture
def player(launch):
    player = launch()
    player.deal("freecell", 3)
    for move in moves(GAME)[:-1]:
        player.session.history.play(move)
    player.session.play(moves(GAME)[-1])
    assert player.made == GAME
    return player


def reviewed(player, *keys):
    player.press(*keys)
    player.wait_for(lambda: player.dialog.done_thinking)
    return player.dialog


@cache
def whole_review():
    return list(review_game(History.replay(GAMES["freecell"](), 3, moves(GAME))))[-1]


@pytest.fixture
def review(player):
    """As when it is opened a second time, which spares each test the coach's thinking."""
    player.parts.reviews._last = player.session.history.up_to(len(moves(GAME))), whole_review()
    return reviewed(player, "F8")


def accuracies():
    reviews = Profile(read_only=True).ledger.statistics.games["freecell"].overall.decision_reviews
    return [review.percent for review in reviews]


def test_it_fills_in_with_progress_and_ends_with_accuracy_and_one_sentence(player):
    player.press("F8")
    dialog, shares = player.dialog, []
    assert dialog.progress.isVisible() and not dialog.try_again.isEnabled()
    dialog.progress.valueChanged.connect(shares.append)
    reviewed(player)

    assert len(shares) > 2 and shares == sorted(shares) and not dialog.progress.isVisible()
    assert dialog.dial.text() == f"{dialog.review.accuracy_of_moves}%" != "100%"
    assert f"Move {BLUNDER} lost the game" in dialog.finding.text()
    assert dialog.counts.labels[Mark.BLUNDER].text() == "Blunders: 1"
    spoken = dialog.moves.model().index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith(f"{dialog.finding.text()} Accuracy so far: {dialog.dial.text()}.")


def spoken_row(review):
    return review.moves.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)


def test_a_blunder_is_shown_unmade_with_its_why_and_the_answer_only_when_asked(player, review):
    assert not review.other_line.isEnabled()
    player.press("Alt+N")
    player.wait_for(review.graph.value)
    marked = review.review.moves[BLUNDER - 1].marked
    answer = str(marked.instead.instruction)

    assert review.view.plan.state == player.session.history.state_at(BLUNDER - 1)
    assert review.view.highlights.spots[Highlight.HELD] == [player.spot("7")]
    for words in (f"{BLUNDER}. ", "Blunder", "lost the game", str(marked.why.words)):
        assert words in review.notes.toPlainText() and words in spoken_row(review)
    assert answer not in review.notes.toPlainText() + spoken_row(review)
    assert not review.view.highlights.spots.get(Highlight.HINT)

    review.other_line.click()
    player.press("Escape")
    assert answer in review.notes.toPlainText() and answer in spoken_row(review)
    source = player.session.rules.sources[marked.better[0].source]
    assert review.view.highlights.spots[Highlight.HINT][0].pile == source
    player.press("Right")
    assert review.view.plan.state == player.session.state
    assert not review.view.highlights.spots[Highlight.HINT]


def test_both_lines_are_stepped_through_on_the_table(player, review):
    review.graph.setValue(BLUNDER)
    better = review.review.moves[BLUNDER - 1].marked.better
    for button, line in ((review.other_line, better), (review.own_line, moves(GAME)[-2:])):
        game = player.session.history.up_to(BLUNDER - 1)
        button.click()
        player.press("Left")
        for number, move in enumerate(line, 1):
            assert review.view.plan.state == game.state
            game.play(move)
            player.press("Right")
            assert f"Line, {number} of {len(line)}: " in review.notes.toPlainText()
        assert (review.view.plan.state, review.graph.value()) == (game.state, BLUNDER)

    player.press("Up")
    assert not (review.own_line.isChecked() or review.own_line.isEnabled())
    assert review.view.plan.state == player.session.history.state_at(BLUNDER - 1)


def test_praise_names_its_habit_with_a_link_and_plays_the_tempting_line(player):
    game, judged = player.session.history.fork(), list(whole_review().moves)
    why = Why(Phrase("It is made up."), (), Habit.KEEP_CELLS_FREE)
    judged[0] = judged[0]._replace(praise=Praise(tuple(moves("1-C1")), 0.3, why))
    player.parts.reviews._last = game, whole_review()._replace(moves=tuple(judged))
    review = reviewed(player, "F8", "Down")

    assert "Well found: It is made up. Habit: Keep cells free" in spoken_row(review)
    assert review.other_line.text() == "T&empting Line"
    review.other_line.click()
    tempted = History.replay(game.rules, game.deal, moves("1-C1"))
    player.wait_for(lambda: review.view.plan.state == tempted.state)
    review.notes.setFocus()
    player.press("F1")
    assert f'href="{why.habit.topic}"' in review.notes.toHtml()
    assert player.window.findChild(HelpWindow).page.topic == why.habit.topic


@pytest.mark.parametrize(
    ("figures", "goes_on", "shown", "words"),
    [
        ((40, 90, True), True, (90, "Accuracy so far"), "it would be 40%."),
        ((40, 90, True), False, (40, "Accuracy, with giving up"), "your accuracy was 90%."),
        ((90, 90, False), False, (90, "Accuracy"), "luck do not count."),
        ((0, None, True), False, (0, "Accuracy, with giving up"), "counts as a decision."),
        ((0, None, True), True, (None, "No accuracy"), "had a win at stake."),
    ],
)
def test_giving_up_counts_only_in_a_game_that_has_ended(qapp, figures, goes_on, shown, words):
    fields = dict(zip(("accuracy", "accuracy_of_moves", "gives_up"), figures, strict=True))
    found = shown_accuracy(GameReview(1, True, 0.4, (), (), **fields), goes_on=goes_on)
    assert found[:2] == shown and found.meaning.endswith(words)


def test_a_click_or_a_tap_near_a_badge_goes_to_its_move(player, review):
    graph = review.graph
    QTest.mouseClick(graph, LEFT, pos=graph.point_of(5).toPoint())
    assert review.moves.currentIndex().row() == 5
    Finger(player).tap(graph.point_of(BLUNDER - 0.7).toPoint(), graph)
    assert review.moves.currentIndex().row() == BLUNDER
    row = review.moves.visualRect(review.moves.model().index(BLUNDER - 1))
    Finger(player).tap(row.center(), review.moves.viewport())
    assert graph.value() == BLUNDER - 1


def made_up_review(*, shows_numbers):
    words = Phrase("It is made up.")
    instead = Explanation((DRAW,), words, None)
    marked = MarkedDecision(Mark.BLUNDER, 0.6, (DRAW,), (DRAW,), Why(words), instead)
    judged = [JudgedMove(DRAW, 0.8, luck=0.4), JudgedMove(DRAW, 0.2, 0.6, marked=marked)]
    return GameReview(1, shows_numbers, 0.4, tuple(judged), ())


def test_the_graph_draws_luck_and_choices_in_their_own_colours(player, review):
    review.graph.setMaximum(2)
    review.moves.model().review = made_up_review(shows_numbers=True)
    picture = review.graph.grab().toImage()

    def colour_at(position, chance):
        return QColor(picture.pixel(review.graph.point_of(position, chance).toPoint()))

    assert (colour_at(0.75, 0.6), colour_at(1.25, 0.5)) == (LUCK, OF_MARK[Mark.BLUNDER])


@pytest.mark.parametrize("shows_numbers", [True, False])
def test_figures_are_given_only_where_they_are_honest(qapp, shows_numbers):
    review = made_up_review(shows_numbers=shows_numbers)
    luck, choice = (" ".join(each.text for each in remarks_on(review, n)) for n in (1, 2))

    assert ("40 points" in luck and "80%" in luck and "60 points" in choice) == shows_numbers
    assert any(map(str.isdigit, luck + choice)) == shows_numbers


def test_the_winning_line_is_played_and_the_players_game_is_left_alone(player, review):
    player.wait_for(review.winning_line.isEnabled)
    review.winning_line.click()
    player.wait_for(lambda: review.graph.value() >= BLUNDER)
    player.press("Escape")
    assert player.dialog is review and not review.replay.isChecked()
    review.last.click()
    assert player.session.rules.is_won(review.view.plan.state)
    assert player.made == GAME


def test_after_a_new_deal_it_is_of_the_game_before_and_its_accuracy_is_kept(player):
    review = reviewed(player, "F2", "y", "F8")
    assert review.windowTitle() == "Review of FreeCell #3"
    assert accuracies() == [review.review.accuracy] and review.caption.text() == "Accuracy"
    (stored,) = Profile().ledger.statistics.games["freecell"].overall.decision_reviews
    habit = review.review.moves[BLUNDER - 1].marked.why.habit
    assert stored.marks == ((BLUNDER, "blunder", 100, habit or ""),)


def test_a_past_game_gets_its_accuracy_and_its_puzzles_from_the_history(player):
    player.press("F2", "y", "F4")
    statistics = player.dialog
    statistics.tabs.setCurrentWidget(statistics.history_page)
    player.wait_for(statistics.replay.isEnabled)
    statistics.replay.click()
    figure = reviewed(player).dial.text()
    player.press("Escape")

    model = statistics.history.model()
    assert figure in [model.index(0, column).data() for column in range(model.columnCount())]
    assert statistics.accuracy_chart.accessibleDescription().startswith(figure)
    statistics.replay.click()
    reviewed(player).try_again.click()
    assert player.dialog is None and player.parts.coaching.puzzles.game.deal == 3


@pytest.mark.parametrize("position", [0, 7, len(GAME.split())])
def test_play_from_here_is_practice_and_costs_the_unfinished_deal_nothing(player, review, position):
    own = player.session.attempt.id
    review.graph.setValue(position)
    review.play_from_here.click()

    assert player.session.attempt.practice and player.made.split() == GAME.split()[:position]
    player.press("Ctrl+B")
    attempt = player.session.attempt
    assert (attempt.id, attempt.practice, player.made) == (own, False, GAME)
    assert Aid.REVIEW in attempt.aids and player.record() == (0, 0)


@pytest.mark.long
def test_every_game_has_its_coach_pane_and_its_review(player):
    player.press("Ctrl+K")
    for game in GAMES:
        win = stored_win(game)
        player.session.practise(win.up_to(2))
        player.wait_for(lambda: player.parts.coaching.outlooks.found)
        assert player.parts.panels.pane.moves.spoken.stringList(), game

        review = reviewed(player, "F8")
        review.last.click()
        assert review.review.progress == 1 and review.finding.text(), game
        review.reject()


@compiled_only
def test_the_stock_that_had_been_seen_stands_beside_the_table_and_follows_a_line(launch):
    """At move 23 the king of hearts was waiting in the stock."""
    player, game = launch(), case("klondike-101").up_to(28)
    player.session.practise(game)
    review = reviewed(player, "F8")

    def on_top():
        return [str(each.card) for each in review.stock.cards if each.is_on_top]

    assert review.stock.isVisible() and not any(each.card for each in review.stock.cards)
    review.graph.setValue(23)
    assert on_top() == ["KD"] and "KH" in map(str, review.stock.named)
    review.other_line.click()
    review.lines.go_to(len(review.lines.steps) - 1)
    assert on_top() == ["KH"]


def test_a_game_with_no_waste_shows_no_stock(review):
    assert not review.stock.isVisible()


@pytest.mark.parametrize("button", ["own_line", "other_line"])
def test_the_arrows_step_through_a_line_while_its_button_has_the_focus(review, button):
    review.graph.setValue(BLUNDER)
    button = getattr(review, button)
    button.setFocus()
    button.click()
    review.lines.go_to(0)

    QTest.keyClick(button, Qt.Key.Key_Right)
    assert review.lines.made == 1
    QTest.keyClick(button, Qt.Key.Key_Left)
    assert review.lines.made == 0 and review.focusWidget() is button


def test_the_moves_of_twins_are_told_apart(qapp):
    history = case("spider-106").up_to(39)
    rules, state = history.rules, history.state
    played, better = (line_text(rules, steps_of(rules, state, moves(m))) for m in ("9-10", "5-10"))

    assert played == "nine of hearts from column 9 to column 10"
    assert better == "nine of hearts from column 5 to column 10"
