"""Turns a model's plays into moves of the plain rules."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.families.stock import StockRules
from solonqt.solver.stock_games.bits import HIGHEST, PARENTS, TWIN, bit_of
from solonqt.solver.stock_games.drawing import Carry, with_draws
from solonqt.solver.stock_games.model import ANY_COLUMN, UP, Play
from solonqt.solver.stock_games.talon import Talon


def moves_for(rules: StockRules, state: State, plays: list[Play], whole_runs: bool) -> list[Move]:
    """With `whole_runs`, a column moves only whole or card by card."""
    table = _Table(rules, state, whole_runs)
    for card, target in plays:
        table.play(card, target)
    return with_draws(table.carries, Talon.of(rules, state))


class _Table:
    """The piles, with every talon card at hand. It notes the moves that it makes."""

    def __init__(self, rules: StockRules, state: State, whole_runs: bool) -> None:
        self.carries: list[Carry] = []
        self._rules = rules
        self._whole_runs = whole_runs
        self._piles = [[bit_of(c, state.base_rank) for c in pile.cards] for pile in state.piles]
        self._piles[rules.waste] += self._piles[rules.stock]
        self._piles[rules.stock].clear()
        suits = {rules.places[index].suit: index for index in rules.foundations}
        self._foundation = {
            bit_of(card, state.base_rank): suits[card.suit]
            for pile in state.piles
            for card in pile.cards
        }
        self._reserve = rules.sources.get("R")

    def play(self, card: int, target: int) -> None:
        source = next(index for index, pile in enumerate(self._piles) if card in pile)
        pile = self._piles[source]
        if source == self._rules.waste:
            pile.append(pile.pop(pile.index(card)))
        count = len(pile) - pile.index(card)
        if target == UP:
            if count > 1:
                self._carry(source, self._column(TWIN[card]), count - 1)
            self._carry(source, self._foundation[card], 1)
        elif target == ANY_COLUMN:
            self._carry(source, self._column(0 if card & HIGHEST else PARENTS[card]), count)
        elif self._whole_runs and 1 < count < len(pile):
            self._ferry(source, self._rules.columns[target], count)
        else:
            self._carry(source, self._rules.columns[target], count)

    def _ferry(self, source: int, target: int, count: int) -> None:
        """Part of a column, through two empty ones: each card in turn takes those before it."""
        ferried = None
        for moved in range(count):
            if moved == count - 1:
                stop = target
            else:
                # Start so that the last stop on the way is not an empty target.
                empty = [index for index in self._rules.columns if not self._piles[index]]
                empty.sort(key=lambda index: (index == target) == ((count - moved) % 2 == 0))
                stop = empty[0]
            self._carry(source, stop, 1)
            if ferried is not None:
                self._carry(ferried, stop, moved)
            ferried = stop

    def _column(self, tops: int) -> int:
        """A column with one of `tops` on top; or an empty one, if there are none to look for."""
        for index in self._rules.columns:
            pile = self._piles[index]
            if pile[-1] & tops if pile else not tops:
                return index
        raise AssertionError(f"no column ends in {tops:#x}")

    def _carry(self, source: int, target: int, count: int) -> None:
        rules, pile = self._rules, self._piles[source]
        from_talon = source == rules.waste
        target_key = "F" if target in rules.foundations else rules.places[target].key
        move = Move(rules.places[source].key, target_key, count)
        touched = {target} if from_talon else {source, target}
        self.carries.append(Carry(move, pile[-1] if from_talon else 0, touched))
        self._piles[target] += pile[-count:]
        del pile[-count:]
        if self._reserve is not None and source in rules.columns and not pile:
            touched.add(self._reserve)
            if self._piles[self._reserve]:
                pile.append(self._piles[self._reserve].pop())
