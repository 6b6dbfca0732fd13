"""The player's choices, by name and type."""

from typing import Generic, NamedTuple, TypeVar

from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.games import GAMES
from solonqt.storage.settings import Settings

_T = TypeVar("_T")


class GameOptions(NamedTuple):
    """What each game keeps for its next deal."""

    rules: Rules
    timed: bool = True
    cumulative: bool = False
    auto_place: AutoPlace = AutoPlace.OFF
    grade: str = ""  # A winnable deal of this grade, or any deal.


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
    last_game = _Stored("player/last-game", "")
    one_click = _Stored("play/one-click", False)
    lamp = _Stored("play/lamp", False)
    fair_hints = _Stored("play/fair-hints", False)
    coach_pane = _Stored("play/coach-pane", False)
    opened_mysteries = _Stored[list[str]]("play/opened-mysteries", [])
    found_deals = _Stored[dict[str, int]]("play/found-deals", {})
    self_finish = _Stored("play/self-finish", False)
    back = _Stored("look/back", "lattice-blue")
    felt = _Stored("look/felt", "green")
    large_print = _Stored("look/large-print", False)
    four_colour = _Stored("look/four-colour", False)
    left_handed = _Stored("look/left-handed", False)
    column_numbers = _Stored("look/column-numbers", True)
    speed = _Stored("look/speed", "normal")
    sound = _Stored("look/sound", False)
    language = _Stored("window/language", "")  # Empty for that of the system.
    style = _Stored("window/style", "")
    toolbar = _Stored("window/toolbar", True)
    prompts = _Stored("window/prompts", True)
    geometry = _Stored("window/geometry", "")

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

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
            grade=str(stored.get("grade", "")),
        )

    def set_options(self, options: GameOptions) -> None:
        """A later release's options and values stay, unless the player changes that option."""
        game = options.rules.name
        old, new = _as_stored(self.options(game)), _as_stored(options)
        if changed := {key: value for key, value in new.items() if value != old[key]}:
            stored: dict[str, object] = self.settings.get(f"games/{game}", {})
            self.settings.set(f"games/{game}", new | stored | changed)


def _as_stored(options: GameOptions) -> dict[str, object]:
    return {
        **options.rules.values,
        "timed": options.timed,
        "cumulative": options.cumulative,
        "auto-place": options.auto_place.value,
        "grade": options.grade,
    }
