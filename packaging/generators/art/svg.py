"""The few SVG elements that every picture is made of."""

from .geometry import box, num

PAPER = "#fffefa"
LINE = "#20203a"
CARD = box(0.75, 0.75, 248.5, 348.5, 15.25)
EDGE = "#8b8e94"


def fill(path: str, colour: str, holes: bool = False) -> str:
    rule = ' fill-rule="evenodd"' if holes else ""
    return f'<path d="{path}" fill="{colour}"{rule}/>\n' if path else ""


def line(path: str, colour: str = LINE, width: float = 1.2) -> str:
    return shape(path, "none", colour, width)


def shape(path: str, colour: str, outline: str = LINE, width: float = 1.5) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{outline}" stroke-width="{num(width)}"/>\n'


def group(
    body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, wide: float = 1
) -> str:
    moves = f"translate({num(x)} {num(y)}) rotate({num(turn)}) scale({scale * wide:g} {scale:g})"
    return f'<g transform="{moves}">\n{body}</g>\n'


def two_way(body: str) -> str:
    """A drawing and its copy turned about the middle of the card."""
    return body + group(body, 250, 350, turn=180)


def gradient(name: str, top: str, bottom: str) -> str:
    return (
        f'<defs><linearGradient id="{name}" x1="0" y1="0" x2="0" y2="1">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        "</linearGradient></defs>\n"
    )


def document(body: str, width: int = 250, height: int = 350) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linejoin="round" stroke-linecap="round" fill-rule="nonzero">\n{body}</g>\n'
        "</svg>\n"
    )


def card(body: str) -> str:
    return document(shape(CARD, PAPER, EDGE) + body)
