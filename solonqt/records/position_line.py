"""A game that starts in the middle: the `position` line of a record, and what makes it possible.

Only a game with cells has one, since there every card is face up and there is no stock.
"""

from collections.abc import Mapping, Sequence

from solonqt.core.cards import ACE, Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.records.errors import NO_LINE, Piece, RecordError, quoted
from solonqt.records.packs import check_pack, parse_cards

FOUNDATION = "F"


def write_position(rules: Rules, state: State) -> str:
    """Each pile that holds cards: its key, then its cards from the bottom up."""
    keys = {index: rules.places[index].key for index in (*rules.columns, *rules.cells)}
    keys |= dict.fromkeys(rules.foundations, FOUNDATION)
    piles = ((key, state.piles[index].cards) for index, key in keys.items())
    return " / ".join(" ".join([key, *map(str, cards)]) for key, cards in piles if cards)


def read_position(rules: Rules, text: str) -> State:
    """Raises RecordError."""
    if not takes_positions(rules):
        cause = QT_TRANSLATE_NOOP("Record errors", 'this game cannot start from a "position:"')
        raise RecordError(Phrase(cause))
    indices = {rules.places[index].key: index for index in (*rules.columns, *rules.cells)}
    piles: dict[int, list[Card]] = {}
    foundations = []
    for part in filter(None, map(str.strip, text.split("/"))):
        key, _, words = part.upper().partition(" ")
        cards = list(parse_cards([Piece(NO_LINE, words)]))
        if key == FOUNDATION:
            foundations.append(cards)
        elif key in indices:
            piles[indices.pop(key)] = cards
        else:
            cause = QT_TRANSLATE_NOOP(
                "Record errors", "{text} must start with the key of a pile, and each is given once"
            )
            raise RecordError(Phrase(cause, text=quoted(part)))
    return checked_position(rules, piles, foundations)


def takes_positions(rules: Rules) -> bool:
    """Penguin is left out, since its foundations start at another rank in each deal."""
    return bool(rules.cells) and not rules.cards_up(rules.deal(1))


def checked_position(
    rules: Rules, piles: Mapping[int, Sequence[Card]], foundations: Sequence[Sequence[Card]]
) -> State:
    """`piles` are columns and cells, by index. Raises RecordError if no play could lead there."""
    foundations = [cards for cards in foundations if cards]
    check_pack([card for cards in (*piles.values(), *foundations) for card in cards], rules)
    for cards in foundations:
        if list(cards) != suit_up_to(cards[-1]):
            cause = QT_TRANSLATE_NOOP(
                "Record errors", "the foundation with {card} does not run up in suit from its ace"
            )
            raise RecordError(Phrase(cause, card=str(cards[-1])))
    by_suit = {rules.places[index].suit: index for index in rules.foundations}
    filled = {**piles, **{by_suit[cards[0].suit]: cards for cards in foundations}}
    state = State(tuple(Pile(tuple(filled.get(index, ()))) for index in range(len(rules.places))))
    if crowded := [index for index in rules.cells if len(state.piles[index].cards) > 1]:
        cause = QT_TRANSLATE_NOOP("Record errors", "cell {cell} holds more than one card")
        raise RecordError(Phrase(cause, cell=rules.places[crowded[0]].key))
    _check_building(rules, state)
    return state


def suit_up_to(top: Card) -> list[Card]:
    return [Card(rank, top.suit) for rank in range(ACE, top.rank + 1)]


def _check_building(rules: Rules, state: State) -> None:
    """A card that lies deeper than any is dealt was built there."""
    opening = rules.deal(1)
    dealt = max(len(opening.piles[index].cards) for index in rules.columns)
    for index in rules.columns:
        cards = state.piles[index].cards
        for under, card in zip(cards[dealt - 1 :], cards[dealt:], strict=False):
            if rules.check_run(Pile((under, card)), 2):
                cause = QT_TRANSLATE_NOOP(
                    "Record errors",
                    "in column {column}, no deal or move can have put {card} on {under}",
                )
                key = rules.places[index].key
                raise RecordError(Phrase(cause, column=key, card=str(card), under=str(under)))
