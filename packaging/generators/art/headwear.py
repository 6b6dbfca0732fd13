"""Crowns and caps, in the coordinates of the head."""

from .geometry import along, both, oval, place, ribbon, scalloped, star, stations, symmetric
from .glyphs import pip
from .palette import BLUE, GOLD, GREEN, NAVY, OCHRE, PINE, RED, SLATE, STEEL, WHITE, WINE
from .svg import fill, line, shape

_GEM = "M-4 0L0 -2.8L4 0L0 2.8Z"


def _circlet(gem: str, half: float = 28, height: float = 9) -> str:
    spine = f"M{-half} -21Q0 -27 {half} -21"
    spots = stations(spine, 11)
    return (
        shape(ribbon(spine, height, height, count=5), GOLD)
        + shape(along(spine, _GEM, 5), gem, width=0.7)
        + fill("".join(oval(x, y, 1.3) for x, y, _ in spots[2:-1:2]), WHITE)
    )


def _pearls(radius: float, *spots: tuple[float, float]) -> str:
    mirrored = [*spots, *((-x, y) for x, y in spots if x)]
    return shape("".join(oval(x, y, radius) for x, y in mirrored), WHITE, width=1)


def plume(spine: str, width: float, colour: str, barb: str) -> str:
    barbs = f"M{width * 0.25} {-width * 0.3}L-1 0L{width * 0.25} {width * 0.3}"
    outline = ribbon(spine, 2, width * 0.85, width, width * 0.85, 0, count=14)
    inner = "".join(place(barbs, x, y, turn=turn) for x, y, turn in stations(spine, 12)[2:-3])
    return shape(outline, colour, width=1.3) + line(spine + inner, barb, 0.9)


def spiked_crown() -> str:
    points = symmetric("M0 -54Q3 -40 10 -37Q16 -40 19 -52Q21 -39 27 -37Q33 -40 37 -49L28 -22H0")
    return (
        shape(symmetric("M0 -49Q24 -49 31 -40L26 -24H0"), NAVY)
        + shape(points, GOLD)
        + fill("M0 -52Q2 -39 9 -35L0 -28Z" + both("M19 -49Q20 -38 26 -35L17 -27Z"), OCHRE)
        + _pearls(3, (0, -56), (19, -53), (37, -50))
        + _circlet(BLUE)
    )


def imperial_crown() -> str:
    arch = "M25 -25C44 -44 22 -56 2 -44"
    return (
        shape(symmetric("M0 -44C22 -56 44 -44 25 -24H0"), RED)
        + shape(both(ribbon(arch, 6.5, 6.5)), GOLD, width=1.3)
        + shape("M-4.5 -48H4.5V-24H-4.5Z", GOLD, width=1.3)
        + fill(
            both(along("M27 -27.4C42 -44 24 -54 6 -46", oval(0, 0, 1.4), 7))
            + oval(0, -40, 1.6)
            + oval(0, -34, 1.6),
            WINE,
        )
        + shape(both("M9 -26Q13 -30 15 -38Q18 -30 22 -26Z") + pip("H", 0, -54, 16), GOLD, width=1.2)
        + _circlet(RED)
    )


def lily_crown() -> str:
    lily = symmetric("M0 -31Q7 -23 3 -14C9 -22 15 -13 9 -9Q4 -11 4 -6Q6 -1 12 0H0")
    side = place(lily, 20, -23, 0.88, 20, 0.85)
    return (
        shape(symmetric("M0 -46Q26 -46 27 -24H0"), WINE)
        + shape(both(side) + place(lily, 0, -27, 1.05), GOLD, width=1.3)
        + fill(pip("D", 0, -47, 10) + both(oval(26, -39, 1.6)), RED)
        + _circlet(RED)
    )


def trefoil_crown() -> str:
    wall = symmetric("M0 -46Q4 -35 12 -35Q20 -35 26 -44L33 -41L28 -22H0")
    leaves = both(pip("C", 29, -45, 18, 20)) + pip("C", 0, -49, 22)
    return (
        shape(symmetric("M0 -50Q24 -48 27 -24H0"), GREEN)
        + shape(wall, GOLD)
        + shape(leaves, GOLD, width=1.2)
        + fill(oval(0, -50, 2.2) + both(oval(29.3, -46, 1.8)), RED)
        + _pearls(2.4, (13, -38))
        + _circlet(GREEN)
    )


def gothic_tiara() -> str:
    points = symmetric("M0 -58Q10 -48 8 -38Q12 -46 19 -49Q22 -42 20 -35Q25 -40 32 -40L25 -22H0")
    return (
        shape(points, WHITE)
        + fill(pip("S", 0, -40, 14) + both(oval(15, -36, 2, 4) + oval(25, -32, 1.6, 3)), BLUE)
        + _pearls(2.3, (0, -59), (19.5, -50), (33, -41))
        + _circlet(BLUE, 26, 7)
    )


