"""Every way onto the table, in any order, through the controllers that ask the questions.

No move that the player made is lost without a question, and no result holds one that they did
not make.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtWidgets import QWidget

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.records import read_record, write_record
from solonqt.session.coach_client import CoachClient
from solonqt.session.dealer import Dealer
from solonqt.session.shelf import PRACTICE_GAMES_KEPT
from solonqt.window.controllers.game_files import GameFiles
from solonqt.window.controllers.game_flow import GameFlow
from tests.storage.players import WIN, Player

NAMES = ("golf", "freecell")
games, deals = st.sampled_from(NAMES), st.sampled_from([WIN.deal, 7])
few, picks = st.integers(0, 3), st.integers(0, 20)
texts = st.sampled_from(["paste", "file", "double-click", "flags"])
FOREIGN = None  # In a line of moves: one that the player did not make.


def played_on(history, count):
    """With moves that nobody made at this table. On its way, the known win goes nearly home."""
    if history.opening == WIN.opening and history.moves == WIN.moves[: history.move_count]:
        for move in WIN.moves[history.move_count : -1] if count == 3 else ():
            history.play(move)
    for _ in range(count % 3):
        if legal := history.rules.legal_moves(history.state):
            history.play(legal[-1])
    return history


class WaysIn(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.home = Path(self.folder.name, "home")
        self.asking = patch("solonqt.window.controllers.game_flow.ask", self.answer)
        self.asking.start()
        self.lines = {}  # By attempt id: its moves, undone ones too.
        self.to_keep = {}  # By attempt id: all its moves, where some are the player's.
        self.exercises, self.saved = set(), []
        self.agrees, self.asked = True, False
        self.launch()

    def teardown(self):
        self.asking.stop()
        self.folder.cleanup()

    def launch(self):
        self.window, self.player = QWidget(), Player(self.home)
        dealer = Dealer(self.player.profile.preferences, CoachClient(self.window))
        self.flow = GameFlow(self.player, dealer, None, print, self.window)
        self.files = GameFiles(self.player, self.flow, print, self.window)

    def answer(self, window, question, yes, no=None, **looks):
        if self.agrees:
            self.asked = True
            yes()

    def hand_in(self, text, way):
        path = Path(self.folder.name, "game.solon")
        path.write_text(text)
        if way == "paste":
            self.files.open_text(text)
        elif way == "flags":
            self.files.deal_from_command_line(text)
        else:
            self.files.open_file(path, from_outside=way == "double-click")

    def make(self, move):
        attempt, before = self.player.attempt, self.player.history.move_count
        assert self.player.play(move)
        moves = self.player.history.all_moves
        self.lines[attempt.id] = self.lines[attempt.id][:before] + moves[before:]
        self.to_keep[attempt.id] = moves
        if self.player.history.won or attempt.id in self.exercises:
            del self.to_keep[attempt.id]

    @initialize(game=games, deal=deals)
    def begin(self, game, deal):
        self.player.deal(GAMES[game](), deal)
        self.lines[self.player.attempt.id] = []
        self.move(0)

    @rule(pick=picks)
    def move(self, pick):
        if legal := self.player.rules.legal_moves(self.player.state):
            self.make(legal[pick % len(legal)])

    @rule()
    def win(self):
        history = self.player.history
        if history.opening == WIN.opening and history.moves == WIN.moves[: history.move_count]:
            for move in WIN.moves[history.move_count :]:
                self.make(move)

    @rule(back=st.booleans())
    def undo_or_redo(self, back):
        self.player.undo() if back else self.player.redo()
        if self.player.history.won:
            self.to_keep.pop(self.player.attempt.id, None)

    @rule(command=st.sampled_from(["new_deal", "restart", "end_game"]), agrees=st.booleans())
    def command(self, command, agrees):
        self.agrees = agrees
        getattr(self.flow, command)()
        if command == "end_game" and agrees:
            self.to_keep.pop(self.player.attempt.id, None)
        if command == "restart" and self.player.attempt.exercise:
            self.exercises.add(self.player.attempt.id)

    @rule(game=games, deal=deals, challenge=st.sampled_from(["", "daily 2026-12-24"]))
    def choose_a_deal(self, game, deal, challenge):
        self.flow.play_deal(GAMES[game](), deal, challenge)

    @rule(game=games)
    def switch(self, game):
        self.flow.switch_to(game)

    @rule(pick=picks)
    def go_back(self, pick):
        if waiting := self.player.set_aside():
            self.player.go_back(waiting[pick % len(waiting)])

    @rule()
    def save(self):
        self.saved.append(write_record(self.player.attempt))

    @rule(pick=picks, added=few, as_undone=st.booleans(), way=texts)
    def open_a_save(self, pick, added, as_undone, way):
        saves = [*self.saved, write_record(self.player.attempt)]
        record = read_record(saves[pick % len(saves)]).attempt
        present = record.history.move_count
        played_on(record.history, added)
        if as_undone:
            record.history.move_count = present
        self.hand_in(write_record(record), way)

    @rule(game=games, deal=deals, added=few, by_cards=st.booleans(), way=texts)
    def open_a_friends_game(self, game, deal, added, by_cards, way):
        rules = GAMES[game]()
        history = History(rules, 0, rules.shuffled(deal)) if by_cards else History(rules, deal)
        self.hand_in(write_record(Attempt(played_on(history, added))), way)

    @rule(position=few, exercise=st.booleans())
    def practise(self, position, exercise):
        self.player.practise(self.player.history.up_to(position), exercise=exercise)
        if exercise:
            self.exercises.add(self.player.attempt.id)

    @rule(killed=st.booleans())
    def launch_again(self, killed):
        if not killed:
            self.player.close()
        self.launch()

    @invariant()
    def nothing_is_lost_and_nothing_is_unearned(self):
        player, table = self.player, self.player.attempt
        self.lines.setdefault(table.id, [FOREIGN] * len(table.history.entries))
        kept = [table, *player.set_aside(), *filter(None, map(player.unfinished, NAMES))]
        found = {each.id: each.history.all_moves for each in kept}
        results = {result.id: result for result in player.profile.ledger.results()}
        is_full = sum(each.practice for each in player.set_aside()) == PRACTICE_GAMES_KEPT

        gone = self.to_keep.keys() - found.keys()
        assert len(gone & results.keys()) <= 1
        for each in gone:
            assert is_full or (self.asked and each in results)
            del self.to_keep[each]
        assert {each: found[each] for each in self.to_keep} == self.to_keep
        for each in results.values():
            moves = read_record(each.record).attempt.history.all_moves
            assert moves == self.lines.setdefault(f"counted {each.id}", self.lines[each.id])
        assert len(results) == len(player.profile.ledger.results())
        assert player.notices() == []
        self.agrees, self.asked = True, False


@pytest.mark.parametrize("runs", [12, pytest.param(150, marks=pytest.mark.long)])
def test_no_move_is_lost_without_a_question_and_no_result_is_unearned(qapp, monkeypatch, runs):
    how = settings(max_examples=runs, stateful_step_count=30, derandomize=True, deadline=None)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # No power is cut here.
    run_state_machine_as_test(WaysIn, settings=how)
