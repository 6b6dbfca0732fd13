import subprocess
import sys
from pathlib import Path

import pytest

from solonqt import Game, read_record, review
from tests.core.tables import DATA

LOST = DATA / "coach" / "freecell-107.solon"


def test_a_mark_has_its_fields_and_a_better_line_that_can_be_played(solonqt):
    run = solonqt("review --json", str(LOST))
    (found,) = run.objects
    (mark,) = found["marks"]

    assert (run.status, run.err) == (0, "")
    assert set(found) == {"game", "deal", "accuracy", "seconds", "marks"}
    assert (found["game"], found["deal"]) == ("freecell", 107) and 0 < found["accuracy"] < 80
    assert list(mark) == ["number", "move", "mark", "cost", "better", "habit", "why"]
    assert [mark[key] for key in ("number", "move", "mark", "cost")] == [32, "6-3", "blunder", 1]
    assert "six of hearts" in mark["why"]
    game = Game("freecell", 107)
    for move in read_record(LOST.read_text()).moves[:31] + mark["better"]:
        game.play(move)


def test_python_gives_the_same_review_and_leaves_the_game_as_it_is(solonqt):
    (found,) = solonqt("review --json -", stdin=LOST.read_bytes()).objects
    game = read_record(LOST.read_text())
    moves, reviewed = game.moves, review(game)

    assert (reviewed.accuracy, reviewed.marks) == (found["accuracy"], found["marks"])
    assert game.moves == moves
    with pytest.raises(TypeError, match="expected a Game, not str"):
        review(LOST.read_text())


def test_the_text_gives_each_mark_with_its_reason(solonqt):
    (mark,) = review(read_record(LOST.read_text())).marks
    first, second, *rest = solonqt("review", str(LOST)).out.splitlines()

    assert first.startswith("FreeCell #107: accuracy ") and "counted as given up" in first
    assert second == "  Move 32, 6-3: blunder"
    assert f"{mark['why']} Better: {' '.join(mark['better'])}" in " ".join(map(str.strip, rest))


def test_a_game_with_no_move_has_no_accuracy(solonqt):
    run = solonqt("review --game golf --deal 1-2 --json")

    assert [(each["accuracy"], each["marks"]) for each in run.objects] == [(None, [])] * 2
    assert "no decision to judge" in solonqt("review --game golf --deal 1").out


def test_each_bad_record_gets_one_line_and_the_others_are_still_reviewed(solonqt):
    Path("illegal").write_text("solonqt 1\ngame: golf\ndeal: 1\nmoves: S-S 1-2\n")
    Path("binary").write_bytes(bytes(range(256)))
    run = solonqt("review --json missing illegal binary", str(LOST))
    missing, illegal, binary = run.err.splitlines()

    assert (run.status, [found["deal"] for found in run.objects]) == (2, [107])
    assert "missing" in missing and "binary" in binary and "illegal: line 4: move 2" in illegal


def test_it_imports_no_qt():
    program = (
        "import sys; from solonqt.__main__ import main; "
        "sys.exit(main(['review', sys.argv[1]]) or 'PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program, LOST], capture_output=True, check=False)
    assert done.returncode == 0 and b"blunder" in done.stdout
