"""What each thing adds to how far from a win a position looks. The numbers are fitted data."""

from collections.abc import Mapping

from solonqt.core.rules import Rules
from solonqt.engine.toolkit import fitted


class Weights:
    card: int  # Not yet home.
    low_card: int  # For each rank that such a card is below the last to go.
    face_down: int
    hiding_column: int  # A column with a face-down card.
    over_face_down: int  # A face-up run in such a column.

    # A card in a column.
    loose: int  # It lies on a card that is not its parent.
    loose_squared: int  # The square of a column's count of those.
    off_suit: int  # It lies on a parent, but is not lifted with it.
    over_lower: int  # Somewhere under it is a card that goes home sooner.
    loose_over_lower: int
    over_forerunner: int  # Under it is a card that must go home before it.
    over_parent: int  # It is loose, and a parent is under it.
    over_ready: int  # For each card under it that could go home now.
    over_soon: int  # And for each that could go after one other.
    buried_king: int  # It is the last of its suit to go, and not at the bottom.
    low_bottom: int  # For each rank that the bottom card is below the last to go.
    height_squared: int

    # Room to move.
    filled_column: int
    full_cell: int
    no_room: int  # No cell or useful column is empty.
    little_room: int  # At most one is.

    stock_card: int
    waste_card: int
    waste_over_forerunner: int
    waste_over_ready: int
    waste_low_card: int

    # Where cards leave by their ranks alone.
    covered: int  # A card that is not in play.
    same_ranks: int  # The square of each rank's count of cards.
    lacking_neighbours: int  # A card beyond what the ranks next to it can serve.
    exposed_ranks: int  # Taken off, for each rank in play.

    # In a grid of gaps.
    dead_gap: int  # It takes nothing.
    far_gap: int  # For each place between a row's settled cards and its first gap.
    out_of_column: int  # A card that is not in the column of its rank.

    # Of the search itself.
    move: int  # Each one so far that sent no card home.
    delay: int  # And each one that a fair player makes before it sees a new card.
    turn: int  # Turning the stock to see new cards.
    repeat: int  # Each doubling of the visits to positions that differ only by built cards.
    stock_grain: int  # Positions share a queue if their stocks differ by less, in 16ths of a card.
    progress_grain: int  # Likewise for the cards that are left.

    def __init__(self, numbers: Mapping[str, float]) -> None:
        for name, number in numbers.items():
            setattr(self, name, round(number))


def weights_of(rules: Rules, table: str) -> dict[str, int]:
    """A game's numbers for its `solver`, `fair` player or `effort`, or else those of any game."""
    own = fitted.tables("weights", rules.name).get(table, {})
    return {**fitted.tables("weights", "any-game")[table], **own}
