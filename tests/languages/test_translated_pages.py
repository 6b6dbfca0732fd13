"""The translated pages of the manual keep the shape of their source, and quote real menus."""

import re
from html import unescape

import pytest

from generators.translations.catalogue import catalogued
from solonqt.games import GAMES
from solonqt.text.translation import translated, without_mnemonic
from solonqt.window.help.manual import HELP, STAMP, Manual, is_outdated
from solonqt.window.help.page import Page
from solonqt.window.help.search import search
from tests.languages.screens import menus

WRITTEN = [name for name in GAMES if (HELP / "en" / f"{name}.html").exists()]
TOPICS = ["getting-started", "mouse", "keyboard", *WRITTEN]
pytestmark = pytest.mark.parametrize("language", catalogued())


def text_of(language, topic):
    return (HELP / language / f"{topic}.html").read_text(encoding="utf-8")


def shape(html):
    page = Page(html)
    keys = re.findall(r"<kbd>(\w|F\d+)</kbd>", html)
    return page.anchors, set(page.links), page.pictures, set(keys)


def test_a_page_has_a_stamp_and_the_links_and_keys_of_its_source(language):
    """An outdated page is let off the comparison: the manual shows it with a notice."""
    for topic in TOPICS:
        html = text_of(language, topic)
        assert STAMP.match(html), topic
        if not is_outdated(HELP / language / f"{topic}.html"):
            assert shape(html) == shape(text_of("en", topic)), topic


def test_the_page_of_a_game_has_its_name_and_its_lesson_and_is_found(speak, language):
    speak(language)
    pages = Manual().readable_pages()
    for name, game in GAMES.items():
        title = translated(game.title)
        assert pages[name].title == title
        assert f"lesson:{name}" in pages[name].links
        assert 'class="note"' not in pages[name].html.partition("<p")[0]  # Not outdated.
        assert name in [hit.topic for hit in search(pages, title)]


def test_every_command_that_a_page_quotes_is_in_its_menu(speak, launch, language):
    def label(action):
        return without_mnemonic(action.text().partition("\t")[0]).removesuffix("...")

    speak(language)
    player = launch()
    player.deal()
    real = {
        f"{label(menu.menuAction())} > {label(action)}"
        for menu in menus(player)[1:]
        for action in menu.actions()
    }
    html = re.sub(r"[ \n]+", " ", " ".join(text_of(language, topic) for topic in TOPICS))
    quoted = set(map(unescape, re.findall(r"<b>([^<]* &gt; [^<]*)</b>", html)))

    assert quoted and quoted - real == set()
