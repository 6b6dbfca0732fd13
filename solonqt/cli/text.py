"""A position as readable text."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from solonqt.core.cards import RANKS
from solonqt.core.form import Home
from solonqt.core.places import Kind, Place, Shape, Spread
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import Pile, State
from solonqt.play.history import History

_LABEL_WIDTH = 13
_LINE_WIDTH = 79


def position_text(history: History) -> str:
    """Face-down cards are in brackets."""
    rules, state = history.rules, history.state
    options = ", ".join(f"{key} {value}" for key, value in rules.values.items())
    facts = [f"Moves {history.move_count}"]
    if history.score is not None:
        facts.append(f"score {history.score}")
    if rules.pass_limit != 1:
        limit = f" of {rules.pass_limit}" if rules.pass_limit else ""
        facts.append(f"pass {state.passes_used + 1}{limit}")
    if state.base_rank != 1:
        facts.append(f"base rank {RANKS[state.base_rank - 1]}")
    lines = [game_title(history) + (f" ({options})" if options else ""), ", ".join(facts)]

    for block in (list(_side_piles(rules, state)), _tableau(rules, state)):
        lines += ["", *block] if block else []
    legal = [str(move) for move in rules.legal_moves(state)]
    lines += ["", "The game is won." if history.won else _row("Legal moves", legal)]
    return "\n".join(lines)


def _side_piles(rules: Rules, state: State) -> Iterator[str]:
    home = "Whole suits" if rules.form.home is Home.WHOLE_SUITS else "Foundations"
    home = home if rules.discard == NO_PILE else "Discard"
    for label, indices in ((home, rules.foundations), ("Cells", rules.cells)):
        if piles := [state.piles[index] for index in indices]:
            yield _row(label, [str(pile.top) if pile.cards else "--" for pile in piles])
    for kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE):
        cards = [card for index in rules.piles_of(kind) for card in _cards(state.piles[index])]
        if rules.piles_of(kind) and (cards or not rules.redeals):  # Some stocks only redeal.
            yield _row(kind.name.capitalize(), cards[::-1] if kind is Kind.STOCK else cards)


def _tableau(rules: Rules, state: State) -> list[str]:
    piles = {rules.places[index]: _cards(state.piles[index]) for index in rules.columns}
    if rules.shape in (Shape.PEAKS, Shape.GRID):
        return _drawn_in_place(piles, "--" if rules.shape is Shape.GRID else "")
    if next(iter(piles)).spread is Spread.SIDEWAYS:
        return [f"{place.key:>2}  {' '.join(cards)}".rstrip() for place, cards in piles.items()]
    rows = [[place.key for place in piles], *zip_longest(*piles.values(), fillvalue="")]
    return ["".join(f"{cell:^6}" for cell in row).rstrip() for row in rows]


def _drawn_in_place(piles: dict[Place, list[str]], gap: str) -> list[str]:
    """Each place with its number and its cards from the bottom up, one below the other."""
    width = 8 if max(place.x for place in piles) < 10 else 6  # So that a row fits a line.
    lines: dict[tuple[float, int], str] = {}
    for place, cards in piles.items():
        for depth, card in enumerate(cards or [gap]):
            label = "" if depth or not card else f"{place.key}:"
            start = lines.get((place.y, depth), "").ljust(round(place.x * width))
            lines[place.y, depth] = f"{start}{label:>3}{card}"
    return [line.rstrip() for _, line in sorted(lines.items())]


def game_title(history: History) -> str:
    return history.rules.title + (f" #{history.deal}" if history.deal else "")


def _cards(pile: Pile) -> list[str]:
    return [f"[{card}]" if i < pile.face_down else str(card) for i, card in enumerate(pile.cards)]


def _row(label: str, items: list[str]) -> str:
    return "\n".join(wrapped(" ".join(items) or "none", f"{label}:".ljust(_LABEL_WIDTH)))


def wrapped(text: str, lead: str) -> list[str]:
    return textwrap.wrap(
        text,
        _LINE_WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
    )
