"""The four kings: beards, heavy crowns and ermine."""

from . import headwear, props
from .figure import Figure
from .geometry import oval, scalloped, star, symmetric
from .glyphs import pip
from .heads import beard, curls, full_face, lock, moustache, profile, turned_face
from .palette import (
    AUBURN,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    NAVY,
    OCHRE,
    ORANGE,
    PINE,
    RED,
    SILVER,
    WHITE,
    WINE,
    WOOD,
)
from .robes import (
    CHEVRON,
    DOT,
    LOZENGE,
    SHOULDERS,
    Piece,
    beads,
    braid,
    brocade,
    ermine,
    mirrored,
    striped,
)
from .svg import group, line, shape


def spades() -> Figure:
    hair = SILVER
    return Figure(
        behind=lock(hair, "M-20 -22C-32 -4 -24 14 -32 34", 14, 18, 14) + curls(hair, 7, (-33, 33)),
        robe=[
            *brocade(SHOULDERS, BLUE, star(0, 0, 4.4, 1.6), GOLD),
            *striped(symmetric("M0 112H30L22 204H0"), RED, WINE, 9),
            *mirrored(braid("M46 120C50 146 40 170 36 204", 10, GOLD, CHEVRON, NAVY, 10)),
            *mirrored(ermine("M28 110C38 136 26 166 22 204", 6, 24, 20, 16)),
        ],
        head=turned_face(hair, BLUE)
        + lock(hair, "M21 -22C32 -4 24 14 33 34", 14, 20, 16)
        + curls(hair, 8, (34, 33))
        + beard(
            hair,
            "C28 26 22 50 9 68Q3 62 0 54",
            "M22 18C22 34 16 48 10 60M16 32Q14 44 8 54M9 30Q9 42 4 51M3 32Q3 38 1 45",
            turn=True,
        )
        + moustache(hair, turn=True, droop=True)
        + headwear.spiked_crown(),
        prop=props.sword(),
        sleeve=RED,
        cuff=GOLD,
        grip=(59, 144),
        looks_right=True,
    )


def hearts() -> Figure:
    hair = AUBURN
    side = lock(hair, "M22 -22C32 -8 26 8 32 24", 12, 17, 14) + curls(hair, 7, (34, 14), (31, 27))
    return Figure(
        behind="",
        robe=[
            *brocade(SHOULDERS, RED, pip("H", 0, 0, 7.5), GOLD),
            *striped(symmetric("M0 112H24V204H0"), NAVY, BLUE, 9),
            *mirrored(braid("M27 130V204", 11, GOLD, LOZENGE, RED, 7)),
            *ermine("M-70 118C-50 146 50 146 70 118", 9, 14, 26, 30, 26, 14),
            *beads("M-44 116C-34 156 34 156 44 116", 14, 4, GOLD),
            Piece(scalloped(0, 151, 10, 10), GOLD, 1.1),
            Piece(pip("H", 0, 151.5, 12), RED, 0.7),
        ],
        head=full_face(hair, GREEN)
        + side
        + group(side, wide=-1)
        + beard(
            hair,
            "C28 16 27 26 23 31C25 39 19 44 14 43C12 51 4 52 0 53",
            "M22 16Q23 24 19 30M16 31Q17 37 13 41M9 31Q10 40 6 46M3 32Q4 40 1 47",
            turn=False,
        )
        + moustache(hair, turn=False)
        + headwear.imperial_crown(),
        prop=props.sceptre("H", RED),
        sleeve=BLUE,
        cuff=WHITE,
    )


def diamonds() -> Figure:
    hair = SILVER
    whiskers = "M6 -2C4 12 -4 18 -12 22Q-15 28 -21 27C-27 36 -27 48 -31 56C-8 56 16 38 18 4Z"
    strands = (
        "M10 12C6 32 -8 44 -24 52M2 20C-4 32 -14 40 -22 45M-9 28Q-15 35 -21 38M12 26Q4 42 -8 48"
    )
    return Figure(
        behind="",
        robe=[
            *brocade(SHOULDERS, ORANGE, pip("D", 0, 0, 9), WHITE),
            *brocade("M-34 116H30L60 204H-10Z", WINE, star(0, 0, 3.6, 1.4), GOLD, 11),
            *braid("M-50 120C-46 150 -28 176 -18 204", 11, NAVY, LOZENGE, GOLD, 8),
            *ermine("M-32 112C-30 144 -10 170 0 204", 6, 22, 20, 18),
            *braid("M48 120C44 140 30 156 8 172", 10, NAVY, LOZENGE, GOLD, 6),
            *ermine("M28 108C30 132 14 148 -8 158", 4, 24, 20, 10),
        ],
        head=profile(hair, BLUE)
        + shape(whiskers, hair.body, width=1.4)
        + line(strands, hair.strand, 0.9)
        + shape("M-23 15.6C-14 14 -10 22 -3 19C-6 28 -16 24 -25 21Z", hair.body, width=1.1)
        + lock(hair, "M14 -22C22 -4 18 12 26 30", 26, 28, 26, strands=5)
        + curls(hair, 7.4, (35, 27), (21, 33))
        + headwear.lily_crown(),
        prop=props.axe(),
        sleeve=BLUE,
        cuff=GOLD,
        grip=(66, 145),
    )


def clubs() -> Figure:
    hair = BROWN
    return Figure(
        behind=lock(hair, "M-20 -22C-30 -8 -26 8 -30 22", 14, 16, 14) + curls(hair, 7, (-31, 23)),
        robe=[
            *brocade(SHOULDERS, GREEN, pip("C", 0, 0, 8), GOLD),
            *brocade(symmetric("M0 112H34L28 204H0"), GOLD, LOZENGE, OCHRE, 10),
            *mirrored(braid("M52 120C54 146 48 170 46 204", 8, RED, DOT, WHITE, 12)),
            *mirrored(ermine("M34 112C42 136 34 166 33 204", 6, 26, 20, 18)),
            *braid("M-26 130C-18 156 18 156 26 130", 7, PINE, DOT, GOLD, 9),
            Piece(oval(0, 152, 7.5), GOLD, 1.1),
            Piece(oval(0, 152, 4), RED, 0.7),
        ],
        head=turned_face(hair, WOOD)
        + lock(hair, "M21 -22C30 -8 26 8 31 22", 14, 20, 16)
        + curls(hair, 7, (35, 12), (33, 25))
        + beard(
            hair, "C27 20 24 36 20 50H0", "M21 20Q20 34 17 44M14 30L12 44M7 31L6 44M0 32V44", True
        )
        + curls(hair, 5.4, (15, 49), (-20, 49), (4, 52), (-9, 52))
        + moustache(hair, turn=True)
        + headwear.trefoil_crown(),
        prop=props.orb(),
        sleeve=RED,
        cuff=WHITE,
        grip=(72, 146),
    )
