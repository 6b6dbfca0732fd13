"""The application icon and the sealed envelope, as SVG."""

from .geometry import box, oval, scalloped, star
from .glyphs import INK, pip, rank_glyph
from .svg import PAPER, document, fill, gradient, group, line, shape

_GOLD = "#e9c46a"
_FOLD = "#a98c58"


def application() -> str:
    def leaf(body: str, x: float, y: float, turn: float) -> str:
        shadow = f'<path d="{box(-58, -76, 114, 158, 13)}" fill="#06301a" fill-opacity=".35"/>\n'
        blank = shape(box(-55, -77, 110, 154, 11), PAPER, "#6f7a76", 1.2)
        return group(shadow + blank + body, x, y, turn=turn)

    back = fill(box(-48, -70, 96, 140, 6), "#1f4a9a") + fill(
        "".join(star(x, y, 9, 3) for x in (-33, -11, 11, 33) for y in range(-55, 56, 22)), "#8fb0e6"
    )
    heart = rank_glyph("K", -34, -67, 27, 27, INK["H"]) + fill(pip("H", -35, -22, 23), INK["H"])
    ace = fill(pip("S", 2, 8, 86), INK["S"]) + rank_glyph("A", -35, -67, 27, 27, INK["S"])
    return document(
        gradient("felt", "#2b9a58", "#0d5a31")
        + fill(box(8, 8, 240, 240, 52), "url(#felt)")
        + line(box(16, 16, 224, 224, 44), _GOLD, 2.5)
        + group(
            leaf(back, -42, 6, -21) + leaf(heart, -5, -5, -4) + leaf(ace, 39, 7, 14), 131, 125, 0.91
        ),
        256,
        256,
    )


def application_small() -> str:
    """One card and one spade, on the pixel grid of a 16-pixel icon."""
    return document(
        fill(box(0, 0, 16, 16, 3), "#17773f")
        + fill(box(3, 2, 10, 12, 1.2), "#ffffff")
        + fill(pip("S", 8, 8, 9), INK["S"]),
        16,
        16,
    )


def _seal(x: float, y: float) -> str:
    return (
        fill(scalloped(x + 1, y + 3, 31, 9, 1.18), "#b89c68")
        + shape(scalloped(x, y, 31, 9, 1.18), "#b3202c", "#7d1420")
        + shape(oval(x, y, 23), "#9a1824", "#d9535a", 2)
        + fill(pip("S", x + 1, y + 1, 30), "#5f0d16")
        + fill(pip("S", x, y - 0.5, 30), _GOLD)
    )


def envelope() -> str:
    return document(
        shape(box(12, 16, 296, 188, 9), "#eddcb4", _FOLD, 2)
        + shape("M16 202L140 106H180L304 202Z", "#f4e6c4", _FOLD)
        + fill("M14 24L160 143L306 24Z", "#d6bf8e")
        + shape(
            "M21 16H299Q308 16 304 24L172 128Q160 137 148 128L16 24Q12 16 21 16Z",
            "#fbf1d6",
            _FOLD,
            2,
        )
        + line("M42 26H278L160 119Z", "#c8962e", 1.4)
        + _seal(160, 126),
        320,
        220,
    )


def envelope_open() -> str:
    suits = "".join(fill(pip(s, 109 + i * 34, 72, 26), INK[s]) for i, s in enumerate("SHCD"))
    return document(
        shape("M44 88L150 8Q160 1 170 8L276 88V206H44Z", "#d6bf8e", _FOLD, 2)
        + shape(box(68, 40, 184, 140, 6), PAPER, _FOLD)
        + line(box(76, 48, 168, 124, 3), "#c8962e", 1.4)
        + suits
        + line("M104 102H216M122 116H198", "#c9c2b0", 3)
        + shape("M44 88L160 162L276 88V206Q276 214 268 214H52Q44 214 44 206Z", "#eddcb4", _FOLD, 2)
        + shape("M47 212L148 146Q160 139 172 146L273 212Z", "#f4e6c4", _FOLD)
        + group(_seal(0, 0), 160, 170, 0.75),
        320,
        220,
    )
