"""The deal on the table, and the way that every other one takes to get there."""

from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.games import GAMES
from solonqt.play.attempt import Aid, Attempt
from solonqt.play.history import History
from solonqt.session.arrival import Arrival, Fate, WayIn, admit
from solonqt.session.change import Cause, Change, Outcome
from solonqt.session.next_deal import NextDeal
from solonqt.session.scorekeeper import Scorekeeper
from solonqt.session.shelf import Shelf
from solonqt.storage.profile import Profile


class Deals:
    def __init__(self, profile: Profile, next_deal: NextDeal, scores: Scorekeeper) -> None:
        self._revealed, self._next, self._scores = profile.revealed, next_deal, scores
        self._shelf = Shelf(profile.saves, profile.ledger)
        game = next(iter(profile.preferences.recent_games or GAMES))
        self.current: Attempt = (
            self._shelf.last_on_table() or self._shelf.parked(game) or self._first_deal(game)
        )

    def unfinished(self, game: str) -> Attempt | None:
        """The game's deal on the table, unless that is won; or the one that waits for it."""
        if game == self.current.game:
            return None if self.current.history.won else self.current
        return next(iter(self.all_unfinished(game)), None)

    def all_unfinished(self, game: str) -> list[Attempt]:
        first = self.current if game == self.current.game else self._shelf.parked(game)
        kept = [first, *self.set_aside()]
        return [each for each in kept if each and each.game == game and not each.history.won]

    def set_aside(self) -> list[Attempt]:
        return [each for each in self._shelf.aside() if each.id != self.current.id]

    def would_give_up(self, offered: Attempt, way: WayIn) -> bool:
        old = self.unfinished(offered.game)
        return old is not None and self._fate(old, self._admit(offered, way)) is Fate.GIVEN_UP

    def receive(self, offered: Attempt, way: WayIn) -> Change:
        arrival = self._admit(offered, way)
        attempt, history = arrival.attempt, arrival.attempt.history
        is_new = all(attempt.id != each.id for each in self.all_unfinished(attempt.game))
        self._revealed.load()  # While the saves that it may have to learn from are still there.
        outcome = self._make_room(arrival)
        if arrival.move_count < history.move_count:
            attempt.aids.add(Aid.UNDO)
        history.move_count = arrival.move_count
        self.current = attempt
        self.recall_aids()
        is_dealt = is_new and not history.entries and way is not WayIn.GO_BACK
        return Change(Cause.DEALT if is_dealt else Cause.LOADED, outcome=outcome)

    def restart(self, rules: Rules) -> Change:
        """The cards on the table from the start, perhaps under other rules."""
        old, options = self.current, self._next.options(rules.name)
        played = bool(old.history.entries)
        again = Attempt(old.history.afresh(rules))
        again.challenge, again.exercise = old.challenge, old.exercise
        again.repeat = old.repeat or old.practice or played
        again.grade = old.grade if rules.play_key == old.history.rules.play_key else ""
        is_ordinary = rules == options.rules and not old.challenge
        again.cumulative = options.cumulative and (is_ordinary or old.cumulative)
        if not played and self._scores.owes_stake(old) and rules.scoring.in_dollars:
            # No new card is shown, so the stake that is owed is carried over and not paid twice.
            again.cumulative, old.cumulative = True, False
        return self.receive(again, WayIn.RESTART)

    def relax_rules(self, rules: Rules) -> bool:
        """A challenge or an exercise is the same for everyone, and a win has been counted."""
        attempt, history = self.current, self.current.history
        if attempt.challenge or attempt.exercise or history.won:
            return False
        if rules == history.rules or not rules.only_adds_moves_to(history.rules):
            return False
        attempt.history = history.under(rules)
        self._shelf.drop_parked(attempt.game)  # The spare copy has the old rules.
        return True

    def recall_aids(self) -> bool:
        """Mark the deal with all that the coach ever gave away of it. True if any was new."""
        new = self._revealed.aids(self.current.history) - self.current.aids
        self.current.aids |= new
        return bool(new)

    def keep_spare(self) -> None:
        """A parked copy, should the table's file be damaged."""
        if self.current.worth_keeping:
            self._shelf.park(self.current)

    def _first_deal(self, game: str) -> Attempt:
        options = self._next.options(game)
        offered = Attempt(History(options.rules, random_deal()))
        return admit(offered, WayIn.NEW_DEAL, [], options).attempt

    def _admit(self, offered: Attempt, way: WayIn) -> Arrival:
        game = offered.game
        return admit(offered, way, self.all_unfinished(game), self._next.options(game))

    def _fate(self, old: Attempt, arrival: Arrival) -> Fate:
        if self._scores.has_met_goal(old):
            return Fate.DROPPED
        return arrival.fate_of(old, owes_stake=self._scores.owes_stake(old))

    def _make_room(self, arrival: Arrival) -> Outcome | None:
        attempt, leaving, outcome = arrival.attempt, self.current, None
        old = self.unfinished(attempt.game)
        self._shelf.drop_aside(attempt)
        if not old or old.id != attempt.id:
            fate = self._fate(old, arrival) if old else Fate.DROPPED
            if old and fate is Fate.SET_ASIDE:
                self._shelf.set_aside(old)
            elif old and fate is Fate.GIVEN_UP:
                outcome = self._scores.close(old)
                self._shelf.drop_aside(old)
            self._shelf.drop_parked(attempt.game)
        if leaving.game != attempt.game:
            self._shelf.drop_parked(leaving.game)
            if arrival.is_visitor and self._scores.has_met_goal(leaving):
                return outcome
            if arrival.is_visitor and leaving.worth_keeping:
                self._shelf.set_aside(leaving)
            elif not leaving.exercise:
                self._shelf.park(leaving)
        return outcome
