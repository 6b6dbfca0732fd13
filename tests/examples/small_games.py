"""A game that the product has never heard of, and that is easy to win."""

from solonqt.core import places
from solonqt.core.rules import Family
from solonqt.games.rules.columns import IN_SUIT
from solonqt.games.rules.dealing import Rows
from solonqt.games.rules.patience import Patience


class ManyCells(Patience):
    name = "many-cells"
    title = "Many Cells"
    summary = "Eight cells, and columns built in suit."
    family = Family.FREECELL
    places = (*places.cells(8), *places.foundations(), *places.columns(13))
    dealing = (Rows(4),)
    build = IN_SUIT
