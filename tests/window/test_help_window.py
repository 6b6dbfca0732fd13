import shutil

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QTreeWidgetItemIterator

from solonqt.app.game_window import GameWindow
from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.window.help import manual
from solonqt.window.help.browser import HelpWindow
from solonqt.window.help.manual import SECTION_TITLES, TITLES, Manual
from solonqt.window.help.page import Page
from solonqt.window.help.search import search
from tests.window.record_dialogs import needs_qts_print_dialog

LEFT = Qt.MouseButton.LeftButton
LONG = pytest.mark.long


def press(*keys):
    for key in keys:
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))


def type_text(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def top_line(window):
    return window.page.first_paragraph_in_view().text()


def place_of(page, text):
    return page.cursorRect(page.document().find(text))


def marked(window):
    return [each.cursor.selectedText() for each in window.page.extraSelections()]


def take_messages():
    QApplication.processEvents()
    boxes = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMessageBox)]
    texts = [box.text() for box in boxes if box.isVisible()]
    for box in boxes:
        box.close()
    return texts


@pytest.fixture
def open_help(qtbot):
    def open_at(topic):
        window = HelpWindow()
        qtbot.addWidget(window)
        window.show_topic(topic)
        qtbot.waitUntil(window.page.hasFocus)
        return window

    return open_at


