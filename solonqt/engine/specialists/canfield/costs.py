"""What orders a search: lower is tried sooner. No verdict depends on these."""

from solonqt.engine.toolkit import fitted

CostTables = tuple[dict[str, int], dict[str, int]]  # While the reserve lasts, and after.


def costs_for(purpose: str) -> CostTables:
    """The purpose is `any_win`, `short_win`, or a fair player's `trial`, which is one dive.

    The first and the last have other costs for `..._limited_passes`.
    """
    tables = fitted.tables("costs", "canfield")
    return tables[purpose], tables[f"{purpose}_after_reserve"]


class CanfieldCosts:
    # Not costs: how many sixteenths of a layer the game goes on with each card that...
    reserve_progress: int  # ...leaves the reserve,
    talon_progress: int  # ...leaves the talon,
    up_progress: int  # ...or goes up.

    # Of a position.
    talon_card: int
    reserve_card: int
    card_up: int
    base_card_up: int  # More, since a base card is the only parent across the wrap.
    space: int
    overhang: int  # For each card that lies beyond the wrap.
    tangled: int  # Once, if any does.
    bridge: int  # For each talon card between a column and the next card that it could take.
    crowding: int  # Times the root of the visits to the same bottoms and foundations.
    move: int  # For each move of the plain rules so far, and each draw of the play.
    card_gone: int  # For each card in the waste.
    turn_left: int  # For each turn of the waste that the rules still allow.

    # Of reaching a talon card.
    card_drawn: int
    turn: int

    # Of a play to a foundation.
    raise_reserve: int
    raise_drawn: int
    raise_top: int
    raise_last: int  # A column's only card.
    needed_up: int  # More, if the reserve's top or a column's bottom is higher in the same suit.
    next_is_near: int  # More, if the next in its suit is in play.
    loses_a_parent: int

    # Of a play onto a column.
    build_reserve: int
    build_idle: int  # From the talon, onto a column with no bridge.
    build_last: int  # The last card of a bridge.
    build_bridge: int  # Any other.
    build_far: int  # More for that, times the bridge's length.
    build_ready: int
    child_in_reach: int
    takes_twins_place: int
    wrap: int
    join: int  # A whole column onto another.
    dig: int  # Moves cards off one that then goes up.
    shuffle: int  # Moves them for no reason in sight.

    # Of a play into an empty column.
    fill: int
    fill_height: int  # For each rank above the base.
    fill_while_tangled: int
    fill_to_join: int  # When a whole column fits on the card.
    unwrap: int

    def __init__(self, costs: dict[str, int]) -> None:
        for name, cost in costs.items():
            setattr(self, name, cost)
