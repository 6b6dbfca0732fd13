"""Games on a grid of places."""

from solonqt.core import places
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import DISCARD, STOCK, Shape, Spread
from solonqt.core.rules import Family
from solonqt.games.rules import grids
from solonqt.games.rules.dealing import REMOVE_ACES, Rows
from solonqt.games.rules.patience import Patience


class Mod3(Patience):
    name = "mod3"
    title = QT_TRANSLATE_NOOP("Games", "Mod3")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Build three rows in steps of three, up to the picture cards."
    )
    other_names = ("Picture Gallery",)
    family, shape, packs = Family.GRIDS, Shape.GRID, 2
    places = (STOCK, DISCARD, *places.grid(8, (*[Spread.SIDEWAYS] * 3, Spread.DOWN)))
    dealing = (Rows(),)
    build, space, home = grids.UP_IN_THREES, grids.FIRST_OF_SERIES, grids.SERIES_AND_ACES
    turn, refills = grids.DEALS_BOTTOM_ROW, grids.BOTTOM_ROW_FROM_STOCK


class Montana(Patience):
    name = "montana"
    title = QT_TRANSLATE_NOOP("Games", "Montana")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Slide cards into four gaps until each row runs from two to king."
    )
    other_names = ("Addiction", "Gaps")
    family, shape = Family.GRIDS, Shape.GRID
    places = (STOCK, *places.grid(13, [Spread.FLAT] * 4))
    dealing = (Rows(), REMOVE_ACES)
    build, space, home = grids.ONLY_TO_GAPS, grids.FOLLOWS_LEFT_NEIGHBOUR, grids.SETTLED_ROWS
    turn = grids.ReshuffledUnsettled(2)
