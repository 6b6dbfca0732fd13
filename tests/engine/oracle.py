"""Whether a position can be won, by a search that prunes nothing. It serves every game.

It forgets only what the rules cannot tell apart: the order of columns and of cells, which twin is
which, and the cards under the top of a discard pile. For speed, each pile gets a number, and the
rules are asked only once about any two piles.
"""

from functools import cache

from solonqt.core.form import Home, Match, Refill, Turn
from solonqt.core.moves import Move, Step
from solonqt.core.state import Pile, State


class Oracle:
    """For the positions of one game. Those that it has proved lost are not searched again."""

    def __init__(self, rules, start):
        self.rules, self.lost, self._start = rules, set(), start
        self._piles, self._numbers = [], {}
        self._discards = rules.form.home in (Home.NEIGHBOURS, Home.PAIRS_OF_THIRTEEN)
        self._builds = rules.form.match is not Match.NO_BUILDING
        self._empty = self._number(Pile())
        for name in ("_onto", "_upwards", "_drawn", "_face_up_height"):
            setattr(self, name, cache(getattr(self, name)))

    def can_win(self, state, most_positions):
        """True, False, or None if that takes more new positions to tell."""
        start = self.key(state)
        met, stack = {start}, [] if start in self.lost else [start]
        while stack:
            key = stack.pop()
            if self._is_won(key):
                return True
            if len(met) > most_positions:
                return None
            for after in self.successors(key):
                if after not in met and after not in self.lost:
                    met.add(after)
                    stack.append(after)
        self.lost |= met
        return False

    def key(self, state):
        state, rules = self.rules.canonical(state), self.rules
        if self._discards:
            top = () if rules.plays_in_pairs else state.piles[rules.discard].cards[-1:]
            state = state.with_piles({rules.discard: Pile(top)})
        return self._sorted([*map(self._number, state.piles), state.passes_used])

    def state(self, key):
        piles = tuple(self._piles[number] for number in key[:-1])
        return State(piles, self._start.deal, key[-1], self._start.base_rank)

    def plain_successors(self, key):
        state = self.state(key)
        moves = sorted(self.rules.legal_moves(state), key=lambda move: move.target == "F")
        return [self.key(self.rules.play(state, move).state) for move in moves]

    def successors(self, key):
        """The same as `plain_successors`, sooner. Those that send a card up come last."""
        if not self._builds:
            return self.plain_successors(key)
        rules, found, rising = self.rules, [], []
        foundations = tuple(key[index] for index in rules.foundations)
        cell = next((index for index in rules.cells if key[index] == self._empty), None)
        for source in rules.sources.values():
            pile, in_column = key[source], source in rules.columns
            if pile == self._empty or (source in rules.foundations and not rules.take_back):
                continue
            for target in rules.columns:
                for count, left, grown in self._onto(pile, in_column, key[target]):
                    if target != source and not (
                        count > 1
                        and rules.cells
                        and rules.check_room(self.state(key), target, count)
                    ):
                        found.append(self._moved(key, source, left, target, grown, count))
            if in_column and cell is not None:
                left, card = self._piles[pile].minus(1), Pile(self._piles[pile].cards[-1:])
                found.append(self._moved(key, source, self._number(left), cell, self._number(card)))
            if source not in rules.foundations and (way := self._upwards(pile, foundations)):
                rising.append(self._moved(key, source, *way))
        return self._draws(key) + found + rising

    def _number(self, pile):
        if pile not in self._numbers:
            faces = Pile(tuple(card._replace(pack=0) for card in pile.cards), pile.face_down)
            if faces not in self._numbers:
                self._numbers[faces] = len(self._piles)
                self._piles.append(faces)
            self._numbers[pile] = self._numbers[faces]
        return self._numbers[pile]

    def _sorted(self, key):
        rules = self.rules
        row_to_come = rules.form.turn is Turn.ROW and key[rules.stock] != self._empty
        fixed = row_to_come or any(rules.covers) or rules.form.grid
        fixed = fixed or (rules.redeals and not rules.reshuffles)
        for alike in (rules.cells, () if fixed else rules.columns):
            if alike:
                key[alike[0] : alike[-1] + 1] = sorted(key[alike[0] : alike[-1] + 1])
        return tuple(key)

    def _is_won(self, key):
        may_be = not self._builds or all(key[i] == self._empty for i in self.rules.columns)
        return may_be and self.rules.is_won(self.state(key))

    def _onto(self, source, in_column, target):
        pile, column, first = self._piles[source], self._piles[target], self.rules.columns[0]
        taken = self.rules.takes(self._start.with_piles({first: column}), first)
        return [
            (n, self._number(pile.minus(n)), self._number(column.plus(pile.cards[-n:])))
            for n in range(1, (len(pile.face_up) if in_column else 1) + 1)
            if not self.rules.check_run(pile, n) and pile.cards[-n][:2] in taken
        ]

    def _upwards(self, source, foundations):
        pile, piles = self._piles[source], map(self._piles.__getitem__, foundations)
        state = self._start.with_piles(dict(zip(self.rules.foundations, piles, strict=True)))
        target = self.rules.find_foundation(state, pile.top)
        if not isinstance(target, int):
            return None
        return (
            self._number(pile.minus(1)),
            target,
            self._number(state.piles[target].plus((pile.top,))),
        )

    def _face_up_height(self, pile):
        return len(self._piles[pile].face_up)

    def _may_be_whole(self, *piles):
        return max(map(self._face_up_height, piles)) >= 13

    def _moved(self, key, source, left, target, grown, count=1):
        rules = self.rules
        may_refill = left == self._empty and rules.form.refill is not Refill.NOTHING
        if may_refill or (rules.form.home is Home.WHOLE_SUITS and self._may_be_whole(left, grown)):
            move = Move(rules.places[source].key, rules.places[target].target_key, count)
            return self.key(rules.play(self.state(key), move).state)
        after = list(key)
        after[source], after[target] = left, grown
        return self._sorted(after)

    def _draws(self, key):
        rules = self.rules
        if rules.form.turn is not Turn.TO_WASTE:
            step = rules.turn_stock(self.state(key))
            return [self.key(step.state)] if isinstance(step, Step) else []
        drawn = self._drawn(key[rules.stock], key[rules.waste], key[-1])
        if not drawn:
            return []
        after = list(key)
        after[rules.stock], after[rules.waste], after[-1] = drawn
        return [tuple(after)]

    def _drawn(self, stock, waste, passes_used):
        rules = self.rules
        piles = {rules.stock: self._piles[stock], rules.waste: self._piles[waste]}
        step = rules.turn_stock(self._start.with_piles(piles)._replace(passes_used=passes_used))
        if not isinstance(step, Step):
            return None
        after = self.key(step.state)
        return after[rules.stock], after[rules.waste], after[-1]
