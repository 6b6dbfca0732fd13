"""What the search needs from a game."""

from typing import Any, Protocol, TypeVar

Play = tuple[int, int]  # A card, and where it goes: UP, ANY_COLUMN or a column's number from 0.
UP = -1
ANY_COLUMN = -2  # Klondike's models forget which twin a card lies on.
NO_CARD = 0  # Playing it makes only the forced plays.

# A play's cost, lowest first; the layer that it leads to; its card; and its target.
Offer = tuple[int, int, int, int]
# A position's layer is the number of cards on the foundations plus the number out of the talon.
LAYERS = 2 * 52 + 1

# A position. It starts with a key that tells where every card is, and the talon's `chances`.
Node = TypeVar("Node", bound=tuple[Any, ...])


class Model(Protocol[Node]):
    start: Node

    def offers(self, node: Node) -> list[Offer] | None:
        """None after a win. If the position can be won, one of them brings the win nearer."""

    def after(self, node: Node, card: int, target: int, log: list[Play] | None = None) -> Node:
        """Makes the play and all that are then forced, and adds each to `log`."""
