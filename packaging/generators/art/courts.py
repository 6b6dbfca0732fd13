"""Sets a court figure on a card: double-headed, or as a single bust for large print."""

from collections.abc import Callable

from . import jacks, kings, props, queens, robes
from .figure import Figure
from .geometry import along, box, oval, place, scalloped
from .palette import BLUE, GOLD, NAVY, OCHRE, PINE, RED, WHITE, WINE
from .svg import fill, group, shape, two_way

_FIGURES: dict[str, Callable[[], Figure]] = {
    rank + suit: figure
    for rank, module in (("K", kings), ("Q", queens), ("J", jacks))
    for suit, figure in zip(
        "SHDC", (module.spades, module.hearts, module.diamonds, module.clubs), strict=True
    )
}
_TINT = {"S": "#e3ecf8", "H": "#fce8e2", "D": "#fdf0d2", "C": "#e3f1e4"}
_SASH = {"S": (NAVY, RED), "H": (WINE, BLUE), "D": (RED, BLUE), "C": (PINE, RED)}
# The ground steps round the four indices.
_GROUND = (
    "M72 10H183Q193 10 193 20V50Q193 62 205 62H230Q240 62 240 72V226Q240 236 230 236H200"
    "Q188 236 188 248V330Q188 340 178 340H67Q57 340 57 330V300Q57 288 45 288H20Q10 288 10 278"
    "V124Q10 114 20 114H50Q62 114 62 102V20Q62 10 72 10Z"
)
_STUD = {"K": robes.LOZENGE, "Q": oval(0, 0, 2.5), "J": "M-3 -4.4H1L3 4.4H-1Z"}
_SLOPE = 0.13


def _body(figure: Figure, window: str) -> str:
    robe = figure.robe + robes.sleeve(*figure.grip, figure.sleeve, GOLD)
    wide = -1 if figure.looks_right else 1
    return (
        group(figure.behind, 0, 76, wide=wide)
        + robes.draw(robe, window)
        + group(figure.head, 0, 76, wide=wide)
    )


def _hand(figure: Figure) -> str:
    return group(figure.prop + props.fist(figure.cuff), *figure.grip)


def _sash(rank: str, suit: str) -> str:
    cloth, stone = _SASH[suit]

    def band(half: float) -> str:
        drop = 98.5 * _SLOPE
        return place(f"M-98.5 {-drop - half}L98.5 {drop - half}V{drop + half}L-98.5 {half - drop}Z")

    studs = along(f"M-96 {-96 * _SLOPE}L96 {96 * _SLOPE}", _STUD[rank], 16)
    return group(
        shape(band(7.5), GOLD)
        + fill(band(4.4), cloth)
        + fill(studs, WHITE)
        + shape(scalloped(0, 0, 10, 8, 1.4), GOLD, width=1.2)
        + shape(oval(0, 0, 5.6), stone, width=1),
        125,
        175,
    )


def double_headed(rank: str, suit: str) -> str:
    figure = _FIGURES[rank + suit]()
    above_sash = f"M-120 0H120V{175 + 120 * _SLOPE}L-120 {175 - 120 * _SLOPE}Z"
    return (
        shape(_GROUND, _TINT[suit], OCHRE, 1.2)
        + two_way(group(_body(figure, above_sash), 125))
        + _sash(rank, suit)
        + two_way(group(_hand(figure), 125))
    )


def bust(rank: str, suit: str) -> str:
    figure = _FIGURES[rank + suit]()
    window = box(-98.6, 0, 197.2, 199, 8)
    return group(_body(figure, window) + _hand(figure), 124, 110, 1.15)
