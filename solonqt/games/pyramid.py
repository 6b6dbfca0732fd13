"""Pyramid and Aces Up, in which the cards that show decide which may be discarded."""

from solonqt.core import places
from solonqt.core.cards import KING
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import DISCARD, STOCK, WASTE, Kind, Place, Shape, Spread
from solonqt.core.rules import Family
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import State
from solonqt.games.rules.columns import NO_BUILDING, NO_SPACES, ONLY_DISCARDS
from solonqt.games.rules.dealing import OneCardTo, Rows
from solonqt.games.rules.discards import OUTRANKED, PairsOfThirteen
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.stock import ROWS, OpenStock

_ROWS = 7
_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # From the apex.
#: A pile: the face-up card on the stock.
_STOCK_TOP_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "top of the stock"))


class _PyramidScore(Scoring):
    def opening(self, rules: ScoredRules, state: State) -> int:
        removed = state.piles[rules.foundations[0]].cards
        score = 5 * sum(card.rank > KING / 2 for card in removed)  # One in each pair, and kings.
        for row, points in enumerate(_ROW_POINTS):
            first = row * (row + 1) // 2
            if not any(state.piles[i].cards for i in rules.columns[first : first + row + 1]):
                score += points
        return score


class Pyramid(Patience):
    name = "pyramid"
    title = QT_TRANSLATE_NOOP("Games", "Pyramid")
    summary = QT_TRANSLATE_NOOP("Games", "Take the pyramid apart in pairs that add up to 13.")
    family, shape, shades_stuck_cards = Family.CLEARING, Shape.PEAKS, True
    places = (
        STOCK,
        WASTE._replace(target_key="S", x=2, spread=Spread.FLAT, labelled=True, outlined=True),
        Place(Kind.STOCK, "T", "T", _STOCK_TOP_NAME, x=1, labelled=True),
        DISCARD._replace(x=8),
        *places.overlapping([[4 - row / 2 + i for i in range(row + 1)] for row in range(_ROWS)]),
    )
    dealing = (Rows(), OneCardTo("T"))
    build, space, turn, home = ONLY_DISCARDS, NO_SPACES, OpenStock(passes=3), PairsOfThirteen(28)
    scoring = _PyramidScore()


class AcesUp(Patience):
    name = "aces-up"
    title = QT_TRANSLATE_NOOP("Games", "Aces Up")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Discard the lower card of a suit until only the aces are left."
    )
    other_names = ("Idiot's Delight",)
    family, shape = Family.CLEARING, Shape.SIDES
    places = (STOCK, DISCARD, *places.columns(4))
    dealing = (Rows(),)
    build, turn, home = NO_BUILDING, ROWS, OUTRANKED
