"""What the player is told when the solver crashes or gives up."""

from PySide6.QtCore import QCoreApplication


def failure_text() -> str:
    return QCoreApplication.translate(
        "Coach", "The coach ran into an error, and has no answer. The details are in errors.log."
    )


def too_hard_text() -> str:
    return QCoreApplication.translate(
        "Coach", "The coach does not know: this position is too hard to decide."
    )
