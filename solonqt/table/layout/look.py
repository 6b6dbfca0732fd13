"""What the player can choose about the table's appearance."""

from pathlib import Path
from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.storage.preferences import Preferences


class Felt(NamedTuple):
    label: str
    colour: str
    texture: str = ""  # A tile in resources/tables.


BACKS = {
    "lattice-blue": QT_TRANSLATE_NOOP("Card backs", "Blue lattice"),
    "lattice-red": QT_TRANSLATE_NOOP("Card backs", "Red lattice"),
    "sunburst": QT_TRANSLATE_NOOP("Card backs", "Sunburst"),
    "waves": QT_TRANSLATE_NOOP("Card backs", "Waves"),
    "owl": QT_TRANSLATE_NOOP("Card backs", "Owl"),
    "garden": QT_TRANSLATE_NOOP("Card backs", "Garden"),
    "night": QT_TRANSLATE_NOOP("Card backs", "Night"),
    #: Art deco.
    "deco": QT_TRANSLATE_NOOP("Card backs", "Deco"),
}
DECKS_OWN_BACK = "deck"

# All dark enough for white text.
FELTS = {
    "green": Felt(QT_TRANSLATE_NOOP("Table colours", "Baize green"), "#157a3c", "felt"),
    "blue": Felt(QT_TRANSLATE_NOOP("Table colours", "Midnight blue"), "#27549a", "felt"),
    "red": Felt(QT_TRANSLATE_NOOP("Table colours", "Claret"), "#8c2433", "felt"),
    "classic": Felt(QT_TRANSLATE_NOOP("Table colours", "Classic green"), "#008000"),
    "teal": Felt(QT_TRANSLATE_NOOP("Table colours", "Teal"), "#117175", "linen"),
    "purple": Felt(QT_TRANSLATE_NOOP("Table colours", "Plum"), "#5f3a82", "linen"),
    "grey": Felt(QT_TRANSLATE_NOOP("Table colours", "Slate"), "#4b535c", "linen"),
    "leather": Felt(QT_TRANSLATE_NOOP("Table colours", "Leather"), "#6e3d22", "leather"),
    #: The wood.
    "oak": Felt(QT_TRANSLATE_NOOP("Table colours", "Oak"), "#8a5f33", "wood"),
    "mahogany": Felt(QT_TRANSLATE_NOOP("Table colours", "Mahogany"), "#632a1c", "wood"),
    "marble": Felt(QT_TRANSLATE_NOOP("Table colours", "Black marble"), "#33363d", "marble"),
    "jade": Felt(QT_TRANSLATE_NOOP("Table colours", "Green marble"), "#1c543f", "marble"),
}

# Milliseconds that one card takes to move.
SPEEDS = {"off": 0, "fast": 110, "normal": 190, "slow": 340}

CARD_SIZES = range(60, 151, 10)  # In per cent of the usual size.


def is_path(choice: str) -> bool:
    """Whether it names a file or folder of the player's, and not a design of ours."""
    return Path(choice).is_absolute()


class Look(NamedTuple):
    back: str = "lattice-blue"  # Or the path of a picture.
    felt: str = "green"  # Or the path of a picture.
    large_print: bool = False
    four_colour: bool = False
    left_handed: bool = False
    speed: str = "normal"
    face: str = "classic"  # One of our designs, or the path of a deck.
    card_size: int = 100

    @classmethod
    def stored(cls, preferences: Preferences) -> "Look":
        default, back, felt = cls(), preferences.back, preferences.felt
        return cls(
            back if back in (*BACKS, DECKS_OWN_BACK) or is_path(back) else default.back,
            felt if felt in FELTS or is_path(felt) else default.felt,
            preferences.large_print,
            preferences.four_colour,
            preferences.left_handed,
            preferences.speed if preferences.speed in SPEEDS else default.speed,
            preferences.face or default.face,
            max(CARD_SIZES[0], min(CARD_SIZES[-1], preferences.card_size)),
        )

    def store(self, preferences: Preferences) -> None:
        for name, value in self._asdict().items():
            setattr(preferences, name, value)
