"""Rules for games where uncovered cards leave in pairs, or alone, until the places are clear."""

from abc import abstractmethod
from collections.abc import Mapping
from itertools import combinations
from typing import ClassVar

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer
from solonqt.core.rules import Rules
from solonqt.core.state import State


class PairRules(Rules):
    """A pair is written in the order of its places. Removed cards make the one foundation."""

    plays_in_pairs = True
    empty_place: ClassVar[Refusal] = Refusal.EMPTY_PLACE

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.discard = self.foundations[0]

    @abstractmethod
    def check_group(self, cards: tuple[Card, ...]) -> Refusal | None:
        """Why these cards, one or two, may not leave together."""

    def follow_up(self, step: Step) -> Step:
        """The step with whatever else happens by itself."""
        return step

    def progress(self, state: State) -> tuple[int, int]:
        left = sum(len(state.piles[index].cards) for index in self.columns)
        return len(self.columns) - left, len(self.columns)

    def is_won(self, state: State) -> bool:
        return not any(state.piles[index].cards for index in self.columns)

    def check_lift(self, state: State, pile: int, count: int) -> Refusal | None:
        if pile == self.discard:
            return Refusal.FOUNDATION_STAYS
        if not state.piles[pile].cards:
            return self.empty_place
        if self.is_covered(state, pile):
            return Refusal.COVERED
        if not state.piles[pile].face_up:
            return Refusal.FACE_DOWN
        return None if count == 1 else Refusal.ONE_CARD

    def find_source(self, state: State, key: str) -> int | Refusal:
        return super().find_source(state, "F" if key.startswith("F") else key)

    def legal_moves(self, state: State) -> list[Move]:
        if self.is_won(state):
            return []
        free = [pile for pile in self.sources.values() if not self.check_lift(state, pile, 1)]
        moves = [
            self._written(group)
            for group in (*combinations(free, 1), *combinations(free, 2))
            if not self.check_group(tuple(state.piles[pile].top for pile in group))
        ]
        return moves if isinstance(self.turn_stock(state), Refusal) else [*moves, DRAW]

    def move_cards(self, state: State, move: Move) -> Step | Refusal:
        group: list[int] = []
        for key in (move.source,) if move.target == "F" else (move.source, move.target):
            pile = self.find_source(state, key) if key else Refusal.NOT_A_TARGET
            if isinstance(pile, Refusal):
                return pile
            if pile in group:
                return Refusal.SAME_PILE
            group.append(pile)
        if move.cards not in (None, 1):
            return Refusal.ONE_CARD
        group.sort()
        cards = tuple(state.piles[pile].top for pile in group)
        if refusal := self.check_group(cards):
            return refusal
        piles = {pile: state.piles[pile].minus(1) for pile in group}
        after = state.with_piles({**piles, self.discard: state.piles[self.discard].plus(cards)})
        transfers = tuple(
            Transfer(pile, self.discard, (card,), Event.REACHED_FOUNDATION)
            for pile, card in zip(group, cards, strict=True)
        )
        return self.follow_up(Step(self._written(tuple(group)), after, transfers))

    def click_move(self, state: State, pile: int) -> Move | None:
        if not self.check_lift(state, pile, 1) and not self.check_group((state.piles[pile].top,)):
            return self._written((pile,))
        return super().click_move(state, pile)

    def double_click_move(self, state: State, pile: int, count: int) -> Move | None:
        """The card goes with its partner, if it has just one."""
        steps = self.steps_from(state, pile, count)
        return steps[0].move if len(steps) == 1 else None

    def aimed_at(self, step: Step, source: int) -> int:
        pair = (each.source for each in step.transfers if each.target == self.discard)
        return next((pile for pile in pair if pile != source), self.discard)

    def _written(self, group: tuple[int, ...]) -> Move:
        first, *partner = (self.places[pile].key for pile in group)
        return Move(first, partner[0] if partner else "F")
