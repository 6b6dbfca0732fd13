"""What the search and the shortening of lines need from a game."""

from typing import Protocol, TypeVar

from solonqt.solver.stock_games.talon import Talon

Play = tuple[int, int]  # A card and where it goes: UP, COLUMN or the card to lie on.
UP = 0
COLUMN = -1  # In Klondike any column that takes the card; in Canfield an empty one.

Table = TypeVar("Table")
# A key that tells tables and talon contents apart; a number that changes with every play that can
# never be undone; the talon; and all the other cards.
Node = tuple[int, int, Talon, Table]


class Model(Protocol[Table]):
    start: Node[Table]

    def plays(self, node: Node[Table]) -> list[Play]:
        """Best first. If the position can be won, one of them brings the win nearer."""

    def after(self, node: Node[Table], play: Play) -> Node[Table]: ...

    def is_won(self, node: Node[Table]) -> bool: ...
