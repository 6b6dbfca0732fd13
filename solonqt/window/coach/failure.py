"""What the player is told when the solver crashes."""

from PySide6.QtCore import QCoreApplication


def failure_text() -> str:
    return QCoreApplication.translate(
        "Coach", "The coach ran into an error, and has no answer. The details are in errors.log."
    )
