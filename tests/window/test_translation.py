"""Makes a language as docs/translating.md says, in which every string is put in guillemets."""

import ast
import re
import shutil
import subprocess
import sysconfig
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QMenu, QWidget

from solonqt.app import application
from tests.app.processes import ROOT

# Names, a version and a date, which the locale writes.
NOT_WORDS = re.compile(r"SolonQt( [\d.]+)?|\w+, \d+ \w+ \d+|\w+, \w+ \d+, \d+|[^A-Za-z]*")


def qt_tool(name, *arguments):
    tool = shutil.which(f"pyside6-{name}", path=sysconfig.get_path("scripts"))
    subprocess.run([tool, *arguments], cwd=ROOT, check=True, capture_output=True)


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    path = tmp_path_factory.mktemp("translations") / "solonqt_eo.ts"
    qt_tool("lupdate", "-extensions", "py,ui", "solonqt", "ui", "-ts", path)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        message.find("translation").clear()
        message.find("translation").text = f"«{message.findtext('source')}»"
    tree.write(path, encoding="utf-8")
    qt_tool("lrelease", path)
    return path


@pytest.fixture
def translated(catalogue, qapp, monkeypatch):
    monkeypatch.setattr(application, "TRANSLATIONS", catalogue.parent)
    translators = application.install_translations(qapp, QLocale("eo"))
    yield
    for translator in translators:
        qapp.removeTranslator(translator)


def test_lupdate_finds_every_marked_string(catalogue):
    found = {source.text for source in ElementTree.parse(catalogue).iter("source")}
    for path in (ROOT / "solonqt").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if re.fullmatch(r"(\w+\.)?tr|(QCoreApplication\.)?translate|QT_\w+_NOOP", called):
                text = node.args[-1]
                assert not isinstance(text, ast.Constant) or text.value in found, path


def untranslated(top):
    texts = [top.windowTitle()]
    for widget in top.findChildren(QWidget):
        if any(each.objectName().startswith("qt_") for each in (widget, widget.parent())):
            continue
        if isinstance(widget, QMenu):
            widget.aboutToShow.emit()
            texts += [text for each in widget.actions() for text in (each.text(), each.statusTip())]
        elif isinstance(widget, QGroupBox):
            texts.append(widget.title())
        elif isinstance(widget, QLabel | QAbstractButton):
            is_qts_own = widget.parent().inherits("QDialogButtonBox")
            texts += [] if is_qts_own else [widget.text()]
    return [text for text in texts if "«" not in text and not NOT_WORDS.fullmatch(text)]


def test_everything_on_the_screen_is_translated(translated, player):
    player.press("1", "2")
    assert untranslated(player.window) == []
    assert player.view.markings.texts()["caption 0"] == "«Pass 1»"
    assert player.message.startswith("«")

    for name, action in vars(player.commands).items():
        opens_dialog = not isinstance(action, QMenu) and action.text().endswith("...»")
        if opens_dialog and not name.endswith("record"):
            action.trigger()
            assert untranslated(player.dialog) == [], name
            player.dialog.reject()
