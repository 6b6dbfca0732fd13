"""What orders the plays: the lowest cost is tried first. No verdict depends on these."""

from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.toolkit import fitted


class Costs:
    """They are fitted to win in short searches, and none looks at a face-down card."""

    # A root goes to another column.
    move_root: int
    move_root_depth: int  # For each card that it hides.
    empty_column: int  # If it hides none.
    move_king: int
    root_blocks_twin: int  # If its twin still needs the one place.
    move_ready: int  # If it could go up instead.
    # A card goes up.
    raise_root: int
    raise_root_depth: int
    raise_built: int
    raise_built_opens: int  # If that makes way for a root.
    raise_drawn: int
    raise_drawn_opens: int  # If the next in its suit is face up.
    raise_drawn_for_root: int  # If that card is a root.
    ahead: int  # For each rank that it is ahead of the foundations' mean.
    leaves_root: int  # If a root still needs it as a parent.
    leaves_child: int  # If some other card does.
    nearly_safe: int  # If its children are up or ready.
    # A talon card goes to a column.
    build: int
    build_opens: int  # If a root can follow it.
    build_opens_depth: int
    build_nearly_opens: int  # If it can after one more card.
    build_blocks_root: int  # If its twin is a root with no other place.
    build_blocks_hidden: int  # If its twin is hidden.
    build_rank: int
    build_king: int
    king_blocks_root: int  # If a king is a root.
    build_second_place: int  # If its twin is bare already.
    build_ready: int  # If it could go up instead.
    build_for_hidden: int  # If it makes a place for a hidden card.
    build_for_drawn: int  # Or for a talon card.
    # Where in the talon it lies.
    draw: int  # For each card drawn on the way.
    place: int  # For each card before it.
    turn: int  # If the waste is turned over on the way.
    last: int  # If it is the last card.
    bares_playable: int  # If the card before it can be played.
    leaves_playable: int  # For each playable card then in reach.
    leaves_opener: int  # If a root could follow one of those.
    out_of_step: int  # If a new pass would not turn it up.
    # The rest.
    take_back: int
    link: int  # For each talon card that a play needs first, in the open game.

    def __init__(self, layout: Layout) -> None:
        is_limited = layout.turns_left is not None
        table = f"limited_passes_draw_{layout.draw}" if is_limited else "unlimited_passes"
        for name, cost in fitted.tables("costs", "klondike")[table].items():
            setattr(self, name, cost)
