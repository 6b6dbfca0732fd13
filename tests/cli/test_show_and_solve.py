import re
import sys
from pathlib import Path

import pytest

from solonqt import GAMES, Game, read_record
from tests.core.tables import reference_cases


def golf(deal, moves=""):
    return f"solonqt 1\ngame: golf\ndeal: {deal}\nmoves: {moves}\n"


def test_show_prints_each_reference_position_on_a_line_in_the_order_asked(solonqt):
    cases = reference_cases("positions.jsonl")
    for number, case in enumerate(cases):
        Path(str(number)).write_text(case["record"])

    run = solonqt("show --json", *map(str, range(len(cases))))

    assert (run.status, run.err) == (0, "")
    for printed, case in zip(run.objects, cases, strict=True):
        in_any_order = {key: sorted(case["show"][key]) for key in ("legal", "foundations")}
        score = {"score": printed["score"]}  # Only the first nine games' cases give it.
        assert printed == score | case["show"] | in_any_order


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        (
            "show",
            "game deal columns face_down stock waste reserve foundations pass score won legal",
        ),
        ("solve", "game deal verdict moves seconds"),
    ],
)
def test_the_json_fields_never_change(solonqt, command, fields):
    (printed,) = solonqt(f"{command} --game golf --deal 2 --json").objects

    assert list(printed) == fields.split()


def test_the_text_table_brackets_face_down_cards(solonqt):
    lines = solonqt("show --game klondike --deal 24 --moves S-S").out.splitlines()

    assert lines[0] == "Klondike #24 (draw 3, passes unlimited, scoring standard, take-back no)"
    assert "Waste:       TC TS AD" in lines
    assert "  5C   [7H]  [2D]  [5D]  [QC]  [5H]  [4C]" in lines
    assert lines[-1] == "Legal moves: S-F 3-F 4-2 5-4 6-5 S-S"


def test_wildcards_are_expanded_where_the_shell_does_not(solonqt, tmp_path, monkeypatch):
    monkeypatch.setattr("solonqt.cli.positions.SHELL_EXPANDS_WILDCARDS", False)
    for deal in (2, 1):
        (tmp_path / f"[{deal}].solon").write_text(f"solonqt 1\ngame: golf\ndeal: {deal}\n")
    run = solonqt("show --json *.solon [2].solon none*")
    assert [shown["deal"] for shown in run.objects] == [1, 2, 2]
    assert (run.status, run.err.startswith("solonqt: none*: ")) == (2, True)


@pytest.mark.parametrize("game", GAMES)
def test_the_text_shows_every_card_in_play_within_a_terminals_width(solonqt, game):
    (position,) = solonqt(f"show --game {game} --deal 1 --json").objects
    text = solonqt(f"show --game {game} --deal 1").out

    piles = [*position["columns"], *position.get("cells", [])]
    piles += [position[name] for name in ("stock", "waste", "reserve")]
    piles += [pile[-1:] for pile in position["foundations"]]
    shown = re.findall(r"\b[2-9ATJQK][CDHS]\b", text)
    assert sorted(shown) == sorted(card for pile in piles for card in pile)
    assert max(map(len, text.splitlines())) < 80


def test_a_grid_is_printed_in_its_rows_with_its_gaps(solonqt):
    assert "\n27:TS 28:QH 29:4H 30:-- 31:4D " in solonqt("show --game montana --deal 1").out


@pytest.mark.parametrize("board", ["freecell-mid-game", "pyramid", "tripeaks"])
def test_a_posted_board_has_no_deal_and_is_solved_and_advised(solonqt, board):
    text = (Path(__file__).parents[1] / "data" / "boards" / f"{board}.txt").read_text()
    (solved,) = solonqt("solve --json -", stdin=text.encode()).objects
    (advised,) = solonqt("advise --json --effort quick -", stdin=text.encode()).objects

    game = read_record(text)
    assert (solved["deal"], advised["deal"], game.deal) == (None, None, None)
    assert advised["move"] in game.legal_moves()
    for move in solved["moves"]:
        game.play(move)
    assert game.won


def test_fans_are_printed_one_a_line(solonqt):
    assert "\n 1  JH 6S TH\n" in solonqt("show --game intelligence --deal 24 --moves S-S").out


