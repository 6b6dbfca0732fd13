"""View > Language, and what follows it."""

# ruff: noqa: RUF001

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from generators.translations.catalogue import Message, path_of, release, write
from solonqt.app.launch import WindowKeeper
from solonqt.core.phrase import Phrase
from solonqt.records import RecordError, read_record
from solonqt.storage.profile import Profile
from solonqt.text.figures import dollars, percent_text
from solonqt.window.help.manual import Manual
from solonqt.window.widgets import language
from solonqt.window.widgets.game_columns import day_text
from tests.window.player import Player

RUSSIAN = {
    ("MainWindow", "&Help"): "&Справка",
    ("Games", "Klondike"): "Косынка",
    ("Labels", "{game} #{deal}"): "{game} № {deal}",
    ("Figures", "${number}"): "{number} $",
    ("Help", "This page has not been translated yet, so it is in English."): "Без перевода.",
}


@pytest.fixture(autouse=True)
def a_little_russian(speak, tmp_path_factory, monkeypatch):
    path = path_of("ru", tmp_path_factory.getbasetemp())
    if not path.exists():
        write(path, [Message(*key, "", False, [text], True) for key, text in RUSSIAN.items()])
        release(path)
    monkeypatch.setattr(language, "TRANSLATIONS", path.parent)


def choose(keeper, qtbot, name):
    old, menu = keeper.window, keeper.window.commands.language_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().endswith(name)).trigger()
    qtbot.waitUntil(lambda: keeper.window is not old and "parts" in vars(keeper.window))
    return Player(keeper.window, qtbot)


def test_a_language_takes_effect_at_once_and_the_game_goes_on(player, qtbot):
    player.press("3", "f")
    keeper = WindowKeeper(player.window)

    russian = choose(keeper, qtbot, "Русский")
    assert russian.window.windowTitle() == "Косынка № 24 - SolonQt"
    assert Profile(read_only=True).preferences.language == "ru"
    assert "Без перевода." in Manual().page("terms").html
    russian.press("6", "5")
    assert russian.made == "3-F 6-5" and russian.session.clock.running
    russian.commands.options.trigger()
    buttons = russian.dialog.findChild(QDialogButtonBox)
    assert "Отмена" in buttons.button(QDialogButtonBox.StandardButton.Cancel).text()
    russian.dialog.reject()

    english = choose(keeper, qtbot, "English")
    qtbot.addWidget(english.window)
    english.press("u")
    assert (english.window.windowTitle(), english.made) == ("Klondike #24 - SolonQt", "3-F")
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [keeper.window]


def test_dates_and_numbers_follow_a_chosen_language(speak):
    speak("ru")
    written = day_text("2026-03-05"), dollars(-1234), percent_text(12.5, 1)

    assert [" ".join(text.split()) for text in written] == ["5 мар. 2026 г.", "-1 234 $", "12,5%"]


@pytest.mark.parametrize(
    ("system", "chosen", "spoken", "locale"),
    [
        ("ru_KZ", "", "ru", "ru_KZ"),
        ("ru_KZ", "ru", "ru", "ru_KZ"),
        ("ru_KZ", "en", "en", "en_US"),
        ("nl_NL", "", "en", "nl_NL"),
        ("ru_RU", "tlh", "ru", "ru_RU"),
    ],
)
def test_the_locale_is_the_systems_unless_another_language_is_chosen(
    speak, monkeypatch, system, chosen, spoken, locale
):
    with monkeypatch.context() as patch:
        patch.setattr(QLocale, "system", lambda: QLocale(system))
        speak(chosen)

    assert (language.current_language(), QLocale().name()) == (spoken, locale)


@pytest.mark.parametrize("title", ["Косынка № 24 - SolonQt", "косынка 24", "Klondike #24"])
def test_a_pasted_title_is_understood_in_english_and_in_the_language_of_the_window(speak, title):
    speak("ru")
    history = read_record(title).attempt.history

    assert (history.rules.name, history.deal) == ("klondike", 24)
    with pytest.raises(RecordError):
        read_record("Пирамидка № 24")


def test_a_name_that_starts_a_sentence_gets_a_capital():
    russian = {"The {card} can move.": "{card} может ходить.", "queen": "дама"}
    sentence = Phrase("The {card} can move.", card=Phrase("queen"))

    assert sentence.render(russian.get) == "Дама может ходить."
