"""Yukon, and the other games in which any group of cards moves."""

from solonqt.core import places
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import STOCK, Shape
from solonqt.core.rules import Family
from solonqt.games.rules.columns import ALTERNATING_COLOURS, ANY_GROUP, IN_SUIT, KINGS_ONLY
from solonqt.games.rules.dealing import Rows, hidden_rows, span, staircase
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.redeals import RedealtInPattern


class Yukon(Patience):
    name = "yukon"
    title = QT_TRANSLATE_NOOP("Games", "Yukon")
    summary = QT_TRANSLATE_NOOP(
        "Games", "No stock: move any face-up card with all that lies on it."
    )
    family, shape = Family.YUKON, Shape.SIDES
    places = (*places.foundations(), *places.columns(7))
    dealing = (*staircase(7), Rows(4, span(2, 7)), Rows())
    build, lift, space = ALTERNATING_COLOURS, ANY_GROUP, KINGS_ONLY


class Russian(Yukon):
    name = "russian"
    #: The name of a game: Russian Solitaire.
    title = QT_TRANSLATE_NOOP("Games", "Russian")
    summary = QT_TRANSLATE_NOOP("Games", "Yukon built in suit: few deals can be won.")
    other_names = ("Russian Solitaire",)
    build = IN_SUIT


class Grandfather(Yukon):
    name = "grandfather"
    #: The name of a game.
    title = QT_TRANSLATE_NOOP("Games", "Grandfather")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Groups move in suit, and two redeals keep the cards in order."
    )
    other_names = ("Tvete's Grandfather",)
    places = (STOCK, *Yukon.places)
    dealing = (
        *hidden_rows((2, 7), (2, 6), (3, 6), (3, 5), (4, 5), (4, 4)),
        Rows(),
        Rows(4, span(2, 7)),
    )
    build, turn = IN_SUIT, RedealtInPattern(2, dealing)
