"""Cards, piles and moves in words."""

from solonqt.core.cards import Card
from solonqt.core.moves import Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import Kind
from solonqt.core.rules import Rules

_RANKS = (
    QT_TRANSLATE_NOOP("Rules", "ace"),
    QT_TRANSLATE_NOOP("Rules", "two"),
    QT_TRANSLATE_NOOP("Rules", "three"),
    QT_TRANSLATE_NOOP("Rules", "four"),
    QT_TRANSLATE_NOOP("Rules", "five"),
    QT_TRANSLATE_NOOP("Rules", "six"),
    QT_TRANSLATE_NOOP("Rules", "seven"),
    QT_TRANSLATE_NOOP("Rules", "eight"),
    QT_TRANSLATE_NOOP("Rules", "nine"),
    QT_TRANSLATE_NOOP("Rules", "ten"),
    QT_TRANSLATE_NOOP("Rules", "jack"),
    QT_TRANSLATE_NOOP("Rules", "queen"),
    QT_TRANSLATE_NOOP("Rules", "king"),
)
_SUITS = {
    "C": QT_TRANSLATE_NOOP("Rules", "clubs"),
    "D": QT_TRANSLATE_NOOP("Rules", "diamonds"),
    "H": QT_TRANSLATE_NOOP("Rules", "hearts"),
    "S": QT_TRANSLATE_NOOP("Rules", "spades"),
}
_PILES = {
    Kind.STOCK: QT_TRANSLATE_NOOP("Rules", "stock"),
    Kind.WASTE: QT_TRANSLATE_NOOP("Rules", "waste"),
    Kind.RESERVE: QT_TRANSLATE_NOOP("Rules", "reserve"),
}


def rank_name(rank: int) -> Phrase:
    return Phrase(_RANKS[rank - 1])


def card_name(card: Card) -> Phrase:
    template = QT_TRANSLATE_NOOP("Rules", "{rank} of {suit}")
    return Phrase(template, rank=rank_name(card.rank), suit=Phrase(_SUITS[card.suit]))


def pile_name(rules: Rules, index: int) -> Phrase:
    place = rules.places[index]
    if place.kind is Kind.COLUMN:
        return Phrase(rules.column_name, number=place.key)
    if place.kind is Kind.FOUNDATION:
        return Phrase(rules.foundation_name, suit=Phrase(_SUITS.get(place.suit, "")))
    return Phrase(_PILES[place.kind])


def move_name(rules: Rules, step: Step) -> Phrase:
    """A move as advice. It names no card that the move would turn up."""
    if Event.DREW in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "draw from the stock"))
    if Event.TURNED_WASTE_OVER in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "turn the waste over"))
    if Event.REDEALT in step.events:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "redeal"))
    place = rules.places[step.target]
    if place.suit:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to the foundation")
    elif place.kind is Kind.FOUNDATION:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to the {pile}")
    else:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to {pile}")
    return Phrase(template, card=card_name(step.cards[0]), pile=pile_name(rules, step.target))


def narration(rules: Rules, step: Step) -> list[Phrase]:
    """A move that was made and what it brought to light, for a screen reader."""
    if Event.DREW in step.events:
        return [Phrase(QT_TRANSLATE_NOOP("Rules", "drew {card}"), card=card_name(step.cards[-1]))]
    phrases = [move_name(rules, step)]
    left = step.state.piles[step.source]
    if step.cards and left.cards:
        template = QT_TRANSLATE_NOOP("Rules", "{pile} now shows {card}")
        phrases.append(
            Phrase(template, pile=pile_name(rules, step.source), card=card_name(left.top))
        )
    return phrases
