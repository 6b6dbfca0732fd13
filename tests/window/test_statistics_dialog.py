import pytest
from PySide6.QtCore import QLocale, Qt

from solonqt.coach.habits import Habit
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.results.history_lines import StoredMark
from solonqt.storage import history_file
from solonqt.storage.profile import Profile
from solonqt.window.dialogs.statistics.dialog import StatisticsDialog
from tests.results.past_results import DATA, csv_rows, loss, profile_with, win, years_of_play
from tests.storage.players import files, restore
from tests.window.record_dialogs import child, choose, column, cut_off, pick_file, shown


@pytest.fixture
def opened(qtbot, home):
    def opened(results, history=False):
        dialog = shown(qtbot, StatisticsDialog(profile_with(home, results), "klondike"))
        dialog.tabs.setCurrentIndex(int(history))
        return dialog

    return opened


def figure(dialog, label):
    return column(dialog.figures, "Value")[column(dialog.figures, "Figure").index(label)]


def test_the_figures_and_the_chart_follow_the_chosen_game_and_rules(opened):
    dialog = opened([win(), loss(ended="2027-01-02T10:00:00"), win(which=2), win("golf")])
    assert figure(dialog, "Win rate") == "66.7%"
    before = dialog.chart.grab().toImage()

    choose(dialog.rules, "Draw 3")
    assert figure(dialog, "Win rate") == "50.0%"
    assert dialog.chart.accessibleDescription() == "100% on 25 Dec 2026; 50% on 2 Jan 2027"
    assert dialog.chart.grab().toImage() != before

    choose(dialog.game, "Golf")
    assert figure(dialog, "Latest round") == "-4 after hole 1"


def test_with_no_games_there_is_nothing_to_press(opened):
    dialog = opened([], history=True)

    buttons = (dialog.reset, dialog.replay, dialog.play_again, dialog.export_csv)
    assert not any(button.isEnabled() for button in buttons)


@pytest.mark.parametrize(
    ("key", "left"), [(Qt.Key.Key_Return, 1), (Qt.Key.Key_Escape, 1), (Qt.Key.Key_Y, 0)]
)
def test_reset_asks_first_and_clears_only_that_games_figures(qtbot, opened, key, left):
    dialog = opened([win(), win("golf")])
    resets = []
    dialog.was_reset.connect(lambda: resets.append(True))

    dialog.reset.click()
    question = child(dialog)
    assert "Klondike" in question.text()
    assert figure(dialog, "Played") == "1"
    with qtbot.waitActive(question):
        question.activateWindow()
    qtbot.keyClick(question, key)

    assert (figure(dialog, "Played"), len(resets)) == (str(left), 1 - left)
    ledger = Profile().ledger
    assert [ledger.statistics.games[g].overall.played for g in ("klondike", "golf")] == [left, 1]
    assert len(list(ledger.results())) == 2


def test_the_history_lists_the_latest_first_and_marks_aids(opened):
    aids = [set(), {Aid.UNDO}, {Aid.HINT}, {Aid.UNDO, Aid.REWIND}, {Aid.COACH_FINISHED}]
    dialog = opened([*(win(aids=each) for each in aids), win("golf"), loss()], history=True)

    assert column(dialog.history, "Result") == ["Lost", "Finished by coach", *["Won"] * 4]
    assert column(dialog.history, "Help") == ["", "Coach", "Undo, coach", "Coach", "Undo", ""]


def test_enter_replays_the_selected_game(qtbot, opened):
    dialog = opened([win(), loss()], history=True)

    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
    with qtbot.waitSignal(dialog.review_requested, timeout=0) as request:
        qtbot.keyClick(dialog.history, Qt.Key.Key_Return)

    history = request.args[0].history
    assert (history.deal, history.move_count, history.won) == (175, 126, True)


def test_a_deal_is_played_again_under_its_own_rules(qtbot, opened):
    lost = loss(deal=10**20 - 1, options={"draw": "1", "scoring": "vegas"})
    dialog = opened([lost], history=True)

    with qtbot.waitSignal(dialog.deal_requested, timeout=0) as request:
        dialog.play_again.click()

    assert request.args == [lost.rules, 10**20 - 1]
    assert not dialog.isVisible()


def test_a_game_whose_record_is_damaged_says_why_it_cannot_be_replayed(opened):
    won = win()
    dialog = opened([won._replace(record=won.record.replace("175", "176"))], history=True)

    dialog.replay.click()

    assert "is not legal" in child(dialog).text()


def test_a_line_damaged_long_ago_spoils_no_other(qtbot, home):
    profile = profile_with(home, [loss(deal=1), loss(deal=2), loss(deal=3)])
    history = profile.ledger.history.path
    history.write_bytes(history.read_bytes().replace(b'"seconds": 100', b'"seconds": ?', 1))
    dialog = shown(qtbot, StatisticsDialog(profile, "klondike"))
    dialog.tabs.setCurrentIndex(1)
    qtbot.waitUntil(lambda: not dialog.reading.busy)

    assert column(dialog.history, "Deal") == ["3", "2"]
    assert "set aside" in profile.folder.take_notices()[0]


def test_the_listed_games_are_exported_oldest_first(opened, tmp_path):
    dialog = opened([win(), win("golf"), win(which=2), loss()], history=True)
    choose(dialog.rules, "Draw 3")

    dialog.export_csv.click()
    rows = csv_rows(pick_file(dialog, tmp_path / "games.csv").read_bytes())

    assert [(row["deal"], row["result"]) for row in rows] == [("175", "won"), ("24", "lost")]


