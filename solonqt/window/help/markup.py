"""Marked words as pieces of a page, in the player's language."""

from collections.abc import Iterable
from html import escape

from solonqt.core.phrase import Phrase
from solonqt.text.translation import translated, without_mnemonic


def escaped(words: Phrase | str) -> str:
    return escape(without_mnemonic(translated(words)))


def anchor(address: str, words: str) -> str:
    return f'<a href="{address}">{escape(words)}</a>'


def note(html: str) -> str:
    return f'<table width="100%"><tr><td class="note">{html}</td></tr></table>'


def paragraph(sentences: Iterable[Phrase | str]) -> str:
    return f"<p>{' '.join(map(escaped, sentences))}</p>"


def bullets(sentences: Iterable[Phrase | str], tag: str = "ul") -> str:
    items = "".join(f"<li>{escaped(each)}</li>" for each in sentences)
    return items and f"<{tag}>{items}</{tag}>"
