import re

import pytest

from solonqt.play.attempt import Aid
from solonqt.results.secret_words import secret_word
from solonqt.results.spreadsheet import Spreadsheet
from solonqt.results.wins import Win
from tests.results.past_results import csv_rows, loss, win


def history_csv(results):
    sheet = Spreadsheet()
    return sheet.history(map(sheet.history_row, results))


def test_a_past_game_is_one_row_and_only_a_win_tells_its_word():
    won = win("golf", aids={Aid.UNDO, Aid.HINT})
    first, second = csv_rows(history_csv([won, loss(deal=10**20 - 1, options={"scoring": "none"})]))

    assert first == {
        "ended": "2026-12-25 18:30:00",
        "game": "golf",
        "rules": "wrap=no",
        "deal": "112",
        "seconds": "100",
        "moves": "47",
        "score": "-4",
        "aids": "hint undo",
        "challenge": "",
        "result": "won",
        "secret_word": secret_word(won.rules, 112),
    }
    assert (second["deal"], second["result"]) == ("#" + "9" * 20, "lost")
    assert second["score"] == second["secret_word"] == ""


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\r=1", "\uff1d1"])
def test_a_name_never_runs_as_a_formula(name):
    rows = csv_rows(Spreadsheet().ranking([Win.of(win(), name), Win.of(win())], own_name=name))

    assert [row["player"] for row in rows] == ["'" + name] * 2


@pytest.mark.parametrize("name", ['A "B", C', "A;1", "<b>A</b>", "Zo\u00eb \u7eb8\u724c", "O'B"])
def test_any_other_name_is_one_cell_as_it_was_typed(name):
    [row] = csv_rows(Spreadsheet().ranking([Win.of(win(), name)], ""))

    assert (row["rank"], row["player"], row["game"]) == ("1", name, "klondike")


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("name", ["Al;=1+1;", "Al,=1+1,", 'Al";"=1+1', "Al; @A1", "Al\t-1+1"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(name, written):
    text = Spreadsheet(written).ranking([Win.of(win(), name)], "").decode()
    cells = [cell.lstrip(' "') for cell in re.split("[,;\t]", text)]

    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