def test_the_summary_decodes_no_past_game_and_the_history_only_a_screenful(
    qtbot, home, monkeypatch
):
    profile = profile_with(home, years_of_play(1000, ["klondike"]))
    decoded, decode = [], history_file.decode_line
    monkeypatch.setattr(history_file, "decode_line", lambda line: decoded.append(1) or decode(line))

    dialog = shown(qtbot, StatisticsDialog(profile, "klondike"))
    dialog.grab()
    assert not decoded
    dialog.tabs.setCurrentIndex(1)
    qtbot.waitUntil(lambda: not dialog.reading.busy)
    dialog.grab()
    assert 0 < len(decoded) < 150


def test_the_export_has_the_separator_that_spreadsheets_expect(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    monkeypatch.setattr("sys.platform", "linux")
    dialog = opened([win()], history=True)

    dialog.export_csv.click()
    [row] = csv_rows(pick_file(dialog, tmp_path / "games.csv").read_bytes(), ";")

    assert (row["deal"], row["result"]) == ("175", "won")


def test_the_accuracy_of_reviewed_games_is_kept_and_charted(qtbot, home):
    games = [win(ended="2027-01-02T10:00:00"), loss(), loss(ended="2027-03-04T10:00:00")]
    ledger = profile_with(home, games).ledger
    for game, percent in [(games[2], 50), (games[0], 70), (games[2], 90)]:
        ledger.keep_accuracy(game, percent)
    (home / "solonqt.ini").unlink()

    dialog = shown(qtbot, StatisticsDialog(Profile(), "klondike"))
    dialog.tabs.setCurrentIndex(1)

    assert figure(dialog, "Accuracy in reviews") == "80%"
    assert dialog.accuracy_chart.accessibleDescription() == "70% on 2 Jan 2027; 90% on 4 Mar 2027"
    assert column(dialog.history, "Accuracy") == ["90%", "", "70%"]


def test_accuracies_of_version_1_1_are_shown_apart(qtbot, home):
    ledger = Profile(restore(home, files(DATA / "profiles" / "format-2"))).ledger
    ledger.keep_accuracy(ledger.result_of("fdc0cd87728d"), 40)

    dialog = shown(qtbot, StatisticsDialog(Profile(), "freecell"))
    dialog.tabs.setCurrentIndex(1)

    assert figure(dialog, "Accuracy in reviews") == "40%"
    assert figure(dialog, "Accuracy in version 1.1") == "91%"
    assert dialog.accuracy_chart.accessibleDescription() == "40% on 25 Dec 2026"
    assert dialog.old_accuracy_chart.accessibleDescription() == "91% on 25 Dec 2026"
    assert column(dialog.history, "Accuracy") == ["40%"]
    assert column(dialog.history, "Accuracy (1.1)") == ["91%"]


def test_the_costliest_habit_comes_first_and_leads_to_its_page(qtbot, home):
    cheap, dear, *_ = Habit
    games = [loss(), loss(ended="2027-03-04T10:00:00")]
    costs = [(cheap, 6), (cheap, 6), (dear, 31), ("of-a-later-release", 50), ("", 50)]
    ledger = profile_with(home, games).ledger
    ledger.keep_accuracy(games[0], 50, [StoredMark(1, "", n, habit) for habit, n in costs])
    ledger.keep_accuracy(games[1], 100)

    dialog = shown(qtbot, StatisticsDialog(Profile(), "klondike"))

    assert column(dialog.habits, "Habit") == [dear.advice, cheap.advice]
    assert column(dialog.habits, "Times broken") == ["1", "2"]
    assert column(dialog.habits, "Cost per game") == ["15.5", "6.0"]
    assert column(dialog.habits, "Trend") == ["Too early to say"] * 2
    titles = (dialog.habits.model().headerData(n, Qt.Orientation.Horizontal) for n in (2, 3))
    assert "game  Trend" in "".join(titles)  # One ends at the edge where the other begins.
    with qtbot.waitSignal(dialog.help_requested) as asked:
        dialog.read_habit.click()
    assert asked.args == [dear.topic]


def test_the_vegas_total_is_reset_by_itself(qtbot, opened):
    dialog = opened([win(options={"scoring": "vegas"}, cumulative=True)])
    assert figure(dialog, "Vegas total") == "$208"

    dialog.reset_vegas.click()
    with qtbot.waitActive(question := child(dialog)):
        question.activateWindow()
    qtbot.keyClick(question, Qt.Key.Key_Y)

    klondike = Profile().ledger.statistics.games["klondike"]
    assert (klondike.bank, klondike.overall.won, figure(dialog, "Won")) == (0, 1, "1")
    assert not dialog.reset_vegas.isVisible()


def test_a_column_widens_for_a_row_that_comes_into_view(opened):
    dialog = opened([loss(deal=10**20 - 1), *(loss() for _ in range(150))], history=True)
    dialog.history.scrollToBottom()

    assert cut_off(dialog.history) == []


def test_one_page_has_every_game_and_leads_to_each(opened):
    dialog = opened([win("golf", seconds=70), loss("golf"), loss("golf"), win("canfield")])
    dialog.tabs.setCurrentWidget(dialog.all_games_page)
    view = dialog.all_games

    assert column(view, "Game")[:4] == ["All games", "Golf", "Canfield", "Klondike"]
    assert sorted(column(view, "Game")[1:]) == sorted(game.title for game in GAMES.values())
    assert column(view, "Played")[:4] == ["4", "3", "1", "-"]
    assert column(view, "Win rate")[:3] == ["50%", "33%", "100%"]
    assert column(view, "Best time")[:3] == ["1:10", "1:10", "1:40"]
    view.selectRow(1)
    view.doubleClicked.emit(view.currentIndex())
    assert (dialog.tabs.currentIndex(), figure(dialog, "Played")) == (0, "3")
