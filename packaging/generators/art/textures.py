"""The grain of the tables, as grey tiles that repeat with no seam. Two pixels make a point.

A value of 0 is the table's own colour, -1 is black, and 1 is twice as bright.
"""

import io
import random
from array import array
from collections.abc import Callable, Iterator
from itertools import product
from math import cos, exp, floor, hypot, pi, sin

from PIL import Image, ImageDraw

Size = tuple[int, int]
Field = list[float]  # Row by row.

_SMALL, _LARGE = (512, 512), (2048, 1024)
_GREYS = 64  # Finer steps do not show, and make the files larger.


def _noise(chance: random.Random, size: Size, across: int, down: int) -> Field:
    """Smooth chance values of about -1 to 1, with so many features across and down."""
    rows = [[chance.gauss(0, 0.6) for _ in range(across)] for _ in range(down)]
    wrapped = array(
        "f", (rows[y % down][x % across] for y in range(down + 4) for x in range(across + 4))
    )
    coarse = Image.frombytes("F", (across + 4, down + 4), wrapped.tobytes())
    smooth = coarse.resize(size, Image.Resampling.BICUBIC, (2, 2, across + 2, down + 2))
    return array("f", smooth.tobytes()).tolist()


def _clouds(chance: random.Random, size: Size, across: int, down: int, octaves: int) -> Field:
    """Noise with finer and fainter noise on it."""
    total = _noise(chance, size, across, down)
    for octave in range(1, octaves):
        finer, strength = _noise(chance, size, across << octave, down << octave), 0.52**octave
        total = [value + strength * more for value, more in zip(total, finer, strict=True)]
    return total


def _points(size: Size) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(size[1]) for x in range(size[0]))


def _felt(chance: random.Random, size: Size) -> Field:
    """Matted fibres, drawn large and reduced."""
    side = 2 * size[0]
    mat = Image.new("L", (side, side), 128)
    pen = ImageDraw.Draw(mat)
    for _ in range(34000):
        x, y = chance.uniform(0, side), chance.uniform(0, side)
        way, curl = chance.uniform(0, 2 * pi), chance.gauss(0, 0.45)
        fibre, grey = [(x, y)], round(chance.gauss(128, 17))
        for _ in range(chance.randint(2, 6)):
            x, y, way = x + 6 * cos(way), y + 6 * sin(way), way + curl
            fibre.append((x, y))
        for right, down in product((-side, 0, side), repeat=2):
            pen.line([(x + right, y + down) for x, y in fibre], grey, 2)
    fibres, nap = mat.reduce(2).tobytes(), _clouds(chance, size, 48, 48, 3)
    return [(grey - 128) / 128 + 0.022 * tuft for grey, tuft in zip(fibres, nap, strict=True)]


