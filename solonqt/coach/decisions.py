"""The unit that the coach judges.

A *decision* is a play that cannot be taken back, or that shows a new card, with the moves that
lead up to it. A free look through the stock is none. Every step here is played on `seen.example`.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import takewhile
from sys import maxsize
from typing import NamedTuple

from solonqt.coach.disorder import disorder_for
from solonqt.core.moves import DRAW, Step
from solonqt.core.places import Kind
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Line
from solonqt.play.seen import UNSEEN, Seen
from solonqt.play.steps import legal_steps, step_of, turns_of_the_stock

_MOST_POSITIONS = 60  # Reached by lead-ups. With empty columns there is almost no end to them.


class Decision(NamedTuple):
    """Moves `first` to `number` of a game, counted from 1. Only the last of them commits."""

    first: int
    number: int


class WaysOut(NamedTuple):
    lines: list[Line]
    is_complete: bool  # If not, there were too many lead-ups to try them all.


def is_decision(seen: Seen, step: Step) -> bool:
    """Whether a step from the position of `seen` commits the player."""
    return _commits(seen, seen.example, step)


def decisions_in(trail: list[Seen]) -> list[Decision]:
    """`trail` is what had been seen at the deal and after each move."""
    found: list[Decision] = []
    for number, after in enumerate(trail[1:], 1):
        seen = trail[number - 1]
        if after.move and is_decision(seen, seen.foresee((after.move,))[0]):
            found.append(Decision(found[-1].number + 1 if found else 1, number))
    return found


def headway_in(trail: list[Seen]) -> set[int]:
    """The numbers of the moves that show a card, make progress, or leave the best order so far."""
    rules, found = trail[0].rules, set()
    disorder = disorder_for(rules)
    least = disorder(trail[0].example)
    for number, after in enumerate(trail[1:], 1):
        assert after.move
        now, step = disorder(after.example), trail[number - 1].foresee((after.move,))[0]
        if after.is_news or now < least or rules.is_progress(step):
            found.add(number)
        least = min(least, now)
    return found


def up_to_decision(seen: Seen, line: Line) -> Line:
    """The start of `line`, with its first decision. Empty if it has none that can be foreseen."""
    return next(lines_to_decisions(seen, line), ())


def lines_to_decisions(seen: Seen, line: Line) -> Iterator[Line]:
    """Each start of `line` that ends with a decision, shortest first."""
    state = seen.example
    for length, step in enumerate(seen.foresee(line), 1):
        if _commits(seen, state, step):
            yield line[:length]
        state = step.state


def with_stock_as_drawn(trail: list[Seen]) -> Seen:
    """The first of `trail`, knowing the cards that the later draws of that pass turned up."""
    seen = trail[0]
    (index,), waste = seen.rules.piles_of(Kind.STOCK), seen.rules.waste
    stock = seen.state.piles[index]
    cards, left = list(stock.cards), len(stock.cards)
    for later in takewhile(lambda each: each.state.passes_used == seen.state.passes_used, trail):
        before, left = left, len(later.state.piles[index].cards)
        if later.move == DRAW and left < before:
            cards[left:before] = later.state.piles[waste].cards[left - before :][::-1]
    piles = list(seen.state.piles)
    piles[index] = stock._replace(cards=tuple(cards))
    unseen = tuple(card for card in seen.unseen if card not in cards)
    return Seen(seen.rules, seen.state._replace(piles=tuple(piles)), unseen)


def open_decisions(seen: Seen, most: int = maxsize) -> list[Line]:
    """Each distinct play that can be decided on now, with its shortest lead-up. Nearest first.

    Draws are followed for as long as they show only known cards.
    """
    return _ways_out(seen, play_of, most).lines


def every_way_out(seen: Seen) -> WaysOut:
    """Like `open_decisions`, but a play is listed once for each position that it can lead to."""
    return _ways_out(seen, lambda rules, step: outline(rules, step.state), maxsize)


def shortest_way(seen: Seen, decision: Line) -> Line:
    """To the position that `decision` leads to, without any moves to and fro."""
    if len(decision) == 1:
        return decision

    def end_of(line: Line) -> State:
        return outline(seen.rules, seen.foresee(line)[-1].state)

    end = end_of(decision)
    shorter = (line for line in open_decisions(seen) if len(line) < len(decision))
    return next((line for line in shorter if end_of(line) == end), decision)


def has_a_choice(seen: Seen) -> bool:
    """Whether there is more than one thing to decide on, or a free look to take first."""
    rules = seen.rules
    looks = _turns_for_ever(rules) and any(
        UNSEEN in seen.state.piles[i].cards for i in rules.piles_of(Kind.STOCK)
    )
    return looks or len(open_decisions(seen, 2)) > 1


def play_of(rules: Rules, step: Step) -> Hashable:
    """What a step does, the same after any lead-up and for any of several alike empty piles."""
    if step.move == DRAW:
        return DRAW
    if step.target in rules.foundations:
        return step.cards[0], step.move.target, step.move.source if rules.plays_in_pairs else ""
    under = step.state.piles[step.target].cards[: -len(step.cards)][-1:]
    alike = [group for group in rules.alike_piles(step.state) if step.target in group]
    return step.cards[0], under or (alike[0] if alike else step.target)


def ends_in_a_look(rules: Rules, line: Line) -> bool:
    """Whether `line` ends with a draw from a stock that can be turned for ever."""
    return line[-1] == DRAW and _turns_for_ever(rules)


def is_safe_play(seen: Seen, line: Line) -> bool:
    """Whether `line` ends by sending up a card that no win could need."""
    *lead_up, last = seen.foresee(line)
    rules, state = seen.rules, lead_up[-1].state if lead_up else seen.example
    goes_up = last.move != DRAW and last.target in rules.foundations
    return goes_up and rules.is_safe(state, last.source)


def _ways_out(seen: Seen, key: Callable[[Rules, Step], Hashable], most: int) -> WaysOut:
    rules, is_complete = seen.rules, True
    found: dict[Hashable, Line] = {}
    met = {outline(rules, seen.example)}
    waiting: deque[tuple[State, Line]] = deque([(seen.example, ())])
    while waiting:
        state, line = waiting.popleft()
        for step in legal_steps(rules, state):
            longer, shows = (*line, step.move), seen.learns_from(step)
            only_turns = step.move == DRAW and _turns_for_ever(rules) and not shows
            if not only_turns and key(rules, step) in found:
                continue
            if not only_turns and _commits(seen, state, step):
                found[key(rules, step)] = longer
                if len(found) >= most:
                    return WaysOut(list(found.values()), False)
            elif not shows and (shape := outline(rules, step.state)) not in met:
                if len(met) < _MOST_POSITIONS or set(longer) == {DRAW}:
                    met.add(shape)
                    waiting.append((step.state, longer))
                else:
                    is_complete = False
    return WaysOut(list(found.values()), is_complete)


def _commits(seen: Seen, state: State, step: Step) -> bool:
    rules = seen.rules
    if step.move == DRAW and _turns_for_ever(rules):
        return _passes_a_play_for_good(rules, state, step)
    if seen.learns_from(step):
        return True
    start = outline(rules, state)
    return start != outline(rules, step.state) and not any(
        outline(rules, back.state) == start for back in _steps_back(rules, step)
    )


def _steps_back(rules: Rules, step: Step) -> Iterator[Step]:
    """The legal moves of the cards that have just moved."""
    key = rules.places[step.target].key
    for move in rules.legal_moves(step.state):
        if move.source == key and move != DRAW:
            yield step_of(rules, step.state, move)


def _turns_for_ever(rules: Rules) -> bool:
    return rules.waste != NO_PILE and rules.pass_limit is None


def _passes_a_play_for_good(rules: Rules, state: State, draw: Step) -> bool:
    """Once a card has left the waste, the next pass turns up other cards than this one."""
    if all(move.source != DRAW.source or move == DRAW for move in rules.legal_moves(state)):
        return False
    start = rules.canonical(state)
    return all(rules.canonical(later) != start for later in turns_of_the_stock(rules, draw.state))


def outline(rules: Rules, state: State) -> State:
    """The same for positions that differ only in which of some alike piles holds what."""
    piles = list(state.piles)
    for group in rules.alike_piles(state):
        for index, pile in zip(group, sorted(piles[index] for index in group), strict=True):
            piles[index] = pile
    return rules.canonical(state._replace(piles=tuple(piles)))
