"""Turns a model's plays into moves of the plain rules."""

from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.state import State
from solonqt.core.stock_rules import StockRules
from solonqt.solver.stock_games.bits import PARENTS, bit_of, twins
from solonqt.solver.stock_games.model import COLUMN, UP, Play


def moves_for(rules: StockRules, state: State, plays: list[Play], kings_only: bool) -> list[Move]:
    writer = _Writer(rules, state)
    for card, target in plays:
        writer.play(card, target, kings_only)
    return writer.moves


class _Writer:
    def __init__(self, rules: StockRules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.moves: list[Move] = []
        self.bits = {c: bit_of(c, state.base_rank) for pile in state.piles for c in pile.cards}
        self.cards = {bit: card for card, bit in self.bits.items()}

    def play(self, card: int, target: int, kings_only: bool) -> None:
        source, count = self._find(card)
        while source == self.rules.stock or (source == self.rules.waste and count > 1):
            self._make(DRAW)
            source, count = self._find(card)
        key = self.rules.places[source].key
        if target == UP:
            if count > 1:
                self._make(Move(key, self._column(twins(card)), count - 1))
            self._make(Move(key, "F"))
            return
        if target == COLUMN:
            target = PARENTS[card] if kings_only and self.cards[card].rank < 13 else 0
        self._make(Move(key, self._column(target), count))

    def _find(self, bit: int) -> tuple[int, int]:
        card = self.cards[bit]
        for index, pile in enumerate(self.state.piles):
            if card in pile.cards:
                return index, len(pile.cards) - pile.cards.index(card)
        raise AssertionError(card)

    def _column(self, tops: int) -> str:
        for index in self.rules.columns:
            cards = self.state.piles[index].cards
            if self.bits[cards[-1]] & tops if cards else not tops:
                return self.rules.places[index].key
        raise AssertionError(tops)

    def _make(self, move: Move) -> None:
        step = self.rules.play(self.state, move)
        assert isinstance(step, Step), (move, step)
        self.moves.append(step.move)
        self.state = step.state
