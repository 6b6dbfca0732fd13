"""How a game declares its options. Records, flags, menus and dialogs all follow from these."""

from enum import StrEnum
from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP


class Choice(NamedTuple):
    value: str
    label: str  # With a mnemonic.
    tip: str


class Option(NamedTuple):
    key: str  # As in a record.
    values: tuple[str, ...]  # As in a record; the first is the default.
    label: str
    tip: str = ""
    choices: tuple[Choice, ...] = ()  # What the menus offer; none for a yes-or-no option.
    affects_play: bool = True  # False if it changes only the score.
    names: tuple[str, ...] = ()  # A few words for each of `values`, to say which rules are in play.
    strict_to_lenient: tuple[str, ...] = ()  # The values, if each only adds moves to the last.

    @property
    def default(self) -> str:
        return self.values[0]

    def only_adds_moves(self, old: str, new: str) -> bool:
        """True also if nothing changes."""
        order = self.strict_to_lenient
        return old == new or (bool(order) and order.index(old) < order.index(new))

    def checked(self, value: str) -> str:
        """Raises ValueError for a value that this game does not have."""
        if value not in self.values:
            allowed = ", ".join(sorted(self.values))
            raise ValueError(f"{self.key} must be one of {allowed}, not {value!r}")
        return value


def house_rule(key: str, label: str, tip: str, name: str = "") -> Option:
    """A rule that is off by default, and that only ever adds legal moves."""
    return Option(key, ("no", "yes"), label, tip, names=("", name), strict_to_lenient=("no", "yes"))


class AutoPlace(StrEnum):
    OFF = "off"
    SAFE = "safe"
    ALL = "all"


DRAW_OPTION = Option(
    "draw",
    ("3", "1"),
    #: A heading: how many cards are drawn at a time.
    QT_TRANSLATE_NOOP("Options", "&Draw"),
    choices=(
        Choice(
            "1",
            QT_TRANSLATE_NOOP("Options", "Draw &1"),
            QT_TRANSLATE_NOOP("Options", "Turn one card at a time from the stock"),
        ),
        Choice(
            "3",
            QT_TRANSLATE_NOOP("Options", "Draw &3"),
            QT_TRANSLATE_NOOP("Options", "Turn three cards at a time from the stock"),
        ),
    ),
)

SCORING_OPTION = Option(
    "scoring",
    ("standard", "vegas", "none"),
    QT_TRANSLATE_NOOP("Options", "&Scoring"),
    choices=(
        Choice(
            "standard",
            QT_TRANSLATE_NOOP("Options", "St&andard"),
            QT_TRANSLATE_NOOP("Options", "Score points for each useful move"),
        ),
        Choice(
            "vegas",
            QT_TRANSLATE_NOOP("Options", "&Vegas (Dollars)"),
            QT_TRANSLATE_NOOP("Options", "Pay $52 a deal and win $5 for each foundation card"),
        ),
        Choice(
            "none",
            #: No scoring.
            QT_TRANSLATE_NOOP("Options", "&None"),
            QT_TRANSLATE_NOOP("Options", "Keep no score"),
        ),
    ),
    affects_play=False,
    names=(
        "",
        QT_TRANSLATE_NOOP("Options", "Vegas scoring"),
        QT_TRANSLATE_NOOP("Options", "No scoring"),
    ),
)


def passes_option(limited: str, tip: str) -> Option:
    """Each game has its own limit, and so its own words for it."""
    unlimited = Choice(
        "unlimited",
        #: Passes through the stock.
        QT_TRANSLATE_NOOP("Options", "&Unlimited"),
        QT_TRANSLATE_NOOP("Options", "Go through the stock as often as you like"),
    )
    return Option(
        "passes",
        ("unlimited", "1", "3"),
        QT_TRANSLATE_NOOP("Options", "&Passes Through the Stock"),
        choices=(unlimited, Choice("limited", limited, tip)),
        names=(
            "",
            QT_TRANSLATE_NOOP("Options", "One pass"),
            QT_TRANSLATE_NOOP("Options", "Three passes"),
        ),
        strict_to_lenient=("1", "3", "unlimited"),
    )
