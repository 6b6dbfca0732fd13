"""Forty Thieves and its kin: two packs, built in suit, with a waste to plan around."""

from solonqt.core import places
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import STOCK, WASTE, Spread
from solonqt.core.rules import Family
from solonqt.games.rules.columns import IN_SUIT, RUN
from solonqt.games.rules.dealing import Rows
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.stock import Waste

_WASTE = WASTE._replace(spread=Spread.RECENT)


class FortyThieves(Patience):
    name = "forty-thieves"
    title = QT_TRANSLATE_NOOP("Games", "Forty Thieves")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Two packs, one card at a time, and one pass: a hard classic."
    )
    other_names = ("Napoleon at St Helena",)
    family, packs = Family.FORTY_THIEVES, 2
    places = (STOCK, _WASTE, *places.foundations(packs), *places.columns(10))
    dealing = (Rows(4),)
    build, turn = IN_SUIT, Waste(passes=1)


class FortyAndEight(FortyThieves):
    name = "forty-and-eight"
    title = QT_TRANSLATE_NOOP("Games", "Forty and Eight")
    summary = QT_TRANSLATE_NOOP("Games", "Forty Thieves with eight columns and a second pass.")
    places = (STOCK, _WASTE, *places.foundations(packs=2), *places.columns(8))
    turn = Waste(passes=2)


class Josephine(FortyThieves):
    name = "josephine"
    title = QT_TRANSLATE_NOOP("Games", "Josephine")
    summary = QT_TRANSLATE_NOOP("Games", "A kinder Forty Thieves, in which runs move together.")
    lift = RUN
