"""Open games in which single cards are dug out for the foundations: fans, castles and a clock."""

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import STOCK, Shape, Spread
from solonqt.core.rules import UNLIMITED, Family
from solonqt.games.rules.columns import (
    ANY_SUIT,
    COLUMNS_STAY_EMPTY,
    FANS_STAY_EMPTY,
    IN_SUIT,
    UP_OR_DOWN_IN_SUIT,
)
from solonqt.games.rules.dealing import ACES_START_FOUNDATIONS, SINK_KINGS, Rows, TakeOut, span
from solonqt.games.rules.foundations import UP_TO_THE_HOUR, UP_WITH_DEALT_ACES
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.redeals import ReshuffledFans, RestackedInFours
from solonqt.games.rules.stock import FAN_FROM_STOCK


class LaBelleLucie(Patience):
    name = "la-belle-lucie"
    title = QT_TRANSLATE_NOOP("Games", "La Belle Lucie")
    summary = QT_TRANSLATE_NOOP("Games", "Eighteen open fans and two redeals: plan every move.")
    family, shape = Family.ONE_AT_A_TIME, Shape.FANS
    places = (STOCK, *places.foundations(), *places.fans(18))
    dealing = (Rows(2, span(1, 17)), Rows())
    build, space, turn = IN_SUIT, FANS_STAY_EMPTY, ReshuffledFans(2)


class Intelligence(Patience):
    name = "intelligence"
    #: The name of a game.
    title = QT_TRANSLATE_NOOP("Games", "Intelligence")
    summary = QT_TRANSLATE_NOOP("Games", "Two packs, with fans that build up or down and refill.")
    family, shape, packs = Family.ONE_AT_A_TIME, Shape.FANS, 2
    places = (STOCK, *places.foundations(packs), *places.fans(18))
    dealing = (Rows(3),)
    build, space, turn = UP_OR_DOWN_IN_SUIT, FANS_STAY_EMPTY, ReshuffledFans(2)
    refills, home = FAN_FROM_STOCK, UP_WITH_DEALT_ACES


class BakersDozen(Patience):
    name = "bakers-dozen"
    title = QT_TRANSLATE_NOOP("Games", "Baker's Dozen")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Thirteen open columns, and an empty one is gone for good."
    )
    family = Family.ONE_AT_A_TIME
    places = (*places.foundations(), *places.columns(13))
    dealing = (Rows(4), SINK_KINGS)
    build, space = ANY_SUIT, COLUMNS_STAY_EMPTY

    def shuffled(self, number: int) -> list[Card]:
        """PySolFC deals this game from the other end."""
        return super().shuffled(number)[::-1]


class BeleagueredCastle(Patience):
    name = "beleaguered-castle"
    title = QT_TRANSLATE_NOOP("Games", "Beleaguered Castle")
    summary = QT_TRANSLATE_NOOP("Games", "Two open wings and no cells: fight for an empty column.")
    family, shape = Family.ONE_AT_A_TIME, Shape.WINGS
    places = (*places.foundations(), *places.columns(8, spread=Spread.SIDEWAYS))
    dealing = (ACES_START_FOUNDATIONS, Rows(6))
    build = ANY_SUIT


class Cruel(Patience):
    name = "cruel"
    #: The name of a game.
    title = QT_TRANSLATE_NOOP("Games", "Cruel")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Redeal as often as you like, but the cards are never shuffled."
    )
    family, shape = Family.ONE_AT_A_TIME, Shape.FANS
    places = (STOCK, *places.foundations(), *places.columns(12, spread=Spread.SIDEWAYS))
    dealing = (ACES_START_FOUNDATIONS, Rows(4))
    build, space, turn = IN_SUIT, COLUMNS_STAY_EMPTY, RestackedInFours(UNLIMITED)


_FIRST_ON_THE_CLOCK = TakeOut(
    "2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD",
    QT_TRANSLATE_NOOP(
        "Rules",
        "Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.",
    ),
)


class GrandfathersClock(Patience):
    name = "grandfathers-clock"
    title = QT_TRANSLATE_NOOP("Games", "Grandfather's Clock")
    summary = QT_TRANSLATE_NOOP("Games", "Build twelve foundations until each shows its hour.")
    family, shape = Family.ONE_AT_A_TIME, Shape.CLOCK
    places = (*places.hours("SHCD" * 3, first=5), *places.columns(8))
    dealing = (_FIRST_ON_THE_CLOCK, Rows(5))
    build, home = ANY_SUIT, UP_TO_THE_HOUR
