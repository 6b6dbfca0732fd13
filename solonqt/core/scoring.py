"""Ways of keeping score. Standard and Vegas use the figures of Windows Solitaire."""

from typing import ClassVar, Protocol

from solonqt.core.moves import Event, Step
from solonqt.core.state import State


class ScoredRules(Protocol):
    """What a score needs to know of the rules."""

    draw: int
    columns: tuple[int, ...]
    foundations: tuple[int, ...]

    def cards_up(self, state: State) -> int: ...


class Scoring:
    """Keeps no score."""

    in_dollars: ClassVar[bool] = False
    lower_is_better: ClassVar[bool] = False
    can_be_timed: ClassVar[bool] = False

    def opening(self, rules: ScoredRules, state: State) -> int | None:
        return None

    def after(self, rules: ScoredRules, score: int, step: Step) -> int | None:
        """By default a score depends on the position alone."""
        return self.opening(rules, step.state)

    def shown(self, score: int) -> int:
        """What the player sees of a running total."""
        return score

    def with_time(self, score: int, seconds: int, won: bool) -> int:
        """The score of a timed game."""
        return score


class Vegas(Scoring):
    in_dollars = True

    def opening(self, rules: ScoredRules, state: State) -> int:
        return 5 * rules.cards_up(state) - 52


class Standard(Scoring):
    can_be_timed = True
    _POINTS: ClassVar[dict[Event, int]] = {
        Event.REACHED_FOUNDATION: 10,
        Event.JOINED_COLUMNS: 5,
        Event.TURNED_UP: 5,
        Event.TOOK_BACK: -15,
    }
    _FREE_TURNS_IN_DRAW_3 = 3

    def opening(self, rules: ScoredRules, state: State) -> int:
        return 0

    def after(self, rules: ScoredRules, score: int, step: Step) -> int:
        for event in step.events:
            points = self._POINTS.get(event, 0)
            if event is Event.TURNED_WASTE_OVER:
                if rules.draw == 1:
                    points = -100
                elif step.state.passes_used > self._FREE_TURNS_IN_DRAW_3:
                    points = -20
            score = max(0, score + points)
        return score

    def with_time(self, score: int, seconds: int, won: bool) -> int:
        bonus = 35 * (20000 // seconds) if won and seconds >= 30 else 0
        return max(0, score - 2 * (seconds // 10)) + bonus
