"""A game's rules as numbers that compiled code can read. `loading.py` fills them in."""


class Facts:
    """A set of piles is a word with a bit for each. A pile that the game lacks is -1."""

    cards: int
    piles: int
    stock: int
    waste: int
    stock_top: int  # Where the stock's next card lies face up.
    reserve: int
    discard: int  # The first foundation.
    first_column: int

    # The fields of `Form`.
    draw: int
    passes: int  # 0 if there is no limit.
    turn: int
    home: int
    lift: int
    refill: int
    row_needs_full_columns: bool
    dealt_aces_go_up: bool
    take_back: bool
    builds: bool
    builds_once: bool  # A card can go to one other card, or home, and nowhere else.
    has_series: bool
    has_gaps: bool
    has_covers: bool
    spaces_double: bool  # An empty column takes anything, and so doubles a short run.
    pattern: list[int]  # Twice the pile, plus 1 if the card is dealt face down.
    pattern_size: int

    # Sets of piles.
    columns: int  # Without `series`.
    series: int  # The places that build in threes.
    cells: int
    foundations: int
    sources: int

    # By face: the lists of `FaceTables`.
    order: list[int]
    children: list[int]
    followers: list[int]
    parents: list[int]
    earlier: list[int]
    forerunners: list[int]
    next_home: list[int]

    # By pile.
    when_empty: list[int]  # The faces that it then takes.
    last_rank: list[int]  # Of a foundation.
    covers: list[int]  # The piles that lie on it.
    covered: list[int]  # The piles that it lies on.
    above: list[int]  # Its covers, their covers, and so on.

    # The faces that a foundation still needs, by 16 times its number plus its top card's rank.
    to_come: list[int]
