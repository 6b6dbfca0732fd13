"""A few words on why a hinted move is worth making."""

from collections.abc import Sequence

from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.text.words import card_name, move_name


def advice(rules: Rules, line: Sequence[Step]) -> Phrase:
    """The first move of `line`, and its reason. The rest of the line may be missing."""
    template = QT_TRANSLATE_NOOP("Rules", "{move}, {reason}.")
    return Phrase(template, move=move_name(rules, line[0]), reason=_reason(rules, line))


def _reason(rules: Rules, line: Sequence[Step]) -> Phrase:
    step = line[0]
    if rules.is_won(step.state):
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to win the game"))
    if Event.REDEALT in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to free the buried cards"))
    if step.move == DRAW:
        wanted = next((later for later in line if later.move != DRAW), None)
        if wanted and wanted.move.source == DRAW.source:
            template = QT_TRANSLATE_NOOP("Rules", "to reach the {card}")
            return Phrase(template, card=card_name(wanted.cards[0]))
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to bring a new card into play"))
    left, kind = step.state.piles[step.source], rules.places[step.source].kind
    if Event.TURNED_UP in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to turn up a hidden card"))
    if Event.REFILLED in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "so that its place is filled afresh"))
    if kind is Kind.RESERVE:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to work off the reserve"))
    for later in line[1:4]:
        if later.move == DRAW:
            continue
        if later.target == step.target:
            template = QT_TRANSLATE_NOOP("Rules", "so that the {card} can follow")
            return Phrase(template, card=card_name(later.cards[0]))
        if left.cards and later.cards[-1] == left.top:
            break
    if kind is Kind.COLUMN and not left.cards:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to clear its pile"))
    if left.cards and kind is not Kind.FOUNDATION:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to free the {card}"), card=card_name(left.top))
    if Event.REACHED_FOUNDATION in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "to build up its suit"))
    return Phrase(QT_TRANSLATE_NOOP("Rules", "to have it there to build on"))
