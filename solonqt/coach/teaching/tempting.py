"""The moves that a player is likely to reach for, and how to warn against one."""

from collections.abc import Collection, Iterator, Sequence

from solonqt.coach.teaching.instructions import first_turn, is_draw
from solonqt.coach.teaching.outcomes import drawn_cards
from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.play.steps import legal_steps
from solonqt.text.words import card_name, pile_name


def tempting_steps(rules: Rules, state: State) -> list[Step]:
    """The card moves that make progress, the most inviting first. Empty columns count as one."""
    steps = [s for s in legal_steps(rules, state) if s.move != DRAW and rules.is_progress(s)]
    steps.sort(key=lambda s: (s.target not in rules.foundations, Event.TURNED_UP not in s.events))
    alike = {(s.move.source, state.piles[s.target].cards, s.transfers[1:2]): s for s in steps[::-1]}
    return [step for step in steps if step in alike.values()]


def passed_over(rules: Rules, state: State, line: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """The tempting moves that the line's first turn leaves, each with the draws before it."""
    turn = first_turn(line)
    met = set()
    for draws, position in enumerate([state, *(step.state for step in turn[:-1])]):
        for step in tempting_steps(rules, position):
            if step.move != turn[draws].move and (step.move, step.cards) not in met:
                met.add((step.move, step.cards))
                yield draws, step


def warning(rules: Rules, instead: Step, loses: bool) -> Phrase:
    """Against `instead`, which `loses` for certain or else lowers the chances."""
    card = card_name(instead.cards[0])
    if rules.plays_in_pairs and instead.move.target != "F":
        other = card_name(instead.transfers[1].cards[0])
        if loses:
            text = QT_TRANSLATE_NOOP("Hints", "Pairing the {card} with the {other} would lose.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "Pairing the {card} with the {other} is weaker.")
        return Phrase(text, card=card, other=other)
    if instead.target not in rules.foundations:
        if loses:
            text = QT_TRANSLATE_NOOP("Hints", "The {card} could go to {pile}, but that would lose.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "The {card} could go to {pile}, but that is weaker.")
    elif rules.places[instead.target].suit:
        if loses:
            text = QT_TRANSLATE_NOOP(
                "Hints", "The {card} could go to the foundation, but that would lose."
            )
        else:
            text = QT_TRANSLATE_NOOP(
                "Hints", "The {card} could go to the foundation, but that is weaker."
            )
    elif loses:
        text = QT_TRANSLATE_NOOP("Hints", "The {card} could be played, but that would lose.")
    else:
        text = QT_TRANSLATE_NOOP("Hints", "The {card} could be played, but that is weaker.")
    return Phrase(text, card=card, pile=pile_name(rules, instead.target))


def passed_by_the_stock(rules: Rules, state: State, line: Sequence[Step]) -> list[tuple[int, Step]]:
    """Those of `passed_over` in which a card could go up before the stock is turned."""
    passed = passed_over(rules, state, line) if line[0].move == DRAW else ()
    return [(draws, step) for draws, step in passed if step.target in rules.foundations]


def left_for_later(
    rules: Rules, passed: Step, line: Sequence[Step], known: Collection[Card]
) -> Phrase:
    """Of a card that could go up, where the line turns the stock and neither is clearly better."""
    card, turn = passed.cards[0], first_turn(line)
    end = line[: len(turn) + 1][-1].state
    if not rules.places[passed.target].suit:
        text = QT_TRANSLATE_NOOP("Hints", "The {card} could be played, but the coach leaves it.")
    elif passed.source == rules.waste and rules.draw > 1:
        return _left_for_the_draws(rules, passed, line, known)
    elif passed.source == rules.waste and card in drawn_cards(rules, end):
        text = QT_TRANSLATE_NOOP(
            "Hints", "The {card} could go to the foundation, but it will show again later."
        )
    elif passed.source != rules.waste and is_draw(turn[0]):
        text = QT_TRANSLATE_NOOP("Hints", "The {card} could go to the foundation, but it can wait.")
    else:
        text = QT_TRANSLATE_NOOP(
            "Hints", "The {card} could go to the foundation, but the coach leaves it."
        )
    return Phrase(text, card=card_name(card))


def _left_for_the_draws(
    rules: Rules, passed: Step, line: Sequence[Step], known: Collection[Card]
) -> Phrase:
    """With several cards to a draw, taking one shifts all those that follow it."""
    card, still_drawn = passed.cards[0], drawn_cards(rules, passed.state)
    taken = [step.cards[0] for step in line if step.move != DRAW and step.source == rules.waste]
    if taken and taken[0] != card and taken[0] in known and taken[0] not in still_drawn:
        text = QT_TRANSLATE_NOOP(
            "Hints",
            "The {card} could go to the foundation, but then the draws would skip the {other}.",
        )
        return Phrase(text, card=card_name(card), other=card_name(taken[0]))
    is_unseen = any(each not in known for each in drawn_cards(rules, line[0].state))
    if is_unseen and rules.pass_limit is None:
        text = QT_TRANSLATE_NOOP(
            "Hints",
            "The {card} could go to the foundation, but that would change the draws before you "
            "have seen them.",
        )
    else:
        text = QT_TRANSLATE_NOOP(
            "Hints",
            "The {card} could go to the foundation, but that would change the draws that follow.",
        )
    return Phrase(text, card=card_name(card))


def names_only(step: Step, rules: Rules, known: Collection[Card]) -> bool:
    """Whether a warning against `step` would name only known cards."""
    own = step.transfers[: 2 if rules.plays_in_pairs and step.move.target != "F" else 1]
    return all(each.cards[0] in known for each in own)
