import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabWidget, QWidget

from solonqt.challenges.deal_lists import FIRST_DAY, Grade, mystery
from solonqt.engine.registry import solve
from solonqt.results.secret_words import mystery_word
from solonqt.window.dialogs.mystery import months_until

DIALOGS = ["new_game", "select_deal", "today", "mystery", "review", "options", "deck", "about"]
DIALOGS += ["mouse_or_keys", "awards"]


class Christmas(date):
    @classmethod
    def today(cls):
        return cls(2026, 12, 25)


@pytest.fixture(autouse=True)
def fixed_date(monkeypatch):
    monkeypatch.setattr("solonqt.session.today.date", Christmas)
    monkeypatch.setattr("solonqt.window.menus.game_menu.date", Christmas)


def solve_on_table(player):
    for move in solve(player.session.rules, player.session.state, 60).moves:
        player.session.play(move)
    player.wait_for(lambda: player.question)


@pytest.mark.parametrize("name", DIALOGS)
def test_a_dialog_works_from_the_keyboard(player, name):
    getattr(player.commands, name).trigger()
    dialog = player.dialog
    shown = [each for each in dialog.findChildren(QWidget) if each.isVisible()]
    reached = set()
    for _ in range(40):
        player.press("Tab")
        reached.add(QApplication.focusWidget())

    for widget in shown:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled()
        if takes_tab and isinstance(widget, QAbstractButton) and not widget.autoExclusive():
            assert widget in reached or widget.objectName().startswith("qt_"), widget.text()
    texts = [each.text() for each in shown if isinstance(each, QAbstractButton | QLabel)]
    letters = re.findall("&(.)", " ".join(texts).lower())
    assert len(letters) == len(set(letters)), texts
    player.press("Escape")
    assert not player.dialog


@pytest.mark.parametrize("name", ["options", "deck", "statistics", "report_card", "hall_of_fame"])
def test_tab_leads_from_a_dialogs_tabs_into_their_page(player, name):
    getattr(player.commands, name).trigger()
    tabs = player.dialog.findChild(QTabWidget)
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        tabs.setFocus()
        player.press("Tab")
        page = tabs.currentWidget()
        stops = [
            each
            for each in page.findChildren(QWidget)
            if each.isVisible()
            and each.isEnabled()
            and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        assert not stops or page.isAncestorOf(QApplication.focusWidget()), tabs.tabText(index)


def test_select_deal_explains_a_bad_number_and_takes_a_long_one(player):
    player.press("Ctrl+G", "0", "Return")
    assert "'0'" in player.dialog.advice.text().replace('"', "'")
    player.press(*"9" * 20, "Return")
    assert player.session.history.deal == 10**20 - 1


def test_the_options_dialog_applies_only_on_ok(player):
    for key, scoring in (("Escape", "standard"), ("Return", "vegas")):
        player.press("Ctrl+,")
        buttons = player.dialog.controls.buttons
        buttons["scoring=vegas"].click()
        assert buttons["passes=limited"].isChecked()
        assert buttons["cumulative"].isEnabled()
        player.press(key)
        assert player.session.rules.values["scoring"] == scoring


def test_about_shows_the_licence_of_qt(player):
    player.commands.about.trigger()
    licences = player.dialog.licences
    licences.setCurrentIndex(licences.findText("LGPL", Qt.MatchFlag.MatchContains))
    assert "LESSER GENERAL PUBLIC LICENSE" in player.dialog.licence.toPlainText()


@pytest.mark.long
def test_the_mystery_is_sealed_until_opened_and_its_run_earns_the_word(player):
    player.press("Ctrl+M")
    assert player.dialog.sealed.isVisible()
    player.press("Return")
    assert player.dialog.game.text() == "Golf"
    player.press("Return")

    for deal in mystery(2026, 12).deals:
        if player.dialog:
            player.press("y")
        assert player.session.history.deal == deal
        assert mystery_word(2026, 12).upper() not in player.message
        solve_on_table(player)

    assert mystery_word(2026, 12).upper() in player.question


def test_past_months_stay_playable():
    assert months_until(date(2027, 2, 9)) == [(2027, 2), (2027, 1), (2026, 12)]
    assert months_until(date(2001, 1, 1)) == [(FIRST_DAY.year, FIRST_DAY.month)]


def test_the_next_winnable_deal_is_found_in_the_background(player):
    golf = player.preferences.options("golf")._replace(grade=Grade.HARD)
    player.preferences.set_options(golf)
    player.parts.flow.deal("golf")
    player.wait_for(lambda: player.preferences.found_deals)
    (found,) = player.preferences.found_deals.values()
    player.press("F2")
    assert player.session.history.deal == found
    assert solve(golf.rules, player.session.state, 60).verdict == "winnable"
