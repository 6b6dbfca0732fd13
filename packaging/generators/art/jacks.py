"""The four jacks: young, in caps and livery."""

from . import headwear, props
from .figure import Figure
from .geometry import along, both, oval, place, symmetric
from .glyphs import pip
from .heads import curls, lock, moustache, neck, profile, turned_face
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
            Piece(pip("S", 0, 151, 17), GOLD, 1),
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
        prop=props.lyre(),
        sleeve=GOLD,
        cuff=WHITE,
        grip=(76, 146),
    )


def diamonds() -> Figure:
    hair = RAVEN
    return Figure(
        behind=lock(hair, "M-20 -20C-28 -8 -27 4 -27 14", 12, 14, 12)
        + curls(hair, 6, (-28, 15))
        + neck(),
        robe=[
            *striped(SHOULDERS, GOLD, ORANGE, 14),
            *brocade(symmetric("M0 114H24L46 119V204H0"), RED, pip("D", 0, 0, 11), GOLD, 17),
            *mirrored(braid("M48 119V204", 10, NAVY, DOT, GOLD, 11)),
            *braid("M-40 119C-24 146 24 146 40 119", 9, BLUE, LOZENGE, GOLD, 9),
            Piece(symmetric("M0 106H13L22 118L0 124"), NAVY, 1.2),
            Piece(both("M0 119L14 107L29 117L13 131Z"), WHITE, 1.3),
        ],
        head=turned_face(hair, WOOD)
        + lock(hair, "M21 -22C28 -8 26 4 28 16", 16, 18, 16)
        + curls(hair, 7.4, (29, 18))
        + moustache(hair, "slim", turn=True)
        + headwear.bonnet(),
        prop=props.trumpet(),
        sleeve=BLUE,
        cuff=WHITE,
        grip=(68, 149),
    )


def clubs() -> Figure:
    hair = AUBURN
    hood = symmetric("M0 112H20Q36 118 62 120L66 138L50 134L46 150L32 141L23 156L11 145L0 158")
    return Figure(
        behind=lock(hair, "M-20 -18C-28 -4 -23 10 -32 18", 12, 14, 10, 0)
        + lock(hair, "M18 0Q20 20 29 29", 16, 14, 0)
        + neck(),
        robe=[
            *striped(SHOULDERS, GREEN, PINE, 13),
            *mirrored(braid("M54 124Q60 160 56 204", 9, RED, CHEVRON, WHITE, 9)),
            Piece(hood, GOLD),
            Piece(both(oval(66, 140, 3) + oval(46, 152, 3) + oval(23, 158, 3)), RED, 0.9),
            Piece(along("M-56 124Q0 150 56 124", pip("C", 0, 0, 9), 7, upright=True), PINE, 0),
            *_collar(RED, WHITE),
        ],
        head=turned_face(hair, GREEN)
        + lock(hair, "M22 -18C32 -4 28 12 38 20", 18, 18, 12, 0)
        + lock(hair, "M18 -18C24 -6 22 4 19 13", 14, 12, 8, 0, strands=2)
        + headwear.hunting_cap(),
        prop=props.arrows(),
        sleeve=WOOD,
        cuff=WHITE,
        grip=(74, 143),
    )
