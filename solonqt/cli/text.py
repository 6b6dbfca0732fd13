"""Positions and verdicts as readable text."""

import textwrap
from itertools import zip_longest

from solonqt.core.cards import RANKS
from solonqt.core.places import Kind, Spread
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.history import History

_LABEL_WIDTH = 13
_PLACE_WIDTH = 8


def position_text(history: History) -> str:
    """Face-down cards are in brackets."""
    rules, state = history.rules, history.state
    options = ", ".join(f"{key} {value}" for key, value in rules.values.items())
    facts = [f"Moves {history.move_count}"]
    if history.score is not None:
        facts.append(f"score {history.score}")
    facts.append(
        f"pass {state.passes_used + 1}" + (f" of {rules.pass_limit}" if rules.pass_limit else "")
    )
    if state.base_rank != 1:
        facts.append(f"base rank {RANKS[state.base_rank - 1]}")
    lines = [_name(history) + (f" ({options})" if options else ""), ", ".join(facts), ""]

    tops = (state.piles[index] for index in rules.foundations)
    lines.append(_row("Foundations", [str(pile.top) if pile.cards else "--" for pile in tops]))
    others = (
        p.kind
        for index, p in enumerate(rules.places)
        if index not in rules.foundations + rules.columns
    )
    for kind in dict.fromkeys(others):
        cards = [_cards(state.piles[index]) for index in rules.piles_of(kind)]
        lines.append(_side_row(kind, cards))
    lines += ["", *_tableau(rules, state)]
    legal = [str(move) for move in rules.legal_moves(state)]
    lines += ["", "The game is won." if history.won else _row("Legal moves", legal)]
    return "\n".join(lines)


def solution_text(history: History, solution: Solution) -> str:
    head = f"{_name(history)}: {solution.verdict}"
    if solution.verdict is Verdict.WINNABLE:
        head += f" in {len(solution.moves)} moves"
    head += f" ({solution.seconds:.2f} s)"
    return "\n".join([head, *_wrap(" ".join(map(str, solution.moves)), "  ")])


def _side_row(kind: Kind, piles: list[list[str]]) -> str:
    if kind is Kind.CELL:
        return _row("Cells", [pile[0] if pile else "--" for pile in piles])
    cards = [card for pile in piles for card in pile]
    return _row(kind.name.capitalize(), cards[::-1] if kind is Kind.STOCK else cards)


def _tableau(rules: Rules, state: State) -> list[str]:
    piles = {rules.places[index]: _cards(state.piles[index]) for index in rules.columns}
    spread = next(iter(piles)).spread
    if spread is Spread.SIDEWAYS:
        return [f"{place.key:>2}  {' '.join(cards)}".rstrip() for place, cards in piles.items()]
    if spread is Spread.DOWN:
        rows = [[place.key for place in piles], *zip_longest(*piles.values(), fillvalue="")]
        return ["".join(f"{cell:^6}" for cell in row).rstrip() for row in rows]
    lines: dict[float, str] = {}
    for place, cards in piles.items():
        text = f"{place.key:>2}:{cards[-1]}" if cards else ""
        lines[place.y] = lines.get(place.y, "").ljust(round(place.x * _PLACE_WIDTH)) + text
    return [line.rstrip() for line in lines.values()]


def _name(history: History) -> str:
    return history.rules.title + (f" #{history.deal}" if history.deal else "")


def _cards(pile: Pile) -> list[str]:
    return [f"[{card}]" if i < pile.face_down else str(card) for i, card in enumerate(pile.cards)]


def _row(label: str, items: list[str]) -> str:
    return "\n".join(_wrap(" ".join(items) or "none", f"{label}:".ljust(_LABEL_WIDTH)))


def _wrap(text: str, lead: str) -> list[str]:
    return textwrap.wrap(
        text, 79, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
