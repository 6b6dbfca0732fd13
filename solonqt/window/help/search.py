"""Finds the sections of the manual that answer a few words, a message or a question."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from PySide6.QtCore import QCoreApplication

from solonqt.window.help.page import Page, Section

translate = QCoreApplication.translate
# Japanese has no spaces. Its hiragana are mostly endings and particles, so they divide a query.
_HIRAGANA, _KATAKANA, _KANJI = "\u3040-\u309f", "\u30a0-\u30ff", "\u3400-\u9fff"
_UNSPACED = re.compile(f"[{_HIRAGANA}{_KATAKANA}{_KANJI}]")
_SCRIPT_RUN = re.compile(f"[{_HIRAGANA}]+|[{_KATAKANA}]+|[{_KANJI}]+|[^\u3040-\u30ff{_KANJI}]+")
_ONLY_HIRAGANA = re.compile(f"[{_HIRAGANA}]+")
_ELISION = re.compile(r"(?i)^(?:[cdjlnst]|qu)'")  # As in the French "l'as".
_ACCENTED = [*map(chr, range(0xE0, 0x100)), "\N{CYRILLIC SMALL LETTER IO}"]
_SHORTEST_STEM = 4


class Hit(NamedTuple):
    topic: str
    page: Page
    section: Section


def words_of(query: str) -> list[str]:
    """Punctuation is dropped, so that a message can be typed or pasted as it appears."""
    return re.findall(r"\w+(?:['+-]\w+)*", query.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def key_words(words: list[str]) -> list[str]:
    """Those that say what is wanted, without the frame of a question."""
    #: Not shown. The small words of a question, which the help's search passes over.
    fillers = translate(
        "Help",
        "a about am an and are be can can't could do does for from get how i if in is it me my of "
        "on or please should that the there this to was way what when where which why will "
        "with you",
    ).split()
    parts = [part for word in words for part in _SCRIPT_RUN.findall(_ELISION.sub("", word))]
    keys = [p for p in parts if p.lower() not in fillers and not _ONLY_HIRAGANA.fullmatch(p)]
    return keys or words


def pattern_for(words: list[str]) -> str:
    """Matches `words` in a row, from the start of a word. For both `re` and Qt."""
    start = (
        "" if words and _UNSPACED.match(words[0]) else rf"(?<![^\W{_HIRAGANA}{_KATAKANA}{_KANJI}])"
    )
    return "(?i)" + start + r"\W+".join(map(_with_any_accents, words))


def _with_any_accents(word: str) -> str:
    """Players leave accents out when they type."""
    return "".join(map(_letter_pattern, word))


@cache
def _letter_pattern(letter: str) -> str:
    accented = "".join(each for each in _ACCENTED if normalize("NFD", each)[0] == letter.lower())
    return f"[{letter}{accented}]" if accented else re.escape(letter)


def stem_pattern(word: str) -> str:
    """Also matches the word with another ending, such as "undoing" and "undo"."""
    if _UNSPACED.match(word) or not word.isalpha():
        return pattern_for([word])
    if len(word) < 3:
        return pattern_for([word]) + r"\b"
    stem = word[: max(_SHORTEST_STEM, len(word) - (3 if word.endswith("ing") else 2))]
    return pattern_for([stem]) + r"\w*"


def search(pages: Mapping[str, Page], query: str) -> list[Hit]:
    """The best first: the words as most of a heading, the phrase in the text, then the words.

    Where no section holds every key word, those that hold the most of them are given.
    """
    words = words_of(query)
    if not words:
        return []
    keys = key_words(words)
    phrase, key_phrase = re.compile(pattern_for(words)), re.compile(pattern_for(keys))
    patterns = [re.compile(stem_pattern(word)) for word in keys]

    def held(hit: Hit) -> int:
        text = f"{hit.section.title} {hit.section.text}"
        if not any(pattern.search(text) for pattern in patterns):
            return 0
        return sum(bool(pattern.search(f"{hit.page.title} {text}")) for pattern in patterns)

    def merit(hit: Hit) -> tuple[float, ...]:
        title, text = hit.section.title, hit.section.text
        named = phrase.search(title) or key_phrase.search(title)
        quoted = len(phrase.findall(text))
        return (
            bool(quoted) and len(words) > 3,  # A whole message.
            len(named[0]) / len(title) if named else 0,
            sum(bool(p.search(title)) or bool(p.search(hit.page.title)) / 2 for p in patterns),
            quoted,
            sum(len(pattern.findall(text)) for pattern in patterns) / (len(text) + 1000),
        )

    hits = [Hit(topic, page, section) for topic, page in pages.items() for section in page.sections]
    counts = list(map(held, hits))
    most = max(1, max(counts, default=0))
    best = (hit for hit, count in zip(hits, counts, strict=True) if count == most)
    return sorted(best, key=merit, reverse=True)
