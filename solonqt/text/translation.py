"""Translates the text that is written without Qt."""

import re
from collections.abc import Callable, Iterable

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Marked, Phrase, inflected

#: Joins a list, of cards for instance. To give the list a form, pass it on to both parts.
COMMA = QT_TRANSLATE_NOOP("Lists", "{first}, {rest}")
#: The title of a deal, such as "Klondike #24". Use your language's sign for "number".
DEAL_TITLE = QT_TRANSLATE_NOOP("Labels", "{game} #{deal}")

Translator = Callable[[str, str, None, int], str]  # As QCoreApplication.translate.
_translators: list[Translator] = []


def use_translator(translate: Translator | None) -> None:
    """With none, everything stays in English."""
    _translators[:] = [translate] if translate else []


def translated(text: Phrase | str) -> str:
    """`text` is a phrase or a marked string. Any other string is given back as it is."""
    if isinstance(text, Phrase):
        return text.render(_looked_up)
    return inflected(_looked_up(text)) if isinstance(text, Marked) else text


def sentence(text: Phrase | str) -> str:
    """Like `translated`, with a capital first letter."""
    words = translated(text)
    return words[:1].upper() + words[1:]


def said(sentences: Iterable[Phrase | str]) -> str:
    stop = "\N{IDEOGRAPHIC FULL STOP}"  # It brings its own space.
    return " ".join(map(translated, sentences)).replace(f"{stop} ", stop)


def without_mnemonic(label: str) -> str:
    """Languages with no Latin letters add theirs in brackets, as in "(&S)"."""
    return re.sub(r" ?\(&\w\)|&(?=[^&\s])", "", label)


def _looked_up(text: str) -> str:
    if not (_translators and isinstance(text, Marked)):
        return text
    found = _translators[0](text.context, text.source, None, text.number)
    # With no translation, Qt gives "2 card(s)".
    return text if found == text.source.replace("%n", str(text.number)) else found
