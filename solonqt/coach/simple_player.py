"""A greedy player of any game, who sees only the face-up cards and never undoes a move.

It takes the best *gain* that it finds: a few moves that show a new card or leave less disorder.
With none, it turns the stock. Gains cannot go on for ever, so its games end. It grades deals, is
the baseline for the fair coach, and gives the hint where nothing can still win.
"""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from solonqt.coach.disorder import disorder_for
from solonqt.core.cards import Card
from solonqt.core.form import Home
from solonqt.core.moves import DRAW, Event, Move, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.play.steps import step_of

_NEW_CARD = 18  # The disorder that a card is expected to remove by showing.
_FOLLOWER = 10  # For each card that can follow onto the discard pile.
_LONGEST_RUN = 6
_NOISE = 20  # The most that chance adds to the worth of a gain.
_PASSES_OVER = 0.1  # The share of playable waste cards that it leaves.
_LOOKAHEAD = 8  # Positions.
_LOOKAHEAD_FOR_A_HINT = 40
_LOOKAHEAD_AFTER_A_DRAW = 2  # The columns have just been searched, and are still the same.


class Gain(NamedTuple):
    steps: tuple[Step, ...]
    worth: int


def play_out(rules: Rules, state: State, seed: int) -> Iterator[Step]:
    """The moves of one game, until it is won or the stock has nothing more to offer."""
    chance = Random(seed)  # Only random() is promised to stay the same across Python versions.
    fruitless: set[State] = set()
    steps: tuple[Step, ...] = ()
    while not rules.is_won(state) and rules.canonical(state) not in fruitless:
        if found := _gains(rules, state, _lookahead(steps, _LOOKAHEAD)):
            steps = max(found, key=lambda gain: gain.worth + _NOISE * chance.random()).steps
            may_wait = steps[0].source == rules.waste and _has_stock(rules, state)
            if may_wait and chance.random() < _PASSES_OVER:
                steps = (step_of(rules, state, DRAW),)
        else:
            fruitless.add(rules.canonical(state))
            if not (steps := _turning_the_stock(rules, state)):
                return
        yield from steps
        state = steps[-1].state


def end_of_game(rules: Rules, opening: State, seed: int) -> State:
    return [opening, *(step.state for step in play_out(rules, opening, seed))][-1]


def guessed_line(rules: Rules, state: State, visited: Collection[State]) -> list[Move]:
    """The moves up to the best gain or a deal, through no position in `visited`. Empty if none."""
    line: list[Step] = []
    fruitless: set[State] = set()
    while not rules.is_won(state) and rules.canonical(state) not in fruitless:
        if found := _gains(rules, state, _lookahead(line, _LOOKAHEAD_FOR_A_HINT), visited):
            return [step.move for step in (*line, *max(found, key=lambda gain: gain.worth).steps)]
        fruitless.add(rules.canonical(state))
        steps = _turning_the_stock(rules, state)
        if not steps or any(step.state in visited for step in steps):
            break
        line += steps
        if Event.DEALT in steps[-1].events and rules.is_progress(steps[-1]):
            return [step.move for step in line]
        state = steps[-1].state
    return []


def _lookahead(played: Sequence[Step], usual: int) -> int:
    return _LOOKAHEAD_AFTER_A_DRAW if played and Event.DREW in played[-1].events else usual


def _gains(
    rules: Rules, start: State, most_positions: int, visited: Collection[State] = ()
) -> list[Gain]:
    """Those from the first position that offers any, searching the least disordered first.

    None passes through a `visited` position. One of several moves must also do better than any
    of those did, so that asking again in the middle of it does not lead back.
    """
    safe = next(rules.send_up(start, AutoPlace.SAFE), None)
    if safe and safe.state not in visited:
        return [Gain((safe,), 0)]
    disorder = disorder_for(rules)
    hidden = {card for pile in start.piles for card in pile.cards[: pile.face_down]}
    at_start = disorder(start)
    alike = (state for state in visited if _face_down(state) == len(hidden))
    to_beat = at_start - min([at_start, *map(disorder, alike)])
    met = {start}
    queue: list[tuple[int, int, State, tuple[Step, ...]]] = [(0, 0, start, ())]
    found: list[Gain] = []
    for _ in range(most_positions):
        if found or not queue:
            break
        *_, state, line = heappop(queue)
        for step in _card_steps(rules, state):
            if step.state in met or step.state in visited:
                continue
            met.add(step.state)
            steps = (*line, step)
            shows = any(not hidden.isdisjoint(each.cards) for each in step.transfers[1:])
            after = _as_foreseen(state, step, hidden) if shows else step.state
            worth = at_start - disorder(after)
            if shows or worth > (to_beat if line else 0) or rules.is_won(after):
                worth += _NEW_CARD * shows + _FOLLOWER * _longest_run(rules, after, hidden)
                found.append(Gain(steps, worth))
            else:
                heappush(queue, (len(steps) - worth, len(met), step.state, steps))
    return found


def _longest_run(rules: Rules, state: State, hidden: set[Card], most: int = _LONGEST_RUN) -> int:
    """Of face-up cards that can follow each other onto a discard pile."""
    if rules.form.home is not Home.NEIGHBOURS:
        return 0
    longest = 0
    for index in rules.columns:
        cards = state.piles[index].cards
        if longest == most:
            break
        if not cards or cards[-1] in hidden or rules.is_covered(state, index):
            continue
        if rules.find_foundation(state, cards[-1]) == rules.discard:
            after = state.with_piles({index: Pile(cards[:-1]), rules.discard: Pile(cards[-1:])})
            longest = max(longest, 1 + _longest_run(rules, after, hidden, most - 1))
    return longest


def _turning_the_stock(rules: Rules, state: State) -> tuple[Step, ...]:
    """`S-S`, after filling any empty columns that forbid it. Empty if there is no way."""
    steps: list[Step] = []
    while rules.check_turn(state):
        if not (rules.form.row_needs_full_columns and _has_stock(rules, state)):
            return ()
        fillers = [
            step
            for step in _card_steps(rules, state)
            if not state.piles[step.target].cards and step.state.piles[step.source].cards
        ]
        if not fillers:
            return ()
        steps.append(min(fillers, key=lambda step: disorder_for(rules)(step.state)))
        state = steps[-1].state
    return (*steps, step_of(rules, state, DRAW))


def _card_steps(rules: Rules, state: State) -> Iterator[Step]:
    """One empty cell or column stands for all that are like it. No card is taken back."""
    spare: set[str] = set()
    for piles in (rules.cells, () if rules.form.grid else rules.columns):
        spare.update([rules.places[i].target_key for i in piles if not state.piles[i].cards][1:])
    for move in rules.legal_moves(state):
        if move != DRAW and move.target not in spare and not move.source.startswith("F"):
            yield step_of(rules, state, move)


def _has_stock(rules: Rules, state: State) -> bool:
    return rules.stock is not None and bool(state.piles[rules.stock].cards)


def _face_down(state: State) -> int:
    return sum(pile.face_down for pile in state.piles)


def _as_foreseen(before: State, step: Step, hidden: set[Card]) -> State:
    """The position after a step, with no refill, and the cards that it showed face down."""
    if Event.REFILLED in step.events:
        target = before.piles[step.target].plus(step.cards)
        return before.with_piles({step.source: Pile(), step.target: target})
    piles = enumerate(step.state.piles)
    return step.state.with_piles(
        {i: Pile.hidden(pile.cards) for i, pile in piles if not hidden.isdisjoint(pile.face_up)}
    )
