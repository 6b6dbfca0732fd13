"""Auto-finish: the small searches that tell whether plain moves alone win the game."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeVar

from solonqt.core.cards import ACE, KING, Card
from solonqt.core.form import Lift
from solonqt.core.moves import DRAW, Event, Move, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
from solonqt.games.rules.stock import STOCK

# Auto-finish is looked for after every move. Twins and loose groups can give too many choices for
# that, so it is then offered a move or two later. With one pack and a waste, the search is short
# and has no limit. The endings of real games need under 50 positions to join their runs.
_MOST_WITH_TWINS, _MOST_WITH_JOINS = 150, 1000  # Positions.

_Position = TypeVar("_Position", bound=Hashable)


def _first_win(
    start: _Position,
    choices: Callable[[_Position], Iterator[tuple[list[Move], _Position]]],
    is_won: Callable[[_Position], bool],
    limit: int | None,
) -> list[Move] | None:
    """Depth first, in the order of `choices`."""
    met, stack = {start}, [choices(start)]
    path: list[list[Move]] = []
    while stack and not (limit and len(met) > limit):
        moves, position = next(stack[-1], ([], start))
        if not moves:
            stack.pop()
            del path[-1:]
        elif position not in met:
            met.add(position)
            path.append(moves)
            if is_won(position):
                return [move for moves in path for move in moves]
            stack.append(choices(position))
    return None


def _as_written(game: Rules, state: State, moves: list[Move] | None) -> list[Move] | None:
    """The rules are the judge of what a search has found."""
    written, reserve_card_lies = [], "R"
    for move in moves or ():
        step = game.play(state, Move(reserve_card_lies, "F") if move.source == "R" else move)
        if not isinstance(step, Step):
            return None
        if Event.REFILLED in step.events:
            reserve_card_lies = step.move.source
        written.append(step.move)
        state = step.state
    return written if written and game.is_won(state) else None


def moves_to_foundations(game: Rules, state: State) -> list[Move] | None:
    """Foundation moves and draws that win, once no card but those of a waste's stock is hidden."""
    has_waste = game.waste != NO_PILE
    hidden = {index for index, pile in enumerate(state.piles) if pile.face_down}
    if hidden - ({STOCK} if has_waste else set()):
        return None
    if not has_waste:
        steps = list(game.send_up(state, AutoPlace.ALL))
        if steps and game.is_won(steps[-1].state):
            return [step.move for step in steps]
        if game.packs == 1:
            return None
    return _as_written(game, state, _Climb(game, state).run())


_Rung = tuple[str, int]  # A card, as its suit and the height that its foundation must have.
_Rungs = tuple[_Rung, ...]


class _Table(NamedTuple):
    heights: tuple[int, ...]  # Of the foundations.
    piles: tuple[_Rungs, ...]  # Of the columns, the cells and the reserve.
    talon: _Rungs  # The waste from its bottom card up, then the stock.
    turned: int  # The cards in the waste.
    turns_left: int | None


class _Climb:
    """Taking every card that fits is not enough: in draw 3 a waste card must sometimes be passed
    over, and with two packs a card must sometimes leave the foundation to its twin."""

    def __init__(self, game: Rules, state: State) -> None:
        def rungs(cards: tuple[Card, ...]) -> _Rungs:
            return tuple((card.suit, (card.rank - state.base_rank) % KING) for card in cards)

        self._game = game
        self._slots = {
            suit: [game.foundations.index(index) for index in piles]
            for suit, piles in game.foundations_of.items()
        }
        aside = (game.waste, *game.foundations)
        sources = [index for index in game.sources.values() if index not in aside]
        self._moves = [Move(game.places[index].key, "F") for index in sources]
        waste = state.piles[game.waste].cards if game.waste != NO_PILE else ()
        stock = state.piles[STOCK].cards if game.waste != NO_PILE else ()
        self._start = _Table(
            tuple(len(state.piles[index].cards) for index in game.foundations),
            tuple(rungs(state.piles[index].cards) for index in sources),
            rungs(waste + stock[::-1]),
            len(waste),
            game.pass_limit - 1 - state.passes_used if game.pass_limit else None,
        )

    def run(self) -> list[Move] | None:
        if self._blocks_itself():
            return None
        limit = _MOST_WITH_TWINS if self._game.packs > 1 else None
        return _first_win(self._start, self._choices, self._is_won, limit)

    def _is_won(self, table: _Table) -> bool:
        return not table.talon and not any(table.piles)

    def _blocks_itself(self) -> bool:
        """Even with the whole talon in reach, and with room on a foundation for every twin."""
        start = self._start
        reach = {s: max(start.heights[slot] for slot in slots) for s, slots in self._slots.items()}
        piles = [*map(list, start.piles), *([rung] for rung in start.talon)]
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and pile[-1][1] <= reach[pile[-1][0]]:
                    suit, height = pile.pop()
                    reach[suit], moved = max(reach[suit], height + 1), True
        return any(piles)

    def _raised(self, table: _Table, rung: _Rung) -> tuple[int, ...] | None:
        """The heights after that card has gone up, if it can."""
        for slot in self._slots[rung[0]]:
            if table.heights[slot] == rung[1]:
                return (*table.heights[:slot], rung[1] + 1, *table.heights[slot + 1 :])
        return None

    def _harms_no_twin(self, table: _Table, rung: _Rung) -> bool:
        return all(table.heights[slot] >= rung[1] for slot in self._slots[rung[0]])

    def _choices(self, table: _Table) -> Iterator[tuple[list[Move], _Table]]:
        ups = []
        tops = sorted((pile[-1][1], at) for at, pile in enumerate(table.piles) if pile)
        for _, at in tops:
            pile = table.piles[at]
            if heights := self._raised(table, pile[-1]):
                piles = (*table.piles[:at], pile[:-1], *table.piles[at + 1 :])
                ups.append(([self._moves[at]], table._replace(heights=heights, piles=piles)))
                if self._harms_no_twin(table, pile[-1]):
                    yield ups[-1]
                    return
        talon, draws = table.talon, 0
        turned, turns_left = table.turned, table.turns_left
        tried = set()
        while turned not in tried:
            tried.add(turned)
            if turned and (heights := self._raised(table, talon[turned - 1])):
                rest = talon[: turned - 1] + talon[turned:]
                after = _Table(heights, table.piles, rest, turned - 1, turns_left)
                yield [DRAW] * draws + [Move("S", "F")], after
                if self._game.draw == 1 and self._harms_no_twin(table, talon[turned - 1]):
                    return
            yield from ups
            ups, draws = [], draws + 1
            if turned < len(talon):
                turned = min(len(talon), turned + self._game.draw)
            elif turns_left != 0:
                turned, turns_left = 0, turns_left and turns_left - 1


