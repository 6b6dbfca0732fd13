"""The manual's files. A translation is a folder beside `en`, and may leave out any file.

A game with no file gets a page that is put together from its rules. The habits' pages are put
together too.
"""

import os
import re
from hashlib import sha256
from html import escape
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage

from solonqt.core.moves import Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.games import GAMES
from solonqt.paths import RESOURCES
from solonqt.window.help import game_pages, habit_pages
from solonqt.window.help.game_pages import DIAGRAMS, LESSON_SCHEME
from solonqt.window.help.markup import note
from solonqt.window.help.page import Page
from solonqt.window.help.table_diagram import table_diagram
from solonqt.window.widgets import game_facts
from solonqt.window.widgets.language import ENGLISH, current_language

HELP = RESOURCES / "help"
GAMES_TOPIC = "games"  # Each game's page hangs under this one.
_TOPICS = (
    "index",
    "getting-started",
    "screen",
    GAMES_TOPIC,
    "mouse",
    "keyboard",
    "options",
    "scoring",
    "coach",
    habit_pages.TOPIC,
    *habit_pages.HABITS,
    "training",
    "challenges",
    "awards",
    "saving",
    "statistics",
    "fame",
    "appearance",
    "decks",
    "messages",
    "terms",
)
# The contents list these in the player's language even where the page itself is in English.
TITLES = {
    "index": QT_TRANSLATE_NOOP("Help contents", "Welcome to SolonQt"),
    "screen": QT_TRANSLATE_NOOP("Help contents", "The screen"),
    "games": QT_TRANSLATE_NOOP("Help contents", "The games"),
    "options": QT_TRANSLATE_NOOP("Help contents", "Deals and options"),
    "scoring": QT_TRANSLATE_NOOP("Help contents", "Scoring"),
    "coach": QT_TRANSLATE_NOOP("Help contents", "The coach"),
    "challenges": QT_TRANSLATE_NOOP("Help contents", "Today"),
    "awards": QT_TRANSLATE_NOOP("Help contents", "Awards"),
    "training": QT_TRANSLATE_NOOP("Help contents", "Training"),
    "saving": QT_TRANSLATE_NOOP("Help contents", "Saving and sharing"),
    "statistics": QT_TRANSLATE_NOOP("Help contents", "Statistics"),
    "fame": QT_TRANSLATE_NOOP("Help contents", "Secret words"),
    "appearance": QT_TRANSLATE_NOOP("Help contents", "Appearance and access"),
    "decks": QT_TRANSLATE_NOOP("Help contents", "Other decks and your pictures"),
    "messages": QT_TRANSLATE_NOOP("Help contents", "Messages"),
    "terms": QT_TRANSLATE_NOOP("Help contents", "Terms"),
}
# And these, by topic and anchor, since they are in sight as soon as the contents open.
SECTION_TITLES = {
    (GAMES_TOPIC, "changing"): QT_TRANSLATE_NOOP("Help contents", "Changing games"),
}
_INSERTS = {
    "<!-- a table for each family -->": game_pages.game_tables,
    "<!-- a row for each family -->": game_pages.game_links,
}
_PICTURE_DENSITY = 2  # Pixels in a picture's file for each one at its usual size.
STAMP = re.compile(r"<!-- from English page (\w+) -->\n")
translate = QCoreApplication.translate


class HelpFileError(Exception):
    def __init__(self, path: Path, reason: str) -> None:
        text = translate("Help", "The help file {file} cannot be read ({reason}).")
        super().__init__(text.format(file=path, reason=reason))


def topics() -> list[str]:
    """In reading order."""
    after_games = _TOPICS.index(GAMES_TOPIC) + 1
    games = game_facts.leading_games() + [g for _, family in game_facts.families() for g in family]
    return [*_TOPICS[:after_games], *games, *_TOPICS[after_games:]]


def split_link(link: str) -> tuple[str, str]:
    """The topic and the anchor of `coach.html#hint`. Either may be empty."""
    file, _, anchor = link.partition("#")
    return file.removesuffix(".html"), anchor


def stamp_for(english: str) -> str:
    """The first line of a page that was translated from this one. Line breaks do not count."""
    digest = sha256(" ".join(english.split()).encode()).hexdigest()[:12]
    return f"<!-- from English page {digest} -->\n"


