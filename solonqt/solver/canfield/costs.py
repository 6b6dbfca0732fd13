"""What orders the search: lower is tried sooner. No verdict depends on these.

They were fitted on deals 1001 to 3000, so that the plays of a win rank above the others tried.
"""

from dataclasses import dataclass

from solonqt.solver.stock_games.talon import Pace

RESERVE_CARD = 150
CARD_UP = -24
BASE_CARD_UP = 60  # More, since a base card is the only parent across the wrap.
SPACE = -236
TANGLED = 96  # With the reserve gone, and cards that lie beyond the wrap.
BRIDGE = 8  # For each talon card between a column and the next card that it could take.
NO_BRIDGE = 12  # The length that stands for a bridge too long to matter, or for none.

# Plays into an empty column.
FILL = 221
FILL_HEIGHT = 11  # For each rank above the base.
FILL_WHILE_TANGLED = 174
FILL_TO_JOIN = -230  # When a whole column fits on the card.
UNWRAP = 179


@dataclass(frozen=True, slots=True)
class Phase:
    """The costs of plays."""

    from_reserve: int
    raise_drawn: int
    raise_top: int
    raise_last: int  # A column's only card.
    needed_up: int  # More, if the reserve's top or a column's bottom is higher in the same suit.
    next_is_near: int  # More, if the next in its suit is in play.
    loses_a_parent: int
    build: tuple[int, ...]  # From the talon, by the length of the column's bridge.
    build_ready: int
    child_in_reach: int
    takes_twins_place: int
    wrap: int
    join: int  # A whole column onto another.
    dig: int  # Moves cards off one that then goes up.
    shuffle: int  # Moves them for no reason in sight.


WITH_RESERVE = Phase(
    from_reserve=-157,
    raise_drawn=6,
    raise_top=92,
    raise_last=-228,
    needed_up=-67,
    next_is_near=-85,
    loses_a_parent=50,
    build=(142, -187, *(-107 + 12 * length for length in range(2, NO_BRIDGE)), 142),
    build_ready=-92,
    child_in_reach=-40,
    takes_twins_place=124,
    wrap=0,
    join=-235,
    dig=-37,
    shuffle=1000,
)
RESERVE_GONE = Phase(
    from_reserve=0,
    raise_drawn=-181,
    raise_top=-166,
    raise_last=-418,
    needed_up=-46,
    next_is_near=-66,
    loses_a_parent=100,
    build=(24, -254, *(-183 for _ in range(2, NO_BRIDGE)), 24),
    build_ready=-53,
    child_in_reach=-39,
    takes_twins_place=87,
    wrap=125,
    join=-301,
    dig=7,
    shuffle=1100,
)


@dataclass(frozen=True, slots=True)
class Style:
    pace: Pace
    overhang: int  # For each card that lies beyond the wrap.
    crowding: int = 30  # Times the root of the visits to the same bottoms and foundations.


# Wins less often, but in fewer moves: it seldom turns the waste over or builds past the wrap.
BRISK = Style(Pace(card=18, turn=500), overhang=60)
DOGGED = Style(Pace(card=18, turn=20), overhang=-12)
LIMITED = Style(Pace(card=78, turn=1020, card_gone=60, turn_left=-1600), overhang=-8, crowding=200)
# For the dives, which take cards as they come.
EAGER = Style(Pace(card=300, turn=8000), overhang=30, crowding=0)
WHIM = 400
