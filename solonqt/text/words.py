"""Cards, piles and moves in words."""

from collections.abc import Sequence

from solonqt.core.cards import KING, Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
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
_STOCK_MOVES = {
    Event.DREW: QT_TRANSLATE_NOOP("Rules", "draw from the stock"),
    Event.TURNED_WASTE_OVER: QT_TRANSLATE_NOOP("Rules", "turn the waste over"),
    Event.REDEALT: QT_TRANSLATE_NOOP("Rules", "redeal"),
    Event.DEALT: QT_TRANSLATE_NOOP("Rules", "deal a new row"),
}


def rank_name(rank: int) -> Phrase:
    return Phrase(_RANKS[rank - 1])


def card_name(card: Card) -> Phrase:
    template = QT_TRANSLATE_NOOP("Rules", "{rank} of {suit}")
    return Phrase(template, rank=rank_name(card.rank), suit=Phrase(_SUITS[card.suit]))


def pile_name(rules: Rules, index: int) -> Phrase:
    return rules.places[index].name


def listed(phrases: Sequence[Phrase]) -> Phrase:
    """One after another, with commas. There is at least one."""
    first, *rest = phrases
    template = QT_TRANSLATE_NOOP("Rules", "{first}, {rest}")
    return Phrase(template, first=first, rest=listed(rest)) if rest else first


def move_name(rules: Rules, step: Step) -> Phrase:
    """A move as advice. It names no card that the move would turn up."""
    if step.move == DRAW:
        return Phrase(_STOCK_MOVES[step.events[0]])
    card, place = card_name(step.cards[0]), rules.places[step.target]
    if rules.plays_in_pairs and step.move.target != "F":
        template = QT_TRANSLATE_NOOP("Rules", "{card} with {other}")
        return Phrase(template, card=card, other=card_name(step.transfers[1].cards[0]))
    if place.suit:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to the foundation")
    elif step.target in rules.foundations:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to the discard pile")
    else:
        template = QT_TRANSLATE_NOOP("Rules", "{card} to {pile}")
    return Phrase(template, card=card, pile=place.name)


def narration(rules: Rules, step: Step) -> list[Phrase]:
    """A move that was made and what it brought to light, for a screen reader."""
    first = step.transfers[0]
    if first.event is Event.DREW:
        drawn = listed([card_name(card) for card in first.cards])
        phrases = [Phrase(QT_TRANSLATE_NOOP("Rules", "drew {cards}"), cards=drawn)]
    else:
        phrases = [move_name(rules, step)]
    for transfer in step.transfers[1:]:
        if transfer.event is Event.REACHED_FOUNDATION and len(transfer.cards) == KING:
            template = QT_TRANSLATE_NOOP("Rules", "a suit of {suit} is finished")
            phrases.append(Phrase(template, suit=Phrase(_SUITS[transfer.cards[0].suit])))
    for index in _piles_with_a_new_top(rules, step):
        template = QT_TRANSLATE_NOOP("Rules", "{pile} now shows {card}")
        card = card_name(step.state.piles[index].top)
        phrases.append(Phrase(template, pile=pile_name(rules, index), card=card))
    return phrases


def _piles_with_a_new_top(rules: Rules, step: Step) -> list[int]:
    """Apart from where the player's own cards went."""
    left = [transfer.source for transfer in step.transfers]
    filled = [each.target for each in step.transfers if each.event in (Event.DEALT, Event.REFILLED)]
    uncovered = [index for index, covers in enumerate(rules.covers) if set(covers) & set(left)]
    shown = [each.target for each in step.transfers[1:] if each.event is Event.MOVED]
    return [
        index
        for index in dict.fromkeys([*left, *filled, *uncovered, *shown])
        if step.state.piles[index].face_up and not rules.is_covered(step.state, index)
    ]
