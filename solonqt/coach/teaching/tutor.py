"""Judges the player's moves before they are made, so that the tutor need not keep them waiting."""

from collections.abc import Callable, Hashable, Iterator

from solonqt.coach.decisions import play_of
from solonqt.coach.fair.judging import Comparison, Mark, judge
from solonqt.coach.teaching.marks import MarkedDecision, mark_decision, risky_steps
from solonqt.core.moves import Move
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.history import History
from solonqt.play.seen import seen_in

# By each move as a record writes it. None if it is no mistake.
Verdicts = dict[Move, MarkedDecision | None]


def tutor_on(
    history: History, first: Move | None = None, cancelled: Callable[[], bool] = lambda: False
) -> Iterator[Verdicts]:
    """Judges every legal move: `first`, and then the likeliest. Yields all the verdicts so far."""
    seen, budget = seen_in(history), Budget(cancelled=cancelled)
    steps = sorted(risky_steps(seen), key=lambda step: step.move != first)
    risky = {step.move for step in steps}
    verdicts: Verdicts = dict.fromkeys(set(seen.rules.legal_moves(seen.example)) - risky)
    yield dict(verdicts)
    by_play: dict[Hashable, Comparison | None] = {}
    for step in steps:
        line, play = (step.move,), play_of(seen.rules, step)
        if play not in by_play:  # One empty cell is as good as another.
            by_play[play] = judge(seen, line, budget, Mark.MISTAKE)
        found = by_play[play]
        is_mistake = found and found.mark and found.mark >= Mark.MISTAKE
        marked = mark_decision(seen, line, found, budget) if is_mistake else None
        verdicts[step.move] = marked if marked and marked.mark >= Mark.MISTAKE else None
        yield dict(verdicts)
