"""The coach's figures and sentences, as the player's language writes them."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import QCoreApplication

from solonqt.coach.teaching.pane import percent
from solonqt.core.moves import Step
from solonqt.core.rules import Rules
from solonqt.text.figures import number_text, percent_text
from solonqt.text.translation import translated
from solonqt.text.words import exact_move_name


def titled(title: str, text: str) -> str:
    #: A heading and what follows it, such as "Better move: Draw twice."
    return QCoreApplication.translate("Coach", "{title}: {text}").format(title=title, text=text)


def habit_title() -> str:
    #: A heading over a rule of thumb that a mistake broke, such as "Keep cells free".
    return QCoreApplication.translate("Coach", "Habit")


def line_text(rules: Rules, steps: Iterable[Step]) -> str:
    """Moves one after another, with a row of draws given once."""
    #: A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more.
    repeated = QCoreApplication.translate("Coach", "{move} ({count} times)")
    names = (translated(exact_move_name(rules, step)) for step in steps)
    rows = ((name, len(list(row))) for name, row in groupby(names))
    return "; ".join(
        repeated.format(move=name, count=number_text(count)) if count > 1 else name
        for name, count in rows
    )


def chance_text(chance: float) -> str:
    """Only a proof is given as 0 or 100."""
    return percent_text(round(100 * chance) if chance in (0, 1) else percent(chance))


def failure_text() -> str:
    return QCoreApplication.translate(
        "Coach", "The coach ran into an error, and has no answer. The details are in errors.log."
    )


def too_hard_text() -> str:
    return QCoreApplication.translate(
        "Coach", "The coach does not know: this position is too hard to decide."
    )
