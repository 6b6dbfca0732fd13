"""What orders the plays: the lowest cost is tried first. No verdict depends on these.

They were fitted by random perturbation, on deals 100,001 to 130,000.
"""

from solonqt.solver.klondike.layout import Layout


class Costs:
    """They win most in short searches, and none looks at a face-down card."""

    def __init__(self, layout: Layout) -> None:
        # Each has three values: for unlimited passes, and for limited ones with draw 3 and draw 1.
        pace = 0 if layout.turns_left is None else 1 if layout.draw == 3 else 2
        # A root goes to another column.
        self.move_root = (-1059, -438, -577)[pace]
        self.move_root_depth = (-221, -156, -147)[pace]  # For each card that it hides.
        self.empty_column = (296, 579, 454)[pace]  # If it hides none.
        self.move_king = (68, -70, -275)[pace]
        self.root_blocks_twin = (570, 686, 431)[pace]  # If its twin still needs the one place.
        self.move_ready = (-79, 130, 0)[pace]  # If it could go up instead.
        # A card goes up.
        self.raise_root = (-330, 384, 212)[pace]
        self.raise_root_depth = (-168, -121, -127)[pace]
        self.raise_built = (200, 532, 968)[pace]
        self.raise_built_opens = (-320, -201, -291)[pace]  # If that makes way for a root.
        self.raise_drawn = (322, 182, -155)[pace]
        self.raise_drawn_opens = (64, 135, 200)[pace]  # If the next in its suit is face up.
        self.raise_drawn_for_root = (-769, -238, 0)[pace]  # If that card is a root.
        self.ahead = (134, 63, 86)[pace]  # For each rank that it is ahead of the foundations' mean.
        self.leaves_root = (870, 333, 464)[pace]  # If a root still needs it as a parent.
        self.leaves_child = (448, 283, 657)[pace]  # If some other card does.
        self.nearly_safe = (-383, -143, 0)[pace]  # If its children are up or ready.
        # A talon card goes to a column.
        self.build = (1094, 297, 218)[pace]
        self.build_opens = (-282, 43, 6)[pace]  # If a root can follow it.
        self.build_opens_depth = (-319, -108, -98)[pace]
        self.build_nearly_opens = (-1021, -375, -335)[pace]  # If it can after one more card.
        self.build_blocks_root = (-95, 55, 155)[pace]  # If its twin is a root with no other place.
        self.build_blocks_hidden = (631, 183, 268)[pace]  # If its twin is hidden.
        self.build_rank = (-62, -46, -25)[pace]
        self.build_king = (-231, 449, 182)[pace]
        self.king_blocks_root = (-27, -126, 0)[pace]  # If a king is a root.
        self.build_second_place = (493, 259, 0)[pace]  # If its twin is bare already.
        self.build_ready = (-640, -142, -82)[pace]  # If it could go up instead.
        self.build_for_hidden = (193, 82, 77)[pace]  # If it makes a place for a hidden card.
        self.build_for_drawn = (-283, -29, 0)[pace]  # Or for a talon card.
        # Where in the talon it lies.
        self.draw = (1, 291, 303)[pace]  # For each card drawn on the way.
        self.place = (-2, 84, 177)[pace]  # For each card before it.
        self.turn = (253, 5028, 2590)[pace]  # If the waste is turned over on the way.
        self.last = (-30, -273, -38)[pace]  # If it is the last card.
        self.bares_playable = (56, -411, 23)[pace]  # If the card before it can be played.
        self.leaves_playable = (-124, -19, 0)[pace]  # For each playable card then in reach.
        self.leaves_opener = (-304, -89, 0)[pace]  # If a root could follow one of those.
        self.out_of_step = (-3, -214, 23)[pace]  # If a new pass would not turn it up.
        # The rest.
        self.take_back = 20_000
        self.link = 23  # For each talon card that a play needs first, in the open game.
