"""What the search holds against a position. Costs only steer: no proof rests on them.

They were fitted by playing four-suit deals with costs changed at random.
"""

from random import Random
from typing import NamedTuple


class SpiderCosts(NamedTuple):
    # A column's disorder is the sum of these over its cards. A card in a run of one suit is free.
    off_suit: int = 105
    on_higher: int = 60
    on_lower: int = 78
    king_on_card: int = 72
    on_floor: int = 16
    king_on_floor: int = 26
    face_down: int = 20  # On top of the others.
    # A column costs its disorder, and up to `occupied` more: half of that at `shallow`.
    occupied: int = 90
    shallow: int = 148
    filling: int = 31  # For each space, which has to be filled before a row is dealt.
    move: int = 3
    waiting: int = 0  # On top of `move`, until an unseen card has turned up.
    no_news: int = 0  # For a line that turns up no unseen card.
    patience: int = 16  # Layers without a cheaper position, after which a stage ends.


WINNING = SpiderCosts()
BRISK = SpiderCosts(move=20)  # Wins fewer games, in fewer moves.
# For play that does not see the face-down cards, fitted in two suits and four.
UNSIGHTED = SpiderCosts(
    off_suit=58,
    on_higher=70,
    on_lower=32,
    king_on_card=42,
    on_floor=12,
    king_on_floor=10,
    face_down=80,
    occupied=138,
    shallow=118,
    move=3,
    waiting=2,
    no_news=32,
    patience=12,
)


def varied(costs: SpiderCosts, seed: int) -> SpiderCosts:
    """Each changed by up to a third, so that another pass goes another way."""
    chance = Random(seed)
    return SpiderCosts(*(round(cost * (2 + 2 * chance.random()) / 3) for cost in costs))
