"""The unfinished deals that are not on the table."""

from solonqt.play.attempt import Attempt
from solonqt.storage.ledger import Ledger
from solonqt.storage.saves import Saves


class Shelf:
    """A deal is *parked* when the player chooses another game, one for each game. It is *set
    aside* when practice, a challenge or something opened from outside takes its place.
    """

    def __init__(self, saves: Saves, ledger: Ledger) -> None:
        self._saves, self._ledger = saves, ledger

    def parked(self, game: str) -> Attempt | None:
        attempt = self._saves.parked(game)
        return attempt if attempt and (attempt.practice or self._is_open(attempt)) else None

    def aside(self, table: Attempt) -> list[Attempt]:
        """The latest first. A kill can leave a second copy of a deal that is elsewhere."""

        def is_elsewhere(attempt: Attempt) -> bool:
            game = attempt.history.rules.name
            other = table if game == table.history.rules.name else self.parked(game)
            return other is not None and other.id == attempt.id

        kept = self._saves.all_set_aside()
        return [each for each in kept if self._is_open(each) and not is_elsewhere(each)]

    def park(self, attempt: Attempt) -> None:
        self._saves.park(attempt)

    def set_aside(self, attempt: Attempt) -> None:
        self._saves.set_aside(attempt)

    def drop_parked(self, game: str) -> None:
        self._saves.drop_parked(game)

    def drop_aside(self, attempt: Attempt) -> None:
        if any(each.id == attempt.id for each in self._saves.all_set_aside()):
            self._saves.drop_set_aside(attempt)

    def _is_open(self, attempt: Attempt) -> bool:
        return not self._ledger.has_counted(attempt.history.rules.name, attempt.id)
