"""Translates the text that is written without Qt."""

from collections.abc import Callable

from solonqt.core.phrase import CONTEXT, Phrase

_translators: list[Callable[[str, str], str]] = []


def use_translator(translate: Callable[[str, str], str]) -> None:
    """`translate` takes a context and a text, as Qt's does. With none, all stays in English."""
    _translators[:] = [translate]


def translated(text: Phrase | str) -> str:
    """`text` is a phrase, or a string marked in the "Rules" context."""
    if isinstance(text, Phrase):
        return text.render(translated)
    return _translators[0](CONTEXT, text) if text and _translators else text


def sentence(text: Phrase | str) -> str:
    """Like `translated`, with a capital first letter."""
    words = translated(text)
    return words[:1].upper() + words[1:]
