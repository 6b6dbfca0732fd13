"""What orders the search: lower is tried sooner. No verdict depends on these.

They were fitted to the positions searched on deals 1001 to 3000.
"""

from solonqt.solver.stock_games.talon import Pace

# Of a position.
HIDDEN = 24  # For each face-down card.
CARD_UP = -2
CROWDING = 9  # Times the square root of the number of positions searched with the same roots.

# Of a play. The two tuples go by how many cards the root hides.
MOVE_ROOT = (-11, *(-10 - 6 * depth for depth in range(1, 52)))
RAISE_ROOT = tuple(5 - 6 * depth for depth in range(52))
RAISE_BUILT = 17
RAISE_BUILT_TO_OPEN = 11  # When that opens the way for a root or a drawn card.
RAISE_DRAWN = 10
AHEAD = 2  # For each rank that a card going up is ahead of the foundations' mean.
BUILD = 0
BUILD_TO_OPEN = -22
TAKES_TWINS_PLACE = 18
TAKE_BACK = 30
LINK = 3  # For each talon card that a play needs first, where the talon is open.

UNHURRIED = Pace(card=1, turn=30)
LIMITED = Pace(card=4, turn=70, card_gone=6, turn_left=-140)

# The visits to the same roots that bring on a try at proving a loss, and the factor between tries.
FIRST_QUICK_TEST = 5
FIRST_THOROUGH_TEST = 32
BACK_OFF = 2
