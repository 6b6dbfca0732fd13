"""Finds the sections of the manual that answer a few words, a message or a question.

SQLite's full-text search does the matching and the ranking.
"""

import re
import sqlite3
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from solonqt.window.help.other_words import addresses_for
from solonqt.window.help.page import Page, Section

translate = QCoreApplication.translate
# Japanese has no spaces. Its hiragana are mostly endings and particles, so they divide a query.
_HIRAGANA, _KATAKANA, _KANJI = "\u3040-\u309f", "\u30a0-\u30ff", "\u3400-\u9fff"
_UNSPACED = re.compile(f"[{_HIRAGANA}{_KATAKANA}{_KANJI}]")
_SCRIPT_RUN = re.compile(f"[{_HIRAGANA}]+|[{_KATAKANA}]+|[{_KANJI}]+|[^\u3040-\u30ff{_KANJI}]+")
_ONLY_HIRAGANA = re.compile(f"[{_HIRAGANA}]+")
_ELISION = re.compile(r"(?i)^(?:[cdjlnst]|qu)'")  # As in the French "l'as".
_GAP, _MARK = "\x01", "\x02"
_SHORTEST_STEM = 4


class Hit(NamedTuple):
    topic: str
    page: Page
    section: Section


def words_of(query: str) -> list[str]:
    """Punctuation is dropped, so that a message can be typed or pasted as it appears."""
    return re.findall(r"\w+(?:['+-]\w+)*", query.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _key_words(words: list[str]) -> list[str]:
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


def search(pages: Mapping[str, Page], query: str) -> list[Hit]:
    """The best first: the words as a heading, the phrase in the text, then the words.

    Where no section holds every key word, those that hold any are given.
    """
    hits = [Hit(topic, page, section) for topic, page in pages.items() for section in page.sections]
    index = _index(tuple((page.title, section.title, section.text) for _, page, section in hits))

    def found(expression: str) -> list[int]:
        best_first = "SELECT rowid FROM help(?) ORDER BY bm25(help, 3, 30, 1)"
        return [number - 1 for (number,) in index.execute(best_first, [expression])]

    if not (words := words_of(query)):
        return []
    stems = _stems(words)
    every_word, any_word = " AND ".join(stems), " OR ".join(stems)
    quoted = found(_phrase(words)) if len(words) > 1 else []
    headed = found(f"{{page title}}: ({every_word}) AND title: ({any_word})")
    headed.sort(key=lambda number: (len(hits[number].section.title), len(hits[number].page.title)))
    in_section = f"{{title text}}: ({any_word})"
    others = found(f"{every_word} AND {in_section}") or found(in_section)
    is_message = len(words) > 3
    meant = [
        number
        for address in addresses_for(words)
        for number, hit in enumerate(hits)
        if f"{hit.topic}#{hit.section.anchor}" == address
    ]
    numbers = (quoted + meant + headed if is_message else meant + headed + quoted) + others
    return [hits[number] for number in dict.fromkeys(numbers)]


def matches_in(text: str, words: list[str]) -> Iterator[tuple[int, int]]:
    """Where the phrase starts and ends, or else each of its key words."""
    index = _index.__wrapped__((("", "", text),))
    marked = f"SELECT highlight(help, 2, '{_MARK}', '{_MARK}') FROM help(?)"
    for expression in [_phrase(words)] * (len(words) > 1) + [" OR ".join(_stems(words))]:
        if words and (row := index.execute(marked, [expression]).fetchone()):
            ends = list(accumulate(map(len, row[0].replace(_GAP, "").split(_MARK))))
            yield from zip(ends[::2], ends[1::2], strict=False)
            return


@lru_cache(maxsize=1)
def _index(sections: tuple[tuple[str, str, str], ...]) -> sqlite3.Connection:
    index = sqlite3.connect(":memory:")
    index.execute("CREATE VIRTUAL TABLE help USING fts5(page, title, text)")
    index.executemany("INSERT INTO help VALUES (?, ?, ?)", ([*map(_indexed, s)] for s in sections))
    return index


def _indexed(text: str) -> str:
    """Each Japanese letter becomes a word. SQLite itself passes over case and Latin accents."""
    plain = text.replace("\N{CYRILLIC SMALL LETTER IO}", "\N{CYRILLIC SMALL LETTER IE}")
    return _UNSPACED.sub(rf"{_GAP}\g<0>{_GAP}", plain)


def _phrase(words: list[str]) -> str:
    return f'"{_indexed(" ".join(words))}"*'


def _stems(words: list[str]) -> list[str]:
    """Each also matches its key word with another ending, such as "undoing" and "undo"."""

    def stem(word: str) -> str:
        if _UNSPACED.match(word) or not word.isalpha() or len(word) < 3:
            return _phrase([word]).rstrip("*")
        return _phrase(
            [word[: max(_SHORTEST_STEM, len(word) - (3 if word.endswith("ing") else 2))]]
        )

    return list(map(stem, _key_words(words)))
