"""Picks games out of the history for the dialogs, without decoding or keeping their records."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeVar

from solonqt.results.history_lines import Accuracy, Line
from solonqt.results.result import Result, is_known
from solonqt.results.wins import Win
from solonqt.results.work import Work
from solonqt.storage.history_file import Glance, HistoryFile

_T = TypeVar("_T")


class PastGames:
    """Lists are oldest first. An empty `game` or `rules_key` stands for all of them."""

    def __init__(self, history: HistoryFile) -> None:
        self._history = history
        self.accuracy: dict[str, int] = {}  # By attempt id. Any listing fills it in.

    def offsets(self, game: str, rules_key: str) -> Work[list[int]]:
        """For `result_at`."""
        return self._collect(game, rules_key, lambda offset, glance: offset)

    def wins(self, game: str = "") -> Work[list[Win]]:
        def win(offset: int, glance: Glance) -> Win | None:
            if not isinstance(glance, Line) and not glance["won"]:
                return None
            result = _without_record(glance)
            return Win.of(result, offset=offset) if result.won else None

        return self._collect(game, "", win)

    def made_into(self, make: Callable[[Result], _T], game: str, rules_key: str) -> Work[list[_T]]:
        """`make` is given each result without its record."""
        return self._collect(game, rules_key, lambda _, glance: make(_without_record(glance)))

    def result_at(self, offset: int) -> Result | None:
        line = self._history.line_at(offset)
        return line.event if line and isinstance(line.event, Result) else None

    def _collect(
        self, game: str, rules_key: str, make: Callable[[int, Glance], _T | None]
    ) -> Work[list[_T]]:
        @cache
        def is_wanted(spelled: bytes) -> bool:
            key = spelled.decode()
            return is_known(key) and game in ("", key.partition(" ")[0]) and rules_key in ("", key)

        def keep(offset: int, glance: Glance) -> _T | None:
            if not isinstance(glance, Line):
                return make(offset, glance) if is_wanted(glance["rules_key"]) else None
            event = glance.event
            if isinstance(event, Accuracy):
                self.accuracy[event.id] = event.percent
            wanted = isinstance(event, Result) and is_wanted(
                event.rules_key.encode(errors="replace")
            )
            return make(offset, glance) if wanted else None

        return self._history.collect(keep)


def _without_record(glance: Glance) -> Result:
    if isinstance(glance, Line):
        assert isinstance(glance.event, Result)
        return glance.event
    score = glance["score"]
    return Result(
        id=glance["id"].decode(),
        ended=glance["ended"].decode(),
        rules_key=_shared_text(glance["rules_key"]),
        deal=int(glance["deal"]),
        won=bool(glance["won"]),
        seconds=int(glance["seconds"]),
        moves=int(glance["moves"]),
        score=None if score is None else int(score),
        aids=_shared_aids(glance["aids"]),
        cumulative=bool(glance["cumulative"]),
        challenge=glance["challenge"].decode(),
        record="",
        repeat=bool(glance["repeat"]),
    )


@lru_cache
def _shared_text(spelled: bytes) -> str:
    return spelled.decode()


@lru_cache
def _shared_aids(spelled: bytes) -> tuple[str, ...]:
    return tuple(spelled.decode().replace('"', "").replace(",", " ").split())
