"""The four queens: long hair, light crowns and jewels."""

from . import headwear, props
from .figure import Figure
from .geometry import along, both, oval, place, scalloped, star, symmetric
from .glyphs import pip
from .heads import curls, full_face, lock, neck, plait, turned_face
from .palette import (
    AUBURN,
    BLOND,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    PINE,
    RAVEN,
    RED,
    SKIN,
    SKY,
    SLATE,
    WHITE,
    WINE,
    WOOD,
    Hair,
)
from .robes import (
    DOT,
    GOWN,
    LOZENGE,
    Piece,
    beads,
    braid,
    brocade,
    mirrored,
    puff,
    striped,
)
from .svg import group, line, shape

_THROAT = "M0 118H24L33 119"


def _parting(hair: Hair, x: float) -> str:
    """Two wings of hair, swept back from a parting at `x`."""
    return lock(hair, f"M{x} -26C{x - 10} -22 -27 -18 -24 10", 9, 14, 9, 0, strands=2) + lock(
        hair, f"M{x} -26C{x + 12} -22 27 -18 23.6 12", 9, 14 - x / 2, 9 - x / 2, 0, strands=2
    )


def _earring(x: float) -> str:
    return shape(oval(x, 13, 1.8), GOLD, width=0.8) + shape(oval(x, 19, 2.6, 3.6), WHITE, width=0.9)


def spades() -> Figure:
    hair = RAVEN
    veil = symmetric("M0 -36C34 -36 36 -6 42 14C46 28 52 36 54 50H0")
    return Figure(
        behind=shape(veil, SKY)
        + line(both("M33 -6C36 14 42 28 46 44"), WHITE, 1.6)
        + shape(symmetric("M0 -30C36 -30 30 10 36 46H0"), hair.body)
        + line(both("M26 6Q26 26 30 42M20 20Q20 32 24 42"), hair.strand, 0.85)
        + neck(lady=True),
        robe=[
            *brocade(GOWN, NAVY, pip("S", 0, 0, 9), SKY, 19),
            *striped(symmetric("M0 128H40L14 204H0"), WHITE, SKY, 8),
            Piece(symmetric(_THROAT + "L0 146"), SKIN, 0),
            *mirrored(braid("M52 122C48 150 32 176 24 204", 11, RED, LOZENGE, WHITE, 8)),
            *mirrored(braid("M36 117Q24 138 0 149", 9, GOLD, DOT, NAVY, 7)),
            *beads("M-14 112Q0 132 14 112", 7, 2.3, WHITE),
            Piece(oval(0, 150, 7.6), GOLD, 1.1),
            Piece(oval(0, 150, 4.4), BLUE, 0.7),
        ],
        head=turned_face(hair, BLUE, lady=True)
        + _parting(hair, -5)
        + _earring(23)
        + headwear.gothic_tiara(),
        prop=props.sceptre("S", BLUE),
        sleeve=BLUE,
        cuff=WHITE,
        grip=(73, 145),
    )


def hearts() -> Figure:
    hair = BLOND
    tress = lock(hair, "M19 -24C44 -4 22 16 35 32C44 44 32 52 38 68", 12, 18, 18, 16, 0)
    return Figure(
        behind=shape(symmetric("M0 -32C40 -32 30 10 38 46H0"), hair.strand) + neck(lady=True),
        robe=[
            *brocade(GOWN, RED, star(0, 0, 3.6, 1.5), GOLD, 14),
            *brocade(symmetric("M0 128H32L16 204H0"), WHITE, pip("H", 0, 0, 6), RED, 13),
            *mirrored(braid("M36 134L20 204", 8, NAVY, DOT, GOLD, 10)),
            Piece(symmetric(_THROAT + "C36 140 12 134 0 144"), SKIN, 0),
            *mirrored(braid("M38 119C38 142 12 134 0 145", 6.5, GOLD, DOT, RED, 8)),
            *puff(RED, WHITE),
            *beads("M-14 112Q0 128 14 112", 7, 2.2, WHITE),
            Piece(pip("H", 0, 129, 10), RED, 0.9),
        ],
        head=full_face(hair, BLUE, lady=True)
        + tress
        + group(tress, wide=-1)
        + _parting(hair, 0)
        + headwear.pearl_coronet(),
        prop=props.rose(),
        sleeve=WINE,
        cuff=WHITE,
        grip=(72, 143),
    )


def diamonds() -> Figure:
    hair = AUBURN
    ruff = "M-50 -2C-62 30 -30 52 0 54C30 52 62 30 50 -2"
    pleats = "".join(place("M0 -20V-50", 0, 16, 0.95, turn) for turn in range(72, 289, 12))
    return Figure(
        behind=shape(along(ruff, oval(0, 0, 5.6), 15), WHITE, width=1.1)
        + shape(ruff + "L0 16Z", WHITE, SLATE, 0.9)
        + line(pleats + "M-50 -2L0 16L50 -2", SLATE, 0.9)
        + curls(hair, 9, (-26, 6), (27, 8), (-30, -6), (31, -5), (-26, -19), (27, -19))
        + neck(lady=True),
        robe=[
            *brocade(GOWN, ORANGE, pip("D", 0, 0, 8), WINE, 16),
            *brocade(symmetric("M0 128H34L14 204H0"), GOLD, pip("D", 0, 0, 8), RED, 11),
            Piece(symmetric(_THROAT + "L28 138H0"), SKIN, 0),
            *braid("M-30 140Q0 144 30 140", 8, WINE, DOT, WHITE, 9),
            *mirrored(braid("M36 118C34 150 24 176 18 204", 10, BLUE, LOZENGE, WHITE, 8)),
            *puff(WINE, GOLD),
            *beads("M-13 113Q0 126 13 113", 7, 2.2, GOLD),
            Piece(pip("D", 0, 128, 13), RED, 0.9),
        ],
        head=turned_face(hair, GREEN, lady=True)
        + _parting(hair, -5)
        + _earring(23)
        + headwear.ray_diadem(),
        prop=props.fan(),
        sleeve=RED,
        cuff=WHITE,
        grip=(70, 146),
        looks_right=True,
    )


def clubs() -> Figure:
    hair = BROWN
    ties = shape(both(oval(31.6, 68, 5, 2.8)), GOLD, width=1)
    return Figure(
        behind=shape(symmetric("M0 -34C42 -34 32 6 28 44H0"), hair.body) + neck(lady=True),
        robe=[
            *brocade(GOWN, GREEN, scalloped(0, 0, 2.2, 4, 2.2), WHITE, 19),
            *striped(symmetric("M0 128H30L20 204H0"), RED, GOLD, 14),
            Piece(symmetric(_THROAT + "Q26 138 0 138"), SKIN, 0),
            *braid("M-33 118C-28 146 28 146 33 118", 9, GOLD, LOZENGE, PINE, 8),
            *mirrored(braid("M54 122C54 150 38 176 32 204", 12, PINE, DOT, GOLD, 11)),
            *beads("M-13 113Q0 130 13 113", 7, 2.3, RED),
        ],
        head=turned_face(hair, WOOD, lady=True)
        + shape(both("M31 62Q42 72 33 84Q24 74 31 62Z"), hair.body, width=1.1)
        + plait(hair, -28, 4, 6, -0.7)
        + plait(hair, 28, 4, 6, 0.7)
        + ties
        + _parting(hair, -5)
        + headwear.flower_crown(),
        prop=props.lily(),
        sleeve=GOLD,
        cuff=WHITE,
        grip=(72, 146),
        looks_right=True,
    )
