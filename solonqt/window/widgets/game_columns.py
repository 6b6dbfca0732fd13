"""The columns and wording that every list of games shares."""

import re
from collections.abc import Iterable
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QCoreApplication, QDate, QLocale, QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox

from solonqt.core.rules import Rules
from solonqt.games import GAMES, rules_from_key
from solonqt.play.attempt import Aid
from solonqt.results.result import Result
from solonqt.results.secret_words import secret_word
from solonqt.results.wins import Win, play_key
from solonqt.text.figures import duration, number_text, rules_name, score_text
from solonqt.text.translation import translated
from solonqt.window.widgets.labels import LEADING_GAMES
from solonqt.window.widgets.row_table import Column

translate = QCoreApplication.translate
Game = Result | Win


def game_columns(*names: str) -> list[Column[Game]]:
    columns: dict[str, Column[Game]] = {
        "date": Column(translate("Columns", "Date"), lambda game: day_text(game.ended)),
        "game": Column(translate("Columns", "Game"), lambda game: translated(game.rules.title)),
        "rules": Column(
            translate("Columns", "Rules"),
            lambda game: _rules_text(game.rules),
            optional=True,
            wraps=True,
        ),
        "play": Column(translate("Columns", "Rules"), _rules_of_play, optional=True, wraps=True),
        #: The deal's number.
        "deal": Column(translate("Columns", "Deal"), lambda game: str(game.deal), True),
        "time": Column(translate("Columns", "Time"), lambda game: duration(game.seconds), True),
        "moves": Column(translate("Columns", "Moves"), lambda game: number_text(game.moves), True),
        "score": Column(
            translate("Columns", "Score"), lambda game: score_text(game.rules, game.score), True
        ),
        "word": Column(
            translate("Columns", "Secret Word"), lambda game: secret_word(game.rules, game.deal)
        ),
        "result": Column(translate("Columns", "Result"), _result_text),
        #: A column that says whether Undo or the coach helped. Not the Help menu.
        "aids": Column(translate("Columns", "Help"), _aids_text, optional=True),
    }
    return [columns[name] for name in names]


def day_text(iso_time: str) -> str:
    """As the locale writes a date in full, but with no weekday and the month cut short."""
    locale, day = QLocale(), QDate.fromString(iso_time[:10], Qt.DateFormat.ISODate)
    pattern = re.sub("[, ]*dddd[, ]*", " ", locale.dateFormat()).strip()
    return locale.toString(day, pattern.replace("MMMM", "MMM"))


def month_text(year: int, month: int) -> str:
    name = QLocale().standaloneMonthName(month)
    #: {month} is the month's name as it stands alone.
    return translate("Columns", "{month} {year}").format(month=name, year=year)


def games_by_title() -> list[str]:
    """The leading games, then the others as an index would list them."""
    collator = QCollator()
    others = list(GAMES)[LEADING_GAMES:]
    by_title = cmp_to_key(collator.compare)
    others.sort(key=lambda game: by_title(translated(GAMES[game].title).casefold()))
    return [*list(GAMES)[:LEADING_GAMES], *others]


def offer_games(box: QComboBox, current: str) -> None:
    for name in games_by_title():
        box.addItem(translated(GAMES[name].title), name)
    box.setMaxVisibleItems(20)
    box.setCurrentIndex(max(0, box.findData(current)))


def offer_rules(box: QComboBox, keys: Iterable[str]) -> None:
    """The first item stands for all of them, with an empty key."""
    named = sorted((rules_name(rules_from_key(key), translated), key) for key in set(keys))
    offer(box, [(translate("Columns", "All rules"), ""), *named])


def offer(box: QComboBox, items: Iterable[tuple[str, str]]) -> None:
    """Fill `box` anew with texts and their keys, silently. Its choice stays if it is among them."""
    chosen = box.currentData()
    with QSignalBlocker(box):
        box.clear()
        for text, key in items:
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
    box.setEnabled(box.count() > 1)


def _rules_of_play(game: Game) -> str:
    return _rules_text(rules_from_key(play_key(game.rules_key)))


def _rules_text(rules: Rules) -> str:
    return rules_name(rules, translated) if rules.options else ""


def _result_text(game: Game) -> str:
    if isinstance(game, Result) and not game.won:
        if Aid.COACH_FINISHED in game.aids:
            return translate("Columns", "Finished by coach")
        # An uncleared hole is a score, not a failure.
        if game.rules.scorecard_holes and not (game.challenge or game.repeat):
            #: The result of a hole of Golf that was not cleared.
            return translate("Columns", "Played")
        return translate("Columns", "Lost")
    return translate("Columns", "Won")


def _aids_text(game: Game) -> str:
    if Aid.UNDO not in game.aids:
        return translate("Columns", "Coach") if game.aids else ""
    if len(game.aids) == 1:
        #: The aid that was used: a noun.
        return translate("Columns", "Undo")
    return translate("Columns", "Undo, coach")
