"""What orders the search: lower is tried sooner. No verdict depends on these.

They were fitted to the positions searched on deals 1001 to 3000.
"""

from solonqt.solver.stock_games.talon import Pace

# Of a position.
RESERVE_CARD = 143
SPACE = -127
SPACE_TO_UNTANGLE = -150  # With the reserve gone, and cards that lie beyond the wrap.
OVERHANG = -5  # For each such card.
CARD_UP = -11
BRIDGE = 6  # For each talon card between a column and the next card that it could take.
NO_BRIDGE = 12  # The length that stands for a bridge too long to matter, or for none.
CROWDING = 3  # Times the square root of the number of like positions searched.

# Of a play to a foundation.
RAISE_LAST = -113
RAISE_TOP = -1
RAISE_DRAWN = -25
NEEDED_UP = -23  # More, if the reserve's top or a column's bottom is of the same suit and higher.

# Of a play to a column.
FROM_RESERVE = -49
JOIN = -92
BUILD = (48, *(-3 - 2 * length for length in range(1, NO_BRIDGE)), 48)  # By the bridge's length.
BUILD_READY = -46
TAKES_TWINS_PLACE = 58
WRAP = 40
FILL = 2
FILL_WHILE_TANGLED = 103
FILL_HEIGHT = 4
UNWRAP = -51
DIG = 25  # Moves cards off one that can go up.
SHUFFLE = 194  # Moves them for no reason in sight.

UNHURRIED = Pace(card=6, turn=17)
LIMITED = {draw: Pace(card=15, turn=300, card_gone=15, turn_left=-500) for draw in (1, 3)}
