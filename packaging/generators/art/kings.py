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
        behind=lock(hair, "M-20 -22C-32 -4 -26 12 -32 28", 14, 18, 14) + curls(hair, 7, (-33, 28)),
        robe=[
            *brocade(SHOULDERS, BLUE, star(0, 0, 4.4, 1.6), GOLD),
            *striped(symmetric("M0 112H30L22 204H0"), RED, WINE, 9),
            *mirrored(braid("M50 122C52 148 39 170 35 204", 10, GOLD, CHEVRON, NAVY, 10)),
            *mirrored(
                ermine(
                    "M14 112C30 108 48 114 47 128C46 150 32 172 30 204H14C16 170 24 140 14 112Z",
                    (37, 126),
                    (30, 140),
                    (33, 153),
                    (25, 166),
                    (24, 186),
                )
            ),
        ],
        head=turned_face(hair, BLUE)
        + beard(
            hair,
            "C28 26 22 50 9 68Q3 62 0 54",
            "M22 18C22 34 16 48 10 60M16 32Q14 44 8 54M9 30Q9 42 4 51M3 32Q3 38 1 45",
            turn=True,
        )
        + moustache(hair, "drooping", turn=True)
        + lock(hair, "M22 -22C32 -4 27 12 33 30", 14, 18, 16)
        + curls(hair, 8, (34, 30))
        + headwear.spiked_crown(),
        prop=props.sword(),
        sleeve=RED,
        cuff=GOLD,
        grip=(59, 144),
        looks_right=True,
    )


def hearts() -> Figure:
    hair = AUBURN
    side = lock(hair, "M23 -22C32 -8 28 8 32 24", 12, 16, 14) + curls(hair, 7, (34, 14), (31, 27))
    return Figure(
        behind="",
        robe=[
            *brocade(SHOULDERS, RED, pip("H", 0, 0, 8.5), GOLD, 19),
            *striped(symmetric("M0 112H24V204H0"), NAVY, BLUE, 9),
            *mirrored(braid("M27 130V204", 11, GOLD, LOZENGE, RED, 7)),
            *ermine(
                symmetric(
                    "M0 110H20C36 116 62 115 80 127C76 140 64 144 56 141"
                    "C50 152 36 153 30 149C22 157 8 157 0 155"
                ),
                *(
                    (x * side, y)
                    for x, y in ((66, 130), (52, 127), (45, 141), (22, 147))
                    for side in (1, -1)
                ),
            ),
            *beads("M-38 115C-34 152 34 152 38 115", 14, 3.7, GOLD),
            Piece(scalloped(0, 147, 10, 10), GOLD, 1.1),
            Piece(pip("H", 0, 147.5, 12), RED, 0.7),
        ],
        head=full_face(hair, GREEN)
        + beard(
            hair,
            "C28 16 27 26 23 31C25 39 19 44 14 43C12 51 4 52 0 53",
            "M22 16Q23 24 19 30M16 31Q17 37 13 41M9 31Q10 40 6 46M3 32Q4 40 1 47",
            turn=False,
        )
        + moustache(hair, "curled", turn=False)
        + side
        + group(side, wide=-1)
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
            *brocade("M-30 112H30L38 130L30 204H-10Z", WINE, star(0, 0, 3.6, 1.4), GOLD, 11),
            *braid("M-50 120C-46 150 -26 176 -16 204", 11, NAVY, LOZENGE, GOLD, 8),
            *ermine(
                "M-16 112C-32 110 -48 116 -45 128C-40 154 -20 176 -10 204H10"
                "C0 170 -20 146 -16 112Z",
                (-34, 126),
                (-28, 142),
                (-20, 156),
                (-9, 182),
            ),
            *braid("M48 120C44 140 30 156 8 172", 10, NAVY, LOZENGE, GOLD, 6),
            *ermine(
                "M14 108C30 106 46 112 43 124C38 144 18 160 -4 168L-12 152C6 144 18 130 14 108Z",
                (32, 124),
                (22, 138),
                (8, 151),
            ),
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
            *brocade(SHOULDERS, GREEN, pip("C", 0, 0, 9.5), GOLD, 21),
            *striped(symmetric("M0 112H24L34 130L28 204H0"), GOLD, OCHRE, 8),
            *mirrored(braid("M54 130C54 150 47 170 46 204", 8, RED, DOT, WHITE, 9)),
            *mirrored(
                ermine(
                    "M16 110C34 110 62 114 66 124C64 136 54 140 46 141L50 148"
                    "C44 164 42 184 42 204H26C26 170 30 140 16 110Z",
                    (52, 127),
                    (37, 124),
                    (36, 141),
                    (36, 158),
                    (34, 186),
                )
            ),
            *braid("M-26 130C-18 156 18 156 26 130", 7, PINE, DOT, GOLD, 9),
            Piece(oval(0, 152, 7.5), GOLD, 1.1),
            Piece(oval(0, 152, 4), RED, 0.7),
        ],
        head=turned_face(hair, WOOD)
        + beard(
            hair, "C27 20 24 36 20 50H0", "M21 20Q20 34 17 44M14 30L12 44M7 31L6 44M0 32V44", True
        )
        + curls(hair, 5.4, (15, 49), (-20, 49), (4, 52), (-9, 52))
        + moustache(hair, "curled", turn=True)
        + lock(hair, "M22 -22C30 -8 27 8 31 22", 14, 19, 16)
        + curls(hair, 8, (32, 24))
        + headwear.trefoil_crown(),
        prop=props.orb(),
        sleeve=RED,
        cuff=WHITE,
        grip=(72, 146),
    )
