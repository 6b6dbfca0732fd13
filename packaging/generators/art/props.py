"""Hands and what they hold. The origin is the middle of the grip."""

from .geometry import along, both, box, oval, place, ribbon, rosette, scalloped, star, symmetric
from .glyphs import pip
from .palette import (
    BLUE,
    CREASE,
    GOLD,
    GREEN,
    LEAF,
    OCHRE,
    PINE,
    RED,
    SKIN,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WINE,
    WOOD,
)
from .svg import fill, line, shape

_LEAF = "M0 0C4 -9 14 -10 22 -6C17 2 8 5 0 0Z"


def fist(cuff: str) -> str:
    palm = "M-19 17C-16 10 -16 3 -13 -4L-2 -10L7 9C3 15 -3 16 -8 23Z"
    rows = ((-11, -4, 15), (-5.4, -6, 18), (0.2, -5.4, 17), (5.8, -3.4, 13.4))
    fingers = place("".join(box(x, y, width, 5.6, 2.8) for y, x, width in rows), turn=-8)
    thumb = "M-14 -1C-14 -9 -9 -15 -1 -15.6C4 -16 4.4 -11 0 -10.2C-4 -9.4 -7 -6 -7.6 -1"
    return (
        shape(palm, SKIN, width=1.2)
        + shape(fingers, SKIN, width=1)
        + shape(thumb, SKIN, width=1.1)
        + line("M-7.6 0Q-7.4 6 -11 10", CREASE, 0.8)
        + shape(place(box(-11, -4, 22, 8, 3), -14.5, 21, turn=30), cuff, width=1.3)
    )


def _staff(top: float, colour: str, width: float = 5.6) -> str:
    return shape(box(-width / 2, top, width, 26 - top, 2), colour, width=1.3)


def sword() -> str:
    guard = symmetric("M0 -27Q8 -22 17 -26L19 -21Q9 -16 0 -18")
    return (
        shape(symmetric("M0 -122L7 -108L6 -24H0"), STEEL)
        + fill("M0 -119L6.2 -108L5.3 -24H0Z", SLATE)
        + shape(box(-3.4, -20, 6.8, 36), WINE, width=1.2)
        + shape(guard, GOLD, width=1.3)
        + shape(both(oval(19, -24, 3.6)) + oval(1, 18, 5.4), GOLD, width=1.3)
        + fill(oval(0, -22, 2.4) + oval(1, 18, 2.2), RED)
    )


def sceptre(suit: str, stone: str) -> str:
    cup = symmetric("M0 -47H9Q8 -41 3 -39H0") + oval(0, -36, 5.4, 2.8) + oval(0, -24, 4.6, 2.4)
    return (
        _staff(-44, GOLD)
        + shape(cup + oval(0, 26, 4.4), GOLD, width=1.2)
        + shape(pip(suit, 0, -62, 31), GOLD, width=1.3)
        + shape(pip(suit, 0, -62.5, 17), stone, width=0.7)
    )


def axe() -> str:
    return (
        _staff(-76, WOOD, 6)
        + shape("M3 -66Q16 -64 25 -77C37 -64 37 -46 25 -33Q16 -48 3 -48Z", STEEL)
        + fill("M25 -75C36 -63 36 -47 25 -35L22.4 -39C29 -50 29 -60 22.4 -71.6Z", SLATE)
        + shape("M-4 -63L-16 -57L-4 -51Z" + symmetric("M0 -90L4.4 -78L2 -72H0"), STEEL, width=1.2)
        + shape(box(-5, -69, 10, 24, 2) + box(-4.4, -34, 8.8, 4, 1.5), GOLD, width=1.2)
        + fill(pip("D", 17, -56, 13), RED)
    )


def orb() -> str:
    cross = rosette("M-1.4 0L-4 -8H4L1.4 0Z", 4, 0, -68)
    return (
        _staff(-30, GOLD)
        + shape(cross + oval(0, -24, 7, 3), GOLD, width=1.1)
        + shape(oval(0, -43, 17), BLUE)
        + line("M-11.6 -48Q-10 -53 -6 -55", SKY, 2.2)
        + shape(symmetric("M0 -60H3V-42Q10 -42.6 17 -45L16.4 -38Q8 -35 0 -35"), GOLD, width=1.1)
        + fill(along("M-16 -41.5Q0 -35.5 16 -41.5", oval(0, 0, 1.4), 5), RED)
    )


def _stem(*leaves: tuple[float, float, float]) -> str:
    blades = "".join(place(_LEAF, 1, y, 0.95, turn, wide) for y, turn, wide in leaves)
    return shape(ribbon("M0 24C-2 0 2 -20 4 -46", 3.4, 3.4), GREEN, width=1.1) + shape(
        blades, LEAF, width=1.1
    )


