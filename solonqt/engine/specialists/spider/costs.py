"""What the search holds against a position. Costs only steer: no proof rests on them."""

from random import Random
from typing import NamedTuple

from solonqt.engine.toolkit import fitted


class SpiderCosts(NamedTuple):
    # A column's disorder is the sum of these over its cards. A card in a run of one suit is free.
    off_suit: int
    on_higher: int
    on_lower: int
    king_on_card: int
    on_floor: int
    king_on_floor: int
    face_down: int  # On top of the others.
    # A column costs its disorder, and up to `occupied` more: half of that at `shallow`.
    occupied: int
    shallow: int
    filling: int  # For each space, which has to be filled before a row is dealt.
    move: int
    waiting: int  # On top of `move`, until an unseen card has turned up.
    patience: int  # Layers without a cheaper position, after which a stage ends.


def costs_for(purpose: str) -> SpiderCosts:
    """The purpose is `any_win`, `short_win`, or `fair_play`, which sees no face-down card."""
    return SpiderCosts(**fitted.tables("costs", "spider")[purpose])


def varied(costs: SpiderCosts, seed: int) -> SpiderCosts:
    """Each changed by up to a third, so that another pass goes another way."""
    chance = Random(seed)
    return SpiderCosts(*(round(cost * (2 + 2 * chance.random()) / 3) for cost in costs))
