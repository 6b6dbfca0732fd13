"""The colours of the court cards. None may equal a suit's ink."""

from typing import NamedTuple

RED = "#cf2b32"
WINE = "#8e1b2f"
ORANGE = "#ea7a28"
GOLD = "#f6c344"
OCHRE = "#cf8f22"
BLUE = "#2757ad"
NAVY = "#1c2f66"
SKY = "#8fb8ea"
GREEN = "#1f8a66"
PINE = "#11574c"
LEAF = "#62ad58"
WHITE = "#fffdf6"
STEEL = "#dde5ee"
SLATE = "#9fb0c6"
WOOD = "#96592b"
SKIN = "#fde0c2"
SHADE = "#f0bd98"
BLUSH = "#fbcbb2"
CREASE = "#8a4b3a"


class Hair(NamedTuple):
    body: str
    strand: str
    brow: str


SILVER = Hair("#eef0f4", "#8791a8", "#69728a")
BLOND = Hair("#f7d678", "#b9791c", "#8d5a1a")
AUBURN = Hair("#c8642a", "#772f14", "#6b2a12")
BROWN = Hair("#8a5330", "#43230f", "#43230f")
RAVEN = Hair("#33334f", "#8c93bd", "#20203a")
