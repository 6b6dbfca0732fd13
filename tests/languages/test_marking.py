"""All text is marked. One test speaks a language in which every string is in guillemets."""

import ast
import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QGroupBox, QLabel, QTabWidget, QWidget

from generators.translations.catalogue import ROOT, extract, path_of, release, write
from solonqt.window.widgets import language
from tests.languages.screens import dialogs, menus

# Names, versions, dates, which the locale writes, and the names of languages and licences.
NOT_WORDS = re.compile(
    r"SolonQt( [\d.]+)?|.*\d{4}.*|[^A-Za-z]*|(&\d )?(English|Nederlands)|.* \((MIT|L?GPL 3)\)"
)


@pytest.fixture(scope="module")
def marked():
    return extract(["nl"])["nl"]


def marks_in(node, owner=""):
    match node:
        case ast.ClassDef(name):
            owner = name
        case ast.Call(ast.Attribute(_, "tr"), [ast.Constant(text), *_]):
            yield owner, text
        case ast.Call(func, [ast.Constant(context), ast.Constant(str(text)), *_]) if re.search(
            r"\b(translate|plural|QT_TRANSLATE_NOOP)$", ast.unparse(func)
        ):
            yield context, text
    for child in ast.iter_child_nodes(node):
        yield from marks_in(child, owner)


def test_lupdate_finds_every_marked_string_in_its_context(marked):
    """It finds none inside an f-string."""
    files = (ast.parse(path.read_bytes()) for path in (ROOT / "solonqt").rglob("*.py"))
    in_source = {mark for file in files for mark in marks_in(file)}
    assert in_source - {message.key for message in marked} == set()


def texts_of(top):
    yield top.windowTitle()
    for widget in top.findChildren(QWidget):
        parent = widget.parent()
        if any(each.objectName().startswith("qt_") for each in (widget, parent)):
            continue
        if widget.inherits("QToolButton") and parent.inherits("QTabBar"):
            continue
        yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
        if isinstance(widget, QGroupBox):
            yield widget.title()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabWidget):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QLabel | QAbstractButton):
            yield "" if parent.inherits("QDialogButtonBox") else widget.text()


def unmarked(texts):
    return [text for text in texts if "«" not in text and not NOT_WORDS.fullmatch(text)]


def test_everything_on_the_screen_is_translated(marked, speak, launch, tmp_path, monkeypatch):
    for message in marked:
        message.texts, message.finished = [f"«{message.source}»"] * len(message.texts), True
    write(path_of("nl", tmp_path), marked)
    release(path_of("nl", tmp_path))
    monkeypatch.setattr(language, "TRANSLATIONS", tmp_path)
    speak("nl")
    player = launch()
    player.deal()
    player.press("1", "2")
    actions = [action for menu in menus(player) for action in menu.actions()]

    assert unmarked(texts_of(player.window)) == []
    assert unmarked(text for each in actions for text in (each.text(), each.statusTip())) == []
    assert player.view.markings.texts()["caption 0"] == "«Pass 1»"
    assert player.message.startswith("«")
    for name, dialog in dialogs(player):
        assert name == "help" or unmarked(texts_of(dialog)) == [], name