def pearl_coronet() -> str:
    points = symmetric("M0 -46Q3 -34 8 -34Q13 -34 15 -46Q17 -33 21 -33Q26 -33 30 -41L24 -22H0")
    return (
        shape(points, GOLD)
        + shape(pip("H", 0, -51, 15), RED, width=1.1)
        + _pearls(3.2, (15.5, -48), (31, -43))
        + _circlet(RED, 25, 7)
    )


def ray_diadem() -> str:
    pairs = ((21, -23, 0.68, 32), (11.5, -25, 0.88, 16))
    ray, stone = "M0 -33L9 -18L5 2H-5L-9 -18Z", "M0 -26L4.4 -18L0 -9L-4.4 -18Z"
    return (
        "".join(
            shape(both(place(ray, *s)), GOLD, width=1.2) + fill(both(place(stone, *s)), RED)
            for s in pairs
        )
        + shape(place(ray, 0, -25, 1.05), GOLD, width=1.2)
        + fill(place(stone, 0, -25, 1.05), RED)
        + _pearls(2.2, (0, -60), (19.6, -53), (33, -42.4))
        + _circlet(BLUE, 26, 7)
    )


def flower_crown() -> str:
    wall = symmetric("M0 -46Q4 -34 11 -35Q18 -34 24 -42L29 -38L25 -22H0")
    spots = ((0, -49, 6.5), (-25, -42, 5), (25, -42, 5))
    return (
        shape(wall, GOLD)
        + shape("".join(scalloped(x, y, r * 0.8, 5, 2) for x, y, r in spots), GOLD, width=1.1)
        + shape("".join(oval(x, y, r * 0.5) for x, y, r in spots), GREEN, width=0.7)
        + _pearls(2.2, (12, -38))
        + _circlet(RED, 26, 7)
    )


def helmet() -> str:
    brim = "M-38 -27C-20 -13 18 -20 40 -6"
    return (
        plume("M0 -48C10 -64 46 -60 50 -22", 16, RED, WINE)
        + shape("M-25 -20C-28 -58 30 -62 30 -12Z", STEEL)
        + fill("M8 -48C22 -44 29 -32 29 -14L16 -18Q18 -36 8 -48Z", SLATE)
        + shape(ribbon("M-23 -35C-14 -56 20 -56 29 -28", 2, 7, 7, 2), GOLD, width=1.2)
        + line("M-17 -27Q-15 -37 -7 -41", WHITE, 2.6)
        + shape(ribbon(brim, 0, 8, 9, 8, 0), GOLD)
        + fill(along("M-26 -21C-10 -17 12 -18 30 -10.6", oval(0, 0, 1.3), 7), NAVY)
    )


def beret() -> str:
    slashes = along("M-30 -31Q0 -44 36 -27", "M0 -7Q4 0 -1 7Q-3 0 0 -7Z", 6)
    return (
        plume("M4 -40C16 -62 44 -60 52 -30", 15, WHITE, SLATE)
        + shape("M-23 -19C-48 -26 -36 -48 -2 -49C32 -50 52 -24 29 -12Z", RED)
        + fill(slashes, GOLD)
        + shape(ribbon("M-25 -20Q2 -26 30 -13", 8, 8, count=5), NAVY)
        + fill(along("M-25 -20Q2 -26 30 -13", oval(0, 0, 1.5), 8), GOLD)
    )


def bonnet() -> str:
    brim = "M-26 -17L-35 -34Q-24 -40 -12 -39L-7 -31L-2 -40Q20 -40 38 -28L30 -12Q2 -24 -26 -17Z"
    return (
        plume("M-8 -34C-12 -56 -32 -62 -46 -44", 13, WHITE, SLATE)
        + shape("M-25 -30C-28 -52 4 -58 22 -52C34 -48 36 -38 30 -26Z", RED)
        + line("M4 -53Q-4 -46 -5 -38M20 -51Q16 -45 16 -38", WINE, 1.4)
        + shape(brim, BLUE)
        + line("M-31 -32.6Q-23 -36.4 -14 -36M0 -37Q18 -36.6 34 -27", GOLD, 1.8)
        + fill(along("M4 -29Q16 -28 30 -21", _GEM, 3) + place(_GEM, -22, -26, turn=-10), WHITE)
        + shape(star(-7, -28, 9, 7, 2), GOLD, width=1.1)
        + fill(star(-7, -28, 4.8, 3.6, 2), RED)
    )


def hunting_cap() -> str:
    return (
        plume("M14 -26C22 -44 32 -54 52 -58", 13, RED, GOLD)
        + shape("M-28 -20C-18 -40 -2 -54 12 -54C22 -46 28 -32 29 -14Z", GREEN)
        + line("M10 -52Q4 -44 4 -36", PINE, 1.4)
        + shape("M-43 -15C-16 -24 10 -28 31 -38Q37 -22 30 -10C8 -20 -20 -16 -43 -15Z", GOLD)
        + fill("M-20 -19C0 -22 16 -25 28.5 -32Q31 -22 28 -15C12 -21 -4 -20 -20 -19Z", PINE)
        + shape(oval(21, -23, 3.4), WHITE, width=1)
    )
