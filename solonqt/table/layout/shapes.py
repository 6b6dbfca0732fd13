"""Where each shape of table puts its piles, whatever the size of the window.

Lengths across are in card widths. Lengths down are in rows: a card and the gap under it.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.places import Kind, Shape, Spread
from solonqt.core.rules import Rules

_STEP, _TIGHT_STEP = 1.19, 1.08  # From one pile to the next.
_CLOSEST_STEP = 1.11  # It leaves room for the count of face-down cards.
_MOST_LOOSE_STEPS = 10
_KEY_ROOM = 0.38  # For a number beside a pile.
_CAPTION_ROOM = 1.9
_COLUMN_DEPTH, _LONG_COLUMN_DEPTH = 3.8, 5.3  # In card widths.
_LEAST_COLUMN_DEPTH = 2.7
_CLOSEST_COLUMNS, _CLOSEST_PEAKS = 0.65, 0.78  # Of their usual depth, for the largest cards.
_WING = 5
# How far one to three o'clock lie from the middle of a clock, whose cards must not touch.
_QUARTER_OF_A_CLOCK = ((0.0, 1.62), (1.2, 1.47), (2.3, 0.98), (2.7, 0.0))
# The fans in each row of a ring, and the rows that part around the pile in its middle.
_RINGS = (((6, 6, 5), (1,)), ((5, 4, 4, 4), (1, 2)), ((3, 3, 2, 3, 3, 3), (2,)))


class Side(Enum):
    ABOVE = auto()
    BELOW = auto()
    LEFT = auto()
    RIGHT = auto()


class Seat(NamedTuple):
    """A pile's room on the table, which no other pile enters."""

    x: float
    y: float
    width: float = 1
    end: float | None = None  # The row at which a column must stop, if not at the table's edge.
    leftwards: bool = False  # Its cards spread from the right of its room.
    key: Side = Side.BELOW
    caption: Side = Side.BELOW
    caption_width: float = 3
    layer: int = 0  # Where piles overlap, the higher layer is on top.
    cursor_row: float | None = None  # If the cursor is not to go by `y`.


Seats = dict[int, Seat]


class Arrangement(NamedTuple):
    seats: Seats
    row_gap: float = 0.1
    row_gap_lines: float = 0  # The gap is at least this many times the size of the lettering.
    column_depth: float = _COLUMN_DEPTH
    edge: float = 0.1  # Left free on both sides, for what is written beside a pile.
    most_stretch: float = 1.34  # Of the distances across, in a wide window.
    least_stretch: float = 1  # Of the same, for the largest cards.
    most_row_stretch: float = 1.15  # Of the distances down, where no column takes the room.
    text_share: float = 0.15  # The size of the lettering, in card widths.

    @property
    def width(self) -> float:
        return max(seat.x + seat.width for seat in self.seats.values())


def arrangements(rules: Rules, left_handed: bool) -> list[Arrangement]:
    """The window takes the one that gives the largest cards, or of equals the first."""
    found = _SHAPES[rules.shape](rules)
    return [_mirrored(rules, each) if left_handed else each for each in found]


def closed_up(rules: Rules, arrangement: Arrangement, share: float) -> Arrangement:
    """It takes less room, and so allows larger cards. A `share` of 1 is as close as can be."""

    def between(usual: float, least: float) -> float:
        return usual - share * max(0, usual - least)

    across, depth = between(1, arrangement.least_stretch), arrangement.column_depth
    seats = {
        pile: seat._replace(x=seat.x * across, width=1 + (seat.width - 1) * across)
        for pile, seat in arrangement.seats.items()
    }
    if rules.shape is Shape.PEAKS:  # The rows overlap more, and what lies under them follows.
        last, saved = max(seats[pile].y for pile in rules.columns), 1 - between(1, _CLOSEST_PEAKS)
        for pile, seat in seats.items():
            if pile in rules.columns or seat.y > last:
                seats[pile] = seat._replace(y=seat.y - saved * min(seat.y, last), cursor_row=seat.y)
    least_depth = max(_LEAST_COLUMN_DEPTH, depth * _CLOSEST_COLUMNS)
    return arrangement._replace(seats=seats, column_depth=between(depth, least_depth))


