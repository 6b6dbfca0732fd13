import re
import tracemalloc
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QMimeData, QPoint, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QAccessible,
    QDragEnterEvent,
    QDropEvent,
    QFont,
    QImage,
    QPainter,
    QTextLayout,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QMessageBox,
    QTableView,
)

from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.results.fame.card_file import write_report
from solonqt.results.secret_words import secret_word
from solonqt.storage.profile import Profile
from solonqt.window.dialogs.fame.hall_of_fame import HallOfFameDialog
from solonqt.window.dialogs.fame.importer import ImportDialog
from solonqt.window.dialogs.fame.report_card import ReportCardDialog
from solonqt.window.dialogs.fame.stationery import PAGE, Sheet
from solonqt.window.dialogs.statistics.dialog import StatisticsDialog
from solonqt.window.widgets.sliced_work import SlicedWork
from tests.results.past_results import (
    csv_rows,
    first_mystery,
    loss,
    profile_with,
    win,
    years_of_play,
)
from tests.window.record_dialogs import (
    child,
    choose,
    column,
    cut_off,
    needs_qts_print_dialog,
    pick_file,
    shown,
)

ODD_NAME, ODD_NAME_SHOWN = "=<b>A</b>\n&B {name}", "=<b>A</b> &B {name}"


@pytest.fixture
def report_card(qtbot, home):
    return lambda results, name="": shown(
        qtbot, ReportCardDialog(profile_with(home, results, name))
    )


@pytest.fixture
def hall(qtbot, home):
    return lambda results=(), name="": shown(
        qtbot, HallOfFameDialog(profile_with(home, results, name), "klondike")
    )


@pytest.fixture
def card(tmp_path):
    def card(name, wins):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.soloncard"
        path.write_bytes(write_report(name, wins))
        return path

    return card


@pytest.fixture
def written(monkeypatch):
    """Every line that is put on the Report Card."""
    lines, write = [], Sheet.write
    monkeypatch.setattr(
        Sheet, "write", lambda sheet, text, *rest: lines.append(text) or write(sheet, text, *rest)
    )
    return lines


def import_report(qtbot, dialog):
    importer = child(dialog, ImportDialog)
    qtbot.waitUntil(lambda: not importer.working, timeout=60_000)
    assert importer.status.textFormat() == Qt.TextFormat.PlainText
    text = importer.status.text() + "\n" + importer.report.toPlainText()
    importer.close()
    qtbot.waitUntil(lambda: not dialog.busy)
    return text


def take_in(qtbot, dialog, *paths):
    dialog.take_in(list(paths))
    return import_report(qtbot, dialog)


