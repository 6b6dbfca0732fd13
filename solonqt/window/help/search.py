"""Finds the sections of the manual that hold every word of a query."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from solonqt.window.help.page import Page, Section


class Hit(NamedTuple):
    topic: str
    page: Page
    section: Section


def words_of(query: str) -> list[str]:
    """Punctuation is dropped, so that a message can be typed or pasted as it appears."""
    return re.findall(r"\w+(?:['+-]\w+)*", query.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def pattern_for(words: list[str]) -> str:
    """Matches `words` in a row, from the start of a word. For both `re` and Qt."""
    return r"(?i)(?<!\w)" + r"\W+".join(map(re.escape, words))


def search(pages: Mapping[str, Page], query: str) -> list[Hit]:
    """The best first: the phrase as most of a heading, then in the text, then its words apart."""
    words = words_of(query)
    if not words:
        return []
    phrase = re.compile(pattern_for(words))
    patterns = [re.compile(pattern_for([word])) for word in words]

    def holds_all(hit: Hit) -> bool:
        text = f"{hit.section.title} {hit.section.text}"
        on_page = hit.page.title + " " + text
        return all(p.search(on_page) for p in patterns) and any(p.search(text) for p in patterns)

    def merit(hit: Hit) -> tuple[float, int, int]:
        headings = f"{hit.page.title} {hit.section.title}"
        named = phrase.search(hit.section.title)
        return (
            len(named[0]) / len(hit.section.title) if named else 0,
            len(phrase.findall(hit.section.text)),
            sum(bool(pattern.search(headings)) for pattern in patterns),
        )

    everything = (Hit(t, page, section) for t, page in pages.items() for section in page.sections)
    return sorted(filter(holds_all, everything), key=merit, reverse=True)
