"""White marks for empty piles."""

from .geometry import oval, place
from .glyphs import RANKS, SUITS, pip, rank_glyph
from .svg import document, fill, line

_WHITE = "#ffffff"


def marks() -> dict[str, str]:
    bodies = {rank: rank_glyph(rank, 50, 12, 76, 84, _WHITE) for rank in RANKS}
    bodies |= {suit: fill(pip(suit, 50, 50, 82), _WHITE) for suit in SUITS}
    arc = "M83 58C79 73 66 84 50 84C31 84 16 69 16 50C16 31 31 16 50 16C59 16 67 19 73 25"
    bodies["recycle"] = line(arc, _WHITE, 11) + fill("M88 9V43H54Z", _WHITE)
    bodies["stop"] = fill(oval(50, 50, 40) + oval(50, 50, 29), _WHITE, holes=True) + fill(
        place("M-34 -5.5H34V5.5H-34Z", 50, 50, turn=45), _WHITE
    )
    return {name: document(body, 100, 100) for name, body in bodies.items()}