def pages_of(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def test_the_card_holds_the_name_the_words_and_the_wins(report_card, written):
    won = win(aids={Aid.UNDO})
    dialog = report_card([won, win(), loss(), *first_mystery()], ODD_NAME)
    dialog.grab()

    assert {ODD_NAME_SHOWN, secret_word(won.rules, won.deal), "Graniterune"} <= set(written)
    assert written[written.index("Klondike") :][:5] == ["Klondike", "2", "1", "1:40", "126"]
    words = column(dialog.words, "Secret Word")
    assert (words[0], len(words)) == ("Graniterune", 2 + len(first_mystery()))


def test_an_unfinished_mystery_keeps_its_word(report_card):
    assert "Graniterune" not in column(report_card(first_mystery()[1:]).words, "Secret Word")


def test_enter_keeps_the_name_and_presses_no_button(qtbot, report_card):
    dialog = report_card([win()])
    with qtbot.waitActive(dialog):
        dialog.activateWindow()

    qtbot.keyClicks(dialog.name, "  North,  @Home ")
    qtbot.keyClick(dialog.name, Qt.Key.Key_Return)

    assert Profile().preferences.player_name == "North, @Home"
    assert dialog.findChildren(QDialog) == []


def test_the_pdf_has_one_page_or_every_word(report_card, written, tmp_path):
    results = list(years_of_play(200, ["klondike", "golf"]))
    dialog = report_card(results, "North")

    dialog.save_pdf.click()
    assert pages_of(pick_file(dialog, tmp_path / "front.pdf")) == 1
    dialog.all_words.click()
    dialog.save_pdf.click()
    assert pages_of(pick_file(dialog, tmp_path / "all.pdf")) == 4  # With the awards.
    assert {secret_word(r.rules, r.deal) for r in results if r.won} <= set(written)


def test_printing_with_no_printer_says_so(report_card, monkeypatch):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("This computer has a printer.")
    monkeypatch.setattr("solonqt.window.widgets.printing.NEEDS_A_PRINTER", True)
    dialog = report_card([win()], "North")
    dialog.print_card.click()
    assert child(dialog, QMessageBox).text() == "No printer is installed."


@needs_qts_print_dialog
def test_the_card_prints(report_card, tmp_path):
    dialog = report_card([win()], "North")

    dialog.print_card.click()
    chooser = child(dialog, QPrintDialog)
    chooser.printer().setOutputFileName(str(tmp_path / "paper.pdf"))
    chooser.done(QDialog.DialogCode.Accepted)

    assert pages_of(tmp_path / "paper.pdf") == 1


def test_the_card_looks_the_same_at_a_printers_resolution(report_card):
    certificate = report_card([win()], "North")._certificate
    pictures = []
    for dots_per_metre in (3780, 47244):
        picture = QImage(PAGE.toSize() / 2, QImage.Format.Format_RGB32)
        picture.setDotsPerMeterX(dots_per_metre)
        picture.setDotsPerMeterY(dots_per_metre)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            certificate.paint(painter, QRectF(picture.rect()))
        pictures.append(picture)

    assert pictures[0] == pictures[1]


def test_a_card_to_send_needs_a_name(report_card):
    dialog = report_card([win()])

    dialog.save_to_send.click()

    assert "Type your name" in child(dialog).text()


def test_a_card_goes_from_one_player_to_anothers_hall(qtbot, hall, tmp_path):
    sender = profile_with(tmp_path / "sender", [win(seconds=50), loss(), *first_mystery()])
    card = shown(qtbot, ReportCardDialog(sender))
    card.name.setText(ODD_NAME)
    card.save_to_send.click()
    sent = pick_file(card, tmp_path / "sent.soloncard")
    card.close()

    dialog = hall([win()], "North")
    dialog.import_cards.click()
    pick_file(dialog, sent)

    assert f"{ODD_NAME_SHOWN}: {1 + len(first_mystery())} admitted" in import_report(qtbot, dialog)
    assert column(dialog.ranking, "Player") == [ODD_NAME_SHOWN, "North"]
    assert column(dialog.ranking, "Secret Word") == ["Swiftthrush"] * 2
    assert column(dialog.mysteries, "Solved By") == [ODD_NAME_SHOWN]
    assert column(dialog.mysteries, "Mystery Word") == ["Graniterune"]
    dialog.export_csv.click()
    rows = csv_rows(pick_file(dialog, tmp_path / "hall.csv").read_bytes())
    assert [row["player"] for row in rows] == ["'" + ODD_NAME_SHOWN, "North"]


def test_each_win_gets_in_once_even_after_a_restart(qtbot, hall, card):
    own, old, new = win(), win(which=1), win(which=2)
    first = card("South", [old])
    assert "Wins admitted: 1." in take_in(qtbot, hall([own]), first, first)

    dialog = shown(qtbot, HallOfFameDialog(Profile(), "klondike"))
    report = take_in(qtbot, dialog, card("South", [own, old, new]))

    assert "South: 1 admitted, 2 already here, 0 refused" in report
    assert column(dialog.ranking, "Player") == ["You", "South", "South"]


def test_bad_files_and_false_wins_are_named_and_the_rest_gets_in(qtbot, hall, card):
    cut = card("East", [win()])
    cut.write_bytes(cut.read_bytes()[:200])
    dialog = hall()

    report = take_in(qtbot, dialog, cut, card("South", [loss(), win("golf", ended="2027-01-01")]))

    assert f"{cut.name}\n    Refused: the Report Card is damaged or cut short" in report
    assert "Refused win 1: its moves do not win the game" in report
    assert (dialog.game.currentText(), column(dialog.ranking, "Player")) == ("Golf", ["South"])


def test_a_stopped_import_keeps_what_it_had_replayed(qtbot, hall, card, monkeypatch):
    monkeypatch.setattr("solonqt.window.widgets.sliced_work._SLICE_MS", 0)
    dialog, path = hall(), card("South", [win(), win(which=1)])
    dialog.take_in([path])
    importer = child(dialog, ImportDialog)
    while not importer._new:
        importer._slices._work_a_little()
    importer.reject()

    assert column(dialog.ranking, "Player") == ["South"]
    assert "1 admitted, 1 already here" in take_in(qtbot, dialog, path)


def test_a_card_may_be_dropped_on_the_hall(qtbot, hall, card):
    dialog, data = hall(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(card("South", [win()]))])
    nothing_held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier

    dialog.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, data, *nothing_held))

    assert "Wins admitted: 1." in import_report(qtbot, dialog)


