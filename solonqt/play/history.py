"""The positions of one game, with unlimited undo and redo."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.core.state import State


class Entry(NamedTuple):
    step: Step
    score: int | None  # The running total, which may not be what is shown.
    joined: bool  # Undone and redone together with the move before it.


class History:
    def __init__(
        self, rules: Rules, deal: int, pack: Sequence[Card] = (), start: State | None = None
    ) -> None:
        """`deal` is 0 in a game given by its `pack`, first dealt first, or by its `start`."""
        self.rules = rules
        self.deal = deal
        self.pack = tuple(pack)
        self.start = start
        self.opening = start or (rules.deal_cards(pack) if pack else rules.deal(deal))
        self.entries: list[Entry] = []  # Those from `move_count` on are undone.
        self.move_count = 0

    @classmethod
    def replay(cls, rules: Rules, deal: int, moves: Iterable[Move]) -> "History":
        """Raises ValueError if a move is refused."""
        history = cls(rules, deal)
        for move in moves:
            played = history.play(move)
            if isinstance(played, Refusal):
                raise ValueError(f"move {history.move_count + 1} ({move}): {played.value}")
        return history

    def afresh(self, rules: Rules | None = None) -> "History":
        """The same cards with no move made, perhaps under other options."""
        return History(rules or self.rules, self.deal, self.pack, self.start)

    def up_to(self, position: int) -> "History":
        """A copy that ends there, in which each move is undone by itself."""
        start = self.afresh()
        for move in self.moves[:position]:
            start.play(move)
        return start

    def fork(self) -> "History":
        """A copy without the undone moves, which can be played on by itself."""
        fork = copy(self)
        fork.entries = self.entries[: self.move_count]
        return fork

    def under(self, rules: Rules) -> "History":
        """The same game, undone moves too, under rules that only add moves to its own."""
        copy = self.afresh(rules)
        for step, _, joined in self.entries:
            # A longer run may now fit, so the move has to say how many cards went.
            is_between_columns = step.source in rules.columns and step.target in rules.columns
            count = len(step.cards) if is_between_columns and step.move != DRAW else None
            copy.play(step.move._replace(cards=count), joined)
        copy.move_count = self.move_count
        return copy

    def state_at(self, position: int) -> State:
        return self.entries[position - 1].step.state if position else self.opening

    @property
    def state(self) -> State:
        return self.state_at(self.move_count)

    @property
    def score(self) -> int | None:
        """Without time."""
        total = self._total()
        return None if total is None else self.rules.scoring.shown(total)

    @property
    def won(self) -> bool:
        return self.rules.is_won(self.state)

    @property
    def moves(self) -> list[Move]:
        return [entry.step.move for entry in self.entries[: self.move_count]]

    @property
    def all_moves(self) -> list[Move]:
        """With those that are undone."""
        return [entry.step.move for entry in self.entries]

    @property
    def last_step(self) -> Step | None:
        return self.entries[self.move_count - 1].step if self.move_count else None

    @property
    def can_redo(self) -> bool:
        return self.move_count < len(self.entries)

    def play(self, move: Move, joined: bool = False) -> Step | Refusal:
        step = self.rules.play(self.state, move)
        if isinstance(step, Step):
            self._append(step, joined)
        return step

    def send_up(self, mode: AutoPlace, joined: bool) -> list[Step]:
        """Play cards to the foundations as one turn, or as auto-place, in the last turn."""
        steps = list(self.rules.send_up(self.state, mode, self._taken_back() if joined else ()))
        for order, step in enumerate(steps):
            self._append(step, joined or order > 0)
        return steps

    def undo(self) -> None:
        while self.move_count:
            self.move_count -= 1
            if not self.entries[self.move_count].joined:
                break

    def redo(self) -> None:
        while self.can_redo:
            self.move_count += 1
            if not (self.can_redo and self.entries[self.move_count].joined):
                break

    def _total(self) -> int | None:
        if self.move_count:
            return self.entries[self.move_count - 1].score
        return self.rules.scoring.opening(self.rules, self.opening)

    def _taken_back(self) -> list[Card]:
        """The cards that came off a foundation since the player last played any other card."""
        cards: list[Card] = []
        for index in reversed(range(self.move_count)):
            step, _, joined = self.entries[index]
            if Event.TOOK_BACK in step.events:
                cards += step.cards
            elif step.move != DRAW and not joined:
                break
        return cards

    def _append(self, step: Step, joined: bool) -> None:
        score = self.rules.scoring.after(self.rules, self._total() or 0, step)
        del self.entries[self.move_count :]
        self.entries.append(Entry(step, score, joined))
        self.move_count += 1
