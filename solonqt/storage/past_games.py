"""The questions that a dialog can ask about past games, however many there are.

Each method returns a question. The dialog hands it to `SlicedWork.start`, and gets the answer.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import NamedTuple, TypeVar

from solonqt.play.challenge_names import Envelope
from solonqt.results.fame.admission import DuplicateFilter
from solonqt.results.fame.card_file import MAX_WINS, most_notable, wins_in, write_report
from solonqt.results.fame.report_card import ReportCard
from solonqt.results.history_lines import Line, OldAccuracy, Review
from solonqt.results.result import Result, is_known
from solonqt.results.spreadsheet import Spreadsheet
from solonqt.results.wins import Order, Win, plain_name, play_key, ranked, solved_mysteries
from solonqt.storage.award_store import AwardStore
from solonqt.storage.hall_store import HallStore
from solonqt.storage.history_file import Glance, event_of
from solonqt.storage.profile import Profile
from solonqt.storage.slices import Work, batches

_T = TypeVar("_T")
_RANKED = 100


class SolvedMystery(NamedTuple):
    month: Envelope
    player: str  # Empty for this profile's.


class Hall(NamedTuple):
    """One game's part of the Hall of Fame, and everyone's mysteries, the latest first."""

    wins: list[Win]
    mysteries: list[SolvedMystery]


class CardToSend(NamedTuple):
    data: bytes
    wins: int  # How many fitted.


class PastGames:
    """An empty `game`, `rules_key` or `month` stands for all of them."""

    def __init__(self, profile: Profile) -> None:
        self.accuracy: dict[str, int] = {}  # By attempt id. `games` fills both in.
        self.old_accuracy: dict[str, int] = {}
        self.admitted = HallStore(profile.folder)
        self._profile, self._history = profile, profile.ledger.history

    def games(self, game: str, rules_key: str) -> Work[list[int]]:
        """Where each is, for `result_at`, the latest first."""
        return (yield from self._collect(game, rules_key, lambda offset, glance: offset))[::-1]

    def result_at(self, offset: int) -> Result | None:
        line = self._history.line_at(offset)
        return line.event if line and isinstance(line.event, Result) else None

    def spreadsheet(self, game: str, rules_key: str, sheet: Spreadsheet) -> Work[bytes]:
        def row(offset: int, glance: Glance) -> bytes:
            return sheet.history_row(_result(glance))

        return sheet.history((yield from self._collect(game, rules_key, row)))

    def hall(self, game: str) -> Work[Hall]:
        yield from self.admitted.load()
        wins = yield from self._wins(game)
        own_name = plain_name(self._profile.preferences.player_name)
        won = defaultdict(list, {"": self._profile.ledger.statistics.challenges_won})
        for batch in batches(self.admitted.wins):
            for win in batch:
                # A win under this player's name came from their other computer.
                player = "" if win.player == own_name else win.player
                if win.challenge:
                    won[player].append(win.challenge)
                if win.rules.name == game:
                    wins.append(win._replace(player=player))
            yield
        solved = [
            SolvedMystery(m, name) for name in sorted(won) for m in solved_mysteries(won[name])
        ]
        return Hall(wins, sorted(solved, key=lambda each: each.month, reverse=True))

    def ranking(self, hall: Hall, rules_key: str, month: str, order: Order) -> Work[list[Win]]:
        best: list[Win] = []
        for batch in batches(hall.wins):
            of_month = (win for win in batch if month in ("", win.month))
            best += [win for win in of_month if rules_key in ("", play_key(win.rules_key))]
            best = ranked(best, order)[:_RANKED]
            yield
        return best

    def known_wins(self) -> Work[DuplicateFilter]:
        """Those that the Hall of Fame has, and so must not admit again."""
        yield from self.admitted.load()
        known = DuplicateFilter()
        for batch in batches((yield from self._wins("")) + self.admitted.wins):
            known.know(batch)
            yield
        return known

    def report_card(self, today: date) -> Work[ReportCard]:
        card = ReportCard("", self._profile.ledger.statistics.challenges_won, today)
        for batch in batches((yield from self._wins(""))):
            card.add(batch)
            yield
        progress = yield from AwardStore(self._profile).progress()
        card.awards = [each.award for each in progress if each.is_earned]
        return card

    def card_to_send(self, card: ReportCard) -> Work[CardToSend]:
        notable: list[Win] = []
        for batch in batches(card.wins):
            notable += batch
            if len(notable) > 1.5 * MAX_WINS:  # Ranking them all at once would stall the window.
                notable = most_notable(notable)
            yield
        notable = most_notable(notable)
        yield
        results: list[Result] = []
        for batch in batches(notable):
            results += filter(None, (self.result_at(win.offset) for win in batch))
            yield
        data = write_report(card.name, results)
        yield
        return CardToSend(data, wins_in(data))

    def forget(self) -> None:
        """Give back the memory of what has been read."""
        self.accuracy.clear()
        self.old_accuracy.clear()
        self.admitted.forget()

    def _wins(self, game: str) -> Work[list[Win]]:
        def win(offset: int, glance: Glance) -> Win | None:
            if not isinstance(glance, Line) and not glance["won"]:
                return None
            result = _result(glance)
            return Win.of(result, offset=offset) if result.won else None

        return self._collect(game, "", win)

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
            if isinstance(event, Review):
                self.accuracy[event.id] = event.percent
            elif isinstance(event, OldAccuracy):
                self.old_accuracy[event.id] = event.percent
            wanted = isinstance(event, Result) and is_wanted(
                event.rules_key.encode(errors="replace")
            )
            return make(offset, glance) if wanted else None

        return self._history.collect(keep)


def _result(glance: Glance) -> Result:
    result = event_of(glance)
    assert isinstance(result, Result)
    return result
