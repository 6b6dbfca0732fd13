"""Plays the real window through its widgets, as a person would."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solonqt.core.moves import DRAW, Move
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.session.session import Cause, Change
from solonqt.storage.profile import Profile
from solonqt.table.layout.plan import Spot
from tests.games.wins import stored_win

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PATIENCE_MS = 60_000


known_win = cache(stored_win)


def moves(text):
    return [Move.parse(word) for word in text.split()]


class Player:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.session, self.table, self.view = window.session, window.table, window.table.view
        self.commands, self.status, self.parts = window.commands, window.status, window.parts
        self.preferences = self.session.profile.preferences

    # Setting up.

    def deal(self, game="klondike", number=24, **values):
        rules = GAMES[game]({key.replace("_", "-"): str(value) for key, value in values.items()})
        self.preferences.set_options(self.preferences.options(game)._replace(rules=rules))
        self.session.deal(rules, number)

    def start_known_win(self, game, left=None):
        """Deals it, plays all but the last `left` moves, and returns the moves to come."""
        win = known_win(game)
        options = self.preferences.options(game)
        self.preferences.set_options(options._replace(auto_place=AutoPlace.OFF))
        self.session.deal(win.rules, win.deal)
        made = 0 if left is None else len(win.moves) - left
        for move in win.moves[: max(0, made - 1)]:
            self.session.history.play(move)
        if made:
            self.session.play(win.moves[made - 1])
        return win.moves[made:]

    def lay(self, table):
        """Puts a made-up position on the table."""
        self.session.deal(table.rules, 1)
        self.session.history.opening = table.state
        self.session.changed.emit(Change(Cause.LOADED))

    # Looking.

    @property
    def message(self):
        QApplication.processEvents()  # A remark waits until every listener has heard the change.
        return self.status.currentMessage()

    @property
    def made(self):
        return " ".join(map(str, self.session.history.moves))

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def question(self):
        return self.dialog.text() if hasattr(self.dialog, "text") else ""

    def record(self, game=None):
        """Games played and won, as stored."""
        statistics = Profile(read_only=True).ledger.statistics
        tally = statistics.games[game or self.session.rules.name].overall
        return tally.played, tally.won

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    # The keyboard and the menus.

    def press(self, *names):
        for name in names:
            front = self.dialog or self.window
            if QApplication.activeWindow() is not front:
                front.activateWindow()
                self.wait_for(front.isActiveWindow)
            target = QApplication.focusWidget() or front
            if len(name) == 1:
                QTest.keyClicks(target, name)
            else:
                chord = QKeySequence(name)[0]
                QTest.keyClick(target, chord.key(), chord.keyboardModifiers())

    def type_move(self, move):
        self.press(*move.source.lower())
        if self.table.typed.entry:
            self.press("Return")
        self.press(*move.target.lower())
        if self.table.typed.entry:
            self.press("Return")

    def choose_option(self, name):
        self.option(name).trigger()

    def option(self, name):
        menu = self.commands.options_menu
        menu.aboutToShow.emit()
        return menu.findChildren(QAction, name)[-1]

    def walk_to(self, spot):
        arrows = self.table.arrows
        for _ in range(len(self.session.rules.places) + 1):
            if arrows.visible and arrows.spot.pile == spot.pile:
                break
            self.press("Right")
        for _ in range(spot.cards - arrows.spot.cards):
            self.press("Up")
        assert arrows.spot == spot

    def cursor_move(self, move):
        source, target = self.spots(move)
        at_once = self.session.rules.click_move(self.session.state, source.pile)
        self.walk_to(source)
        self.press("Space")
        if not at_once:
            self.walk_to(target)
            self.press("Space")

    # The mouse.

    def spots(self, move):
        rules = self.session.rules
        if move == DRAW:
            return Spot(rules.stock, 1), None
        step = rules.play(self.session.state, move)
        return Spot(step.source, len(step.cards)), Spot(rules.aimed_at(step, step.source), 1)

    def spot(self, key, cards=1):
        return Spot(self.session.rules.sources[key], cards)

    def point(self, spot):
        """Near the top left corner, which shows even on a covered card."""
        plan = self.view.plan
        return (plan.rect_of(spot).topLeft() + QPointF(0.1, 0.08) * plan.card.width()).toPoint()

    def click(self, spot, button=LEFT):
        QTest.mouseClick(self.view.viewport(), button, pos=self.point(spot))

    def double_click(self, spot):
        point, viewport = self.point(spot), self.view.viewport()
        QTest.mouseClick(viewport, LEFT, pos=point)
        QTest.mouseDClick(viewport, LEFT, pos=point)
        QTest.mouseRelease(viewport, LEFT, pos=point)

    def lift(self, spot, to):
        QTest.mousePress(self.view.viewport(), LEFT, pos=self.point(spot))
        QTest.mouseMove(self.view.viewport(), to)

    def let_go(self, at):
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=at)

    def drag(self, spot, to):
        self.lift(spot, to)
        self.let_go(to)

    def drag_move(self, move):
        source, target = self.spots(move)
        if target:
            self.drag(source, self.point(target))
        else:
            self.click(source)

    def click_move(self, move):
        source, target = self.spots(move)
        at_once = self.session.rules.click_move(self.session.state, source.pile)
        self.click(source)
        if not at_once:
            self.click(target)

    # The table against the model.

    def assert_table_matches_model(self):
        plan, items = self.view.plan, self.view.cards.items
        assert plan.state == self.session.state
        on_table = set()
        for index, pile in enumerate(plan.state.piles):
            for depth, card in enumerate(pile.cards):
                item = items[card]
                on_table.add(card)
                assert (item.pos(), item.zValue()) == (
                    plan.corners[index][depth],
                    plan.layers[index] + depth,
                ), card
                assert item.shows_face == (depth >= pile.face_down), card
                assert item.transform().isIdentity(), card
                hidden_under_another = item.pos() in plan.corners[index][depth + 1 : depth + 2]
                assert item.isVisible() or hidden_under_another, card
        assert not any(item.isVisible() for card, item in items.items() if card not in on_table)