def rose() -> str:
    return (
        _stem((-21, -14, 1), (-24, 26, -1))
        + shape(rosette("M-5 -12L0 -23L5 -12Z", 5, 4, -54), LEAF, width=1)
        + shape(scalloped(4, -54, 14, 5, 1.8), RED, width=1.3)
        + shape(place(scalloped(0, 0, 8.6, 5, 1.8), 4, -54, turn=36), "#f0837f", WINE, 1)
        + shape(scalloped(4, -54, 4.4, 6, 1.5), GOLD, WINE, 0.9)
    )


def lily() -> str:
    side = "M0 0C14 -4 10 -20 23 -20C14 -31 2 -22 0 -8Z"
    return (
        _stem((-18, -30, 1), (-22, 40, -1))
        + shape(place(both("M0 -4Q16 -20 13 -35Q0 -30 0 -12Z"), 4, -40), STEEL, width=1.1)
        + shape(place(symmetric("M0 -39C10 -28 7 -12 0 -2"), 4, -40), WHITE, width=1.2)
        + shape(place(both(side), 4, -40), WHITE, width=1.2)
        + line("M4 -50V-67", OCHRE, 1.4)
        + shape(oval(4, -68, 2, 3) + "M-1 -43H9L4 -36Z", GOLD, width=0.9)
    )


def fan() -> str:
    def each(path: str) -> str:
        return "".join(place(path, 0, -14, turn=turn) for turn in (-22, 30, -9, 17, 4))

    feather = symmetric("M0 -54C9 -54 10 -40 6 -28L0 0")
    blades = "".join(
        shape(place(feather, 0, -14, turn=turn), WHITE if i in (2, 3) else SKY, width=1.2)
        for i, turn in enumerate((-22, 30, -9, 17, 4))
    )
    return (
        blades
        + fill(each(oval(0, -46, 3, 4.4)), BLUE)
        + fill(each(oval(0, -45, 1.4, 2)), GOLD)
        + _staff(-18, GOLD, 5)
        + shape(place("M0 -16L10 -4L0 6L-10 -4Z", 1, -22, turn=8), GOLD, width=1.2)
        + fill(place(star(0, 0, 6, 4.6, 2), 1.6, -26.5, turn=8), RED)
    )


def spear() -> str:
    blade = symmetric("M0 -122C3 -108 10 -102 9 -94Q8 -88 3 -86L8 -82L3 -78H0")
    return (
        shape("M2 -72C14 -76 24 -66 42 -70L32 -59L42 -48C24 -44 14 -54 2 -50Z", BLUE, width=1.3)
        + fill("M3 -64C14 -68 22 -60 33 -61.6L31 -59L33 -56C22 -54 14 -62 3 -58Z", WHITE)
        + _staff(-80, WOOD)
        + shape(blade, STEEL, width=1.3)
        + fill("M0 -119C3 -107 9 -101 8.2 -94Q7 -88 0 -84Z", SLATE)
        + shape(box(-5, -79, 10, 5, 2), GOLD, width=1.1)
    )


def lyre() -> str:
    arm = ribbon("M3 -26C30 -30 22 -50 14 -60C10 -67 14 -75 21 -73", 9, 8, 5.6, 4, count=16)
    return (
        _staff(-24, WOOD)
        + line("M-7 -62V-28M-2.4 -62V-28M2.4 -62V-28M7 -62V-28", WINE, 0.9)
        + shape(box(-19, -65, 38, 4, 2), WOOD, width=1.1)
        + shape(both(arm), GOLD, width=1.3)
        + shape(both(oval(21, -72, 3.4)), GOLD, width=1.1)
        + shape(symmetric("M0 -34H13Q12 -19 0 -19"), RED, width=1.2)
        + fill(pip("H", 0, -27, 9), WHITE)
    )


def trumpet() -> str:
    return (
        shape("M2 -52H33V-26L25 -19L17.5 -25L10 -19L2 -26Z", BLUE, width=1.3)
        + shape(pip("D", 18, -39, 19), GOLD, width=0.8)
        + shape(symmetric("M0 -78H15C5 -68 3.4 -56 2.8 -40V22L5.6 27H0"), GOLD, width=1.3)
        + shape(oval(0, -78, 15, 4.2), OCHRE, width=1.3)
        + shape(oval(0, -52, 5, 2.6) + oval(0, -26, 5, 2.6), GOLD, width=1.1)
    )


def arrows() -> str:
    def arrow(turn: float, colour: str) -> str:
        vanes = place(symmetric("M0 -68L7 -76V-56L0 -46"), turn=turn)
        return (
            shape(vanes, colour, width=1.2)
            + line(place("M-6 -69L0 -61L6 -69M-6 -62L0 -54L6 -62", turn=turn), PINE, 0.8)
            + shape(place(box(-1.5, -74, 3, 94, 1), turn=turn), OCHRE, width=1)
            + shape(place(symmetric("M0 18L4.4 16L0 31"), turn=turn), STEEL, width=1)
        )

    return arrow(-11, WHITE) + arrow(15, WHITE) + arrow(2, RED)
