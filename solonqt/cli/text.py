"""Positions and verdicts as readable text."""

import textwrap
from itertools import zip_longest

from solonqt.core.cards import RANKS
from solonqt.core.places import Kind, Spread
from solonqt.core.state import Pile
from solonqt.play.history import History
from solonqt.solver.toolkit.solution import Solution, Verdict

_LABEL_WIDTH = 13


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
    for place, pile in zip(rules.places, state.piles, strict=True):
        if place.kind is Kind.STOCK:
            lines.append(_row("Stock", _cards(pile)[::-1]))
        elif place.kind in (Kind.WASTE, Kind.RESERVE):
            lines.append(_row(place.kind.name.capitalize(), _cards(pile)))
    lines.append("")

    columns = {rules.places[index].key: _cards(state.piles[index]) for index in rules.columns}
    if rules.places[rules.columns[0]].spread is Spread.SIDEWAYS:
        lines += [f"{key:>2}  {' '.join(cards)}".rstrip() for key, cards in columns.items()]
    else:
        rows = [columns.keys(), *zip_longest(*columns.values(), fillvalue="")]
        lines += ["".join(f"{cell:^6}" for cell in row).rstrip() for row in rows]
    legal = [str(move) for move in rules.legal_moves(state)]
    lines += ["", "The game is won." if history.won else _row("Legal moves", legal)]
    return "\n".join(lines)


def solution_text(history: History, solution: Solution) -> str:
    head = f"{_name(history)}: {solution.verdict}"
    if solution.verdict is Verdict.WINNABLE:
        head += f" in {len(solution.moves)} moves"
    head += f" ({solution.seconds:.2f} s)"
    return "\n".join([head, *_wrap(" ".join(map(str, solution.moves)), "  ")])


def _name(history: History) -> str:
    return f"{history.rules.title} #{history.deal}"


def _cards(pile: Pile) -> list[str]:
    return [f"[{card}]" if i < pile.face_down else str(card) for i, card in enumerate(pile.cards)]


def _row(label: str, items: list[str]) -> str:
    return "\n".join(_wrap(" ".join(items) or "none", f"{label}:".ljust(_LABEL_WIDTH)))


def _wrap(text: str, lead: str) -> list[str]:
    return textwrap.wrap(
        text, 79, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
