"""Translates the text that the rules supply."""

from PySide6.QtCore import QCoreApplication

from solonqt.core.phrase import CONTEXT, Phrase


def say(text: Phrase | str) -> str:
    """`text` is a phrase, or a string marked in the "Rules" context."""
    if isinstance(text, Phrase):
        return text.render(say)
    return QCoreApplication.translate(CONTEXT, text) if text else ""


def sentence(text: Phrase | str) -> str:
    """Like `say`, with a capital first letter."""
    said = say(text)
    return said[:1].upper() + said[1:]
