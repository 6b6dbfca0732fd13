"""What players of other programs call things, so that the help's search finds them."""

import re

from PySide6.QtCore import QCoreApplication

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.window.widgets.game_facts import search_letters

_SHORTEST_START = 6  # Letters of a word that is still being typed.

# By page and section.
OTHER_WORDS = {
    #: Not shown. What players may type into the help's search to find one subject, apart by
    #: commas. Give the words of your language, as many as you like; so too in those below.
    "options#finish": QT_TRANSLATE_NOOP(
        "Other words", "autocomplete, auto solve, auto win, finish automatically"
    ),
    "options#auto-place": QT_TRANSLATE_NOOP("Other words", "autoplay, auto move, auto collect"),
    "options#starting": QT_TRANSLATE_NOOP("Other words", "new game, restart, random deal"),
    "options#ending": QT_TRANSLATE_NOOP(
        "Other words", "resign, surrender, forfeit, quit, do not ask again, confirmation"
    ),
    "options#undo": QT_TRANSLATE_NOOP("Other words", "unlimited undo, take back a move"),
    "options#numbers": QT_TRANSLATE_NOOP("Other words", "game number, select game, seed"),
    "options#options": QT_TRANSLATE_NOOP("Other words", "settings, preferences"),
    "mouse#one-click": QT_TRANSLATE_NOOP(
        "Other words", "tap to move, click to move, single click, single tap, one tap, quick play"
    ),
    "mouse#click": QT_TRANSLATE_NOOP("Other words", "double click, double tap, touch screen"),
    "keyboard#shortcuts": QT_TRANSLATE_NOOP("Other words", "hotkey"),
    "getting-started#first-moves": QT_TRANSLATE_NOOP("Other words", "tutorial, how to play"),
    "klondike#options": QT_TRANSLATE_NOOP(
        "Other words", "draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3"
    ),
    "terms#": QT_TRANSLATE_NOOP("Other words", "glossary, tableau, draw pile, home cell"),
    "games#changing": QT_TRANSLATE_NOOP("Other words", "favorite, change game"),
    "coach#winnable": QT_TRANSLATE_NOOP(
        "Other words", "winnable deals only, solvable, winning deals, difficulty, easy, level"
    ),
    "training#": QT_TRANSLATE_NOOP("Other words", "tactics, exercises, drills, Elo"),
    "coach#no-moves": QT_TRANSLATE_NOOP("Other words", "no more moves, out of moves"),
    "coach#tutor": QT_TRANSLATE_NOOP("Other words", "teacher, blunder check, warn of mistakes"),
    "coach#seen-stock": QT_TRANSLATE_NOOP("Other words", "card counting, card tracker, deck order"),
    "coach#show-me": QT_TRANSLATE_NOOP("Other words", "solver, solution, cheat"),
    "decks#add": QT_TRANSLATE_NOOP("Other words", "cardset, custom cards, import deck"),
    "decks#pictures": QT_TRANSLATE_NOOP("Other words", "photo, custom back, own image"),
    "appearance#deck": QT_TRANSLATE_NOOP(
        "Other words", "theme, skin, background, wallpaper, card back, change deck, colorblind"
    ),
    "appearance#layout": QT_TRANSLATE_NOOP(
        "Other words", "zoom, big cards, bigger cards, fullscreen, lefty"
    ),
    "appearance#dark": QT_TRANSLATE_NOOP("Other words", "dark mode, night mode, dark theme"),
    "appearance#motion": QT_TRANSLATE_NOOP("Other words", "mute, music, sound effects"),
    "scoring#timed": QT_TRANSLATE_NOOP("Other words", "timer, stopwatch"),
    "statistics#": QT_TRANSLATE_NOOP("Other words", "stats, high score, win percentage"),
    "saving#automatic": QT_TRANSLATE_NOOP("Other words", "resume, autosave"),
    "challenges#": QT_TRANSLATE_NOOP("Other words", "daily challenge, events, streak"),
    "awards#": QT_TRANSLATE_NOOP("Other words", "achievement, badge, trophy, trophies"),
    "fame#hall": QT_TRANSLATE_NOOP("Other words", "leaderboard"),
}


def addresses_for(words: list[str]) -> list[str]:
    """The sections that a query names, however it spaces and hyphenates its words.

    The English words count in every language, since much of the manual is in English.
    """
    endings = [search_letters("".join(words[start:])) for start in range(len(words))]

    def is_named(name: str) -> bool:
        is_begun = len(endings[0]) >= _SHORTEST_START and name.startswith(endings[0])
        return bool(name) and (is_begun or any(each.startswith(name) for each in endings))

    def names(english: str) -> list[str]:
        both = f"{english},{QCoreApplication.translate('Other words', english)}"
        return [search_letters(name) for name in re.split("[,\N{IDEOGRAPHIC COMMA}]", both)]

    return [address for address, text in OTHER_WORDS.items() if any(map(is_named, names(text)))]