_Run = tuple[str, int, int]  # Cards of one suit, from the first rank down to the second.
_Columns = tuple[tuple[_Run, ...], ...]


def moves_that_join_runs(game: Rules, state: State) -> list[Move] | None:
    """Moves that each join two runs of a suit and win, once nothing is hidden or left to deal."""
    if any(pile.face_down for pile in state.piles):
        return None
    keys = [game.places[index].key for index in game.columns]
    any_group = game.form.lift is Lift.ANY_GROUP

    def choices(columns: _Columns) -> Iterator[tuple[list[Move], _Columns]]:
        if not _could_all_be_uncovered(columns, any_group):
            return
        for source, at, target in _joins(columns, any_group):
            runs, onto, after = columns[source], columns[target], list(columns)
            suit, _, low = runs[at]
            joined = (*onto[:-1], (suit, onto[-1][1], low), *runs[at + 1 :])
            after[source], after[target] = _cleared(runs[:at]), _cleared(joined)
            count = sum(run[1] - run[2] + 1 for run in runs[at:])
            yield [Move(keys[source], keys[target], count)], tuple(after)

    start = tuple(_runs(state.piles[index].cards) for index in game.columns)
    moves = _first_win(start, choices, lambda columns: not any(columns), _MOST_WITH_JOINS)
    return _as_written(game, state, moves)


def _joins(columns: _Columns, any_group: bool) -> list[tuple[int, int, int]]:
    """Those that a win may need: a column, the place of a run in it, and where that run goes."""
    joins = [
        (source, at, target)
        for source, runs in enumerate(columns)
        for at in range(len(runs))[0 if any_group else -1 :]
        for target, onto in enumerate(columns)
        if onto and target != source and onto[-1][::2] == (runs[at][0], runs[at][1] + 1)
    ]
    if any_group or all(len(runs) < 2 for runs in columns):
        return joins
    heads = [run[:2] for runs in columns for run in runs]
    for source, at, target in joins:
        if heads.count(columns[source][at][:2]) == 1:  # It has no rival, and no other place.
            return [(source, at, target)]

    def frees_a_king(target: int) -> bool:
        return len(columns[target]) > 1 and columns[target][-1][1] == KING

    # A run that covers nothing can wait, unless it helps a suit to leave a column.
    useful = [join for join in joins if join[1] or frees_a_king(join[2])]
    return sorted(useful, key=lambda join: (-join[1], not frees_a_king(join[2])))


def _could_all_be_uncovered(columns: _Columns, any_group: bool) -> bool:
    """Even if a card, once uncovered, took any number of runs."""
    covered = [(runs, at) for runs in columns for at in range(len(runs))[:0:-1]]
    ends = {runs[-1][::2] for runs in columns if runs}
    free = {runs[-1] for runs in columns if runs}

    def can_leave(run: _Run) -> bool:
        suit, high, low = run
        if high < KING:
            return (suit, high + 1) in ends and (any_group or run in free)
        reach = {low} if run in free else set()
        for each in sorted(free, reverse=True):
            if each[0] == suit and each[1] + 1 in reach:
                reach.add(each[2])
        return ACE in reach

    while leaving := [(runs, at) for runs, at in covered if can_leave(runs[at])]:
        covered = [each for each in covered if each not in leaving]
        free.update(runs[at - 1] for runs, at in leaving)
        ends.update(run[::2] for run in free)
    return not covered


def _runs(cards: tuple[Card, ...]) -> tuple[_Run, ...]:
    runs: list[_Run] = []
    for rank, suit, _ in cards:
        continues = runs and runs[-1][::2] == (suit, rank + 1)
        runs.append((suit, runs.pop()[1] if continues else rank, rank))
    return tuple(runs)


def _cleared(runs: tuple[_Run, ...]) -> tuple[_Run, ...]:
    """Without the whole suits on top."""
    while runs and runs[-1][1:] == (KING, ACE):
        runs = runs[:-1]
    return runs
