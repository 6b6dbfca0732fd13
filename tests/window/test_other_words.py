"""The help's search, asked in the words of other solitaires."""

import pytest

from solonqt.window.help.manual import Manual
from solonqt.window.help.other_words import OTHER_WORDS
from solonqt.window.help.search import search


@pytest.fixture(scope="module")
def pages(qapp):
    return Manual("en").readable_pages()


def found(pages, query):
    return [f"{hit.topic}#{hit.section.anchor}" for hit in search(pages, query)]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("autocomplete", "Auto-finish"),
        ("Auto-complete", "Auto-finish"),
        ("autocomp", "Auto-finish"),
        ("how do I turn on auto complete?", "Auto-finish"),
        ("tap to move", "One-click play"),
        ("winnable deals only", "Winnable deals and their grades"),
        ("leaderboards", "The Hall of Fame"),
    ],
)
def test_the_section_that_is_meant_comes_first(pages, query, title):
    assert search(pages, query)[0].section.title == title


def test_every_word_leads_to_a_section_of_the_manual(pages):
    lost = [
        word
        for address, words in OTHER_WORDS.items()
        for word in words.split(", ")
        if address not in found(pages, word)[:2]
    ]
    assert lost == []
