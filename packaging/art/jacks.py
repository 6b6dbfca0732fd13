"""The four jacks: young, in caps and livery."""

from . import headwear, props
from .figure import Figure
from .geometry import along, both, oval, place, symmetric
from .glyphs import pip
from .heads import curls, lock, neck, profile, turned_face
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
    SLATE,
    STEEL,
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
    Robe,
    braid,
    brocade,
    mirrored,
    puff,
    striped,
)
from .svg import shape


def _collar(colour: str, thread: str) -> Robe:
    return braid("M-19 110Q0 124 19 110", 10, colour, DOT, thread, 6)


def spades() -> Figure:
    hair = BROWN
    plates = [
        Piece("M56 150Q80 138 98 160V178Q80 158 56 168Z", STEEL),
        Piece("M52 136Q82 122 98 150V164Q80 144 54 155Z", SLATE),
        Piece("M48 120C70 112 94 126 98 150Q76 132 50 142Z", STEEL),
        Piece(along("M54 136Q76 127 93 141", DOT, 5), NAVY, 0),
    ]
    return Figure(
        behind=neck(),
        robe=[
            *striped(SHOULDERS, BLUE, NAVY, 12),
            *mirrored(plates),
            *mirrored(braid("M46 118C50 146 44 170 44 204", 11, RED, CHEVRON, GOLD, 10)),
            Piece(symmetric("M0 114H22L36 119Q26 138 0 140"), STEEL),
            Piece(along("M-29 121Q0 146 29 121", DOT, 7), NAVY, 0),
            *_collar(GOLD, RED),
            Piece(pip("S", -4, 154, 21), GOLD, 1),
        ],
        head=profile(hair, BLUE)
        + shape("M-23 16C-16 15 -13 20 -7 17C-9 24 -17 22 -24 19.6Z", hair.body, width=0.9)
        + lock(hair, "M14 -20C19 -6 18 8 21 22", 26, 26, 24, strands=5)
        + curls(hair, 6.6, (28, 21), (15, 24))
        + headwear.helmet(),
        prop=props.spear(),
        sleeve=RED,
        cuff=STEEL,
        grip=(59, 144),
        looks_right=True,
    )


def hearts() -> Figure:
    hair = BLOND
    return Figure(
        behind=neck(),
        robe=[
            *striped(SHOULDERS, RED, WINE, 12),
            Piece(symmetric("M0 114H26L12 204H0"), WHITE),
            Piece(along("M0 128V200", "M-5 -13L5 13H7L-3 -13ZM-5 13L5 -13H7L-3 13Z", 6), NAVY, 0),
            *mirrored(
                braid("M29 116L16 204", 12, GOLD, place(pip("H", 0, 0, 7), turn=-90), RED, 8)
            ),
            *puff(BLUE, GOLD),
            *_collar(WHITE, RED),
        ],
        head=profile(hair, BLUE)
        + lock(hair, "M14 -20C22 -4 16 10 25 28", 26, 28, 26, strands=5)
        + curls(hair, 7.2, (34, 25), (20, 31))
        + curls(hair, 5, (-17, -16), (-8, -17), (1, -15))
        + headwear.beret(),
        prop=props.lute(),
        sleeve=GOLD,
        cuff=WHITE,
        grip=(74, 146),
    )


def diamonds() -> Figure:
    hair = RAVEN
    return Figure(
        behind=lock(hair, "M-20 -20C-30 -6 -30 10 -24 26", 14, 17, 14) + neck(),
        robe=[
            *striped(SHOULDERS, GOLD, ORANGE, 14),
            *brocade(symmetric("M0 114H24L46 119V204H0"), RED, pip("D", 0, 0, 13), WHITE, 15),
            *mirrored(braid("M48 119V204", 10, NAVY, DOT, GOLD, 11)),
            *braid("M-40 119C-24 146 24 146 40 119", 9, BLUE, LOZENGE, GOLD, 9),
            Piece(both("M0 119L16 106L31 119L14 132Z"), WHITE, 1.3),
        ],
        head=turned_face(hair, WOOD)
        + lock(hair, "M20 -22C29 -6 32 10 25 28", 16, 21, 18, strands=4)
        + headwear.chaperon(),
        prop=props.trumpet(),
        sleeve=BLUE,
        cuff=WHITE,
        grip=(68, 149),
    )


def clubs() -> Figure:
    hair = AUBURN
    hood = symmetric("M0 112H20Q36 118 62 120L66 138L50 134L46 150L32 141L23 156L11 145L0 158")
    return Figure(
        behind=curls(hair, 7.5, (-25, 12), (-27, 0), (-25, -11)) + neck(),
        robe=[
            *striped(SHOULDERS, GREEN, PINE, 13),
            *braid("M-72 126Q-40 164 24 196", 12, WOOD, DOT, GOLD, 11),
            Piece(hood, RED),
            Piece(both(oval(66, 140, 3) + oval(46, 152, 3) + oval(23, 158, 3)), GOLD, 0.9),
            Piece(along("M-56 124Q0 150 56 124", pip("C", 0, 0, 9), 7, upright=True), GOLD, 0),
            *_collar(GOLD, PINE),
        ],
        head=turned_face(hair, GREEN)
        + curls(hair, 7.5, (27, 19), (34, 8), (24, 6), (32, -5), (22, -8))
        + headwear.hunting_cap(),
        prop=props.arrows(),
        sleeve=GOLD,
        cuff=WOOD,
        grip=(74, 143),
    )