def test_a_dragged_card_is_copied_even_where_a_move_is_proposed(qtbot, hall, card):
    dialog, data = hall(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(card("South", [win()]))])
    either = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    how = (either, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    entering, dropping = QDragEnterEvent(QPoint(), *how), QDropEvent(QPoint(), *how)
    assert entering.proposedAction() == Qt.DropAction.MoveAction

    dialog.dragEnterEvent(entering)
    dialog.dropEvent(dropping)

    assert entering.dropAction() == dropping.dropAction() == Qt.DropAction.CopyAction
    assert "Wins admitted: 1." in import_report(qtbot, dialog)


def test_the_hall_ranks_by_month_rules_and_order(hall):
    january = {"ended": "2027-01-31T23:59:59"}
    dialog = hall([win(seconds=300), win(which=1, **january), win(which=2, seconds=200, **january)])
    assert column(dialog.ranking, "Deal") == ["62", "299", "175"]

    choose(dialog.order, "Fewest moves")
    assert column(dialog.ranking, "Deal") == ["175", "62", "299"]
    choose(dialog.period, "January 2027")
    assert column(dialog.ranking, "Deal") == ["62", "299"]
    choose(dialog.rules, "Draw 1")
    assert column(dialog.ranking, "Deal") == ["299"]
    choose(dialog.game, "Golf")
    assert "No wins here yet" in dialog.note.text()


def test_the_hall_shows_scores_and_honours_the_best_three(hall):
    vegas = win(which=2, seconds=50, options={"scoring": "vegas"})
    dialog = hall([win(seconds=300), win(which=1), vegas, win(aids={Aid.HINT})], "North")
    assert column(dialog.ranking, "Score") == ["$208", "645", "690"]

    choose(dialog.order, "Best score")

    assert column(dialog.ranking, "Score") == ["690", "645", "$208"]
    assert dialog.podium.accessibleDescription().startswith(
        "North, Time 5:00, moves 126, score 690;"
    )


def test_the_card_has_every_game_the_daily_streak_and_the_trophies(report_card, written):
    days = [date(2026, 2, 1) + timedelta(days) for days in range(30)] + [date.today()]
    golf = win("golf")
    dailies = (golf._replace(challenge=f"daily {day}") for day in days)
    dialog = report_card([*map(win, GAMES), *dailies])
    dialog.grab()
    front = list(written)
    dialog.all_words.click()
    dialog.save_pdf.click()

    assert {"Days won: 31, streak: 1, best streak: 30", "February 2026"} <= set(written)
    assert front.index("Golf") < front.index("Klondike") < front.index("Canfield")
    assert front[front.index(f"{len(GAMES) - 8} other games") + 1] == str(len(GAMES) - 8)
    assert all(written[written.index(game.title) + 1] != "-" for game in GAMES.values())


@pytest.mark.parametrize("name", ["\u0644\u064a\u0644\u0649", "Zo\u00eb \u0644\u064a\u0644\u0649"])
def test_a_name_is_not_set_in_italics_that_may_lack_its_letters(report_card, monkeypatch, name):
    fonts, draw = {}, QPainter.drawText

    def noting(painter, *arguments):
        fonts[arguments[-1]] = QFont(painter.font())
        draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", noting)
    report_card([win()], name).grab()
    layout = QTextLayout(name, fonts[name])
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()

    assert not fonts[name].italic()
    assert all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def history_tab(profile):
    dialog = StatisticsDialog(profile, "klondike")
    dialog.tabs.setCurrentIndex(1)
    return dialog


each_dialog = pytest.mark.parametrize(
    "make", [history_tab, lambda profile: HallOfFameDialog(profile, "klondike"), ReportCardDialog]
)


def is_reading(dialog):
    return any(work.busy for work in dialog.findChildren(SlicedWork))


@each_dialog
@pytest.mark.long
def test_a_long_history_is_read_in_slices_and_not_kept(qtbot, home, make):
    profile = profile_with(home, years_of_play(4000, ["klondike"]))
    first = shown(qtbot, make(profile))
    assert is_reading(first)
    qtbot.waitUntil(lambda: not is_reading(first), timeout=60_000)

    tracemalloc.start()
    dialog = shown(qtbot, make(profile))
    qtbot.waitUntil(lambda: not is_reading(dialog), timeout=60_000)
    rows = max(view.model().rowCount() for view in dialog.findChildren(QTableView))
    dialog.close()
    kept, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    size = profile.ledger.history.path.stat().st_size
    assert rows >= 100 and most < 0.7 * size and kept < 0.1 * size


@pytest.fixture(params=[9, 18])
def points(request, qapp):
    usual, font = QApplication.font(), QApplication.font()
    font.setPointSize(request.param)
    QApplication.setFont(font)
    yield request.param
    QApplication.setFont(usual)


def spoken(part):
    yield from (part.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Description))
    if part.role() != QAccessible.Role.Table:
        for index in range(part.childCount()):
            yield from spoken(part.child(index))


@each_dialog
def test_each_dialog_fits_a_small_screen_and_cuts_nothing_off(qtbot, home, points, make):
    wordy = win(options={"scoring": "vegas", "take-back": "yes"}, cumulative=True)
    dialog = shown(
        qtbot, make(profile_with(home, [*years_of_play(100), wordy], "Grandma Josephine Bucket"))
    )
    qtbot.waitUntil(lambda: not is_reading(dialog))
    room = QSize(884, 470)  # A screen of 900x500, less a window's frame.

    for tab in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(tab)
        dialog.resize(room)
        dialog.grab()
        assert dialog.size() == room
        for view in dialog.tabs.currentWidget().findChildren(QTableView):
            assert cut_off(view) == []
            assert points > 9 or view.horizontalScrollBar().maximum() == 0
    controls = [*dialog.findChildren(QAbstractButton), *dialog.findChildren(QLabel)]
    texts = [c.text() for c in controls] + [dialog.tabs.tabText(n) for n in range(4)]
    keys = re.findall("&(.)", " ".join(texts).lower())
    assert len(keys) == len(set(keys)) > 5
    assert "&" not in " ".join(spoken(QAccessible.queryAccessibleInterface(dialog)))
