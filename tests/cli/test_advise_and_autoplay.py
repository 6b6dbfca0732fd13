from pathlib import Path

import pytest

from solonqt import Game, advise, read_record, write_record
from solonqt.games import rules_from_key
from tests.core.tables import DATA

PACK = " ".join(map(str, rules_from_key("golf").shuffled(2)[::-1]))


def test_advise_gives_the_choices_best_first(solonqt):
    run = solonqt("advise --game klondike --deal 24-25 --effort quick --json")

    assert (run.status, [found["deal"] for found in run.objects]) == (0, [24, 25])
    for found in run.objects:
        assert set(found) == {"game", "deal", "choices", "move", "chance", "seconds"}
        first = found["choices"][0]
        assert first == {"move": found["move"], "chance": found["chance"], "line": first["line"]}
        legal = Game("klondike", found["deal"]).legal_moves()
        assert all(choice["move"] in legal for choice in found["choices"])


def test_a_choices_line_runs_to_the_next_decision(solonqt):
    (found,) = solonqt("advise --json", str(DATA / "coach" / "listed-at-2.solon")).objects
    lines = {choice["move"]: choice["line"] for choice in found["choices"]}

    assert all(line[0] == move for move, line in lines.items())
    assert set(lines["S-S"][:-1]) == {"S-S"} and lines["S-S"][-1] != "S-S"


def test_python_gives_the_same_advice(solonqt):
    (found,) = solonqt("advise --game golf --deal 2 --moves S-S --json").objects
    game = Game("golf", 2)
    game.play("S-S")
    advice = advise(game)

    assert (advice.move, advice.chance, advice.choices) == tuple(
        found[key] for key in ("move", "chance", "choices")
    )
    with pytest.raises(ValueError, match="effort cannot be 'hard'; it is one of: quick, normal"):
        advise(game, "hard")


def test_autoplay_adds_its_moves_until_there_is_no_advice(solonqt):
    game = Game("tripeaks", 2)
    game.play("S-S")
    Path("a.solon").write_text(write_record(game))
    (found,) = solonqt("autoplay a.solon --effort quick --json").objects

    assert set(found) == {"game", "deal", "won", "moves", "seconds"}
    for move in found["moves"]:
        assert advise(game, "quick").move == move
        game.play(move)
    end = advise(game, "quick")
    assert (game.won, end.move, end.choices, end.chance) == (found["won"], None, [], found["won"])


def test_the_text_names_the_move_and_counts_the_wins(solonqt):
    move = advise(Game("freecell", 617)).move
    assert solonqt("advise --game freecell --deal 617").out.startswith(f"FreeCell #617: {move} ")
    assert solonqt("autoplay --game freecell --deal 1-2").out.endswith("2 won, 0 lost\n")


def test_a_bad_record_does_not_stop_the_others(solonqt):
    Path("good").write_text(write_record(Game("golf", 2)))
    run = solonqt("advise missing good --json --effort quick")

    assert (run.status, len(run.objects), run.err.count("\n")) == (2, 1, 1)


@pytest.mark.parametrize("command", ["show", "solve", "advise", "autoplay", "review"])
def test_a_pack_is_a_flag_and_has_no_deal_number(solonqt, command):
    (by_pack,) = solonqt(f"{command} --game golf --json --pack", PACK).objects
    (by_number,) = solonqt(f"{command} --game golf --json --deal 2").objects

    assert by_pack["deal"] is None
    assert by_pack | {"deal": 2, "seconds": 0} == by_number | {"seconds": 0}


def test_python_takes_a_pack():
    game = read_record(write_record(Game("golf", pack=PACK, wrap=True)))

    assert (game.deal, game.options) == (None, {"wrap": "yes"})
    assert game.position()["columns"] == Game("golf", 2).position()["columns"]
    with pytest.raises(ValueError, match="not both"):
        Game("golf", 2, pack=PACK)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["advise", "--game", "golf", "--deal", "1", "--effort", "hard"], "invalid choice"),
        (["show", "--game", "golf", "--deal", "1", "--pack", PACK], "not allowed with"),
        (["show", "--game", "golf", "--pack", PACK[3:]], "golf: "),
        (["show", "--game", "golf", "--deal", "Klondike #3"], "a deal of another game"),
        (["show", "--game", "golf", "--deal", "ms40000"], "cannot be dealt in this game"),
    ],
)
def test_bad_flags_name_the_cause(solonqt, words, message):
    run = solonqt("", *words)
    assert (run.status, run.out) == (2, "") and message in run.err


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--deal", "Golf #906 - SolonQt"], [("golf", 906)]),
        (["--deal", "la-belle-lucie #3"], [("la-belle-lucie", 3)]),
        (
            ["--game", "freecell", "--deal", "ms40000-ms40001"],
            [("freecell", 40000), ("freecell", 40001)],
        ),
    ],
)
def test_a_deal_may_be_written_as_a_title_or_as_pysolfc_does(solonqt, words, expected):
    run = solonqt("show --json", *words)
    assert [(found["game"], found["deal"]) for found in run.objects] == expected
