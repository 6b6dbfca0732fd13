"""Piles, the whole table and the legal moves in words, for a player who cannot see them.

No face-down card is ever named.
"""

from collections.abc import Sequence

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.text.words import card_name, listed, move_name, pile_name, rank_name

#: A pile, then what is in it.
_LABELLED = QT_TRANSLATE_NOOP("Spoken table", "{label}: {content}")


def pile_heading(rules: Rules, state: State, index: int) -> Phrase:
    """Its name, and all that is known of it but its face-up cards."""
    pile = state.piles[index]
    parts = [pile_name(rules, index)]
    if pile.face_down:
        #: The number of face-down cards in a pile.
        parts.append(Phrase(plural("Spoken table", "%n face down", "", pile.face_down)))
    if not pile.cards:
        parts[0] = Phrase(QT_TRANSLATE_NOOP("Spoken table", "{pile}, empty"), pile=parts[0])
        if rules.places[index].suit:
            #: Of an empty foundation: the rank of its first card.
            starts = QT_TRANSLATE_NOOP("Spoken table", "starts with the {rank}")
            parts.append(Phrase(starts, rank=rank_name(state.base_rank)))
    elif rules.is_covered(state, index):
        #: Follows "place 7": that place of a pyramid has other cards on it.
        parts.append(Phrase(QT_TRANSLATE_NOOP("Spoken table", "covered")))
    if caption := rules.caption(state, index):
        parts.append(caption)
    return listed(parts)


def pile_reading(rules: Rules, state: State, index: int) -> Phrase:
    """With the cards that show, the top card last."""
    heading, cards = pile_heading(rules, state, index), _showing(rules, state, index)
    return Phrase(_LABELLED, label=heading, content=_names(cards)) if cards else heading


def cursor_reading(rules: Rules, state: State, index: int, count: int) -> list[Phrase]:
    """The card that the cursor is on. At the top of a pile, the cards under it follow."""
    heading, cards = pile_heading(rules, state, index), _showing(rules, state, index)
    if not cards:
        return [heading]
    phrases = [listed([card_name(cards[max(0, len(cards) - count)]), heading])]
    if count == 1 and len(cards) > 1:
        #: "It" is the card that was just named.
        under = QT_TRANSLATE_NOOP("Spoken table", "Under it: {cards}")
        phrases.append(Phrase(under, cards=_names(cards[-2::-1])))
    return phrases


def foundations_reading(rules: Rules, state: State) -> list[Phrase]:
    if len(rules.foundations) == 1:
        return [pile_reading(rules, state, rules.foundations[0])]
    tops = [state.piles[index].top for index in rules.foundations if state.piles[index].cards]
    captions = filter(None, (rules.caption(state, index) for index in rules.foundations))
    if not tops:
        return [Phrase(QT_TRANSLATE_NOOP("Spoken table", "The foundations are empty"))]
    template = QT_TRANSLATE_NOOP("Spoken table", "Foundations: {cards}")
    return [Phrase(template, cards=_names(tops)), *captions]


def table_reading(rules: Rules, state: State) -> list[Phrase]:
    """Brief: covered and cleared places are left out, and foundations give only their tops."""

    def matters(index: int) -> bool:
        gone = not state.piles[index].cards and not rules.places[index].outlined
        return index not in rules.foundations and not gone and not rules.is_covered(state, index)

    piles = list(filter(matters, range(len(rules.places))))
    return [
        *(pile_reading(rules, state, index) for index in piles if index not in rules.columns),
        *foundations_reading(rules, state),
        *(pile_reading(rules, state, index) for index in piles if index in rules.columns),
    ]


def legal_moves_reading(rules: Rules, state: State) -> list[Phrase]:
    """Each with the keys that make it. One empty cell or column stands for them all."""
    phrases: dict[object, Phrase] = {}
    for move in rules.legal_moves(state):
        step = rules.play(state, move)
        if isinstance(step, Step) and move.cards is None:
            to_a_space = move != DRAW and move.target != "F" and not state.piles[step.target].cards
            alike = (
                (move.source, step.target in rules.cells)
                if to_a_space and not rules.plays_in_pairs
                else move
            )
            keys = "D" if move == DRAW else f"{move.source} {move.target}"
            phrases.setdefault(alike, Phrase(_LABELLED, label=keys, content=move_name(rules, step)))
    none = Phrase(QT_TRANSLATE_NOOP("Spoken table", "There is no legal move"))
    return list(phrases.values()) or [none]


def _showing(rules: Rules, state: State, index: int) -> tuple[Card, ...]:
    cards, spread = state.piles[index].face_up, rules.places[index].spread
    if spread in (Spread.DOWN, Spread.SIDEWAYS):
        return cards
    return cards[-rules.draw :] if spread is Spread.DRAWN else cards[-1:]


def _names(cards: Sequence[Card]) -> Phrase:
    return listed([card_name(card) for card in cards])
