"""The toolbar's icons, by the name of their action. Each is outlined, to show on any background."""

from .geometry import box, oval, star
from .glyphs import INK, pip
from .svg import PAPER, document, fill, group, line, shape

_EDGE = "#30364a"
_GOLD, _GOLD_EDGE = "#ffcf3f", "#8a5a00"
_GREEN, _GREEN_EDGE = "#35b35f", "#0d5a31"
_BLUE, _BLUE_EDGE = "#4b92ec", "#173f86"
_RED = "#dc4036"
_BENT_ARROW = "M3 13L13 4V9.5C23 9.5 29 15 28 27C25.5 19.5 21 17 13 17V22Z"


def _card(x: float, y: float, body: str = "", turn: float = 0, colour: str = PAPER) -> str:
    return group(shape(box(-8, -11, 16, 22, 2.2), colour, _EDGE, 1.1) + body, x, y, turn=turn)


def _suit(suit: str, size: float = 11, y: float = 0) -> str:
    return fill(pip(suit, 0, y, size), INK[suit])


def _deal() -> str:
    back = fill(box(-6, -9, 12, 18, 1), "#2a5cb8")
    sparkle = shape(star(25, 7.5, 6.5, 2.3), _GOLD, _GOLD_EDGE, 0.9)
    return _card(11.5, 17, back, -12) + _card(18, 19, _suit("S"), 7) + sparkle


def _games() -> str:
    tiles = zip("SHDC", ((2, 2), (17, 2), (2, 17), (17, 17)), strict=True)
    return "".join(
        shape(box(x, y, 13, 13, 2.2), PAPER, _EDGE, 1.1) + group(_suit(suit, 8.5), x + 6.5, y + 6.5)
        for suit, (x, y) in tiles
    )


def _arrow(forward: bool) -> str:
    arrow = shape(_BENT_ARROW, _BLUE, _BLUE_EDGE, 1.2)
    return group(arrow, 32, wide=-1) if forward else arrow


def _send_up() -> str:
    arrow = shape("M23 2L30.5 11.5H26V25H20V11.5H15.5Z", _GREEN, _GREEN_EDGE, 1.2)
    return _card(10, 19, _suit("H")) + arrow


def _finish() -> str:
    squares = "".join(
        box(8 + 5.25 * x, 4 + 5 * y, 5.25, 5) for x in range(4) for y in range(3) if (x + y) % 2
    )
    return (
        shape(box(8, 4, 21, 15), PAPER, _EDGE, 1.1)
        + fill(squares, _EDGE)
        + shape(box(4.5, 2, 3.5, 28, 1.7), _GOLD, _GOLD_EDGE, 1)
    )


def _hint() -> str:
    bulb = "M12 22C12 18.5 7 17 7 11.5C7 6 11 2.5 16 2.5C21 2.5 25 6 25 11.5C25 17 20 18.5 20 22Z"
    return (
        shape("M12 22H20V26.5L17.5 29.5H14.5L12 26.5Z", "#aeb6c4", _EDGE, 1.1)
        + line("M12.5 25H19.5", _EDGE, 1)
        + shape(bulb, _GOLD, _GOLD_EDGE, 1.2)
        + line("M10.5 11C10.7 8.5 12.5 6.5 15 6.2", "#fff7d6", 1.8)
    )


def _review() -> str:
    return (
        line("M20 20L28 28", _GOLD_EDGE, 6)
        + line("M20 20L28 28", _GOLD, 3.6)
        + shape(oval(13, 13, 10.5), _BLUE, _BLUE_EDGE, 1.1)
        + fill(oval(13, 13, 8.2), PAPER)
        + line("M7.5 15.5L11.5 11L14.5 14.5L18.5 9", _GREEN_EDGE, 1.9)
    )


def _today() -> str:
    rings = "".join(shape(box(x, 1.5, 3, 6, 1.5), "#aeb6c4", _EDGE, 0.9) for x in (8.5, 20.5))
    return (
        shape(box(3, 4.5, 26, 25, 3), PAPER, _EDGE, 1.1)
        + shape("M3 11.5V7.5C3 5.8 4.3 4.5 6 4.5H26C27.7 4.5 29 5.8 29 7.5V11.5Z", _RED, _EDGE, 1.1)
        + rings
        + shape(star(16, 21, 7.4, 3.3, rays=5), _GOLD, _GOLD_EDGE, 0.9)
    )


def icons() -> dict[str, str]:
    drawings = {
        "deal": _deal(),
        "new_game": _games(),
        "undo": _arrow(forward=False),
        "redo": _arrow(forward=True),
        "send_up": _send_up(),
        "finish": _finish(),
        "hint": _hint(),
        "review": _review(),
        "today": _today(),
    }
    return {name: document(body, 32, 32) for name, body in drawings.items()}