def _top_row(rules: Rules) -> Iterator[Arrangement]:
    spans = {Spread.DRAWN: 2, Spread.RECENT: 3}
    places, columns, foundations = rules.places, rules.columns, rules.foundations
    spots: dict[int, tuple[float, float, float]] = {}  # In steps: x, y, and the span.
    used = 0.4 if rules.cells else 0.0
    for order, pile in enumerate(rules.cells):
        spots[pile], used = (order, 0, 1), used + 1
    for pile in (*rules.piles_of(Kind.STOCK), *rules.piles_of(Kind.WASTE)):
        spots[pile] = (used, 0, spans.get(places[pile].spread, 1))
        used += spots[pile][2] + 0.3 * (places[pile].spread is Spread.RECENT)
    steps = max(len(columns), used + len(foundations))
    first = (steps - len(foundations)) / (1 if used else 2)
    for order, pile in enumerate(foundations):
        is_spread = places[pile].spread is Spread.RECENT
        spots[pile] = (used, 0, steps - used) if is_spread else (first + order, 0, 1)
    apart = min(1.25, (steps - 1) / (len(columns) - 1))
    left = (steps - 1 - apart * (len(columns) - 1)) / 2
    for pile in rules.piles_of(Kind.RESERVE):
        spots[pile], apart, left = (1, 1, 1), 1, steps - len(columns)
    spots |= {pile: (left + order * apart, 1, 1) for order, pile in enumerate(columns)}
    step = _STEP if steps <= _MOST_LOOSE_STEPS else _TIGHT_STEP
    seats = {
        pile: Seat(x * step, y, 1 + (span - 1) * step, key=Side.ABOVE if y else Side.BELOW)
        for pile, (x, y, span) in spots.items()
    }
    least = min(1, _CLOSEST_STEP / step)
    yield Arrangement(seats, row_gap=0.44, row_gap_lines=3.2, least_stretch=least, text_share=0.128)


def _sides(rules: Rules) -> Iterator[Arrangement]:
    """The columns have the whole height. The foundations are right of them, the stock left."""
    foundations, stock = rules.foundations, rules.stock
    are_heaped = not rules.places[foundations[-1]].outlined  # Finished suits, under the stock.
    left = 0 if stock is None or are_heaped else _STEP + 0.2
    seats = _row(rules.columns, left, 0, _STEP, key=Side.ABOVE)
    right = left + len(rules.columns) * _STEP + 0.15
    if stock is not None:
        seats[stock] = Seat(right if are_heaped else 0, 0, caption_width=1.5)
    for order, pile in enumerate(foundations):
        if are_heaped:
            seats[pile] = Seat(right, (stock is not None) * 1.4 + order * 0.17, layer=order)
        else:
            row, across = divmod(order, rules.packs)
            seats[pile] = Seat(right + across * _TIGHT_STEP, row)
    # Up and Down stay in their column.
    seats = {pile: seat._replace(cursor_row=0) for pile, seat in seats.items()}
    depth = _LONG_COLUMN_DEPTH if len(foundations) > 1 else _COLUMN_DEPTH
    least = _CLOSEST_STEP / _STEP if are_heaped or rules.packs == 1 else 1
    yield Arrangement(
        seats, row_gap=0.08, column_depth=depth, edge=0.15, least_stretch=least, text_share=0.128
    )


