"""Sets up the compiled board from the plain rules and a position."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from solonqt.core.cards import ACE, KING, Card, rank_below
from solonqt.core.form import Grid, Home, Lift, Match, Space
from solonqt.core.places import Kind, Place
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.board.board import Board, Pack
from solonqt.engine.board.faces import SUIT_ORDER, FaceTables, face_of, faces_where
from solonqt.engine.board.facts import Facts

_SERIES_PLACES = 24
_ROW_OF_SERIES = 8
_ROW_OF_GAPS = 13
_MOST_CARDS = 104

FirstRanks = tuple[tuple[int, ...], ...]


def board_of(rules: Rules, state: State) -> Board:
    """Cards that have not been seen get the face 0."""
    cards = [card for pile in state.piles for card in pile.cards]
    pack = Pack(bytearray([0, *map(face_of, cards)]))
    if rules.redeals:
        shuffles = (Random(state.deal * 10 + redeal) for redeal in range(1, 5))
        pack.fractions = [each.random() for each in shuffles for _ in range(_MOST_CARDS)]
    board = Board(_facts_of(rules, rules.places, _first_ranks(rules, state)), pack)
    number = 0
    for index, pile in enumerate(state.piles):
        for depth in range(len(pile.cards)):
            number += 1
            board.put(number, index, depth < pile.face_down)
    board.passes = state.passes_used if rules.pass_limit else 0
    return board


def _first_ranks(rules: Rules, state: State) -> FirstRanks:
    if not rules.form.last_ranks:
        return ((state.base_rank,),) * len(SUIT_ORDER)
    firsts = [state.piles[pile].cards[0] for pile in rules.foundations]
    return tuple(tuple(c.rank for c in firsts if c.suit == suit) for suit in SUIT_ORDER)


@cache
def _facts_of(rules: Rules, places: tuple[Place, ...], first_ranks: FirstRanks) -> Facts:
    """`places` tells a game from one of the same name with fewer cells."""
    form, facts = rules.form, Facts()
    facts.cards, facts.piles = 52 * rules.packs, len(places)
    facts.passes = rules.pass_limit or 0
    for name in (
        *("draw", "turn", "home", "lift", "refill", "row_needs_full_columns"),
        *("dealt_aces_go_up", "take_back"),
    ):
        setattr(facts, name, int(getattr(form, name)))
    facts.builds = form.match is not Match.NO_BUILDING
    facts.builds_once = (
        (form.match, form.lift, form.space) == (Match.SAME_SUIT, Lift.ONE_CARD, Space.NOTHING)
        and rules.packs == 1
        and not (form.builds_both_ways or form.columns_wrap or form.refill or rules.cells)
    )
    facts.has_series = form.grid is Grid.SERIES_IN_THREES
    facts.has_gaps = form.grid is Grid.GAPS
    facts.has_covers = any(rules.covers)
    facts.spaces_double = form.space is Space.ANYTHING
    facts.pattern_size = len(form.pattern)
    pattern = (2 * rules.columns[column] + hidden for column, hidden in form.pattern)
    facts.pattern = _padded(pattern, _MOST_CARDS)
    _name_piles(facts, rules)
    tables = FaceTables(form, first_ranks)
    for name in (
        *("order", "children", "followers", "parents"),
        *("earlier", "forerunners", "next_home"),
    ):
        setattr(facts, name, getattr(tables, name))
    base = first_ranks[0][0]
    facts.when_empty = _padded(_when_empty(rules, pile, base) for pile in range(facts.piles))
    last_ranks = dict(zip(rules.foundations, form.last_ranks, strict=False))
    whole_suit = rank_below(base) if form.home is Home.UP_IN_SUIT else 0
    facts.last_rank = _padded(last_ranks.get(pile, whole_suit) for pile in range(facts.piles))
    facts.to_come = _padded(_to_come(rules, facts.last_rank), 256)
    return facts


def _name_piles(facts: Facts, rules: Rules) -> None:
    def first(kind: Kind, skipped: int = 0) -> int:
        return next(iter(rules.piles_of(kind)[skipped:]), -1)

    facts.stock, facts.stock_top = first(Kind.STOCK), first(Kind.STOCK, 1)
    facts.waste, facts.reserve = first(Kind.WASTE), first(Kind.RESERVE)
    facts.discard, facts.first_column = first(Kind.FOUNDATION), first(Kind.COLUMN)
    facts.series = _set_of(rules.columns[:_SERIES_PLACES]) if facts.has_series else 0
    facts.columns = _set_of(rules.columns) & ~facts.series
    facts.cells, facts.foundations = _set_of(rules.cells), _set_of(rules.foundations)
    facts.sources = _set_of(
        pile
        for pile in range(facts.piles)
        if pile != facts.stock and (facts.take_back or pile not in rules.foundations)
    )
    facts.covered = _padded(
        _set_of(below for below, covers in enumerate(rules.covers) if pile in covers)
        for pile in range(facts.piles)
    )
    above = [_set_of(covers) for covers in rules.covers]
    for pile in reversed(range(facts.piles)):  # A pile's covers come after it.
        for cover in rules.covers[pile]:
            above[pile] |= above[cover]
    facts.covers = _padded(map(_set_of, rules.covers))
    facts.above = _padded(above)


def _to_come(rules: Rules, last_ranks: list[int]) -> Iterator[int]:
    for pile in rules.foundations if rules.form.home is Home.UP_IN_SUIT else ():
        suit, last = rules.places[pile].suit, last_ranks[pile]
        for top in range(16):
            count = (last - top) % KING if top else KING
            yield sum(1 << face_of(Card((top + n) % KING + 1, suit)) for n in range(count))


def _when_empty(rules: Rules, pile: int, base: int) -> int:
    form, place = rules.form, rules.places[pile]
    if place.kind is Kind.FOUNDATION:
        if form.home is Home.UP_IN_SUIT:
            return faces_where(lambda card: (card.rank, card.suit) == (base, place.suit))
        return _of_rank(ACE if form.home is Home.ACES else 0)
    if place.kind is not Kind.COLUMN:
        return faces_where(lambda _: place.kind is Kind.CELL)
    index = rules.columns.index(pile)
    if form.grid is Grid.GAPS:
        return _of_rank(0 if index % _ROW_OF_GAPS else 2)
    if form.grid is Grid.SERIES_IN_THREES and index < _SERIES_PLACES:
        return _of_rank(4 - index // _ROW_OF_SERIES)
    if form.space is Space.HIGHEST_RANK:
        return _of_rank(rank_below(base) if form.home is Home.UP_IN_SUIT else KING)
    return faces_where(lambda _: form.space is Space.ANYTHING)


def _of_rank(rank: int) -> int:
    return faces_where(lambda card: card.rank == rank)


def _set_of(piles: Iterable[int]) -> int:
    return sum(1 << pile for pile in piles)


def _padded(numbers: Iterable[int], size: int = 64) -> list[int]:
    return [*numbers, *[0] * size][:size]
