"""What players of other programs call things, so that the help's search finds them."""

from PySide6.QtCore import QCoreApplication

from solonqt.window.widgets.game_facts import search_letters

translate = QCoreApplication.translate
_SHORTEST_START = 6  # Letters of a word that is still being typed.


def other_words() -> dict[tuple[str, str], str]:
    """By page and section."""
    return {
        #: Not shown. What players may type into the help's search to find one subject, apart by
        #: commas. Give the words of your language, as many as you like; so too in those below.
        ("options", "finish"): translate(
            "Other words", "autocomplete, auto finish, auto solve, auto win, finish automatically"
        ),
        ("mouse", "one-click"): translate(
            "Other words", "tap to move, click to move, single click, single tap, one tap"
        ),
        ("coach", "winnable"): translate(
            "Other words", "winnable deals only, solvable, winning deals, difficulty, easy mode"
        ),
        ("options", "auto-place"): translate(
            "Other words", "autoplay, auto move, auto collect, auto stack"
        ),
        ("options", "ending"): translate(
            "Other words", "resign, surrender, forfeit, quit game, do not ask again, confirmation"
        ),
        ("options", "numbers"): translate("Other words", "game number, select game, seed"),
        ("options", "options"): translate("Other words", "settings, preferences"),
        ("klondike", ""): translate("Other words", "turn one, turn three, classic solitaire"),
        ("appearance", "deck"): translate(
            "Other words", "theme, skin, background, wallpaper, card design, change appearance"
        ),
        ("appearance", "layout"): translate("Other words", "zoom, bigger cards, larger cards"),
        ("appearance", "motion"): translate("Other words", "mute, music, sound effects"),
        ("scoring", "timed"): translate("Other words", "timer, stopwatch"),
        ("statistics", ""): translate("Other words", "stats, high score, win percentage"),
        ("challenges", ""): translate("Other words", "daily challenge"),
        ("awards", ""): translate("Other words", "achievement, badge, trophy, trophies"),
        ("keyboard", "shortcuts"): translate("Other words", "hotkey"),
    }


def addresses_for(words: list[str]) -> list[tuple[str, str]]:
    """The pages and sections that a query names, however it spaces and hyphenates its words."""
    endings = [search_letters("".join(words[start:])) for start in range(len(words))]

    def is_named(name: str) -> bool:
        is_begun = len(endings[0]) >= _SHORTEST_START and name.startswith(endings[0])
        return bool(name) and (is_begun or any(each.startswith(name) for each in endings))

    return [
        address
        for address, names in other_words().items()
        if any(
            map(
                is_named,
                map(search_letters, names.replace("\N{IDEOGRAPHIC COMMA}", ",").split(",")),
            )
        )
    ]
