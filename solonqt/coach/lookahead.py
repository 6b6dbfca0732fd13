"""Sensible moves for a game that the tactics do not fit, by a short search of the plain rules.

A *gain* is a few moves that show a new card or leave less disorder. Gains cannot go on for ever
between draws, so play cannot circle. The search never looks at a card that it turns up.
"""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Move, Refusal, Step
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.solver.disorder import disorder_for

_NEW_CARD = 18  # The disorder that a card is expected to remove by showing.


class Gain(NamedTuple):
    moves: tuple[Move, ...]
    worth: int


def gains(
    rules: Rules, start: State, most_positions: int, visited: Collection[State] = ()
) -> list[Gain]:
    """The gains from the first position that offers any, searching the least disordered first.

    None passes through a `visited` position. One of several moves must also do better than any
    of those did, so that asking again in the middle of it does not lead back.
    """
    disorder = disorder_for(rules)
    hidden = {card for pile in start.piles for card in pile.cards[: pile.face_down]}
    at_start = disorder(start)
    alike = (state for state in visited if _face_down(state) == len(hidden))
    to_beat = at_start - min([at_start, *map(disorder, alike)])
    met = {start}
    queue: list[tuple[int, int, State, tuple[Move, ...]]] = [(0, 0, start, ())]
    found: list[Gain] = []
    for _ in range(most_positions):
        if found or not queue:
            break
        *_, state, line = heappop(queue)
        for step in _card_steps(rules, state):
            if step.state in met or step.state in visited:
                continue
            met.add(step.state)
            moves = (*line, step.move)
            if hidden and any(not hidden.isdisjoint(each.cards) for each in step.transfers):
                unturned = _with_hidden(step.state, hidden)
                found.append(Gain(moves, at_start - disorder(unturned) + _NEW_CARD))
                continue
            worth = at_start - disorder(step.state)
            if worth > (to_beat if line else 0) or rules.is_won(step.state):
                found.append(Gain(moves, worth))
            else:
                heappush(queue, (len(moves) - worth, len(met), step.state, moves))
    return found


def way_to_draw(rules: Rules, state: State) -> list[Move]:
    """A draw, after filling any empty columns that forbid it. Empty if there is no way."""
    moves: list[Move] = []
    while isinstance(rules.turn_stock(state), Refusal):
        if rules.stock is None or not state.piles[rules.stock].cards:
            return []
        fillers = [
            step
            for step in _card_steps(rules, state)
            if step.target in rules.columns
            and not state.piles[step.target].cards
            and step.state.piles[step.source].cards
        ]
        if not fillers:
            return []
        step = min(fillers, key=lambda step: disorder_for(rules)(step.state))
        moves.append(step.move)
        state = step.state
    return [*moves, DRAW]


def _card_steps(rules: Rules, state: State) -> Iterator[Step]:
    """One empty cell or column stands for them all."""
    spare: set[str] = set()
    for piles in (rules.cells, rules.columns):
        spare.update([rules.places[i].target_key for i in piles if not state.piles[i].cards][1:])
    for move in rules.legal_moves(state):
        if move != DRAW and move.target not in spare:
            step = rules.play(state, move)
            assert isinstance(step, Step)
            yield step


def _face_down(state: State) -> int:
    return sum(pile.face_down for pile in state.piles)


def _with_hidden(state: State, hidden: set[Card]) -> State:
    """The position with the cards that have just shown face down again."""
    return state.with_piles(
        {
            index: Pile.hidden(pile.cards)
            for index, pile in enumerate(state.piles)
            if not hidden.isdisjoint(pile.face_up)
        }
    )
