"""A line of play, put into words."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from solonqt.coach.teaching.instructions import first_turn, instruction
from solonqt.coach.teaching.reasons import reason
from solonqt.core.cards import Card
from solonqt.core.moves import Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Line
from solonqt.play.seen import Seen
from solonqt.text.words import pile_name


class Explanation(NamedTuple):
    moves: Line  # One move, or a row of draws. The first is the one to mark on the table.
    instruction: Phrase
    reason: Phrase | None

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        return (self.instruction, self.reason) if self.reason else (self.instruction,)


def explain(
    rules: Rules, state: State, line: Sequence[Step], known: Collection[Card]
) -> Explanation:
    moves = tuple(step.move for step in first_turn(line))
    return Explanation(moves, instruction(rules, line, known), reason(rules, state, line, known))


def explain_fairly(seen: Seen, moves: Line) -> Explanation:
    """From only what was seen. A move with no reason of its own gets that of its plan."""
    state, line = seen.example, seen.foresee(moves)
    found = explain(seen.rules, state, line, seen.known_in(state))
    return found if found.reason else found._replace(reason=_aim(seen.rules, line))


def _aim(rules: Rules, line: Sequence[Step]) -> Phrase | None:
    last = line[-1]
    if len(line) == len(first_turn(line)):
        return None
    if rules.is_won(last.state):
        return Phrase(QT_TRANSLATE_NOOP("Hints", "It is part of a sure win."))
    if Event.REDEALT in last.events:
        return Phrase(QT_TRANSLATE_NOOP("Hints", "It is worth doing before the redeal."))
    if Event.DEALT in last.events:
        return Phrase(QT_TRANSLATE_NOOP("Hints", "It is worth doing before new cards are dealt."))
    turned = [each.source for each in last.transfers if each.event is Event.TURNED_UP]
    if turned and turned[0] in rules.columns:
        text = QT_TRANSLATE_NOOP("Hints", "It begins a way to the hidden card in {pile}.")
        return Phrase(text, pile=pile_name(rules, turned[0]))
    if turned or Event.REFILLED in last.events:
        return Phrase(QT_TRANSLATE_NOOP("Hints", "It begins a way to the next hidden card."))
    return None
