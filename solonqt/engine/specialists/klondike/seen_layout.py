"""What the player has seen, in the solver's terms, and plays turned back into moves."""

from typing import NamedTuple

from solonqt.core.moves import DRAW
from solonqt.core.state import State
from solonqt.engine.fair.player import Line
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import set_of
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.engine.specialists.klondike.notation import moves_for
from solonqt.games.klondike import Klondike
from solonqt.play.seen import Seen
from solonqt.play.steps import steps_of

Plays = tuple[int, ...]  # A plan as the solver's plays, of which only the last shows a new card.
DRAW_PLAY = 63 << 52  # Ends a plan by drawing unseen cards. No card has this index.


class SeenLayout(NamedTuple):
    rules: Klondike
    state: State  # A sample stands in for the unseen cards. No answer depends on which.
    layout: Layout
    unseen: int

    @classmethod
    def of(cls, rules: Klondike, seen: Seen) -> "SeenLayout":
        state = seen.example
        return cls(rules, state, Layout.of(rules, state), set_of(seen.unseen))

    @property
    def hidden_count(self) -> int:
        return sum(len(column) - 1 for column in self.layout.columns)

    @property
    def hides_stock(self) -> bool:
        return bool(sum(self.layout.row) & self.unseen)

    @property
    def can_look_for_free(self) -> bool:
        """Whether drawing on shows new cards, and a new pass brings back all that is in reach."""
        layout = self.layout
        return self.hides_stock and layout.turns_left is None and not layout.turned % layout.draw

    def after(self, line: Line) -> "SeenLayout":
        """The moves must show no new card."""
        state = steps_of(self.rules, self.state, line)[-1].state if line else self.state
        return self._replace(state=state, layout=Layout.of(self.rules, state))

    def line_of(self, plays: Plays) -> Line:
        """The moves, as a record writes them."""
        card_moves: list[CardMove] = []
        board = Board(self.layout, self.layout.is_open)
        board.log = card_moves
        for play in plays:
            if play != DRAW_PLAY:
                board.make(play)
        if self.layout.is_open and not self.hides_stock:
            card_moves = self._with_safe_cards(card_moves)
        moves = moves_for(self.rules, self.state, card_moves, reorder=False)
        if plays[-1] == DRAW_PLAY:
            moves.append(DRAW)
        return tuple(step.move for step in steps_of(self.rules, self.state, moves))

    def _with_safe_cards(self, card_moves: list[CardMove]) -> list[CardMove]:
        """Adds the safe cards that come by as it draws, which no player would pass over."""
        used = sum({card for card, _ in card_moves})
        if used & self.layout.up:  # They could cover a card that is to be taken back.
            return card_moves
        board = Board(self.layout, False)
        moves: list[CardMove] = []
        board.log = moves
        for card, rises in card_moves:
            while card & board.talon and card != board.spare:
                if board.safe_cards() & board.spare & ~used:
                    board.move(board.spare, True)
                else:
                    board.draw_once()
            board.move(card, rises)
        return moves
