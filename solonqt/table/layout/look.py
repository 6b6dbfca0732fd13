"""What the player can choose about the table's appearance."""

from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.storage.preferences import Preferences


class Felt(NamedTuple):
    label: str
    centre: str
    edge: str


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

# All dark enough for white text.
FELTS = {
    "green": Felt(QT_TRANSLATE_NOOP("Table colours", "Baize green"), "#17803f", "#0a5228"),
    "classic": Felt(QT_TRANSLATE_NOOP("Table colours", "Classic green"), "#008000", "#008000"),
    "teal": Felt(QT_TRANSLATE_NOOP("Table colours", "Teal"), "#12787c", "#08474d"),
    "blue": Felt(QT_TRANSLATE_NOOP("Table colours", "Midnight blue"), "#27549a", "#122a56"),
    "red": Felt(QT_TRANSLATE_NOOP("Table colours", "Claret"), "#8c2433", "#4f111c"),
    "purple": Felt(QT_TRANSLATE_NOOP("Table colours", "Plum"), "#5f3a82", "#331d4a"),
    "grey": Felt(QT_TRANSLATE_NOOP("Table colours", "Slate"), "#4b535c", "#23282e"),
}

# Milliseconds that one card takes to move.
SPEEDS = {"off": 0, "fast": 110, "normal": 190, "slow": 340}


class Look(NamedTuple):
    back: str = "lattice-blue"
    felt: str = "green"
    large_print: bool = False
    four_colour: bool = False
    left_handed: bool = False
    speed: str = "normal"
    face: str = "classic"  # One of our designs, or the path of a deck.
    card_size: int = 100

    @classmethod
    def stored(cls, preferences: Preferences) -> "Look":
        default = cls()
        return cls(
            preferences.back if preferences.back in BACKS else default.back,
            preferences.felt if preferences.felt in FELTS else default.felt,
            preferences.large_print,
            preferences.four_colour,
            preferences.left_handed,
            preferences.speed if preferences.speed in SPEEDS else default.speed,
            preferences.face or default.face,
            preferences.card_size,
        )

    def store(self, preferences: Preferences) -> None:
        for name, value in self._asdict().items():
            setattr(preferences, name, value)