def _fans(rules: Rules) -> Iterator[Arrangement]:
    """Short rows come first, since they leave each fan more room."""
    fans, foundations = rules.columns, rules.foundations
    for per_row in (count for count in (3, 4, 5, 6) if -len(fans) % count < count / 2):
        top_rows = rules.packs if per_row == 3 else 1
        across = len(foundations) // top_rows
        top_row = 1 + _CAPTION_ROOM + across * _TIGHT_STEP
        cell = max(_KEY_ROOM + 1.85, (top_row + _KEY_ROOM) / per_row)
        seats = {}
        for order, pile in enumerate(fans):
            row, x = divmod(order, per_row)
            seats[pile] = Seat(x * cell, top_rows + row, cell - _KEY_ROOM, key=Side.LEFT)
        left = max(1 + _CAPTION_ROOM, (per_row * cell - _KEY_ROOM - across * _TIGHT_STEP) / 2)
        for row in range(top_rows):
            seats |= _row(foundations[row::top_rows], left, row, _TIGHT_STEP)
        if rules.stock is not None:
            seats[rules.stock] = Seat(0, 0, caption=Side.RIGHT, caption_width=_CAPTION_ROOM - 0.2)
        yield Arrangement(
            seats, row_gap=0.13, edge=_KEY_ROOM, most_row_stretch=1.55, text_share=0.17
        )


def _wings(rules: Rules) -> Iterator[Arrangement]:
    """The foundations run down the middle, and the piles spread outwards from them."""
    rows, middle = len(rules.foundations), _WING + _KEY_ROOM
    seats = {pile: Seat(middle, row) for row, pile in enumerate(rules.foundations)}
    for order, pile in enumerate(rules.columns):
        if order < rows:
            seats[pile] = Seat(0, order, _WING, leftwards=True, key=Side.RIGHT)
        else:
            seats[pile] = Seat(middle + 1 + _KEY_ROOM, order - rows, _WING, key=Side.LEFT)
    yield Arrangement(seats, most_stretch=1.2, text_share=0.17)


def _ring(rules: Rules) -> Iterator[Arrangement]:
    """The fans lie around the one foundation."""
    fan = 1.58
    cell = fan + _KEY_ROOM
    for counts, parted in _RINGS:
        cells = max(count + (row in parted) for row, count in enumerate(counts))
        spots = [
            (order + (order >= count / 2) if row in parted else order + (cells - count) / 2, row)
            for row, count in enumerate(counts)
            for order in range(count)
        ]
        seats = {
            pile: Seat(x * cell, row, fan, key=Side.LEFT)
            for pile, (x, row) in zip(rules.columns, spots, strict=True)
        }
        middle = (cells - 1) / 2 * cell + (fan - 1 - _KEY_ROOM) / 2
        row = sum(parted) / len(parted)
        seats[rules.foundations[0]] = Seat(middle, row, cursor_row=parted[0])
        yield Arrangement(seats, row_gap=0.16, edge=_KEY_ROOM, most_stretch=1.25, text_share=0.17)


def _clock(rules: Rules) -> Iterator[Arrangement]:
    """The columns lie left of the clock in one row or two, or under it."""
    columns, half = rules.columns, len(rules.columns) // 2
    (_, middle), (radius, _) = _QUARTER_OF_A_CLOCK[0], _QUARTER_OF_A_CLOCK[-1]
    rows = 2 * middle + 1

    def face(centre: float) -> Seats:
        seats = {}
        for pile in rules.foundations:
            hour = rules.places[pile].last_rank
            x, y = _QUARTER_OF_A_CLOCK[min(hour % 6, -hour % 6)]
            x, y = (x if hour < 6 else -x), (y if 3 < hour < 9 else -y)
            seats[pile] = Seat(centre + x, middle + y, cursor_row=rows + 1 + (3 <= hour < 9))
        return seats

    def beside(count: int) -> Seats:
        return face(count * _TIGHT_STEP + 0.3 + radius)

    in_a_row = _row(columns, 0, 0, _TIGHT_STEP, key=Side.ABOVE)
    in_two_rows = {
        **_row(columns[:half], 0, 0, _TIGHT_STEP, key=Side.ABOVE, end=rows / 2 - 0.1),
        **_row(columns[half:], 0, rows / 2 + 0.15, _TIGHT_STEP, key=Side.ABOVE),
    }
    under = _row(columns, 0, rows + 0.2, _TIGHT_STEP, key=Side.ABOVE)
    for seats, depth in (
        (in_a_row | beside(len(columns)), _COLUMN_DEPTH),
        (in_two_rows | beside(half), 3.4),
        (under | face((len(columns) - 1) * _TIGHT_STEP / 2), _COLUMN_DEPTH),
    ):
        yield Arrangement(seats, column_depth=depth, most_stretch=1.08, text_share=0.14)