def _linen(chance: random.Random, size: Size) -> Field:
    """A plain weave, of threads that thicken and thin."""
    thread = 4
    threads = size[0] // thread
    warp, weft = _noise(chance, size, threads, 7), _noise(chance, size, 7, threads)
    fluff = _noise(chance, size, 256, 256)

    def weave(index: int, x: int, y: int) -> float:
        warp_on_top = (x // thread + y // thread) % 2
        ridge = sin(pi * ((x if warp_on_top else y) % thread + 0.5) / thread) - 0.65
        yarn = (0.11 if warp_on_top else 0.05) * warp[index]
        yarn += (0.05 if warp_on_top else 0.11) * weft[index]
        return 0.2 * ridge + yarn + 0.04 * fluff[index]

    return [weave(index, x, y) for index, (x, y) in enumerate(_points(size))]


def _leather(chance: random.Random, size: Size) -> Field:
    """Pebbles with creases between them, lit from the top left."""
    pebble = 16
    count = size[0] // pebble
    middles = {cell: (chance.random(), chance.random()) for cell in product(range(count), repeat=2)}
    bend_x, bend_y = _clouds(chance, size, 24, 24, 3), _clouds(chance, size, 24, 24, 3)

    def height(x: float, y: float) -> float:
        distances = []
        for column, row in product(*(range(floor(at) - 1, floor(at) + 2) for at in (x, y))):
            right, down = middles[column % count, row % count]
            distances.append(hypot(column + right - x, row + down - y))
        nearest, second = sorted(distances)[:2]
        return 1 - exp(-4.5 * (second - nearest))

    heights = [
        height(x / pebble + 0.2 * bend_x[index], y / pebble + 0.2 * bend_y[index])
        for index, (x, y) in enumerate(_points(size))
    ]
    pores, wear = _noise(chance, size, 256, 256), _clouds(chance, size, 10, 10, 3)

    def lit(index: int, x: int, y: int) -> float:
        slope = heights[index] - heights[(y - 1) % size[1] * size[0] + (x - 1) % size[0]]
        return 0.3 * slope + 0.16 * (heights[index] - 0.6) + 0.04 * pores[index]

    return [lit(index, x, y) + 0.02 * wear[index] for index, (x, y) in enumerate(_points(size))]


def _wood(chance: random.Random, size: Size) -> Field:
    """Planks, each a slice through the growth rings of its own log."""
    plank = 256
    depths, waver = _clouds(chance, size, 3, 4, 2), _clouds(chance, size, 14, 40, 3)
    pores, streaks = _noise(chance, size, 70, 512), _clouds(chance, size, 3, 48, 3)
    logs = [
        (chance.uniform(0.1, 0.9), chance.uniform(-0.07, 0.07), chance.randrange(size[0]))
        for _ in range(size[1] // plank)
    ]

    def grain(x: int, y: int) -> float:
        (heart, tone, end), down = logs[y // plank], y % plank
        index = y * size[0] + (x + end) % size[0]
        radius = hypot(down - heart * plank, 150 + 62 * depths[index]) + 1.5 * waver[index]
        ring = (radius / 9 + 0.7 * sin(radius / 23)) % 1
        late_wood = ring**2 * min(1, (1 - ring) * 7)
        value = tone + 0.07 - 0.3 * late_wood + 0.065 * streaks[index]
        value += (0.05 + 0.12 * late_wood) * pores[index]
        return value + {0: -0.55, 1: -0.35, 2: 0.1, plank - 1: -0.2}.get(down, 0)

    return [grain(x, y) for x, y in _points(size)]


def _marble(chance: random.Random, size: Size) -> Field:
    """Veins run where a slanting wave, bent by noise, crosses zero."""
    bends, cracks = _clouds(chance, size, 6, 3, 8), _clouds(chance, size, 10, 5, 7)
    fades, haze = _clouds(chance, size, 8, 4, 3), _clouds(chance, size, 16, 8, 6)

    def stone(index: int, x: int, y: int) -> float:
        off_vein = abs(sin(pi * (3 * x / size[0] + 2 * y / size[1]) + 1.25 * bends[index]))
        vein = 0.6 * exp(-off_vein * 26) + 0.22 * exp(-off_vein * 4)
        hair = 0.36 * exp(-abs(cracks[index]) * 42)
        strength = max(0.08, min(1, 0.55 + 0.6 * fades[index]))
        return vein * strength + hair * (1 - strength) + 0.075 * haze[index] - 0.06

    return [stone(index, x, y) for index, (x, y) in enumerate(_points(size))]


TEXTURES: dict[str, tuple[Callable[[random.Random, Size], Field], Size]] = {
    "felt": (_felt, _SMALL),
    "linen": (_linen, _SMALL),
    "leather": (_leather, _SMALL),
    "wood": (_wood, _LARGE),
    "marble": (_marble, _LARGE),
}


def tile(name: str) -> bytes:
    """A PNG file with a palette, so that the game colours it by changing the palette alone."""
    make, size = TEXTURES[name]
    values = make(random.Random(name), size)
    greys = bytes(max(0, min(_GREYS - 1, round((1 + value) * _GREYS / 2))) for value in values)
    image = Image.frombytes("P", size, greys)
    image.putpalette([grey * 256 // _GREYS for grey in range(_GREYS) for _ in "rgb"])
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def files() -> dict[str, bytes]:
    return {f"tables/{name}.png": tile(name) for name in TEXTURES}