def is_outdated(path: Path) -> bool:
    """Whether the English source of this translated page has changed since."""
    english = _read_text(HELP / ENGLISH / path.name)
    return _read_text(path).split()[:6] != stamp_for(english).split()


class Manual:
    """Each way of reading a file raises HelpFileError."""

    def __init__(self, language: str = "") -> None:
        self._language = language or current_language()
        self._pages: dict[str, Page] = {}

    def page(self, topic: str) -> Page:
        if topic not in self._pages:
            path = self._path(f"{topic}.html")
            if topic == habit_pages.TOPIC:
                self._pages[topic] = Page(habit_pages.list_of_habits())
            elif topic in habit_pages.HABITS:
                self._pages[topic] = Page(habit_pages.page_of(habit_pages.HABITS[topic]))
            elif topic in GAMES and not os.path.lexists(path):
                html = game_pages.page_from_rules(topic)
                self._pages[topic] = Page(game_pages.with_lesson_and_facts(topic, html))
            else:
                self._pages[topic] = self._written_page(topic, path)
        return self._pages[topic]

    def readable_pages(self) -> dict[str, Page]:
        """A page that is left out here gets its message when it is opened."""
        pages = {}
        for topic in topics():
            try:
                pages[topic] = self.page(topic)
            except HelpFileError:
                continue
        return pages

    def picture(self, name: str) -> QImage:
        """A diagram's name is `table/GAME`, `table/GAME/MOVE` or `table/TOPIC` of a habit."""
        if habit := habit_pages.HABITS.get(name.removeprefix(DIAGRAMS)):
            return habit_pages.picture_of(habit)
        if name.startswith(DIAGRAMS):
            game, _, move = name.removeprefix(DIAGRAMS).partition("/")
            return table_diagram(GAMES[game](), Move.parse(move) if move else None)
        path = self._path(name)
        image = QImage.fromData(_read(path))
        if image.isNull():
            raise _damaged(path)
        image.setDevicePixelRatio(_PICTURE_DENSITY)
        return image

    def style_sheet(self, dark: bool = False) -> str:
        return _read_text(HELP / "style.css") + (_read_text(HELP / "dark.css") if dark else "")

    def _written_page(self, topic: str, path: Path) -> Page:
        html = _read_text(path)
        for marker in filter(html.__contains__, _INSERTS):
            html = html.replace(marker, _INSERTS[marker]())
        page = Page(game_pages.with_lesson_and_facts(topic, html) if topic in GAMES else html)
        if not page.title:
            raise _damaged(path)
        # Added last, so that the search does not find it on every page.
        page.html = page.html.replace("</h1>", f"</h1>{self._notice(path)}", 1)
        return page

    def _notice(self, path: Path) -> str:
        if self._language == ENGLISH:
            return ""
        if path.parent.name == ENGLISH:
            text = translate("Help", "This page has not been translated yet, so it is in English.")
        elif is_outdated(path):
            text = translate(
                "Help", "The English page has changed since this translation was made from it."
            )
        else:
            return ""
        return note(escape(text))

    def _path(self, name: str) -> Path:
        own, english = HELP / self._language / name, HELP / ENGLISH / name
        try:
            return own if own.exists() else english
        except OSError:
            return english


def check_pages() -> list[str]:
    """Load each page and picture file in every language, follow each link, and list the faults."""
    languages = {ENGLISH, *(page.parent.name for page in HELP.glob("*/*.html"))}
    problems = [each for language in sorted(languages) for each in _check(Manual(language))]
    return list(dict.fromkeys(problems))


def _check(manual: Manual) -> list[str]:
    problems = []
    for topic in topics():
        try:
            page = manual.page(topic)
            for picture in (each for each in page.pictures if not each.startswith(DIAGRAMS)):
                manual.picture(picture)
            for link in (each for each in page.links if not each.startswith(LESSON_SCHEME)):
                target, anchor = split_link(link)
                anchors = manual.page(target or topic).anchors
                if anchor and anchor not in anchors:
                    problems.append(f"{topic}.html links to {link}, which does not exist")
            manual.style_sheet(dark=True)
        except HelpFileError as error:
            problems.append(str(error))
    return problems


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise HelpFileError(path, error.strerror or "") from error


def _read_text(path: Path) -> str:
    try:
        return _read(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> HelpFileError:
    #: The {reason} that a help file cannot be read.
    return HelpFileError(path, translate("Help", "it is damaged"))
