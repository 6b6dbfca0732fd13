"""The player's choices, by name and type."""

from typing import Generic, NamedTuple, TypeVar

from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.games import GAMES, rules_from_key
from solonqt.storage.settings import Settings

_T = TypeVar("_T")
_RECENT_GAMES = 8


class Displaced(NamedTuple):
    """A choice of the player's that gave way to another option's, as passes do to Vegas scoring."""

    key: str
    choice: str
    by_key: str


class GameOptions(NamedTuple):
    """What each game keeps for its next deal."""

    rules: Rules
    timed: bool = True
    cumulative: bool = False
    auto_place: AutoPlace = AutoPlace.OFF
    grade: str = ""  # A winnable deal of this grade, or any deal.
    displaced: tuple[Displaced, ...] = ()

    def choosing(self, key: str, choice: str) -> "GameOptions":
        """After a menu choice. What the option's earlier choice had displaced comes back."""
        before = self.rules
        for each in self.displaced:
            if each.by_key == key:
                before = before.choose(each.key, each.choice)
        rules = before.choose(key, choice)
        kept = [each for each in self.displaced if key not in (each.key, each.by_key)]
        new = [
            Displaced(other, before.chosen(other), key)
            for other in rules.values
            if other != key and rules.chosen(other) != before.chosen(other)
        ]
        return self._replace(rules=rules, displaced=(*kept, *new))


class _Stored(Generic[_T]):
    def __init__(self, key: str, default: _T) -> None:
        self._key = key
        self._default = default

    def __get__(self, owner: "Preferences", kind: type) -> _T:
        return owner.settings.get(self._key, self._default)

    def __set__(self, owner: "Preferences", value: _T) -> None:
        owner.settings.set(self._key, value)


class Preferences:
    welcomed = _Stored("player/welcomed", False)
    player_name = _Stored("player/name", "")
    _recent_games = _Stored[list[str]]("player/recent-games", [])
    _favourite_games = _Stored[list[str]]("player/favourite-games", [])
    one_click = _Stored("play/one-click", False)
    lamp = _Stored("play/lamp", False)
    fair_hints = _Stored("play/fair-hints", False)
    coach_pane = _Stored("play/coach-pane", False)
    tutor = _Stored("play/tutor", False)
    seen_stock = _Stored("play/seen-stock", False)
    ask_before_giving_up = _Stored("play/ask-before-giving-up", True)
    opened_mysteries = _Stored[list[str]]("play/opened-mysteries", [])
    found_deals = _Stored[dict[str, int]]("play/found-deals", {})
    self_finish = _Stored("play/self-finish", False)
    back = _Stored("look/back", "lattice-blue")
    felt = _Stored("look/felt", "green")
    face = _Stored("look/face", "")  # Empty for our first design.
    added_decks = _Stored[list[str]]("look/added-decks", [])
    back_picture = _Stored("look/back-picture", "")
    table_picture = _Stored("look/table-picture", "")
    card_size = _Stored("look/card-size", 100)  # In per cent of the usual size.
    celebration = _Stored("look/celebration", "cascade")
    large_print = _Stored("look/large-print", False)
    four_colour = _Stored("look/four-colour", False)
    left_handed = _Stored("look/left-handed", False)
    column_numbers = _Stored("look/column-numbers", True)
    speed = _Stored("look/speed", "normal")
    sound = _Stored("look/sound", False)
    volume = _Stored("look/volume", 100)  # In per cent.
    language = _Stored("window/language", "")  # Empty for that of the system.
    style = _Stored("window/style", "")
    colour_scheme = _Stored("window/colour-scheme", "system")
    toolbar = _Stored("window/toolbar", True)
    prompts = _Stored("window/prompts", True)
    geometry = _Stored("window/geometry", "")

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def recent_games(self) -> list[str]:
        """The games that were last on the table, the latest first."""
        return _known(self._recent_games)

    def note_recent_game(self, game: str) -> None:
        others = [each for each in self._recent_games if each != game]
        self._recent_games = [game, *others][:_RECENT_GAMES]

    @property
    def favourite_games(self) -> list[str]:
        return _known(self._favourite_games)

    def set_favourite(self, game: str, is_favourite: bool) -> None:
        others = [each for each in self._favourite_games if each != game]
        self._favourite_games = [*others, game] if is_favourite else others

    def options(self, game: str) -> GameOptions:
        stored: dict[str, object] = self.settings.get(f"games/{game}", {})
        kind = GAMES[game]
        values = {o.key: str(stored[o.key]) for o in kind.options if stored.get(o.key) in o.values}
        auto_place = stored.get("auto-place")
        return GameOptions(
            kind(values),
            timed=stored.get("timed") is not False,
            cumulative=stored.get("cumulative") is True,
            auto_place=next(
                (m for m in kind.auto_place_modes if m == auto_place), kind.default_auto_place
            ),
            grade=str(stored["grade"]) if "grade" in stored else _usual_grade(game),
            displaced=_displaced(kind, stored.get("displaced")),
        )

    def set_options(self, options: GameOptions) -> None:
        """A later release's options and values stay, unless the player changes that option."""
        game = options.rules.name
        old, new = _as_stored(self.options(game)), _as_stored(options)
        if changed := {key: value for key, value in new.items() if value != old[key]}:
            stored: dict[str, object] = self.settings.get(f"games/{game}", {})
            self.settings.set(f"games/{game}", new | stored | changed)


def _usual_grade(game: str) -> str:
    """Until the player chooses, a game that can seldom be won gets winnable deals."""
    from solonqt.challenges.win_rates import win_rates  # Not needed at start-up.

    return "medium" if win_rates(rules_from_key(game)).is_seldom_winnable else ""


def _known(games: list[str]) -> list[str]:
    return [game for game in games if isinstance(game, str) and game in GAMES]


def _displaced(game: type[Rules], stored: object) -> tuple[Displaced, ...]:
    """Only choices that this release's menus offer."""
    offered = [[option.key, choice.value] for option in game.options for choice in option.choices]
    rows = [row for row in stored if isinstance(row, list)] if isinstance(stored, list) else []
    return tuple(Displaced(*row) for row in rows if len(row) == 3 and row[:2] in offered)


def _as_stored(options: GameOptions) -> dict[str, object]:
    return {
        **options.rules.values,
        "timed": options.timed,
        "cumulative": options.cumulative,
        "auto-place": options.auto_place.value,
        "grade": options.grade,
        "displaced": [list(each) for each in options.displaced],
    }
