"""The game in play: one way in for every change, and one signal out."""

from collections.abc import Iterable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.core.state import State
from solonqt.games import GAMES
from solonqt.play.attempt import Aid, Attempt, new_attempt_id
from solonqt.play.history import History
from solonqt.records import RecordError, read_record
from solonqt.results.result import Result
from solonqt.session.clock import Clock
from solonqt.storage.preferences import GameOptions
from solonqt.storage.profile import Profile


class Cause(Enum):
    DEALT = auto()
    LOADED = auto()
    MOVED = auto()
    UNDONE = auto()
    ENDED = auto()  # Given up, with the cards left as they lie.


class Change(NamedTuple):
    cause: Cause
    steps: tuple[Step, ...] = ()


class Session(QObject):
    changed = Signal(object)  # Change
    refused = Signal(object)  # Refusal
    redeal_needs_confirming = Signal()  # See `request`.
    options_changed = Signal()
    clock_changed = Signal()

    def __init__(self, profile: Profile, clock: Clock | None = None) -> None:
        super().__init__()
        self.profile = profile
        self.clock = clock or Clock()
        self.wins = 0  # Since launch.
        self.losses = 0
        self.hinted: tuple[State, Move] | None = None
        self._attempt = self._resume()
        self._set_clock()

    @property
    def attempt(self) -> Attempt:
        self._attempt.seconds = int(self.clock.elapsed)
        return self._attempt

    @property
    def history(self) -> History:
        return self._attempt.history

    @property
    def rules(self) -> Rules:
        return self.history.rules

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def options(self) -> GameOptions:
        """Those of this game's next deal."""
        return self.profile.preferences.options(self.rules.name)

    @property
    def score(self) -> int | None:
        """As it is shown: with time, or with the Vegas total."""
        attempt = self.attempt
        score = attempt.score
        if score is None or not attempt.cumulative or not self.rules.scoring.in_dollars:
            return score
        ledger = self.profile.ledger
        bank = ledger.statistics.games[self.rules.name].bank
        if ledger.has_counted(self.rules.name, attempt.id):
            return bank
        return score if attempt.practice else bank + score

    @property
    def paused(self) -> bool:
        return self.clock.is_held("pause")

    @property
    def scorecard(self) -> list[int | None]:
        """The holes of the round, ending with the one in play."""
        length, game, ledger = self.rules.scorecard_holes, self.rules.name, self.profile.ledger
        if not length:
            return []
        done: list[int | None] = list(ledger.statistics.games[game].scorecard)
        if ledger.has_counted(game, self._attempt.id):
            return done
        return [
            *(done if len(done) < length else []),
            None if self.attempt.practice else self.score,
        ]

    # Moves.

    def check_source(self, key: str) -> bool:
        """Whether a move can start at that pile. If not, `refused` says why."""
        refusal = self.rules.check_source(self.state, key)
        if refusal:
            self.refused.emit(refusal)
        return refusal is None

    def request(self, move: Move, *, typed: bool = False) -> bool:
        """Play the player's move, unless it is a redeal that would bury a foundation card."""
        rules, state = self.rules, self.state
        if (
            move == DRAW
            and state.passes_used < rules.redeals
            and self.hinted != (state, move)
            and any(legal.target == "F" for legal in rules.legal_moves(state))
        ):
            self.redeal_needs_confirming.emit()
            return False
        return self.play(move)

    def play(self, move: Move, *, by_coach: bool = False) -> bool:
        before = self.state
        step = self.history.play(move)
        if isinstance(step, Refusal):
            self.refused.emit(step)
            return False
        steps = [step]
        if by_coach:
            self._attempt.aids.add(Aid.SHOW_ME)
            if self.history.won:
                self._attempt.aids.add(Aid.COACH_FINISHED)
        elif self.hinted != (before, step.move) and Event.TOOK_BACK not in step.events:
            steps += self.history.send_up(self.options.auto_place, joined=True)
        self._moved(steps)
        return True

    def send_all_up(self) -> bool:
        steps = self.history.send_up(AutoPlace.ALL, joined=False)
        if steps:
            self._moved(steps)
        return bool(steps)

    def finish(self) -> bool:
        moves = self.rules.finishing_moves(self.state) or []
        played = [self.history.play(move, joined=order > 0) for order, move in enumerate(moves)]
        if played:
            self._moved(step for step in played if isinstance(step, Step))
        return bool(played)

    @property
    def can_undo(self) -> bool:
        """A win has been counted, so it stands. Practice may go back from one."""
        return self.history.move_count > 0 and (self._attempt.practice or not self.history.won)

    def undo(self) -> None:
        if self.can_undo:
            self.history.undo()
            self._attempt.aids.add(Aid.UNDO)
            self._commit(Change(Cause.UNDONE))

    def redo(self) -> None:
        start = self.history.move_count
        self.history.redo()
        if self.history.move_count > start:
            self._moved(
                entry.step for entry in self.history.entries[start : self.history.move_count]
            )

    def rewind(self, position: int) -> None:
        if self.can_undo and position < self.history.move_count:
            self.history.move_count = position
            self._attempt.aids.add(Aid.REWIND)
            self._commit(Change(Cause.UNDONE))

    def note_aid(self, aid: Aid) -> None:
        if aid not in self._attempt.aids and not self.history.won:
            self._attempt.aids.add(aid)
            self.save()

    # Games.

    def unfinished(self, game: str) -> Attempt | None:
        """The game on the table or the parked one, unless it is won."""
        attempt = self.attempt if game == self.rules.name else self._parked(game)
        return attempt if attempt and not attempt.history.won else None

    def deal(self, rules: Rules, number: int, challenge: str = "") -> None:
        attempt = self._fresh(rules, number)
        attempt.challenge = challenge
        self._replace(attempt, Cause.DEALT)

    def restart(self) -> None:
        old = self._attempt
        attempt = self._fresh(self.rules, self.history.deal)
        attempt.challenge, attempt.timed = old.challenge, old.timed
        # What the coach gave away about this deal is still known.
        attempt.aids = set() if old.history.won else old.aids - {Aid.UNDO}
        self._replace(attempt, Cause.DEALT)

    def switch_to(self, game: str) -> bool:
        """Take up that game's unfinished deal, if it has one."""
        attempt = self.unfinished(game)
        if attempt and game != self.rules.name:
            self._replace(attempt, Cause.LOADED)
        return attempt is not None

    def is_own(self, record: Attempt) -> bool:
        """Whether a record is this player's unfinished game, perhaps at an earlier move."""
        own = self.unfinished(record.history.rules.name)
        if not own or (own.history.rules, own.history.deal) != (
            record.history.rules,
            record.history.deal,
        ):
            return False
        known = [entry.step.move for entry in own.history.entries]
        made = record.history.moves
        if record.id == own.id:
            # Moves that were not made here could be anyone's, and a won record never counts.
            return not record.history.won
        return bool(made) and made == known[: own.history.move_count]

    def open(self, record: Attempt) -> None:
        history = record.history
        own = self.unfinished(history.rules.name)
        if own and self.is_own(record):
            if history.moves != own.history.moves:
                own.aids.add(Aid.UNDO)
                known = [entry.step.move for entry in own.history.entries]
                if history.moves == known[: history.move_count]:
                    own.history.move_count = history.move_count
                else:
                    own.history = history
            self._replace(own, Cause.LOADED)
            return
        self.profile.preferences.set_options(
            self.profile.preferences.options(history.rules.name)._replace(rules=history.rules)
        )
        if history.entries:
            record.id, record.practice, record.challenge = new_attempt_id(), True, ""
            record.cumulative = False
            self._replace(record, Cause.LOADED)
        else:
            self.deal(history.rules, history.deal)

    def give_up(self) -> None:
        """End the game. Any further play on it is practice."""
        if self._attempt.at_stake:
            self._count(self.attempt)
            self._attempt.practice = True
            self._commit(Change(Cause.ENDED))

    def set_options(self, options: GameOptions) -> None:
        """Rules and timing wait for the next deal; the rest applies at once."""
        self.profile.preferences.set_options(options)
        if options.rules.name == self.rules.name and not self.history.won:
            self._attempt.cumulative = options.cumulative
            self.save()
        self.options_changed.emit()

    def hold_clock(self, reason: str, held: bool) -> None:
        self.clock.hold(reason, held)
        self.clock_changed.emit()

    def save(self) -> None:
        self.profile.preferences.last_game = self.rules.name
        self.profile.settings.save()
        # On a full disk, a game's file stays as it is until its result has been stored.
        if self.profile.ledger.save():
            self.profile.saves.save_current(self.attempt)

    def close(self) -> None:
        """The parked copy is a spare, should the table's file be damaged."""
        if self._attempt.at_stake:
            self.profile.saves.park(self.attempt)
        self.save()

    def _fresh(self, rules: Rules, number: int) -> Attempt:
        options = self.profile.preferences.options(rules.name)
        attempt = Attempt(History(rules, number), new_attempt_id())
        attempt.timed = options.timed and rules.scoring.can_be_timed
        attempt.cumulative = options.cumulative
        return attempt

    def _resume(self) -> Attempt:
        last_game = self.profile.preferences.last_game
        game = last_game if last_game in GAMES else next(iter(GAMES))
        attempt = self.profile.saves.load_current()
        if attempt:
            return self._settled(attempt)
        rules = self.profile.preferences.options(game).rules
        return self._parked(game) or self._fresh(rules, random_deal())

    def _settled(self, attempt: Attempt) -> Attempt:
        """A result is counted before the game is saved. Make up for a kill between the two."""
        ledger = self.profile.ledger
        if attempt.at_stake and ledger.has_counted(attempt.history.rules.name, attempt.id):
            last = ledger.last_result()
            if last and last.id == attempt.id:
                try:
                    attempt = read_record(last.record, limited=False).attempt
                except RecordError:
                    attempt.practice = True
            attempt.practice = attempt.practice or not attempt.history.won
        return attempt

    def _parked(self, game: str) -> Attempt | None:
        attempt = self.profile.saves.parked(game)
        if attempt and not attempt.practice and self.profile.ledger.has_counted(game, attempt.id):
            return None
        return attempt

    def _replace(self, attempt: Attempt, cause: Cause) -> None:
        game, saves = attempt.history.rules.name, self.profile.saves
        if game != self.rules.name:
            saves.park(self.attempt)
        old = self.unfinished(game)
        if old is not attempt:
            if old and old.at_stake:
                self._count(old)
            saves.drop_parked(game)
        self._attempt = attempt
        self._set_clock()
        self._commit(Change(cause))

    def _set_clock(self) -> None:
        self.clock.reset(self._attempt.seconds)
        self._run_clock()

    def _run_clock(self) -> None:
        self.clock.hold("no play", not self.history.entries or self.history.won)

    def _moved(self, steps: Iterable[Step]) -> None:
        self._run_clock()
        if self.history.won and not self._attempt.practice:
            self._count(self.attempt)
        self._commit(Change(Cause.MOVED, tuple(steps)))

    def _count(self, attempt: Attempt) -> None:
        result = Result.of(attempt, datetime.now())
        self.profile.ledger.count(result)
        self.profile.saves.drop_parked(result.game)
        self.wins += result.won
        self.losses += not result.won

    def _commit(self, change: Change) -> None:
        self.hinted = None
        self._run_clock()
        self.save()
        self.changed.emit(change)
