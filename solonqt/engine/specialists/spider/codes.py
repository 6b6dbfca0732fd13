"""How Spider's search writes cards and moves as numbers."""

from solonqt.core.cards import SUITS, Card
from solonqt.core.moves import DRAW, Move

WIDE = 10  # Columns, and cards in a row of the stock.
EMPTY = 0  # The column with no cards.

# A card is 16 * suit + rank, plus FACE_DOWN. So a card's parent in a run is the card plus one.
RANK_BITS = 15
FACE_DOWN = 64
UNSEEN = 15  # A card that the player does not know. It never moves, and nothing goes on it.

# A move is 256 * cards + 16 * source + target, or DEAL.
DEAL = 0


def card_code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def plain_move(move: int) -> Move:
    return (
        DRAW if move == DEAL else Move(str((move >> 4 & 15) + 1), str((move & 15) + 1), move >> 8)
    )
