"""The facts about a position that Spider's fair player weighs. Each *feature* has a number.

A *run* is cards in sequence and of one suit. A *break* is a card that is not on one a rank higher.
"""

from math import prod

# For each kind in turn, how many values each of its parts can take. The last value stands also for
# any more.
KINDS: dict[str, tuple[int, ...]] = {}


def _kind(name: str, *sizes: int) -> int:
    """The number of its first feature."""
    first = sum(map(prod, KINDS.values()))
    KINDS[name] = sizes
    return first


# Of one column.
IN_RUN = _kind("in_run", 13)  # The rank of a card below a run's head.
RUN_HEAD = _kind("run_head", 5, 3, 13)  # What it lies on, the breaks above it, and its rank.
RUN_TAIL = _kind("run_tail", 5, 13)  # How far it is from the top, and its rank.
RUN_LENGTH = _kind("run_length", 2, 13)  # Whether it is under a break, and its length.
KING_RUN = _kind("king_run", 12)  # The length of a run from a king down.
SHAPE = _kind("shape", 2, 6, 6)  # Whether the top is unseen, face-down cards, and breaks.
RUNS = _kind("runs", 2, 2, 10)  # Whether it hides a card, whether it has a break, and runs.
UNDER_KING = _kind("under_king", 6)  # Face-down cards under a king.
TOP_SEQUENCE = _kind("top_sequence", 6)  # Its runs.

# Of the whole table.
NEWS = _kind("news", 6, 4)  # Rows left to deal, and unseen cards turned up.
SPACES = _kind("spaces", 2, 2, 5)  # Whether a row is left, whether a card turns up, and spaces.
SUITS_DONE = _kind("suits_done", 8)
FACE_DOWN_CARDS = _kind("face_down_cards", 16)  # In threes.
OPEN_COLUMNS = _kind("open_columns", 11)  # With no face-down card.
TIDY_COLUMNS = _kind("tidy_columns", 2, 7)  # With no break: hiding a card or not, and how many.
RANKS_MISSING = _kind("ranks_missing", 2, 5)  # Of a suit: face up or near the top, and how many.
SURPLUS = _kind("surplus", 10)  # Face-up cards beyond those of the next rank up, in twos.
JOINS = _kind("joins", 2, 10)  # Runs that would join: anywhere or near the top, and how many.
FITS = _kind("fits", 2, 8)  # Ranks of top sequences that would fit under one break, or two.
TOP_RANKS = _kind("top_ranks", 11)  # Different ranks that a card could be put on.
WANTED = _kind("wanted", 9)  # The unseen cards that a top sequence could go on, in eighths.
SUITS_IN_PLAY = _kind("suits_in_play", 3)  # One, two or four.

FEATURES = sum(map(prod, KINDS.values()))
