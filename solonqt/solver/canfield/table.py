"""Canfield under any options."""

from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.canfield.costs import Style
from solonqt.solver.canfield.node import THEN_UP, CanfieldNode, Column, Reserve
from solonqt.solver.canfield.offers import Offers
from solonqt.solver.stock_games.bits import KINDS, PACK, bit_of, set_of
from solonqt.solver.stock_games.model import UP, Play
from solonqt.solver.stock_games.safety import foundations
from solonqt.solver.stock_games.talon import Talon


class CanfieldModel:
    def __init__(self, rules: Canfield, state: State, style: Style) -> None:
        def bits(index: int) -> Column:
            return tuple(bit_of(card, state.base_rank) for card in state.piles[index].cards)

        talon = Talon.of(rules, state)
        columns = [bits(index) for index in rules.columns]
        reserve = Reserve(bits(rules.reserve))
        self._reserve = reserve.top
        self._foundations = foundations(True, False)
        self.offers = Offers(reserve, rules.partial_runs, style).of
        self.start: CanfieldNode = (
            0,
            0,
            talon,
            columns,
            len(self._reserve) - 1,
            sum(set_of(state.piles[i].cards, state.base_rank) for i in rules.foundations),
            sum(column[-1] for column in columns if column),
            sum(column[0] for column in columns if column),
            sum(c[n] for c in columns for n in range(1, len(c)) if c[n - 1] & KINDS),
        )

    def after(
        self, node: CanfieldNode, card: int, target: int, log: list[Play] | None = None
    ) -> CanfieldNode:
        _, _, talon, columns, left, up, tops, bottoms, links = node
        columns = columns.copy()
        uncovered = card >> THEN_UP
        card &= PACK
        while True:
            if log is not None:
                log.append((card, target))
            run: Column = (card,)
            if card & talon.cards:
                talon = talon.without(card)
            elif card == self._reserve[left] != 0:
                left -= 1
            elif card:
                source = 0
                while card not in columns[source]:
                    source += 1
                place = columns[source].index(card)
                rest, run = columns[source][:place], columns[source][place:]
                if not rest and left:
                    rest = (self._reserve[left],)
                    bottoms |= rest[0]
                    left -= 1
                columns[source] = rest
                tops ^= run[-1] | (rest[-1] if rest else 0)
                bottoms &= ~card
                links &= ~card

            if target == UP:
                up |= card
            elif column := columns[target]:
                columns[target] = column + run
                tops ^= column[-1] | run[-1]
                if column[-1] & KINDS:
                    links |= card
            else:
                columns[target] = run
                tops |= run[-1]
                bottoms |= card

            safe = self._foundations[up][1]
            forced = uncovered or (
                safe and (safe & (tops | self._reserve[left]) or safe & talon.spare())
            )
            if not forced:
                # A linked card is in both of the first two sets, and so is told from either.
                key = ((talon.cards | links) << 52 | up | links) << 56 | bottoms << 4 | left
                return key, talon.chances, talon, columns, left, up, tops, bottoms, links
            card, target, uncovered = forced & -forced, UP, 0
