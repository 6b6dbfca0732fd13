"""Which deal is on the table, and what becomes of the one that it replaces."""

from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.games import GAMES
from solonqt.play.attempt import Aid, Attempt, new_attempt_id
from solonqt.play.history import History
from solonqt.session.change import Cause, Change
from solonqt.session.next_deal import NextDeal
from solonqt.session.ownership import go_to_record, is_record_of
from solonqt.session.recovery import last_on_table
from solonqt.session.scorekeeper import Scorekeeper
from solonqt.session.shelf import Shelf
from solonqt.storage.profile import Profile


class Deals:
    """A new deal replaces its game's unfinished one, which then counts. A *visitor* (practice, a
    challenge, whatever comes from outside the window) sets that deal aside instead.
    """

    def __init__(self, profile: Profile, next_deal: NextDeal, scores: Scorekeeper) -> None:
        self._revealed, self._next, self._scores = profile.revealed, next_deal, scores
        self._shelf = Shelf(profile.saves, profile.ledger)
        self._interrupted = ""  # The game that was parked for a visitor of another game.
        last_game = profile.preferences.last_game
        game = last_game if last_game in GAMES else next(iter(GAMES))
        self.current: Attempt = (
            last_on_table(profile.saves, profile.ledger)
            or self._shelf.parked(game)
            or next_deal.attempt(History(next_deal.options(game).rules, random_deal()))
        )

    def unfinished(self, game: str) -> Attempt | None:
        """The game's deal on the table, or its parked one, unless that is won."""
        attempt = self.current if game == _game(self.current) else self._shelf.parked(game)
        return attempt if attempt and not attempt.history.won else None

    def all_unfinished(self, game: str) -> list[Attempt]:
        aside = [each for each in self._shelf.aside(self.current) if _game(each) == game]
        return [each for each in (self.unfinished(game), *aside) if each]

    def set_aside(self) -> list[Attempt]:
        away = self._interrupted not in ("", _game(self.current))
        parked = self.unfinished(self._interrupted) if away else None
        return [*([parked] if parked and parked.at_stake else []), *self._shelf.aside(self.current)]

    def owner_of(self, record: Attempt) -> Attempt | None:
        return next(
            (x for x in self.all_unfinished(_game(record)) if is_record_of(record, x)), None
        )

    def deal(self, rules: Rules, number: int, grade: str, chosen: bool) -> Change:
        attempt = self._next.attempt(History(rules, number))
        attempt.grade, attempt.repeat = grade, chosen
        return self._put(attempt, Cause.DEALT)

    def challenge(self, rules: Rules, number: int, name: str) -> Change:
        """One that is under way is taken up where it was left."""
        for begun in self.all_unfinished(rules.name):
            if begun.challenge == name and not begun.practice:
                return self._put(begun, Cause.LOADED, visitor=True)
        attempt = self._next.attempt(History(rules, number))
        attempt.challenge, attempt.cumulative = name, False
        return self._put(attempt, Cause.DEALT, visitor=True)

    def again(self, rules: Rules) -> Change:
        """The cards on the table from the start, perhaps under other rules."""
        old = self.current
        played = bool(old.history.entries)
        attempt = self._next.attempt(History(rules, old.history.deal, old.history.pack))
        attempt.challenge, attempt.repeat = old.challenge, old.repeat or played
        attempt.grade = old.grade if rules.play_key == old.history.rules.play_key else ""
        if rules != self._next.options(rules.name).rules or old.challenge:
            attempt.cumulative = old.cumulative and attempt.cumulative
        if not played and self._scores.owes_stake(old) and rules.scoring.in_dollars:
            # No new card is shown, so the stake that is owed is carried over and not paid twice.
            attempt.cumulative, old.cumulative = True, False
        return self._put(attempt, Cause.DEALT)

    def switch_to(self, game: str) -> Change | None:
        """None if the game has no unfinished deal."""
        attempt = next(iter(self.all_unfinished(game)), None)
        return self._put(attempt, Cause.LOADED) if attempt else None

    def go_back(self, attempt: Attempt) -> Change:
        self._next.give_back(_game(attempt))
        change = self._put(attempt, Cause.LOADED, visitor=True)
        self._interrupted = ""
        return change

    def open(self, record: Attempt, from_outside: bool) -> Change:
        if own := self.owner_of(record):
            go_to_record(own, record)
            return self._put(own, Cause.LOADED, visitor=True)
        if record.history.entries:
            record.id, record.practice, record.challenge = new_attempt_id(), True, ""
            record.cumulative = False
            return self._put(record, Cause.LOADED, visitor=True)
        attempt = self._next.attempt(record.history)
        attempt.repeat, attempt.cumulative = True, False
        return self._put(attempt, Cause.DEALT, visitor=from_outside or attempt.practice)

    def practise(self, history: History) -> Change:
        attempt = Attempt(history, new_attempt_id())
        attempt.practice = True
        return self._put(attempt, Cause.LOADED, visitor=True)

    def from_command_line(self, history: History) -> Change:
        self._next.borrow(history.rules)
        return self._put(self._next.attempt(history), Cause.DEALT, visitor=True)

    def recall_aids(self) -> bool:
        """Mark the deal with all that the coach ever gave away of it. True if any was new."""
        attempt = self.current
        new = set() if attempt.history.won else self._revealed.aids(attempt.history) - attempt.aids
        attempt.aids |= new
        return bool(new)

    def keep_spare(self) -> None:
        """A parked copy, should the table's file be damaged."""
        if self.current.at_stake:
            self._shelf.park(self.current)

    def _put(self, attempt: Attempt, cause: Cause, *, visitor: bool = False) -> Change:
        game, leaving, outcome = _game(attempt), self.current, None
        if (
            not leaving.practice
        ):  # A game that an earlier release saved has its aids only in itself.
            self._revealed.add(leaving.history, leaving.aids - {Aid.UNDO, Aid.COACH_FINISHED})
        old = self.unfinished(game)
        if game != _game(leaving):
            self._shelf.park(leaving)
            self._interrupted = _game(leaving) if visitor else ""
        if old is not attempt:
            if old and visitor and (old.at_stake or self._scores.owes_stake(old)):
                self._shelf.set_aside(old)
            elif old:
                outcome = self._scores.close(old)
            self._shelf.drop_parked(game)
            self._shelf.drop_aside(attempt)
        self.current = attempt
        self.recall_aids()
        return Change(cause, outcome=outcome)


def _game(attempt: Attempt) -> str:
    return attempt.history.rules.name
