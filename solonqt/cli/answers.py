"""What `solve`, `advise`, `autoplay` and `review` say about one record."""

import argparse
from time import process_time
from typing import Any, NamedTuple

from solonqt.cli.text import game_title, wrapped
from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.fair_review import fair_review
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for, solve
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
    length = f" in {len(solution.moves)} moves" if solution.moves else ""
    head = f"{game_title(history)}: {solution.verdict}{length} ({solution.seconds:.2f} s)"
    text = "\n".join([head, *wrapped(" ".join(map(str, solution.moves)), "  ")])
    return Answer(fields, text, solution.verdict.value)


def advised(history: History, parsed: argparse.Namespace) -> Answer:
    player = player_for(history.rules)
    start = process_time()
    seen = seen_in(history)
    advice = advise(seen, Effort(parsed.effort))
    fields = {**advice.as_plain_data(seen), "seconds": round(process_time() - start, 4)}
    if not advice.plans:
        why = "the game is won" if history.won else "the coach finds nothing that could still win"
        return Answer(fields, f"{game_title(history)}: {why}")
    lines = [f"{game_title(history)}: {advice.move} ({fields['seconds']:.2f} s)"]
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
    head = f"{game_title(history)}: {outcome} after {len(moves)} moves ({seconds:.2f} s)"
    text = "\n".join([head, *wrapped(" ".join(moves), "  ")])
    return Answer({"won": won, "moves": moves, "seconds": round(seconds, 4)}, text, outcome)


def reviewed(history: History, parsed: argparse.Namespace) -> Answer:
    is_calibrated = player_for(history.rules).calibrated
    start = process_time()
    fields = {**fair_review(history).as_plain_data(), "seconds": round(process_time() - start, 4)}
    accuracy, marks = fields["accuracy"], fields["marks"]
    rating = "no decision to judge" if accuracy is None else f"accuracy {accuracy}"
    stopped = "" if history.won or accuracy is None else ", counted as given up"
    lines = [f"{game_title(history)}: {rating}{stopped} ({fields['seconds']:.2f} s)"]
    for mark in marks:
        # Rounded up, the cost could pass the limit of a worse mark.
        points = f", {int(100 * mark['cost'])} points" if is_calibrated else ""
        lines.append(f"  Move {mark['number']}, {mark['move']}: {mark['mark']}{points}")
        lines += wrapped(mark["why"], "    ")
        lines += wrapped(" ".join(mark["better"]), "    Better: ")
        lines += wrapped(Habit(mark["habit"]).advice, "    Habit: ") if mark["habit"] else []
    return Answer(fields, "\n".join(lines))


ANSWERS = {"solve": solved, "advise": advised, "autoplay": played_out, "review": reviewed}
