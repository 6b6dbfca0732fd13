"""Every catalogue is whole, sound and compiled. docs/translating.md says how to mend one."""

import re
import shutil
from collections import defaultdict
from dataclasses import replace

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QTabBar, QTabWidget, QWidget

from generators.translations.catalogue import Message, catalogued, extract, path_of, read, release
from generators.translations.checks import faults
from solonqt.games import GAMES
from solonqt.records import read_record
from solonqt.window.widgets.language import ENGLISH
from tests.languages.screens import dialogs, menus


@pytest.fixture(scope="module")
def marked():
    return extract(catalogued())


@pytest.mark.parametrize("language", catalogued())
def test_every_string_is_translated_and_sound(marked, language):
    found = faults(read(path_of(language)), marked[language])

    assert [f"{message.context}: {message.source!r} {fault}" for message, fault in found] == []


@pytest.mark.parametrize("language", catalogued())
def test_the_compiled_catalogue_is_up_to_date(qapp, language, tmp_path):
    """Compared by what they say, since another version of Qt may write other bytes."""
    kept, fresh = QTranslator(), QTranslator()
    shutil.copy(path_of(language), tmp_path)
    release(path_of(language, tmp_path))
    assert kept.load(str(path_of(language).with_suffix(".qm")))
    assert fresh.load(str(path_of(language, tmp_path).with_suffix(".qm")))

    for message in read(path_of(language)):
        for number in (1, 2, 5) if message.is_plural else (-1,):
            question = (*message.key, None, number)
            assert kept.translate(*question) == fresh.translate(*question)


@pytest.mark.parametrize(
    ("source", "texts", "fault"),
    [
        ("Take the {card}.", ["Nimm {card:acc}."], None),
        ("Take the {card}.", [""], "not translated"),
        ("Take the {card}.", ["Nimm {karte}."], "placeholders"),
        ("Take the {card}.", ["Nimm sie."], "placeholders"),
        ("Take the {card}.", ["Nimm {card."], "brace"),
        ("Take the {card}.", ["Nimm {card:dat}."], "no such name"),
        ("Open {file}", ["{file:acc} öffnen"], "no such name"),
        ("Game", ["Spiel|acc=Spiel"], "cannot have forms"),
        ("%n card(s)", ["%n Karten"], "2 plural forms"),
        ("%n card(s)", ["Karte", "%n Karten"], "%n"),
        ("&Game", ["Spiel"], "mnemonic"),
        ("&Hint\tH", ["&Tipp\tT"], "key"),
        ("All files (*)", ["Alle Dateien"], "pattern"),
    ],
)
def test_each_kind_of_fault_is_found(source, texts, fault):
    card = Message("Cards", "{rank} of {suit}", "", False, ["{suit}-{rank}|acc={rank}"], True)
    message = Message("Test", source, "", "%n" in source, texts, True)
    wanted = replace(message, texts=[""] * (1 + message.is_plural))
    found = [text for _, text in faults([card, message], [card, wanted])]

    assert [fault in text for text in found] == ([True] if fault else [])


def clashes(labels):
    by_key = defaultdict(list)
    for label in labels:
        if found := re.search(r"&([^&\s])", label):
            by_key[found[1].upper()].append(label)
    return [tuple(alike) for alike in by_key.values() if len(alike) > 1]


def labels_in(top):
    """Of the widgets that are on view."""
    for widget in filter(QWidget.isVisible, top.findChildren(QWidget)):
        if isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy()):
            yield widget.text()
        elif isinstance(widget, QGroupBox):
            yield widget.title()
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))


@pytest.mark.parametrize("language", [ENGLISH, *catalogued()])
def test_no_two_mnemonics_clash_in_a_menu_or_a_dialog(speak, launch, language):
    speak(language)
    player, found = launch(), set()
    for game in GAMES:
        player.deal(game)
        for menu in menus(player):
            found.update(clashes(action.text() for action in menu.actions()))
    for _, dialog in dialogs(player):
        found.update(clashes(labels_in(dialog)))
        for tabs in dialog.findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                found.update(clashes(labels_in(dialog)))

    assert not found, "\n".join(map(str, sorted(found)))


@pytest.mark.parametrize("language", catalogued())
def test_the_title_of_the_window_can_be_pasted(speak, launch, language):
    speak(language)
    player = launch()
    for game in GAMES:
        player.deal(game, 1234)
        history = read_record(player.window.windowTitle()).attempt.history

        assert (history.rules.name, history.deal) == (game, 1234)
