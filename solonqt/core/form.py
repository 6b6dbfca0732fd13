"""A game's rules as plain facts, which is all that the engine's compiled board is told.

Each rule of a game fills in its own fields. The piles, what covers what, the packs and the limit
on passes are read from the `Rules` themselves.
"""

from enum import IntEnum
from typing import NamedTuple


class Match(IntEnum):
    """Which card of the neighbouring rank a column's top card takes."""

    NO_BUILDING = 0
    ANY_SUIT = 1
    ALTERNATING_COLOURS = 2
    SAME_SUIT = 3


class Lift(IntEnum):
    """Which cards of a column move together."""

    ONE_CARD = 0
    RUN = 1
    RUN_OF_ONE_SUIT = 2
    ANY_GROUP = 3
    SHORT_RUN = 4  # Empty cells + 1, doubled for each other empty column that takes anything.
    WHOLE_COLUMN_OR_TOP_CARD = 5


class Space(IntEnum):
    """What an empty column takes."""

    NOTHING = 0
    ANYTHING = 1
    HIGHEST_RANK = 2  # The rank below the foundations' base: a king, where they start at the ace.


class Grid(IntEnum):
    """Places that take a card for where they lie."""

    NONE = 0
    SERIES_IN_THREES = 1  # Three rows of eight build in steps of three, above eight plain columns.
    GAPS = 2  # A gap takes the card that follows its left neighbour, in rows of thirteen.


class Refill(IntEnum):
    """What comes by itself to an emptied column."""

    NOTHING = 0
    RESERVE_CARD = 1
    STOCK_CARD = 2
    FAN_FROM_STOCK = 3


class Turn(IntEnum):
    """What `S-S` does."""

    NOTHING = 0
    TO_WASTE = 1
    TO_DISCARD = 2
    ROW = 3
    RESHUFFLE_FANS = 4
    RESTACK_IN_FOURS = 5
    REDEAL_IN_PATTERN = 6
    RESHUFFLE_UNSETTLED = 7


class Home(IntEnum):
    """How cards reach the foundations."""

    NOWHERE = 0
    UP_IN_SUIT = 1
    WHOLE_SUITS = 2
    NEIGHBOURS = 3
    OUTRANKED = 4
    PAIRS_OF_THIRTEEN = 5
    ACES = 6


class Form(NamedTuple):
    match: Match = Match.NO_BUILDING
    columns_wrap: bool = False  # A king goes on an ace.
    builds_both_ways: bool = False
    lift: Lift = Lift.ONE_CARD
    space: Space = Space.NOTHING
    grid: Grid = Grid.NONE
    refill: Refill = Refill.NOTHING
    turn: Turn = Turn.NOTHING
    draw: int = 1
    stock_top_plays: bool = False
    row_needs_full_columns: bool = False  # Unless they hold fewer cards than there are columns.
    dealt_aces_go_up: bool = False
    pattern: tuple[tuple[int, bool], ...] = ()  # Of a redeal: each card's column from 0, face down.
    home: Home = Home.NOWHERE
    neighbours_wrap: bool = False
    last_ranks: tuple[int, ...] = ()  # Where each foundation ends, if it is not a whole suit.
    take_back: bool = False
