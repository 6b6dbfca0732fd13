"""The game in play: one way in for every change, and one signal out."""

from collections.abc import Callable, Iterable
from copy import copy

from PySide6.QtCore import QObject, Signal, SignalInstance

from solonqt.core.moves import Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace
from solonqt.core.rules import UNLIMITED, Rules
from solonqt.core.state import State
from solonqt.play.attempt import Aid, Attempt
from solonqt.play.history import History
from solonqt.session.arrival import WayIn
from solonqt.session.change import Cause, Change
from solonqt.session.clock import SLEEP_SECONDS, Clock
from solonqt.session.deals import Deals
from solonqt.session.next_deal import NextDeal
from solonqt.session.scorekeeper import Scorekeeper
from solonqt.storage.preferences import GameOptions
from solonqt.storage.profile import Profile

__all__ = ["Cause", "Change", "Session"]


class Session(QObject):
    """Listeners may read the session, and may not change it."""

    changed = Signal(object)  # Change
    refused = Signal(object)  # Refusal
    redeal_needs_confirming = Signal(object)  # The Move, for `play` if the player agrees.

    def __init__(self, profile: Profile, clock: Clock | None = None) -> None:
        super().__init__()
        self.profile = profile
        self.clock = clock or Clock(longest_gap=SLEEP_SECONDS)
        self.scores = Scorekeeper(profile.ledger, profile.saves)
        self._next = NextDeal(profile.preferences)
        self._deals = Deals(profile, self._next, self.scores)
        # Is shown the game as the player's turn would leave it. With True, the turn is `held`.
        self.holds_turn: Callable[[History], bool] = lambda game: False
        self.held: History | None = None  # Until `play_held`. Any change on the table drops it.
        self.plays_by_itself = True  # A puzzle turns auto-place and finishing by itself off.
        self._paused = self._telling = False
        self._hinted: Move | None = None
        self._finish: tuple[State | None, list[Move]] = (None, [])
        self.clock.reset(self._deals.current.seconds)
        self._run_clock()

    # Reading.

    @property
    def attempt(self) -> Attempt:
        """A copy, with the time played up to now."""
        attempt = copy(self._deals.current)
        attempt.seconds = int(self.clock.elapsed)
        return attempt

    @property
    def history(self) -> History:
        return self._deals.current.history

    @property
    def rules(self) -> Rules:
        return self.history.rules

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def hinted(self) -> Move | None:
        return self._hinted

    @property
    def grade(self) -> str:
        return self._deals.current.grade

    @property
    def score(self) -> int | None:
        """With time in a timed game. In cumulative Vegas it is the total."""
        attempt = self.attempt
        if attempt.cumulative and self.rules.scoring.in_dollars:
            return self.vegas_total(self.rules.name)
        return attempt.score

    @property
    def scorecard(self) -> list[int | None]:
        return self.scores.scorecard(self._deals.current)

    @property
    def can_undo(self) -> bool:
        """A win has been counted, so it stands. Practice may go back from one."""
        history = self.history
        return history.move_count > 0 and (self._deals.current.practice or not history.won)

    @property
    def can_send_up(self) -> bool:
        return any(True for _ in self.rules.send_up(self.state, AutoPlace.ALL))

    @property
    def can_finish(self) -> bool:
        return bool(self._finishing_moves())

    @property
    def options(self) -> GameOptions:
        """Those of this game's next deal."""
        return self.options_of(self.rules.name)

    def options_of(self, game: str) -> GameOptions:
        return self._next.options(game)

    def vegas_total(self, game: str) -> int:
        """The cumulative score, with the deals that are not finished yet."""
        return self.scores.vegas_total(game, self._deals.all_unfinished(game))

    def unfinished(self, game: str) -> Attempt | None:
        """What a new deal of that game would replace."""
        attempt = self._deals.unfinished(game)
        return self.attempt if attempt is self._deals.current else attempt

    def set_aside(self) -> list[Attempt]:
        """The deals that `go_back` can take up, the latest first."""
        return self._deals.set_aside()

    def would_give_up(self, record: Attempt) -> bool:
        """Whether opening it in the window ends that game's unfinished deal."""
        return self._deals.would_give_up(record, WayIn.OPENED)

    # Moves.

    def check_source(self, key: str) -> bool:
        """Whether a move can start at that pile. If not, `refused` says why."""
        return self._allows(self.rules.check_source(self.state, key))

    def check_lift(self, pile: int, count: int) -> bool:
        return self._allows(self.rules.check_lift(self.state, pile, count))

    def request_best(self, pile: int, count: int) -> bool:
        """Send the top cards of a pile to a foundation, or else to their best other place."""
        steps = self.rules.likely_steps(self.state, pile, count)
        return self.request(steps[0].move) if steps else self._allows(Refusal.NOWHERE_TO_GO)

    def request(self, move: Move, *, typed: bool = False) -> bool:
        """Play the player's move, unless it is a redeal that may not be meant.

        A click on the pack looks like a draw. A typed redeal is doubted only while a card can
        still go up. One that costs nothing, or is the only move, is never doubted.
        """
        rules, state = self.rules, self.state
        step = rules.play(state, move) if 0 < rules.redeals < UNLIMITED else None
        redeals = isinstance(step, Step) and Event.REDEALT in step.events
        is_doubted = redeals and move != self._hinted and (not typed or self.can_send_up)
        if is_doubted and rules.legal_moves(state) != [move]:
            self._tell(self.redeal_needs_confirming, move)
            return False
        return self.play(move)

    def play(self, move: Move, *, by_coach: bool = False) -> bool:
        self._begin()
        game = self.history if by_coach else self.history.fork()
        step = game.play(move)
        if isinstance(step, Refusal):
            return self._allows(step)
        if by_coach:
            self._reveal(Aid.SHOW_ME)
            if game.won:
                self._deals.current.aids.add(Aid.COACH_FINISHED)
            return self._moved([step], by_coach)
        is_meant_alone = step.move == self._hinted or Event.TOOK_BACK in step.events
        if self.plays_by_itself and not is_meant_alone:
            game.send_up(self.options.auto_place, joined=True)
        return self._take_turn(game)

    def send_all_up(self) -> bool:
        self._begin()
        game = self.history.fork()
        return bool(game.send_up(AutoPlace.ALL, joined=False)) and self._take_turn(game)

    def play_held(self) -> None:
        self._begin()
        if game := self.held:
            history = self.history
            steps = [entry.step for entry in game.entries[history.move_count :]]
            history.entries, history.move_count = game.entries[:], game.move_count
            self._moved(steps + self._finish_by_itself())

    def finish(self) -> bool:
        self._begin()
        return self._moved(self._play_finish(joined=False))

    def undo(self) -> None:
        self._begin()
        if self.held:
            self._commit(Change(Cause.UNDONE))
        elif self.can_undo:
            self.history.undo()
            self._deals.current.aids.add(Aid.UNDO)
            self._commit(Change(Cause.UNDONE))

    def redo(self) -> None:
        self._begin()
        start = self.history.move_count
        self.history.redo()
        self._moved(entry.step for entry in self.history.entries[start : self.history.move_count])

    def rewind(self, move_count: int) -> None:
        self._begin()
        if self.can_undo and move_count < self.history.move_count:
            self.history.move_count = move_count
            self._reveal(Aid.REWIND)
            self._commit(Change(Cause.UNDONE))

    def pause(self, paused: bool) -> None:
        if paused != self._paused and not self.history.won:
            self._begin()
            self._commit(Change(Cause.PAUSED), paused=paused)

    def hold_clock(self, reason: str, held: bool) -> None:
        self.clock.hold(reason, held)

    # What the coach gives away.

    def note_aid(self, aid: Aid, about: History | None = None) -> None:
        """It stays with the deal, however that is dealt again.

        `about` is a whole game, perhaps a past one. A won position by itself gives nothing away.
        """
        self._begin()
        if about or not self.history.won:
            self.profile.revealed.add(about or self.history, {aid})
        if not self.history.won and self._deals.recall_aids():
            self.save()

    def note_hint(self, move: Move | None) -> None:
        """The hinted move is then played as it is, with no question and no auto-place."""
        self.note_aid(Aid.HINT)
        self._hinted = move

    # The ways in. arrival.py says what each of these costs.

    def deal(self, rules: Rules, number: int, *, grade: str = "", chosen: bool = False) -> None:
        offered = Attempt(History(rules, number))
        offered.grade = grade
        self._receive(offered, WayIn.NUMBER if chosen else WayIn.NEW_DEAL)

    def play_challenge(self, rules: Rules, number: int, name: str) -> None:
        offered = Attempt(History(rules, number))
        offered.challenge = name
        self._receive(offered, WayIn.CHALLENGE)

    def restart(self, rules: Rules | None = None) -> None:
        self._begin()
        self._replaced(self._deals.restart(rules or self.rules))

    def switch_to(self, game: str) -> bool:
        """Take up that game's unfinished deal, if it has one."""
        waiting = self._deals.all_unfinished(game)
        if waiting:
            self._receive(waiting[0], WayIn.SWITCH)
        return bool(waiting)

    def go_back(self, attempt: Attempt) -> None:
        """Take up a deal that was set aside. The one in its place is set aside in turn."""
        self._next.give_back(attempt.game)
        self._receive(attempt, WayIn.GO_BACK)

    def open(self, record: Attempt, *, from_outside: bool = False) -> None:
        self._receive(record, WayIn.DOUBLE_CLICK if from_outside else WayIn.OPENED)

    def practise(self, history: History, *, exercise: bool = False) -> None:
        """Always as practice, even with no move made or with those of the player's own deal."""
        self._receive(Attempt(history), WayIn.EXERCISE if exercise else WayIn.PLAY_FROM_HERE)

    def deal_from_command_line(self, history: History) -> None:
        self._next.borrow(history.rules)
        self._receive(Attempt(history), WayIn.FLAGS)

    def give_up(self) -> None:
        """End the game. If it has counted, any further play on it is practice."""
        self._begin()
        attempt, outcome = self._deals.current, None
        if attempt.at_stake:
            outcome = self.scores.count(attempt)
            attempt.practice = True
        attempt.played = False
        self._commit(Change(Cause.ENDED, outcome=outcome))

    # Options and totals.

    def set_options(self, options: GameOptions, *, for_this_deal: bool = True) -> None:
        """Rules and timing wait for the next deal. So does leaving the Vegas total, and joining
        it after the first move: a player could otherwise pick the deals that count.
        """
        self._begin()
        joins = options.cumulative and not self.options_of(options.rules.name).cumulative
        if not for_this_deal:
            self._next.give_back(options.rules.name)
        self._next.choose(options)
        attempt = self._deals.current
        untouched = not (attempt.history.entries or attempt.challenge or attempt.practice)
        if for_this_deal and untouched and options.rules == self.rules:
            attempt.cumulative |= joins
        self.note_new_totals()

    def relax_rules(self, rules: Rules) -> bool:
        """Go on with this game under rules that only add moves. It then counts under those."""
        self._begin()
        relaxed = self._deals.relax_rules(rules)
        if relaxed:
            self._commit(Change(Cause.LOADED), paused=self._paused)
        return relaxed

    def reset_vegas_total(self) -> None:
        self._begin()
        self.profile.ledger.reset_bank(self.rules.name)
        self.note_new_totals()

    def note_new_totals(self) -> None:
        self._begin()
        self._commit(Change(Cause.OPTIONS), paused=self._paused)

    def save(self) -> None:
        self._stamp_time()
        self.profile.preferences.note_recent_game(self.rules.name)
        self.profile.settings.save()
        # On a full disk, a game's file stays as it is until its result has been stored.
        if self.profile.ledger.save():
            self.profile.saves.save_current(self._deals.current)

    def close(self) -> None:
        self._deals.keep_spare()
        self.save()

    def _begin(self) -> None:
        if self._telling:
            raise RuntimeError("a listener may not change the session")
        self._stamp_time()

    def _stamp_time(self) -> None:
        self._deals.current.seconds = int(self.clock.elapsed)

    def _allows(self, refusal: Refusal | None) -> bool:
        if refusal:
            self._tell(self.refused, refusal)
        return not refusal

    def _reveal(self, aid: Aid) -> None:
        self._deals.current.aids.add(aid)
        self.profile.revealed.add(self.history, {aid})

    def _take_turn(self, game: History) -> bool:
        self.held = game
        if not self.holds_turn(game):
            self.play_held()
        return True

    def _finishing_moves(self) -> list[Move]:
        """Several listeners ask after each move, and finding them can take a search."""
        state = self.state
        if self._finish[0] is not state:
            moves = self.rules.finishing_moves(state) or []
            spoils = self.scores.would_miss_goal(self._deals.current, moves)
            self._finish = (state, [] if spoils else moves)
        return self._finish[1]

    def _finish_by_itself(self) -> list[Step]:
        is_wanted = self.plays_by_itself and self.profile.preferences.self_finish
        return self._play_finish(joined=True) if is_wanted else []

    def _play_finish(self, *, joined: bool) -> list[Step]:
        moves = enumerate(self._finishing_moves())
        played = [self.history.play(move, joined or order > 0) for order, move in moves]
        return [step for step in played if isinstance(step, Step)]

    def _moved(self, played: Iterable[Step], by_coach: bool = False) -> bool:
        steps, attempt = tuple(played), self._deals.current
        if steps:
            self.scores.follow_goal(attempt, len(steps), by_coach=by_coach)
            counts = self.history.won and not attempt.practice
            attempt.played |= attempt.practice and not by_coach
            if counts:
                self._deals.recall_aids()
            self._run_clock()
            self._stamp_time()  # With the clock stopped by a win, what is shown is what counts.
            outcome = self.scores.count(attempt) if counts else None
            self._commit(Change(Cause.MOVED, steps, outcome, by_coach))
        return bool(steps)

    def _receive(self, offered: Attempt, way: WayIn) -> None:
        self._begin()
        self._replaced(self._deals.receive(offered, way))

    def _replaced(self, change: Change) -> None:
        self.clock.reset(self._deals.current.seconds)
        self._commit(change)

    def _run_clock(self) -> None:
        attempt, history = self._deals.current, self.history
        has_ended = attempt.practice and not attempt.played and self.scores.is_counted(attempt)
        self.clock.hold("no play", self._paused or not history.entries or history.won or has_ended)

    def _commit(self, change: Change, *, paused: bool = False) -> None:
        self._hinted, self._paused = None, paused
        if change.cause is not Cause.OPTIONS:
            self.held = None
        self._run_clock()
        self.save()
        self._tell(self.changed, change)

    def _tell(self, signal: SignalInstance, news: object) -> None:
        was_telling, self._telling = self._telling, True
        try:
            signal.emit(news)
        finally:
            self._telling = was_telling
