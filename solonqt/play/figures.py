"""Statistics in words, for the dialogs and for `solonqt stats`."""

from collections.abc import Callable, Iterator

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.play.statistics import GameStatistics, Tally

NO_FIGURE = "-"
Figure = tuple[str, Phrase | str]  # A marked label, and its value.


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    return f"-${-amount}" if amount < 0 else f"${amount}"


def score_text(rules: Rules, score: int | None) -> str:
    if score is None:
        return NO_FIGURE
    return dollars(score) if rules.scoring.in_dollars else str(score)


def rules_name(rules: Rules, say: Callable[[str], str] = str) -> str:
    """What sets these rules apart: the game's first choice, and any other that is not usual."""
    parts = []
    for order, option in enumerate(rules.options):
        value = rules.values[option.key]
        if value == option.default and (order or not option.choices):
            continue
        text = say(option.label).replace("&", "")
        for choice in option.choices:
            if choice.value == rules.chosen(option.key):
                label = say(choice.label).replace("&", "")
                text = label if text in label else f"{text}: {label}"
                text += "" if choice.value == value else f" ({value})"
        parts.append(text)
    return ", ".join(parts) or say(QT_TRANSLATE_NOOP("Rules", "Usual rules"))


def figures(game: GameStatistics, rules_key: str = "") -> Iterator[Figure]:
    """Those of one set of rules, or with no key, of the whole game."""
    tally = game.by_rules[rules_key] if rules_key else game.overall
    yield QT_TRANSLATE_NOOP("Rules", "Played"), str(tally.played)
    yield QT_TRANSLATE_NOOP("Rules", "Won"), str(tally.won)
    yield QT_TRANSLATE_NOOP("Rules", "Won with undo or the coach"), str(tally.aided_wins)
    rate = f"{tally.win_rate:.1%}" if tally.played else NO_FIGURE
    yield QT_TRANSLATE_NOOP("Rules", "Win rate"), rate
    yield QT_TRANSLATE_NOOP("Rules", "Current streak"), _streak(tally.streak)
    yield QT_TRANSLATE_NOOP("Rules", "Best streak"), _streak(tally.best_streak)
    yield QT_TRANSLATE_NOOP("Rules", "Worst streak"), _streak(-tally.worst_streak)
    time = NO_FIGURE if tally.best_time is None else duration(tally.best_time)
    yield QT_TRANSLATE_NOOP("Rules", "Best time"), time
    yield QT_TRANSLATE_NOOP("Rules", "Fewest moves"), str(tally.fewest_moves or NO_FIGURE)
    yield from _scores({rules_key: tally} if rules_key else game.by_rules)
    if game.bank and not rules_key:
        yield QT_TRANSLATE_NOOP("Rules", "Cumulative Vegas score"), dollars(game.bank)
    if game.scorecard and not rules_key:
        yield from _rounds(game)


def _rounds(game: GameStatistics) -> Iterator[Figure]:
    latest = QT_TRANSLATE_NOOP("Rules", "{score} after hole {hole}")
    score, hole = sum(game.scorecard), len(game.scorecard)
    yield QT_TRANSLATE_NOOP("Rules", "Latest round"), Phrase(latest, score=score, hole=hole)
    best = NO_FIGURE if game.best_round is None else str(game.best_round)
    yield QT_TRANSLATE_NOOP("Rules", "Best round"), best


def _streak(games: int) -> Phrase | str:
    if games > 0:
        return Phrase(QT_TRANSLATE_NOOP("Rules", "{games} won"), games=games)
    return Phrase(QT_TRANSLATE_NOOP("Rules", "{games} lost"), games=-games) if games else NO_FIGURE


def _scores(tallies: dict[str, Tally]) -> Iterator[Figure]:
    """Points and dollars cannot be compared, so each has its own best."""
    points, strokes, money = list[int](), list[int](), list[int]()
    for key, tally in tallies.items():
        scoring = rules_from_key(key).scoring
        if tally.high_score is not None:
            kind = money if scoring.in_dollars else strokes if scoring.lower_is_better else points
            kind.append(tally.high_score)
    if points:
        yield QT_TRANSLATE_NOOP("Rules", "High score"), str(max(points))
    if strokes:
        yield QT_TRANSLATE_NOOP("Rules", "Best score (lowest)"), str(min(strokes))
    if money:
        yield QT_TRANSLATE_NOOP("Rules", "Vegas high score"), dollars(max(money))
        total = sum(tally.vegas_total for tally in tallies.values())
        yield QT_TRANSLATE_NOOP("Rules", "Vegas total"), dollars(total)
