"""Canfield."""

from solonqt.core import places
from solonqt.core.options import DRAW_OPTION, SCORING_OPTION, house_rule, passes_option
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import RESERVE, STOCK, WASTE
from solonqt.games.klondike import WithDrawOptions
from solonqt.games.rules.columns import ALTERNATING_COLOURS_WRAPPING, RUN, WHOLE_COLUMN_OR_TOP_CARD
from solonqt.games.rules.dealing import BASE_CARD, Reserve, Rows, span
from solonqt.games.rules.foundations import UP_FROM_BASE
from solonqt.games.rules.stock import FROM_RESERVE


class Canfield(WithDrawOptions):
    name = "canfield"
    title = QT_TRANSLATE_NOOP("Games", "Canfield")
    summary = QT_TRANSLATE_NOOP("Games", "The casino game: work off a reserve of thirteen.")
    other_names = ("Demon",)
    places = (STOCK, WASTE, *places.foundations(), RESERVE, *places.columns(4))
    dealing = (BASE_CARD, Reserve(13), Rows(1, span(4, 1)))
    build, refills, home = ALTERNATING_COLOURS_WRAPPING, FROM_RESERVE, UP_FROM_BASE
    always_in_key = ("draw", "passes", "scoring", "partial-runs")
    options = (
        DRAW_OPTION,
        passes_option(
            QT_TRANSLATE_NOOP("Options", "&Limited to 3"),
            QT_TRANSLATE_NOOP("Options", "Three passes through the stock, as in the casino"),
        ),
        SCORING_OPTION,
        house_rule(
            "partial-runs",
            QT_TRANSLATE_NOOP("Options", "Let Part of a &Run Move"),
            QT_TRANSLATE_NOOP("Options", "Let any part of a column move to another"),
            QT_TRANSLATE_NOOP("Options", "Part of a run may move"),
        ),
    )

    def apply_options(self) -> None:
        super().apply_options()
        self.partial_runs = self.values["partial-runs"] == "yes"
        self.lift = RUN if self.partial_runs else WHOLE_COLUMN_OR_TOP_CARD