@pytest.mark.parametrize(
    ("game", "flags", "moves"),
    [
        ("klondike", "--draw 1 --passes 1 --scoring vegas --take-back yes", "3-F S-S"),
        ("canfield", "--passes 3 --scoring none --partial-runs yes", "s\N{EN DASH}s,\nS-S"),
        ("golf", "--wrap yes --draw 1", "S-S"),
    ],
)
def test_every_record_key_is_a_flag(solonqt, game, flags, moves):
    keys = "\n".join(flag.replace(" ", ": ", 1) for flag in flags.split("--"))
    record = f"solonqt 1\ngame: {game}\ndeal: 24\n{keys}\nmoves: {moves}"

    run = solonqt(f"show --json --game {game} --deal 24 {flags} --moves", moves)

    assert run.objects == [read_record(record).position()]


@pytest.mark.parametrize(
    ("text", "deals"),
    [("7-9", [7, 8, 9]), ("5-5", [5]), (f"{10**20 - 2}-{10**20 - 1}", [10**20 - 2, 10**20 - 1])],
)
def test_a_range_includes_both_ends(solonqt, text, deals):
    assert [x["deal"] for x in solonqt(f"show --json --game golf --deal {text}").objects] == deals


def test_standard_input_and_odd_names_take_their_turn_among_the_files(solonqt):
    names = ["Zoë's 纸牌 {0}.solon", "--json"]
    for deal, name in enumerate(names, 2):
        Path(name).write_text(golf(deal), encoding="utf-16")

    run = solonqt("show - --json", names[0], "--", names[1], stdin=golf(1).encode("utf-16"))

    assert [each["deal"] for each in run.objects] == [1, 2, 3]


@pytest.mark.parametrize("command", ["show", "solve"])
def test_each_bad_record_gets_one_line_and_the_others_are_still_done(solonqt, command):
    Path("bad").write_text(golf(1, "S-S 1-2\nplayer: me"))
    Path("good").write_text(golf(2))

    run = solonqt(f"{command} --json bad", "two\nlines", "-", "good")

    bad, missing, empty = run.err.splitlines()
    assert (run.status, [each["deal"] for each in run.objects]) == (2, [2])
    assert bad == (
        "solonqt: bad: line 4: move 2, 1-2, is not legal. Cards go only to the discard pile."
    )
    assert missing.startswith("solonqt: two?lines: the file cannot be read (")
    assert empty == "solonqt: standard input: the record is empty"


def test_a_bad_move_in_a_flag_is_named_without_a_line(solonqt):
    run = solonqt("show --game golf --deal 1 --moves", "S-S deal: 5")

    assert (run.status, run.out) == (2, "")
    assert run.err.startswith('solonqt: golf #1: move 2, "deal:", is not a move')


def test_an_unknown_key_only_warns(solonqt):
    run = solonqt("show - --json", stdin=(golf(1) + "player: me").encode())

    assert (run.status, len(run.objects)) == (0, 1)
    assert run.err == 'solonqt: standard input: warning: line 5: unknown key "player" is ignored\n'


def test_the_solvers_moves_win_from_the_position(solonqt):
    (answer,) = solonqt("solve --json --game golf --deal 2 --moves 3-F").objects
    game = Game("golf", 2)
    for move in ["3-F", *answer["moves"]]:
        game.play(move)

    assert (answer["verdict"], game.won) == ("winnable", True)


def test_a_search_that_runs_out_of_time_is_unknown(solonqt):
    (answer,) = solonqt("solve --json --game intelligence --deal 1 --seconds 1e-9").objects

    assert (answer["verdict"], answer["moves"]) == ("unknown", [])


def test_a_range_ends_with_a_summary(solonqt):
    run = solonqt("solve --game golf --deal 1-3")

    assert run.out.startswith("Golf #1: unwinnable (")
    assert run.out.endswith("\n1 winnable, 2 unwinnable, 0 unknown\n")
    assert run.err == ""


def test_a_terminal_shows_progress_and_is_left_clean(solonqt, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)

    run = solonqt("solve --game golf --deal 1-2 --json")

    *_, progress, wiped, rest = run.err.split("\r")
    assert progress == "solving 2 of 2: 0 winnable, 1 unwinnable, 0 unknown"
    assert (wiped, rest) == (" " * len(progress), "")
    assert [each["verdict"] for each in run.objects] == ["unwinnable", "winnable"]
