"""Cards, piles and moves in words."""

from collections.abc import Sequence

from solonqt.core.cards import KING, Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.text.translation import COMMA

_RANKS = (
    #: The ranks, as in "ace of spades". Give each the forms that your sentences need.
    QT_TRANSLATE_NOOP("Cards", "ace"),
    QT_TRANSLATE_NOOP("Cards", "two"),
    QT_TRANSLATE_NOOP("Cards", "three"),
    QT_TRANSLATE_NOOP("Cards", "four"),
    QT_TRANSLATE_NOOP("Cards", "five"),
    QT_TRANSLATE_NOOP("Cards", "six"),
    QT_TRANSLATE_NOOP("Cards", "seven"),
    QT_TRANSLATE_NOOP("Cards", "eight"),
    QT_TRANSLATE_NOOP("Cards", "nine"),
    QT_TRANSLATE_NOOP("Cards", "ten"),
    QT_TRANSLATE_NOOP("Cards", "jack"),
    QT_TRANSLATE_NOOP("Cards", "queen"),
    QT_TRANSLATE_NOOP("Cards", "king"),
)
_SUITS = {
    #: The suits, as they stand in the name of a card.
    "C": QT_TRANSLATE_NOOP("Cards", "clubs"),
    "D": QT_TRANSLATE_NOOP("Cards", "diamonds"),
    "H": QT_TRANSLATE_NOOP("Cards", "hearts"),
    "S": QT_TRANSLATE_NOOP("Cards", "spades"),
}
_STOCK_MOVES = {
    #: Moves as a list of moves names them. They are not orders.
    Event.DREW: QT_TRANSLATE_NOOP("Moves", "draw from the stock"),
    Event.TURNED_WASTE_OVER: QT_TRANSLATE_NOOP("Moves", "turn the waste over"),
    #: A move: the cards are gathered and dealt again.
    Event.REDEALT: QT_TRANSLATE_NOOP("Moves", "redeal"),
    Event.DEALT: QT_TRANSLATE_NOOP("Moves", "deal a new row"),
}


def rank_name(rank: int) -> Phrase:
    return Phrase(_RANKS[rank - 1])


def card_name(card: Card) -> Phrase:
    #: A card, with no article. Sentences pick its forms as {card:form}.
    template = QT_TRANSLATE_NOOP("Cards", "{rank} of {suit}")
    return Phrase(template, rank=rank_name(card.rank), suit=Phrase(_SUITS[card.suit]))


def pile_name(rules: Rules, index: int) -> Phrase:
    return rules.places[index].name


def listed(phrases: Sequence[Phrase]) -> Phrase:
    """One after another, with commas. There is at least one."""
    first, *rest = phrases
    return Phrase(COMMA, first=first, rest=listed(rest)) if rest else first


def move_name(rules: Rules, step: Step) -> Phrase:
    """A move as advice. It names no card that the move would turn up."""
    if step.move == DRAW:
        return Phrase(_STOCK_MOVES[step.events[0]])
    card, place = card_name(step.cards[0]), rules.places[step.target]
    if rules.plays_in_pairs and step.move.target != "F":
        #: A move: the two cards leave as a pair.
        template = QT_TRANSLATE_NOOP("Moves", "{card} with {other}")
        return Phrase(template, card=card, other=card_name(step.transfers[1].cards[0]))
    if place.suit and not place.last_rank:
        template = QT_TRANSLATE_NOOP("Moves", "{card} to the foundation")
    elif step.target == rules.discard:
        template = QT_TRANSLATE_NOOP("Moves", "{card} to the discard pile")
    else:
        template = QT_TRANSLATE_NOOP("Moves", "{card} to {pile}")
    return Phrase(template, card=card, pile=place.name)


def exact_move_name(rules: Rules, step: Step) -> Phrase:
    """With two packs it says where the card came from, since its twin may have the same move."""
    between_columns = step.source in rules.columns and step.target in rules.columns
    if rules.packs == 1 or step.move == DRAW or not between_columns:
        return move_name(rules, step)
    #: A move: "seven of spades from column 1 to column 6".
    template = QT_TRANSLATE_NOOP("Moves", "{card} from {source} to {pile}")
    source, pile = (rules.places[index].name for index in (step.source, step.target))
    return Phrase(template, card=card_name(step.cards[0]), source=source, pile=pile)


def narration(rules: Rules, step: Step) -> list[Phrase]:
    """A move that was made and what it brought to light, for a screen reader."""
    first = step.transfers[0]
    if first.event is Event.DREW:
        drawn = listed([card_name(card) for card in first.cards])
        #: Spoken after a draw.
        phrases = [Phrase(QT_TRANSLATE_NOOP("Moves", "drew {cards}"), cards=drawn)]
    else:
        phrases = [move_name(rules, step)]
    for transfer in step.transfers[1:]:
        if transfer.event is Event.REACHED_FOUNDATION and len(transfer.cards) == KING:
            #: Spoken in Spider, when a run from king to ace leaves the table.
            template = QT_TRANSLATE_NOOP("Moves", "a suit of {suit} is finished")
            phrases.append(Phrase(template, suit=Phrase(_SUITS[transfer.cards[0].suit])))
    for index in _piles_with_a_new_top(rules, step):
        #: Spoken: {card} is the new top card of {pile}.
        template = QT_TRANSLATE_NOOP("Moves", "{pile} now shows {card}")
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
