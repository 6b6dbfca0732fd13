"""FreeCell, and the other games with cells."""

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Family
from solonqt.core.shuffle import microsoft_pack
from solonqt.games.rules.columns import (
    ALTERNATING_COLOURS,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    KINGS_ONLY,
    RANK_BELOW_BASE,
    RUN,
    SHORT_RUN,
)
from solonqt.games.rules.dealing import BURIED_BASE, OneCardTo, Rows
from solonqt.games.rules.foundations import UP_FROM_BASE
from solonqt.games.rules.patience import Patience


class _WithCells(Patience):
    family = Family.FREECELL
    build, lift = IN_SUIT, SHORT_RUN


class FreeCell(_WithCells):
    name = "freecell"
    title = QT_TRANSLATE_NOOP("Games", "FreeCell")
    summary = QT_TRANSLATE_NOOP("Games", "Every card in view and four free cells: pure skill.")
    places = (*places.cells(4), *places.foundations(), *places.columns(8))
    dealing = (Rows(7),)
    build = ALTERNATING_COLOURS
    default_auto_place = AutoPlace.SAFE

    def shuffled(self, number: int) -> list[Card]:
        return microsoft_pack(number)


class BakersGame(_WithCells):
    name = "bakers-game"
    title = QT_TRANSLATE_NOOP("Games", "Baker's Game")
    summary = QT_TRANSLATE_NOOP("Games", "FreeCell's stricter parent: columns are built in suit.")
    places, dealing = FreeCell.places, FreeCell.dealing


class EightOff(_WithCells):
    name = "eight-off"
    title = QT_TRANSLATE_NOOP("Games", "Eight Off")
    summary = QT_TRANSLATE_NOOP("Games", "Eight cells, columns in suit, and spaces for kings only.")
    places = (*places.cells(8), *places.foundations(), *places.columns(8))
    dealing = (Rows(6), OneCardTo("C1", "C3", "C5", "C7"))
    space = KINGS_ONLY


class SeahavenTowers(_WithCells):
    name = "seahaven-towers"
    title = QT_TRANSLATE_NOOP("Games", "Seahaven Towers")
    summary = QT_TRANSLATE_NOOP("Games", "Ten short columns in suit, and four precious cells.")
    places = (*places.cells(4), *places.foundations(), *places.columns(10))
    dealing = (Rows(5), OneCardTo("C2", "C3"))
    space = KINGS_ONLY


class Penguin(_WithCells):
    name = "penguin"
    title = QT_TRANSLATE_NOOP("Games", "Penguin")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Seven cells and runs of any length: dig out the first card."
    )
    places = (*places.cells(7), *places.foundations(), *places.columns(7))
    dealing = (BURIED_BASE, Rows(7))
    build, lift, space, home = IN_SUIT_WRAPPING, RUN, RANK_BELOW_BASE, UP_FROM_BASE
