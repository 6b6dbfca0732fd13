"""A move, or a row of draws, as a sentence that tells the player what to do."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from solonqt.core.cards import Card
from solonqt.core.form import Home
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.rules import Rules
from solonqt.text.words import card_name, pile_name

_DRAWS = (Event.DREW, Event.TURNED_WASTE_OVER)
_STOCK_MOVES = {
    Event.DREW: QT_TRANSLATE_NOOP("Hints", "Draw from the stock."),
    Event.TURNED_WASTE_OVER: QT_TRANSLATE_NOOP("Hints", "Turn the waste over."),
    #: An order: gather the cards and deal them again.
    Event.REDEALT: QT_TRANSLATE_NOOP("Hints", "Redeal."),
    Event.DEALT: QT_TRANSLATE_NOOP("Hints", "Deal a new row."),
}


def is_draw(step: Step) -> bool:
    """Unlike a redeal or a dealt row, a draw may be one of many."""
    return step.move == DRAW and step.events[0] in _DRAWS


def first_turn(line: Sequence[Step]) -> list[Step]:
    """The first move, or all the draws that the line begins with."""
    return list(takewhile(is_draw, line)) or [line[0]]


def on_top(draw: Step) -> list[Card]:
    """The cards that a draw leaves on top, the newest first."""
    tops = (draw.state.piles[each.target] for each in reversed(draw.transfers))
    return [pile.top for pile in tops if pile.face_up]


def instruction(rules: Rules, line: Sequence[Step], known: Collection[Card]) -> Phrase:
    """What to do for the line's first turn. It names only `known` cards."""
    turn = first_turn(line)
    if len(turn) > 1:
        return _row_of_draws(turn, _awaited_card(line, known))
    step = turn[0]
    if step.move == DRAW:
        return Phrase(_STOCK_MOVES[step.events[0]])
    card, target = card_name(step.cards[0]), rules.places[step.target]
    if rules.plays_in_pairs and step.move.target != "F":
        text = QT_TRANSLATE_NOOP("Hints", "Pair the {card} with the {other}.")
        return Phrase(text, card=card, other=card_name(step.transfers[1].cards[0]))
    if rules.plays_in_pairs:
        text = QT_TRANSLATE_NOOP("Hints", "Remove the {card}.")
    elif target.suit:
        text = QT_TRANSLATE_NOOP("Hints", "Play the {card} to the foundation.")
    elif step.target in rules.foundations and rules.form.home is not Home.NEIGHBOURS:
        text = QT_TRANSLATE_NOOP("Hints", "Discard the {card}.")
    elif step.target in rules.foundations:
        #: Onto the discard pile.
        text = QT_TRANSLATE_NOOP("Hints", "Play the {card}.")
    elif Event.TOOK_BACK in step.events:
        #: From a foundation.
        text = QT_TRANSLATE_NOOP("Hints", "Take the {card} back to {pile}.")
    elif rules.packs > 1 and step.source in rules.columns:  # Its twin may be on view too.
        text = QT_TRANSLATE_NOOP("Hints", "Move the {card} from {source} to {pile}.")
        return Phrase(text, card=card, source=pile_name(rules, step.source), pile=target.name)
    else:
        #: {card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".
        text = QT_TRANSLATE_NOOP("Hints", "Move the {card} to {pile}.")
    return Phrase(text, card=card, pile=target.name)


def _awaited_card(line: Sequence[Step], known: Collection[Card]) -> Card | None:
    """The card that tells the player when to stop a row of draws, if there is one."""
    row = first_turn(line)
    then = line[len(row) : len(row) + 1]
    played = [each.cards[0] for step in then if step.move != DRAW for each in step.transfers]
    shown = on_top(row[-1])
    card = next((card for card in shown if card in played), next(iter(shown), None))
    # In some games a card shows for two draws running, or comes round again.
    shows_sooner = any(card in on_top(step) for step in row[:-1])
    return card if len(row) > 1 and card in known and not shows_sooner else None


def _row_of_draws(row: list[Step], wanted: Card | None) -> Phrase:
    if wanted:
        if any(Event.TURNED_WASTE_OVER in step.events for step in row):
            text = QT_TRANSLATE_NOOP("Hints", "Draw until the {card} shows, in the next pass.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "Draw until the {card} shows.")
        return Phrase(text, card=card_name(wanted))
    count = len(row)
    if any(Event.TURNED_WASTE_OVER in step.events for step in row):
        #: Turning the waste over is one of the draws that are counted.
        return Phrase(
            plural("Hints", "Draw %n time(s), counting the turn of the waste.", "", count)
        )
    if count == 2:
        return Phrase(QT_TRANSLATE_NOOP("Hints", "Draw twice."))
    return Phrase(plural("Hints", "Draw %n time(s).", "", count))
