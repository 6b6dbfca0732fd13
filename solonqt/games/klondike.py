"""Klondike, and the games that build in alternating colours from a stock."""

from typing import Self

from solonqt.core import places
from solonqt.core.moves import Refusal
from solonqt.core.options import DRAW_OPTION, SCORING_OPTION, house_rule, passes_option
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import STOCK, WASTE, Shape
from solonqt.core.rules import Family
from solonqt.core.scoring import Scoring, Standard, Vegas
from solonqt.games.rules.columns import ALTERNATING_COLOURS, KINGS_ONLY, RUN
from solonqt.games.rules.dealing import Rows, hidden_rows, span, staircase
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.stock import ROWS, Waste

_SCORING = {"standard": Standard(), "vegas": Vegas(), "none": Scoring()}


class WithDrawOptions(Patience):
    """A game whose player chooses the draw, the passes and the scoring."""

    stock: int
    family = Family.KLONDIKE
    build = ALTERNATING_COLOURS

    def apply_options(self) -> None:
        passes, draw = self.values["passes"], int(self.values["draw"])
        self.turn = Waste(None if passes == "unlimited" else int(passes), draw)
        self.scoring = _SCORING[self.values["scoring"]]

    def limited_passes(self, draw: str) -> str:
        """The passes that the menus mean by "limited"."""
        return "3"

    def chosen(self, key: str) -> str:
        return "limited" if key == "passes" and self.pass_limit else self.values[key]

    def choose(self, key: str, choice: str) -> Self:
        values = {**self.values, key: choice}
        if choice in ("limited", "vegas") or (key == "draw" and self.pass_limit):
            values["passes"] = self.limited_passes(values["draw"])
        return type(self)(values)


class Klondike(WithDrawOptions):
    name = "klondike"
    #: Name each game as players of your language know it.
    title = QT_TRANSLATE_NOOP("Games", "Klondike")
    summary = QT_TRANSLATE_NOOP("Games", "The classic: seven columns and a stock to turn.")
    other_names = ("Patience", "Solitaire")
    places = (STOCK, WASTE, *places.foundations(), *places.columns(7))
    dealing = (*hidden_rows(*((7, last) for last in span(2, 7))), Rows(1, span(7, 1)))
    lift, space = RUN, KINGS_ONLY
    foundation_stays = Refusal.STAYS_UNLESS_ALLOWED
    always_in_key = ("draw", "passes", "scoring", "take-back")
    options = (
        DRAW_OPTION,
        passes_option(
            QT_TRANSLATE_NOOP("Options", "&Limited to 3 (1 with Draw 1)"),
            QT_TRANSLATE_NOOP("Options", "One pass with draw 1, three passes with draw 3"),
        ),
        SCORING_OPTION,
        house_rule(
            "take-back",
            QT_TRANSLATE_NOOP("Options", "Let Foundation Cards Come &Back"),
            QT_TRANSLATE_NOOP("Options", "Let a foundation card come back to a column"),
            QT_TRANSLATE_NOOP("Options", "Foundation cards come back"),
        ),
    )

    def apply_options(self) -> None:
        super().apply_options()
        self.take_back = self.values["take-back"] == "yes"

    def limited_passes(self, draw: str) -> str:
        return draw


class DoubleKlondike(Patience):
    name = "double-klondike"
    title = QT_TRANSLATE_NOOP("Games", "Double Klondike")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Klondike with two packs and nine columns: long and forgiving."
    )
    family, packs = Family.KLONDIKE, 2
    places = (STOCK, WASTE, *places.foundations(packs), *places.columns(9))
    dealing = (*staircase(9), Rows())
    build, lift, space, turn = ALTERNATING_COLOURS, RUN, KINGS_ONLY, Waste()


class Easthaven(Patience):
    name = "easthaven"
    title = QT_TRANSLATE_NOOP("Games", "Easthaven")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Klondike's columns, with a stock that deals a row on them."
    )
    family, shades_stuck_cards = Family.KLONDIKE, True
    places = (STOCK, *places.foundations(), *places.columns(7))
    dealing = (Rows(2, face_down=True), Rows())
    build, lift, turn = ALTERNATING_COLOURS, RUN, ROWS


class Gypsy(Easthaven):
    name = "gypsy"
    title = QT_TRANSLATE_NOOP("Games", "Gypsy")
    summary = QT_TRANSLATE_NOOP("Games", "Two packs in alternating colours, dealt row upon row.")
    other_names = ("Normandy",)
    packs, shape = 2, Shape.SIDES
    places = (STOCK, *places.foundations(packs), *places.columns(8))
