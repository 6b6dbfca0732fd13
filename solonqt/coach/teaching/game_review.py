"""The whole review of a game: the fair track, the all-seeing track and a closing sentence."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solonqt.coach.fair.judging import Mark
from solonqt.coach.teaching.explanation import Explanation, explain
from solonqt.coach.teaching.fair_review import FairReview, JudgedMove
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.registry import player_for, solve
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_through
from solonqt.play.steps import steps_of

_SECONDS_A_VERDICT = 0.4
_SECONDS_FOR_VERDICTS = 3.0
_GOOD_ACCURACY = 80
_FAIR_SHARE = 0.85  # Of the progress.
_REPORT_EVERY = 0.1  # Seconds.

MARK_NAMES = {
    #: The three marks of a chess review, from the mildest.
    Mark.INACCURACY: QT_TRANSLATE_NOOP("Review", "Inaccuracy"),
    Mark.MISTAKE: QT_TRANSLATE_NOOP("Review", "Mistake"),
    Mark.BLUNDER: QT_TRANSLATE_NOOP("Review", "Blunder"),
}


class LosingMove(NamedTuple):
    """As the all-seeing coach finds it."""

    number: int  # From 1.
    could_be_known: bool
    note: Phrase
    winning: Explanation  # What would have won instead.


class GameReview(NamedTuple):
    """Move n leads from position n - 1 to position n, and is `moves[n - 1]`."""

    progress: float  # 1 at the end.
    shows_numbers: bool  # If not, the chances only rise and fall, and must not be given as figures.
    opening_chance: float | None
    moves: tuple[JudgedMove, ...]  # They fill in from the first, and then get their marks.
    verdicts: tuple[Verdict, ...]  # The all-seeing track: one for each position.
    losing_move: LosingMove | None = None  # This and the rest come at the end.
    accuracy: int | None = None  # Stopping in a game that still has chances counts as giving up.
    closing: Phrase | None = None
    hides_cards: bool = True  # If not, the two coaches know the same.
    accuracy_of_moves: int | None = None  # The same without giving up, for a game that goes on.
    gives_up: bool = False

    @property
    def marked(self) -> list[int]:
        """The numbers of the moves that have a mark."""
        return [number for number, move in enumerate(self.moves, 1) if move.mark]

    @property
    def praised(self) -> list[int]:
        """The numbers of the moves that were hard to find."""
        return [number for number, move in enumerate(self.moves, 1) if move.praise]


def review_game(
    history: History, cancelled: Callable[[], bool] = lambda: False
) -> Iterator[GameReview]:
    """Yields the review as it fills in. The last one is whole."""
    budget, trail = Budget(cancelled=cancelled), seen_through(history)
    fair, proofs = FairReview(trail, budget), TurningPoint(history.move_count)

    def so_far(progress: float) -> GameReview:
        verdicts = tuple(map(proofs.verdict, range(len(trail))))
        numbers = player_for(history.rules).calibrated or fair.is_proved
        review = GameReview(progress, numbers, fair.opening_chance, fair.moves, verdicts)
        return review._replace(hides_cards=not trail[0].is_open)

    due = 0.0
    for share in fair.work():
        budget.check(0)
        if budget.spent >= due:
            due = budget.spent + _REPORT_EVERY
            yield so_far(_FAIR_SHARE * share)

    fair.find_praise()

    solutions: dict[int, Solution] = {}
    end = budget.spent + _SECONDS_FOR_VERDICTS
    while (position := proofs.question()) is not None and budget.spent < end:
        found = solve(history.rules, history.state_at(position), _SECONDS_A_VERDICT, cancelled)
        budget.check(0)
        solutions[position] = found
        proofs.answer(position, found.verdict)
        yield so_far(1 - (1 - _FAIR_SHARE) / (1 + len(solutions) / 4))

    given_up = fair.given_up()
    review = so_far(1.0)._replace(
        accuracy=fair.accuracy(given_up), accuracy_of_moves=fair.accuracy(), gives_up=given_up > 0
    )
    if number := proofs.losing_move:
        before = number - 1
        losing = _losing_move(history, trail[before], review, number, solutions[before])
        review = review._replace(losing_move=losing)
    yield review._replace(closing=closing_sentence(review, history.won))


def _losing_move(
    history: History, seen: Seen, review: GameReview, number: int, win: Solution
) -> LosingMove:
    rules, state = history.rules, history.state_at(number - 1)
    could_be_known = seen.is_open or review.moves[number - 1].cost > 0
    if could_be_known:
        text = QT_TRANSLATE_NOOP("Review", "This move lost the game.")
    else:
        text = QT_TRANSLATE_NOOP(
            "Review",
            "This move lost the game, but that could not have been known.",
        )
    winning = explain(rules, state, steps_of(rules, state, win.moves), seen.known_in(state))
    return LosingMove(number, could_be_known, Phrase(text), winning)


def closing_sentence(review: GameReview, won: bool) -> Phrase:
    costs = {n: move.cost for n, move in enumerate(review.moves, 1) if move.mark}
    serious = any(move.mark and move.mark >= Mark.MISTAKE for move in review.moves)
    accuracy = review.accuracy_of_moves
    sloppy = accuracy is not None and accuracy < _GOOD_ACCURACY
    earns_praise = review.accuracy is not None and review.accuracy >= _GOOD_ACCURACY
    worst = max(costs, key=costs.__getitem__) if serious or (sloppy and costs) else None
    losing = review.losing_move
    if not review.moves:
        text = QT_TRANSLATE_NOOP("Review", "No move has been made yet.")
    elif accuracy is None and review.gives_up:
        text = QT_TRANSLATE_NOOP(
            "Review", "You decided nothing, and stopping here gives up your chances."
        )
    elif sloppy and not worst and not (losing and losing.could_be_known):
        text = QT_TRANSLATE_NOOP(
            "Review", "No one move was a clear mistake, but small slips added up."
        )
    elif won and worst:
        #: {worst} and {losing} are the numbers of moves.
        text = QT_TRANSLATE_NOOP("Review", "You won, though move {worst} put the game at risk.")
    elif won:
        text = QT_TRANSLATE_NOOP("Review", "You played well, and won.")
    elif review.verdicts[0] is Verdict.UNWINNABLE and worst:
        text = QT_TRANSLATE_NOOP(
            "Review", "This deal could not be won, but there is something to learn at move {worst}."
        )
    elif review.verdicts[0] is Verdict.UNWINNABLE and earns_praise:
        text = QT_TRANSLATE_NOOP("Review", "You played well; this deal could not be won.")
    elif review.verdicts[0] is Verdict.UNWINNABLE:
        text = QT_TRANSLATE_NOOP("Review", "This deal could not be won.")
    elif review.verdicts[-1] is Verdict.WINNABLE and worst:
        text = QT_TRANSLATE_NOOP(
            "Review", "This game can still be won, though move {worst} put it at risk."
        )
    elif review.verdicts[-1] is Verdict.WINNABLE:
        text = QT_TRANSLATE_NOOP(
            "Review", "Your decisions were sound, but this game can still be won: play on."
        )
    elif losing and losing.could_be_known:
        text = QT_TRANSLATE_NOOP(
            "Review", "Move {losing} lost the game, and there was a better one."
        )
    elif losing and worst:
        text = QT_TRANSLATE_NOOP(
            "Review",
            "Move {losing} lost the game by bad luck; the one to learn from is move {worst}.",
        )
    elif losing and earns_praise:
        text = QT_TRANSLATE_NOOP(
            "Review", "You played well; move {losing} lost the game, but you could not have known."
        )
    elif losing:
        text = QT_TRANSLATE_NOOP(
            "Review", "Move {losing} lost the game, but you could not have known."
        )
    elif worst:
        text = QT_TRANSLATE_NOOP("Review", "Move {worst} cost you the most.")
    elif review.gives_up:
        text = QT_TRANSLATE_NOOP(
            "Review", "Your decisions were sound, but stopping here gives up your chances."
        )
    else:
        text = QT_TRANSLATE_NOOP("Review", "The coach finds no mistake in your play.")
    return Phrase(text, worst=worst, losing=losing and losing.number)