def _grid(rules: Rules) -> Iterator[Arrangement]:
    """The numbered places say where they lie. The stock and the foundation are right of them."""
    places = {pile: rules.places[pile] for pile in rules.columns}
    builds = any(place.spread is not Spread.FLAT for place in places.values())
    width, key = (1.3, Side.LEFT) if builds else (1, Side.ABOVE)
    step = width + (_KEY_ROOM if builds else 0.06)
    seats = {pile: Seat(place.x * step, place.y, width, key=key) for pile, place in places.items()}
    right = max(seat.x for seat in seats.values()) + width + (0.55 if builds else 0.3)
    rows = max(seat.y for seat in seats.values()) + 1
    for order, pile in enumerate((*rules.piles_of(Kind.STOCK), *rules.foundations)):
        seats[pile] = Seat(right, 2 * order, caption_width=1.5, cursor_row=rows)
    if builds:
        yield Arrangement(seats, row_gap=0.08, column_depth=2.5, edge=0.4, most_stretch=1.25)
    else:
        yield Arrangement(seats, row_gap=0.2, row_gap_lines=1.5, edge=0.2, most_stretch=1.1)


def _peaks(rules: Rules) -> Iterator[Arrangement]:
    """Every place says where it lies, and a lower row lies over a higher one."""
    rows = sorted({rules.places[pile].y for pile in rules.columns})
    seats = {
        pile: Seat(
            place.x * _TIGHT_STEP,
            place.y,
            1 + (place.span - 1) * _TIGHT_STEP,
            caption_width=0.5 + place.span,
            layer=rows.index(place.y) if place.in_tableau else 0,
        )
        for pile, place in enumerate(rules.places)
    }
    yield Arrangement(seats, row_gap=0, most_stretch=1.14, most_row_stretch=1)


def _row(
    piles: Sequence[int],
    left: float,
    y: float,
    step: float,
    key: Side = Side.BELOW,
    end: float | None = None,
) -> Seats:
    return {
        pile: Seat(left + order * step, y, key=key, end=end) for order, pile in enumerate(piles)
    }


def _mirrored(rules: Rules, arrangement: Arrangement) -> Arrangement:
    """The piles change sides, but columns, cells and foundations each keep their order."""
    seats, mirrored = arrangement.seats, {}
    groups = [group for group in (rules.columns, rules.cells, rules.foundations) if group]
    for pile, seat in seats.items():
        group = [seats[each] for each in next((g for g in groups if pile in g), (pile,))]
        left, right = min(each.x for each in group), max(each.x + each.width for each in group)
        mirrored[pile] = seat._replace(
            x=seat.x + arrangement.width - right - left,
            caption=Side.LEFT if seat.caption is Side.RIGHT else seat.caption,
        )
    return arrangement if rules.shape is Shape.RING else arrangement._replace(seats=mirrored)


_SHAPES: dict[Shape, Callable[[Rules], Iterator[Arrangement]]] = {
    Shape.TOP_ROW: _top_row,
    Shape.SIDES: _sides,
    Shape.FANS: _fans,
    Shape.WINGS: _wings,
    Shape.RING: _ring,
    Shape.CLOCK: _clock,
    Shape.GRID: _grid,
    Shape.PEAKS: _peaks,
}