@pytest.fixture
def game(qtbot):
    window = GameWindow(Session(Profile()))
    qtbot.addWidget(window)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(lambda: window.parts and window.table.view.hasFocus())
    return window


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A copy of the English manual that a test may spoil."""
    shutil.copytree(manual.HELP / "en", tmp_path / "help" / "en")
    for sheet in manual.HELP.glob("*.css"):
        shutil.copy(sheet, tmp_path / "help")
    monkeypatch.setattr(manual, "HELP", tmp_path / "help")
    return manual.HELP


@pytest.mark.parametrize("names", [["klondike", "yukon"], pytest.param(GAMES, marks=LONG)])
def test_f1_opens_the_rules_of_the_game_and_escape_returns_to_it(qtbot, game, names):
    for name in names:
        game.parts.flow.switch_to(name)
        press("F1")
        window = game.findChild(HelpWindow)
        qtbot.waitUntil(window.page.hasFocus)

        assert window.windowTitle() == f"{GAMES[name].title} - SolonQt Help"
        assert window.contents.currentItem().text(0) == GAMES[name].title

        press("Esc")
        qtbot.waitUntil(game.table.view.hasFocus)

        assert not window.isVisible()
        assert take_messages() == []


def test_the_game_can_be_played_while_the_help_is_open(qtbot, game):
    press("F1")
    game.activateWindow()
    qtbot.waitUntil(game.table.view.hasFocus)
    press("D")

    assert game.session.history.moves == [DRAW]
    assert game.findChild(HelpWindow).isVisible()


def test_a_reopened_help_can_be_read_while_the_game_asks_a_question(qtbot, game):
    press("F1")
    window = game.findChild(HelpWindow)
    window.close()
    window.show_topic("messages")
    game.parts.flow.end_game()
    # Sent through the window system, which drops the input of a blocked window.
    centre = window.zoom_in.mapTo(window, window.zoom_in.rect().center())
    with qtbot.waitSignal(window.page.zoomed, timeout=2000):
        QTest.mouseClick(window.windowHandle(), LEFT, pos=centre)

    assert take_messages() == ["End this game?"]


@pytest.mark.parametrize("every", [11, pytest.param(1, marks=LONG)])
def test_a_page_fits_a_small_window_and_an_entry_brings_its_heading_into_view(open_help, every):
    window = open_help("terms")
    window.resize(700, 500)
    QApplication.processEvents()
    entries = [each.value() for each in QTreeWidgetItemIterator(window.contents)]
    for entry in entries[::every]:
        window.contents.setCurrentItem(entry)
        page = window.page
        heading = page.document().find(entry.text(0), page.first_paragraph_in_view().position())
        while heading.block().text() != entry.text(0) and not heading.isNull():
            heading = page.document().find(entry.text(0), heading)

        assert not heading.isNull(), entry.text(0)
        assert 0 <= page.cursorRect(heading).center().y() < page.viewport().height(), entry.text(0)
        assert page.document().size().width() <= page.viewport().width(), page.topic
    assert len(entries) > 4 * len(manual.topics())
    assert window.width() == 700


def test_the_contents_work_from_the_keyboard(open_help):
    window = open_help("klondike")
    press("F6", "Down")
    assert window.page.topic == "canfield"

    press("Right", "Down", "Down", "Down")
    assert top_line(window) == "The rules"

    press("F6")
    assert window.page.hasFocus()


def test_the_keys_scroll_the_page(open_help):
    bar = open_help("messages").page.verticalScrollBar()
    positions = []
    for key in ("Down", "Up", "PgDown", "PgUp", "End", "Home"):
        press(key)
        positions.append(bar.value())

    assert positions == [bar.singleStep(), 0, bar.pageStep(), 0, bar.maximum(), 0]
    assert bar.maximum() > bar.pageStep() > 0


def test_tab_and_enter_follow_a_link(open_help):
    window = open_help("index")
    press("Tab", "Tab", "Return")

    assert window.page.topic == next(iter(GAMES))


def test_tab_goes_on_from_the_last_link_to_every_control_and_round(open_help):
    window = open_help("mouse")
    visited = []
    for _ in range(12):
        press("Tab")
        visited.append(QApplication.focusWidget())

    buttons = [window.zoom_out, window.zoom_in, window.print_page, window.return_to_game]
    assert list(dict.fromkeys(visited)) == [window.page, *buttons, window.query, window.contents]
    assert visited[visited.index(window.contents) + 1] is window.page


def test_back_and_forward_return_to_the_place_that_was_being_read(open_help):
    window = open_help("klondike")
    page, bar = window.page, window.page.verticalScrollBar()
    assert not window.back.isEnabled()
    press("End")
    reading = bar.value()
    link = place_of(page, "winnable deal").center() - QPoint(20, 0)
    QTest.mouseClick(page.viewport(), LEFT, pos=link)
    assert (page.topic, top_line(window)) == ("coach", "Winnable deals and their grades")

    QTest.mouseClick(window.back, LEFT)
    assert (page.topic, bar.value()) == ("klondike", reading)
    assert window.contents.currentItem().text(0) == "Klondike"

    press("Alt+Right")
    assert (page.topic, top_line(window)) == ("coach", "Winnable deals and their grades")
    assert not window.forward.isEnabled()

    press("Alt+Home", "Alt+Left", "Alt+Left")
    assert page.topic == "klondike"


@pytest.mark.parametrize(
    "query", ["no redeals left", "  NO  Redeals, left!", "There are no redeals left."]
)
def test_a_search_brings_the_words_into_view_and_marks_them(open_help, query):
    window = open_help("index")
    press("Ctrl+F")
    type_text(query)
    press("Return")

    assert window.results.currentItem().text() == "Messages: A move is refused"
    assert [text.endswith("no redeals left") for text in marked(window)] == [True]
    assert window.page.viewport().rect().contains(place_of(window.page, "no redeals left"))


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("undo", "Deals and options: Undo and Redo"),
        ("how do i undo", "Deals and options: Undo and Redo"),
        ("How can I get a hint?", "The coach: Hint"),
        ("what are the rules of spider", "Spider: The rules"),
        ("undoing", "Deals and options: Undo and Redo"),
        ("hint", "The coach: Hint"),
        ("golf", "Golf"),
        ("canfield rules", "Canfield: The rules"),
        ("statistics", "Statistics"),
        ("hall of fame", "Secret words: The Hall of Fame"),
        ("mystery", "Today: The Monthly Mystery"),
        ("vegas", "Scoring: Vegas"),
    ],
)
def test_the_best_match_comes_first(open_help, query, best):
    window = open_help("index")
    window.query.setText(query)

    assert window.results.item(0).text() == best


def test_a_question_marks_only_the_words_that_matter(open_help):
    window = open_help("index")
    press("Ctrl+F")
    type_text("how do i undo")
    press("Return")

    assert marked(window) and all(text.lower().startswith("undo") for text in marked(window))


@pytest.mark.parametrize("query", ["éventail", "eventail", "l'éventail", "EVENTAILS", "еще"])
def test_a_search_needs_no_accents_and_passes_over_an_elided_article(query):
    pages = {"fans": Page("<h1>Règles</h1><p>Un éventail, ещё.</p>"), "other": Page("<h1>As</h1>")}

    assert [hit.topic for hit in search(pages, query)] == ["fans"]


def test_the_titles_for_translators_are_those_of_the_english_pages():
    assert {topic: Manual("en").page(topic).title for topic in TITLES} == TITLES
    for (topic, anchor), title in SECTION_TITLES.items():
        sections = Manual("en").page(topic).sections
        assert [section.title for section in sections if section.anchor == anchor] == [title]


def test_a_search_finds_words_inside_a_japanese_sentence():
    pages = {"undo": Page("<h1>操作</h1><p>直前のカードの移動を取り消せます。</p>")}

    for query in ("カード", "移動を取り消すには", "カードの移動"):
        assert [hit.topic for hit in search(pages, query)] == ["undo"]


def test_a_search_may_find_nothing_and_clearing_it_restores_the_contents(open_help):
    window = open_help("golf")
    press("Ctrl+F")
    type_text("([*xyzzy\\")
    press("Return", "Down")
    assert (window.list_label.text(), window.page.topic) == ("Topics f&ound: 0", "golf")

    press("Ctrl+F", "Backspace", "Down")
    assert window.contents.hasFocus()


def test_zoom_changes_the_text_within_limits_and_keeps_the_place(open_help):
    window = open_help("index")
    window.page.open("messages", "questions")
    usual = window.page.document().size().height()
    QTest.mouseClick(window.zoom_in, LEFT)
    assert window.page.document().size().height() > usual
    assert top_line(window) == "Questions"

    press(*["Ctrl++"] * 10)
    assert not window.zoom_in.isEnabled()
    press("Ctrl+0")
    assert window.page.document().size().height() == usual
    assert top_line(window) == "Questions"

    press(*["Ctrl+-"] * 5)
    assert window.page.document().size().height() < usual
    assert (window.zoom_out.isEnabled(), window.zoom_in.isEnabled()) == (False, True)


def test_zoom_near_the_top_of_a_page_stays_near_the_top(open_help):
    window = open_help("messages")
    window.page.verticalScrollBar().setValue(7)
    press("Ctrl+=")

    assert top_line(window) == "Messages"


def test_the_wheel_zooms_with_ctrl(open_help):
    page = open_help("golf").page
    usual, here = page.font().pointSizeF(), QPointF(50, 50)
    held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier
    turn = QWheelEvent(here, here, QPoint(), QPoint(0, 120), *held, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(page.viewport(), turn)

    assert page.font().pointSizeF() > usual


@needs_qts_print_dialog
def test_print_writes_the_page_with_its_picture(open_help, tmp_path):
    window = open_help("golf")
    press("Ctrl+P")
    dialog = window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "golf.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)

    pdf = (tmp_path / "golf.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Subtype /Image" in pdf and b"/FontFile" in pdf


@needs_qts_print_dialog
def test_a_print_that_fails_says_so(open_help, tmp_path):
    window = open_help("golf")
    press("Ctrl+P")
    dialog = window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "no such folder" / "golf.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)

    assert take_messages() == ["The page could not be printed."]


def make_a_folder(path):
    path.unlink()
    path.mkdir()


SPOILERS = {
    "missing": lambda path: path.unlink(),
    "unreadable": make_a_folder,
    "empty": lambda path: path.write_bytes(b""),
    "garbled": lambda path: path.write_bytes(b"\xff\xfe\x00\x9c" * 40),
}


@pytest.mark.parametrize("fault", ["unreadable", "empty", "garbled"])
def test_a_bad_page_gives_one_message_that_names_it_and_play_goes_on(qtbot, files, game, fault):
    path = files / "en" / "klondike.html"
    SPOILERS[fault](path)
    press("F1")

    assert [str(path) in text for text in take_messages()] == [True]
    assert [str(path) in text for text in manual.check_pages()] == [True]

    game.activateWindow()
    qtbot.waitUntil(game.table.view.hasFocus)
    press("D")
    assert game.session.history.moves == [DRAW]


def test_with_no_help_folder_at_all_there_is_one_message_and_the_rules_still_show(files, game):
    shutil.rmtree(files)
    press("F1")

    assert ["style.css" in text for text in take_messages()] == [True]
    assert "An empty column takes only a king" in game.findChild(HelpWindow).page.toPlainText()


@pytest.mark.parametrize("fault", ["missing", "garbled"])
@pytest.mark.parametrize("name", ["en/pictures/screen.png", "style.css"])
def test_a_page_shows_without_its_picture_or_style_after_one_message(files, open_help, name, fault):
    window = open_help("terms")
    SPOILERS[fault](files / name)
    window.show_topic("screen")
    assert [str(files / name) in text for text in take_messages()] == [True]

    window.show_topic("terms")
    window.show_topic("screen")
    assert take_messages() == []
    assert "The toolbar" in window.page.toPlainText()


def test_the_message_about_the_style_comes_up_over_the_help(files, game):
    (files / "style.css").unlink()
    press("F1")
    QApplication.processEvents()

    assert QApplication.activeModalWidget().parent() is game.findChild(HelpWindow)
    assert len(take_messages()) == 1


def test_the_other_pages_work_around_a_missing_one(files, open_help):
    (files / "en" / "keyboard.html").unlink()
    window = open_help("mouse")
    assert take_messages() == []

    press("F6", "Down")
    assert ["keyboard.html" in text for text in take_messages()] == [True]
    assert window.page.topic == "mouse"


def test_a_dead_link_is_found(qapp, files):
    (files / "en" / "mouse.html").write_text('<h1>Mouse</h1><a href="golf.html#bunker">Golf</a>')

    assert "mouse.html links to golf.html#bunker, which does not exist" in manual.check_pages()


def test_a_translation_may_leave_pages_out(files):
    (files / "nl").mkdir()
    stamp = manual.stamp_for((files / "en" / "terms.html").read_text(encoding="utf-8"))
    (files / "nl" / "terms.html").write_text(f"{stamp}<h1>Begrippen</h1>")
    terms, golf = map(manual.Manual("nl").page, ("terms", "golf"))

    assert (terms.title, golf.title) == ("Begrippen", "Golf")
    assert "note" not in terms.html and "so it is in English" in golf.html
    assert "in English" not in golf.sections[0].text + manual.Manual("en").page("golf").html


def test_a_translated_page_has_a_notice_once_its_source_has_changed(files):
    english, dutch = files / "en" / "golf.html", files / "nl" / "golf.html"
    source = english.read_text(encoding="utf-8")
    dutch.parent.mkdir()
    dutch.write_text(f"{manual.stamp_for(source)}<h1>Golf</h1><p>Snel en licht.</p>")
    english.write_text(source.replace("\n", "\n\n"), encoding="utf-8")
    assert "has changed" not in manual.Manual("nl").page("golf").html

    english.write_text(f"{source}<p>A new rule.</p>", encoding="utf-8")
    page = manual.Manual("nl").page("golf")
    assert "has changed" in page.html and page.links == ["lesson:golf"]


def test_a_new_game_needs_no_page(open_help, monkeypatch):
    class Sixth(GAMES["golf"]):
        name, title = "sixth", "Sixth"

    monkeypatch.setitem(GAMES, "sixth", Sixth)
    window = open_help("sixth")

    assert window.contents.currentItem().parent().text(0) == "Clear the Table"
    assert "King and ace are not neighbours." in window.page.toPlainText()
    assert "Try It" not in window.page.toPlainText()
    assert "sixth.html" in manual.Manual().page("index").links
    assert manual.check_pages() == []
