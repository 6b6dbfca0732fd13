"""The twelve court figures."""

from .glyphs import INK, pip, rank_glyph
from .svg import fill


def double_headed(rank: str, suit: str) -> str:
    return rank_glyph(rank, 125, 125, 100, 100, INK[suit])


def bust(rank: str, suit: str) -> str:
    return fill(pip(suit, 143, 246, 156), INK[suit])
