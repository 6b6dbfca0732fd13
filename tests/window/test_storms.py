"""Random input, faster than the cards can fly."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solonqt.coach.teaching.pane import outlook
from solonqt.games import GAMES
from tests.table.sample import quick_for
from tests.window.player import LEFT, RIGHT

KEYS = [
    *"0123456789srfdupacynx",
    *["Return", "Backspace", "Escape", "Space", "Space", "Left", "Right", "Up", "Down", "Tab"],
    *["Ctrl+Z", "Ctrl+Y", "Ctrl+R", "F2", "F3"],
]


class Storm:
    def __init__(self, player, seed):
        self.player, self.chance, self.time = player, random.Random(seed), 0.0
        self.viewport = player.view.viewport()
        player.view.cards.now = lambda: self.time

    def somewhere(self):
        plan, chance = self.player.view.plan, self.chance
        if chance.random() < 0.2:
            return QPoint(chance.randint(-40, 1300), chance.randint(-40, 900))
        area = chance.choice(list(plan.areas.values())).toRect()
        x, y = chance.randint(area.left(), area.right()), chance.randint(area.top(), area.bottom())
        return QPoint(x, y)

    def click(self):
        QTest.mouseClick(
            self.viewport, self.chance.choice([LEFT] * 5 + [RIGHT]), pos=self.somewhere()
        )

    def double_click(self):
        QTest.mouseDClick(self.viewport, LEFT, pos=self.somewhere())

    def begin_drag(self):
        QTest.mousePress(self.viewport, LEFT, pos=self.somewhere())
        QTest.mouseMove(self.viewport, self.somewhere())

    def end_drag(self):
        self.player.let_go(self.somewhere())

    def key(self):
        self.player.press(self.chance.choice(KEYS))

    def legal_move(self):
        session = self.player.session
        if legal := session.rules.legal_moves(session.state):
            self.player.drag_move(self.chance.choice(legal))

    def resize(self):
        self.player.window.resize(self.chance.randint(500, 1100), self.chance.randint(400, 800))

    def change_hands(self):
        self.player.commands.left_handed.trigger()

    def blow(self, gusts):
        weights = {self.click: 20, self.double_click: 8, self.begin_drag: 10, self.end_drag: 8}
        weights |= {self.key: 40, self.legal_move: 25, self.resize: 1, self.change_hands: 1}
        for gust in self.chance.choices(list(weights), list(weights.values()), k=gusts):
            gust()
            self.answer()
            self.time += self.chance.choice([0, 0.005, 0.02, 0.1])
            self.player.view.cards.advance()

    def answer(self):
        while self.player.dialog:
            self.player.press(self.chance.choice("ynn"))

    def rest(self):
        self.end_drag()
        self.answer()
        self.player.commands.pause.setChecked(False)
        self.player.view.set_peeking(False)
        QApplication.processEvents()
        self.time += 60
        self.player.view.cards.advance()


@pytest.mark.parametrize("game", quick_for("klondike"))
def test_at_rest_every_card_is_where_the_model_says(launch, game, monkeypatch):
    seed = 1 + list(GAMES).index(game) % 2
    random.seed(seed)
    player = launch(speed="normal", one_click=seed == 2)
    monkeypatch.setattr(player.session, "save", lambda: None)
    storm = Storm(player, f"{game} {seed}")
    player.deal(game, seed, draw=2 * seed - 1, take_back="yes")
    changes = []
    player.session.changed.connect(changes.append)

    for _ in range(30):
        storm.blow(40)
        storm.rest()
        assert not player.view.cards.moving
        player.assert_table_matches_model()
        if len(changes) > 30:
            break

    assert len(changes) > 30


class CoachedStorm(Storm):
    """The Coach pane is open, and its answers come in among the input."""

    def click(self):
        if self.chance.random() < 0.5:
            return super().click()
        player = self.player
        if self.chance.random() < 0.1:
            return player.press("Ctrl+K", "Ctrl+K")
        if self.chance.random() < 0.3:
            player.wait_for(lambda: not player.parts.coaching.outlooks.is_in_doubt)
        act = self.chance.choice([QTest.mouseMove, QTest.mouseClick, QTest.mouseDClick])
        button = [] if act is QTest.mouseMove else [LEFT]
        place = QPoint(40, self.chance.randint(0, 250))
        return act(player.parts.panels.pane.moves.viewport(), *button, pos=place)


@pytest.mark.long
@pytest.mark.parametrize("game", ["klondike", "golf", "pyramid"])
def test_the_coach_pane_ends_up_on_the_position_on_the_table(launch, game):
    random.seed(1)
    player = launch(speed="normal", coach_pane=True)
    storm, outlooks = CoachedStorm(player, game), player.parts.coaching.outlooks
    player.deal(game, 1)

    for _ in range(5):
        storm.blow(40)
        storm.rest()
        player.assert_table_matches_model()
        player.wait_for(lambda: outlooks.found)
        assert player.parts.panels.pane.moves.ranked == outlook(player.session.history).moves
