"""Statistics in words, for the dialogs and for `solonqt stats`."""

from collections.abc import Iterator

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.games import rules_from_key
from solonqt.results.statistics import GameStatistics, Tally
from solonqt.text.figures import NO_FIGURE, dollars, duration, number_text, percent_text

Figure = tuple[str, Phrase | str]  # A marked label, and its value.


def figures(
    game: GameStatistics, rules_key: str = "", vegas_total: int | None = None
) -> Iterator[Figure]:
    """Those of one set of rules, or with no key, of the whole game.

    `vegas_total` is the total as the table shows it, with the deals that are still in play.
    """
    tally = game.by_rules[rules_key] if rules_key else game.overall
    #: Numbers of games.
    yield QT_TRANSLATE_NOOP("Statistics", "Played"), number_text(tally.played)
    yield QT_TRANSLATE_NOOP("Statistics", "Won"), number_text(tally.won)
    yield (
        QT_TRANSLATE_NOOP("Statistics", "Won without help"),
        number_text(tally.won - tally.aided_wins),
    )
    rate = percent_text(100 * tally.win_rate, 1) if tally.played else NO_FIGURE
    yield QT_TRANSLATE_NOOP("Statistics", "Win rate"), rate
    yield QT_TRANSLATE_NOOP("Statistics", "Current streak"), _streak(tally.streak)
    yield QT_TRANSLATE_NOOP("Statistics", "Best streak"), _streak(tally.best_streak)
    yield QT_TRANSLATE_NOOP("Statistics", "Worst streak"), _streak(-tally.worst_streak)
    time = NO_FIGURE if tally.best_time is None else duration(tally.best_time)
    yield QT_TRANSLATE_NOOP("Statistics", "Best time"), time
    fewest = number_text(tally.fewest_moves) if tally.fewest_moves else NO_FIGURE
    yield QT_TRANSLATE_NOOP("Statistics", "Fewest moves"), fewest
    if tally.accuracy is not None:
        yield QT_TRANSLATE_NOOP("Statistics", "Accuracy in reviews"), percent_text(tally.accuracy)
    if tally.old_accuracy is not None:
        #: The accuracy as an earlier version measured it. It cannot be compared with today's.
        old = QT_TRANSLATE_NOOP("Statistics", "Accuracy in version 1.1")
        yield old, percent_text(tally.old_accuracy)
    yield from _scores({rules_key: tally} if rules_key else game.known_rules)
    total = game.bank if vegas_total is None else vegas_total
    if total and not rules_key:
        yield QT_TRANSLATE_NOOP("Statistics", "Vegas total"), dollars(total)
    if game.scorecard and not rules_key:
        yield from _rounds(game)


def _rounds(game: GameStatistics) -> Iterator[Figure]:
    #: Golf: the score of a round so far.
    latest = QT_TRANSLATE_NOOP("Statistics", "{score} after hole {hole}")
    score, hole = sum(game.scorecard), len(game.scorecard)
    yield QT_TRANSLATE_NOOP("Statistics", "Latest round"), Phrase(latest, score=score, hole=hole)
    best = NO_FIGURE if game.best_round is None else number_text(game.best_round)
    yield QT_TRANSLATE_NOOP("Statistics", "Best round"), best


def _streak(games: int) -> Phrase | str:
    if games > 0:
        #: Games won in a row.
        return Phrase(plural("Statistics", "%n won", "", games))
    #: Games lost in a row.
    return Phrase(plural("Statistics", "%n lost", "", -games)) if games else NO_FIGURE


def _scores(tallies: dict[str, Tally]) -> Iterator[Figure]:
    """Points and dollars cannot be compared, so each has its own best."""
    points, strokes, money = list[int](), list[int](), list[int]()
    for key, tally in tallies.items():
        scoring = rules_from_key(key).scoring
        if tally.high_score is not None:
            kind = money if scoring.in_dollars else strokes if scoring.lower_is_better else points
            kind.append(tally.high_score)
    if points:
        yield QT_TRANSLATE_NOOP("Statistics", "High score"), number_text(max(points))
    if strokes:
        yield QT_TRANSLATE_NOOP("Statistics", "Best score (lowest)"), number_text(min(strokes))
    if money:
        yield QT_TRANSLATE_NOOP("Statistics", "Vegas high score"), dollars(max(money))
        total = sum(tally.vegas_total for tally in tallies.values())
        yield QT_TRANSLATE_NOOP("Statistics", "Sum of all Vegas games"), dollars(total)
