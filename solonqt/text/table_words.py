"""Piles, the whole table and the legal moves in words, for a player who cannot see them.

No face-down card is ever named.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from solonqt.core.cards import Card
from solonqt.core.form import Home, Lift
from solonqt.core.moves import DRAW, Event, Move, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.places import Shape, Spread, Wanted
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.text.words import card_name, listed, move_name, narration, pile_name, rank_name

#: A pile, then what is in it.
_LABELLED = QT_TRANSLATE_NOOP("Spoken table", "{label}: {content}")
_RECENT_CARDS = 7


def pile_heading(rules: Rules, state: State, index: int) -> Phrase:
    """Its name, and all that is known of it but its face-up cards."""
    pile = state.piles[index]
    parts = [pile_name(rules, index)]
    if pile.face_down:
        #: The number of face-down cards in a pile.
        parts.append(Phrase(plural("Spoken table", "%n face down", "", pile.face_down)))
    if not pile.cards and not (index == rules.stock and rules.redeals):
        parts[0] = Phrase(QT_TRANSLATE_NOOP("Spoken table", "{pile}, empty"), pile=parts[0])
        parts += _what_it_takes(rules, state, index)
    elif rules.is_settled(state, index):
        #: Follows "place 7": its cards are where they must be for a win.
        parts.append(Phrase(QT_TRANSLATE_NOOP("Spoken table", "settled")))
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
    if index == rules.waste and rules.places[index].spread is Spread.RECENT:
        cards = state.piles[index].cards[-_RECENT_CARDS:]
    phrases = [listed([card_name(cards[max(0, len(cards) - count)]), heading])]
    if count == 1 and len(cards) > 1:
        #: "It" is the card that was just named.
        under = QT_TRANSLATE_NOOP("Spoken table", "Under it: {cards}")
        phrases.append(Phrase(under, cards=_names(cards[-2::-1])))
    return phrases


def foundations_reading(rules: Rules, state: State) -> list[Phrase]:
    if len(rules.foundations) <= 1 or rules.shape is Shape.CLOCK:
        return [pile_reading(rules, state, index) for index in rules.foundations]
    tops = [state.piles[index].top for index in rules.foundations if state.piles[index].cards]
    captions = filter(None, (rules.caption(state, index) for index in rules.foundations))
    if rules.form.home is Home.WHOLE_SUITS:
        #: Spoken in Spider: the suits that have left the table, as a number.
        finished = QT_TRANSLATE_NOOP("Spoken table", "Finished suits: {count}")
        return [Phrase(finished, count=len(tops))]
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
        *(
            _rows_reading(rules, state)
            if _is_a_grid_of_gaps(rules)
            else (pile_reading(rules, state, index) for index in piles if index in rules.columns)
        ),
    ]


def move_reading(rules: Rules, before: State, step: Step) -> list[Phrase]:
    """A move that was made, and all that a sighted player would notice after it."""
    state = step.state
    if Event.REDEALT in step.events:
        return [move_name(rules, step), *table_reading(rules, state)]
    phrases = narration(rules, step)
    if rules.form.lift is Lift.ANY_GROUP and step.move != DRAW and len(step.cards) > 1:
        # The rest of a group is in no order, so its last card cannot be guessed.
        for card in state.piles[step.target].cards[-1:]:
            shows = QT_TRANSLATE_NOOP("Moves", "{pile} now shows {card}")
            phrases.append(Phrase(shows, pile=pile_name(rules, step.target), card=card_name(card)))
    for index in rules.columns:
        if rules.places[index].outlined and not state.piles[index].cards:
            takes_another = rules.wanted(before, index) != rules.wanted(state, index)
            if before.piles[index].cards or takes_another:
                phrases.append(pile_heading(rules, state, index))
    return phrases


def legal_moves_reading(
    rules: Rules, state: State, keys_for: Callable[[Move], str]
) -> list[Phrase]:
    """Each with the keys that make it. One empty cell or column stands for all that are alike."""
    phrases: dict[object, Phrase] = {}
    groups = {pile: group for group in rules.alike_piles(state) for pile in group}
    for move in rules.legal_moves(state):
        step = rules.play(state, move)
        if not isinstance(step, Step):
            continue
        is_empty = move != DRAW and move.target != "F" and not state.piles[step.target].cards
        to_a_space = is_empty and not rules.plays_in_pairs
        if move.cards is None:
            keys: str | Phrase = keys_for(move)
        elif to_a_space and rules.wanted(state, step.target) == Wanted():
            continue  # Any part of the longest run may go there too.
        else:
            #: In place of the keys of a move that cannot be typed.
            cursor = QT_TRANSLATE_NOOP("Spoken table", "With the arrows, from {pile}")
            keys = Phrase(cursor, pile=pile_name(rules, step.source))
        target = groups.get(step.target, step.target) if to_a_space else move.target
        reading = Phrase(_LABELLED, label=keys, content=move_name(rules, step))
        phrases.setdefault((move.source, move.cards, target), reading)
    none = Phrase(QT_TRANSLATE_NOOP("Spoken table", "There is no legal move"))
    return list(phrases.values()) or [none]


def _what_it_takes(rules: Rules, state: State, index: int) -> list[Phrase]:
    """Of an empty pile, unless it takes any card."""
    wanted = rules.wanted(state, index)
    if wanted is None:
        #: Follows "place 7, empty".
        nothing = QT_TRANSLATE_NOOP("Spoken table", "takes nothing")
        return [Phrase(nothing)] if index in rules.columns and rules.shape is Shape.GRID else []
    if not wanted.rank:
        return []
    if index in rules.foundations:
        #: Of an empty foundation: the rank of its first card.
        starts = QT_TRANSLATE_NOOP("Spoken table", "starts with the {rank}")
        return [Phrase(starts, rank=rank_name(wanted.rank))]
    for source in rules.columns if wanted.suit else ():
        for card in state.piles[source].face_up:
            if card[:2] == wanted:
                #: Follows "place 7, empty". {pile} is where that card lies now.
                takes = QT_TRANSLATE_NOOP("Spoken table", "takes the {card} from {pile}")
                return [Phrase(takes, card=card_name(card), pile=pile_name(rules, source))]
    #: Follows "column 3, empty".
    any_suit = QT_TRANSLATE_NOOP("Spoken table", "takes any {rank}")
    return [Phrase(any_suit, rank=rank_name(wanted.rank))]


def _is_a_grid_of_gaps(rules: Rules) -> bool:
    return rules.shape is Shape.GRID and rules.places[rules.columns[0]].spread is Spread.FLAT


def _rows_reading(rules: Rules, state: State) -> list[Phrase]:
    """The gaps first, since every move goes to one. Then each row in one breath."""
    #: An empty place, in a list of the cards of a row.
    gap = Phrase(QT_TRANSLATE_NOOP("Spoken table", "gap"))
    gaps = [index for index in rules.columns if not state.piles[index].cards]
    phrases = [pile_heading(rules, state, index) for index in gaps]
    for _, places in groupby(rules.columns, key=lambda index: rules.places[index].y):
        row = list(places)
        names = [gap if index in gaps else card_name(state.piles[index].top) for index in row]
        if (settled := sum(rules.is_settled(state, index) for index in row)) > 1:
            #: The start of a row, which is in order from the two to {card}.
            run = QT_TRANSLATE_NOOP("Spoken table", "settled up to the {card}")
            names[:settled] = [Phrase(run, card=names[settled - 1])]
        #: A row of numbered places.
        span = QT_TRANSLATE_NOOP("Spoken table", "Places {first} to {last}")
        label = Phrase(span, first=rules.places[row[0]].key, last=rules.places[row[-1]].key)
        phrases.append(Phrase(_LABELLED, label=label, content=listed(names)))
    return phrases


def _showing(rules: Rules, state: State, index: int) -> tuple[Card, ...]:
    cards, spread = state.piles[index].face_up, rules.places[index].spread
    if spread in (Spread.DOWN, Spread.SIDEWAYS):
        return cards
    return cards[-rules.draw :] if spread is Spread.DRAWN else cards[-1:]


def _names(cards: Sequence[Card]) -> Phrase:
    return listed([card_name(card) for card in cards])
