"""The coach's figures and sentences, as the player's language writes them."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from solonqt.coach.teaching.pane import percent
from solonqt.core.phrase import Phrase
from solonqt.text.figures import percent_text
from solonqt.text.translation import translated


def said(sentences: Iterable[Phrase]) -> str:
    stop = "\N{IDEOGRAPHIC FULL STOP}"  # It brings its own space.
    return " ".join(map(translated, sentences)).replace(f"{stop} ", stop)


def titled(title: str, text: str) -> str:
    #: A heading and what follows it, such as "Better move: Draw twice."
    return QCoreApplication.translate("Coach", "{title}: {text}").format(title=title, text=text)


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
