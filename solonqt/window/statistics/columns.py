"""The columns and wording that every list of games shares."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Qt
from PySide6.QtWidgets import QComboBox

from solonqt.games import GAMES, rules_from_key
from solonqt.play.attempt import Aid
from solonqt.play.fame.wins import Win
from solonqt.play.figures import duration, rules_name, score_text
from solonqt.play.results import Result
from solonqt.play.secret_words import secret_word
from solonqt.table.wording import say
from solonqt.window.statistics.rows import Column

translate = QCoreApplication.translate
Game = Result | Win


def game_columns(*names: str) -> list[Column[Game]]:
    columns: dict[str, Column[Game]] = {
        "date": Column(translate("Columns", "Date"), lambda game: day_text(game.ended)),
        "game": Column(translate("Columns", "Game"), lambda game: say(game.rules.title)),
        "rules": Column(translate("Columns", "Rules"), lambda game: rules_name(game.rules, say)),
        "deal": Column(translate("Columns", "Deal"), lambda game: str(game.deal), True),
        "time": Column(translate("Columns", "Time"), lambda game: duration(game.seconds), True),
        "moves": Column(translate("Columns", "Moves"), lambda game: str(game.moves), True),
        "score": Column(
            translate("Columns", "Score"), lambda game: score_text(game.rules, game.score), True
        ),
        "word": Column(
            translate("Columns", "Secret Word"), lambda game: secret_word(game.rules, game.deal)
        ),
        "result": Column(translate("Columns", "Result"), _result_text),
    }
    return [columns[name] for name in names]


def day_text(iso_time: str) -> str:
    day = QDate.fromString(iso_time[:10], Qt.DateFormat.ISODate)
    return QLocale().toString(day, translate("Columns", "d MMM yyyy"))


def month_text(year: int, month: int) -> str:
    name = QLocale().standaloneMonthName(month)
    return translate("Columns", "{month} {year}").format(month=name, year=year)


def offer_games(box: QComboBox, current: str) -> None:
    for name, game in GAMES.items():
        box.addItem(say(game.title), name)
    box.setCurrentIndex(max(0, box.findData(current)))


def offer_rules(box: QComboBox, keys: Iterable[str]) -> None:
    """The first item stands for all of them, with an empty key."""
    box.clear()
    box.addItem(translate("Columns", "All rules"), "")
    for name, key in sorted((rules_name(rules_from_key(key), say), key) for key in keys):
        box.addItem(name, key)
    box.setEnabled(box.count() > 1)


def _result_text(game: Game) -> str:
    if isinstance(game, Result) and not game.won:
        if Aid.COACH_FINISHED in game.aids:
            return translate("Columns", "Finished by coach")
        return translate("Columns", "Lost")
    if not game.aids:
        return translate("Columns", "Won")
    if game.aids == (Aid.UNDO,):
        return translate("Columns", "Won with undo")
    if Aid.UNDO in game.aids:
        return translate("Columns", "Won with undo, coach")
    return translate("Columns", "Won with coach")
