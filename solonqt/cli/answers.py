"""What `solve`, `advise` and `autoplay` say about one position."""

import argparse
import textwrap
from time import process_time
from typing import Any, NamedTuple

from solonqt.cli.text import solution_text
from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.fair.registry import player_for
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import solve
from solonqt.play.history import History
from solonqt.play.seen import seen_in


class Answer(NamedTuple):
    fields: dict[str, Any]  # For --json, after `game` and `deal`.
    text: str
    outcome: str = ""  # Counted, when there are several positions.


def solved(history: History, parsed: argparse.Namespace) -> Answer:
    solution = solve(history.rules, history.state, parsed.seconds)
    fields = {
        "verdict": solution.verdict.value,
        "moves": [str(move) for move in solution.moves],
        "seconds": round(solution.seconds, 4),
    }
    return Answer(fields, solution_text(history, solution), solution.verdict.value)


def advised(history: History, parsed: argparse.Namespace) -> Answer:
    player = player_for(history.rules)
    start = process_time()
    seen = seen_in(history)
    advice = advise(seen, Effort(parsed.effort))
    fields = {**advice.as_plain_data(), "seconds": round(process_time() - start, 4)}
    if not advice.plans:
        why = "the game is won" if history.won else "the coach finds nothing that could still win"
        return Answer(fields, f"{_name(history)}: {why}")
    lines = [f"{_name(history)}: {advice.move} ({fields['seconds']:.2f} s)"]
    for plan in advice.plans:
        chance = f"{plan.chance:4.0%}" if player.calibrated else ""
        lines.append(f"  {plan.move!s:<8}{chance}".rstrip())
    return Answer(fields, "\n".join(lines))


def played_out(history: History, parsed: argparse.Namespace) -> Answer:
    player_for(history.rules)  # Importing it is no part of the game's time.
    start = process_time()
    steps = [step for _, step in autoplay(history, Effort(parsed.effort))]
    seconds = process_time() - start
    won = history.rules.is_won(steps[-1].state) if steps else history.won
    moves = [str(step.move) for step in steps]
    outcome = "won" if won else "lost"
    head = f"{_name(history)}: {outcome} after {len(moves)} moves ({seconds:.2f} s)"
    rows = textwrap.wrap(" ".join(moves), 77, break_on_hyphens=False)
    text = "\n  ".join([head, *rows])
    return Answer({"won": won, "moves": moves, "seconds": round(seconds, 4)}, text, outcome)


def _name(history: History) -> str:
    return history.rules.title + (f" #{history.deal}" if history.deal else "")
