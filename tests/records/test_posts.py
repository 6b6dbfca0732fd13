"""What stuck players post: a board in mid-game, a solution, or a deal drawn in rows."""

import re
import textwrap
from functools import cache
from itertools import zip_longest
from pathlib import Path

import pytest

from solonqt.cli.text import position_text
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.play.position import describe
from solonqt.records import read_record, salvage_record, write_record
from tests.records.test_packs_and_boards import SYMBOLS, damaged
from tests.records.test_record_reading import refusal

BOARDS = Path(__file__).parents[1] / "data" / "boards"
MID_GAME, SOLUTION, PYRAMID, TRIPEAKS = (
    (BOARDS / f"{name}.txt").read_text()
    for name in ("freecell-mid-game", "freecell-solution", "pyramid", "tripeaks")
)
FREECELL = GAMES["freecell"]()


def history_in(source):
    attempt, warnings = read_record(source)
    assert warnings == []
    return attempt.history


def cards_of(history):
    position = describe(history)
    return {key: position[key] for key in ("game", "columns", "cells", "foundations", "legal")}


@cache
def positions_on_the_way_to_a_win():
    won = history_in(SOLUTION)
    counts = range(3, won.move_count - 4)
    return [describe(History.replay(FREECELL, won.deal, won.moves[:count])) for count in counts]


def headings(position, cells="Freecells:", foundations="Foundations:", empty="-"):
    tops = [pile[-1] for pile in position["foundations"]]
    held = [cell[0] if cell else empty for cell in position["cells"]]
    return f"{cells} {' '.join(held)}\n{foundations} {' '.join(tops)}\n"


def by_columns(position, form):
    columns = enumerate(position["columns"], 1)
    return "".join(form.format(n=n, cards=" ".join(cards)) + "\n" for n, cards in columns)


def by_rows(position, gap=" ", empty="  ", card=str):
    rows = zip_longest(*position["columns"])
    lines = (gap.join(card(each) if each else empty for each in row) for row in rows)
    return "".join(line.rstrip() + "\n" for line in lines)


def as_freecell_solver(position):
    ranks = dict.fromkeys("HCDS", "0") | {p[-1][1]: p[-1][0] for p in position["foundations"]}
    foundations = " ".join(f"{suit}-{rank}" for suit, rank in ranks.items())
    cells = "".join(f"{cell[0] if cell else '':>4}" for cell in position["cells"])
    return f"Foundations: {foundations}\nFreecells:{cells}\n" + by_columns(position, ": {cards}")


def with_top_row(position):
    tops = [pile[-1] for pile in position["foundations"]]
    held = [cell[0] if cell else "--" for cell in position["cells"]]
    return f"{' '.join(held)}    {' '.join(tops)}\n\n" + by_rows(position, empty="--")


FORMS = {
    "Freecell Solver": as_freecell_solver,
    "Freecell Solver, run together": lambda p: " ".join(
        (headings(p) + by_columns(p, ": {cards}")).split()
    ),
    "PySolFC": lambda p: headings(p, "FC:", "Founds:") + by_columns(p, "{cards}"),
    "suits in words": lambda p: re.sub(
        r"\b([CDHS])-",
        lambda suit: {"C": "clubs ", "D": "diamonds: ", "H": "H", "S": "Spades="}[suit[1]],
        as_freecell_solver(p),
    ),
    "tens and symbols": lambda p: re.sub(
        r"(\w)([CDHS])\b",
        lambda card: card[1].replace("T", "10") + card[2].translate(SYMBOLS),
        headings(p, "Cells:", "Home:", "empty") + by_columns(p, "Column {n}: {cards}"),
    ),
    "numbered columns": lambda p: (
        by_columns(p, "{n}) {cards}") + headings(p, "Free cells:").lower()
    ),
    "other labels": lambda p: headings(p) + by_columns(p, "Tableau {n}: {cards}"),
    "rows with gaps": lambda p: headings(p) + "\n" + by_rows(p),
    "rows with marks": lambda p: (
        headings(p, empty="__").replace("\n", "  ", 1) + by_rows(p, " ", "..")
    ),
    "rows with wide tens": lambda p: (
        headings(p)
        + "  1   2   3   4   5   6   7   8\n"
        + by_rows(p, " ", "   ", lambda card: card.replace("T", "10").rjust(3))
    ),
    "rows from a spreadsheet": lambda p: headings(p) + by_rows(p, "\t", ""),
    "rows in a reply": lambda p: (
        "Is 7D or AH first? I have no free cells: help!\n\n"
        + textwrap.indent(headings(p) + "1  2  3  4  5  6  7  8\n" + by_rows(p), "> ")
        + "\nThanks"
    ),
    "an html table": lambda p: (
        "<p>"
        + headings(p).replace("\n", "</p><p>")
        + "</p><table>\n<tr><td>"
        + by_rows(p, "</td>\n<td>", "--").replace("\n<", "<").replace("\n", "</td></tr>\n<tr><td>")
    ),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_board_in_mid_game_reads_however_it_is_drawn(form):
    for position in positions_on_the_way_to_a_win():
        read = cards_of(history_in(form(position)))

        assert read == {key: position[key] for key in read}, form(position)


def test_the_cells_and_foundations_may_be_a_top_row_with_no_heading():
    for position in positions_on_the_way_to_a_win()[:65]:
        read = cards_of(history_in(with_top_row(position)))

        assert read == {key: position[key] for key in read}, with_top_row(position)


def test_a_board_in_mid_game_is_practice_with_no_deal_and_is_saved_like_any_game():
    attempt = read_record(MID_GAME).attempt
    history = attempt.history
    history.play(history.rules.legal_moves(history.state)[0])
    text = write_record(attempt)

    assert (attempt.practice, describe(history)["deal"]) == (True, None)
    assert "position: 1 9D 6S 4D / 2 JH JC JS 7S 6D 5C / " in text
    assert "/ C4 KC / F " in text
    assert salvage_record(text.encode()).history.state == history.state
    for source in (text, text.replace("practice: yes\n", ""), *damaged(text)):
        read = read_record(source).attempt
        assert (read.history.opening, read.history.state) == (history.opening, history.state), (
            source
        )
        assert read.practice


POSITION = write_record(read_record(MID_GAME).attempt)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (MID_GAME.replace("H-4", "H-5"), "the pack has 5H too often"),
        (MID_GAME.replace("H-4", "H-3"), "the pack lacks 4H"),
        (MID_GAME.replace("H-4", "H-4 H-2"), "the pack has AH, 2H too often"),
        (MID_GAME.replace("H-4", "H-14"), 'line 1: "H-14" is not a card'),
        (MID_GAME.replace("KD", "KX"), 'line 2: "KX" is not a card'),
        (MID_GAME.replace("KC", "KC 4C").replace("TC 4C", "TC"), "the cells hold more cards than"),
        (MID_GAME.replace("TC 4C", "TC\n: 4C"), "the cards do not lie in 8 columns"),
        (MID_GAME.replace("6C 5D", "5D 6C"), "in column 6, no deal or move can have put 6C on 5D"),
        (MID_GAME.replace(": 9H 5H", "then 9H under 5H"), 'line 9: "then 9H under 5H" cannot be'),
        (MID_GAME * 2, "there are 80 cards here; give one board"),
        (POSITION.replace("freecell", "golf"), "line 3: this game cannot start from"),
        (POSITION.replace("/ C2", "/ C1"), 'line 3: "C1 TD" must start with the key of a pile'),
        (POSITION.replace("/ C2", "/ 9"), 'line 3: "9 TD" must start with the key of a pile'),
        (POSITION.replace(" / C2", ""), "line 3: cell C1 holds more than one card"),
        (POSITION.replace("2H 3H", "3H 2H"), "line 3: the foundation with 4H does not run up"),
        (POSITION + "deal: 1", 'line 3: a record has "deal:" or "position:", but not both'),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(source, message):
    assert re.sub("^line 4", "line 3", refusal(source)).startswith(message)


MOVES = SOLUTION.partition("\n")[2]
BOARD_OF_1941 = by_columns(describe(History(FREECELL, 1941)), ": {cards}")
SOLUTIONS = {
    "as posted": SOLUTION,
    "capitals and commas": SOLUTION.upper().replace(" ", ", ").replace(", #", " #"),
    "from a catalogue": "#1941 (a hard one)\n" + MOVES,
    "in talk": f"I did game 1941 at last.\n\nSolution: {MOVES}\nGood luck!",
    "on one line": " ".join(SOLUTION.split()),
    "one to a line": "Game #1,941\n" + "\n".join(MOVES.split()),
    "numbered": "FreeCell 1941\n" + "".join(f"{n}. {m} " for n, m in enumerate(MOVES.split(), 1)),
    "under its board": BOARD_OF_1941 + "\n" + MOVES,
    "in a record": f"solonqt 1\ngame: freecell\ndeal: 1941\nmoves: {MOVES}",
}


@pytest.mark.parametrize("source", SOLUTIONS.values(), ids=SOLUTIONS)
def test_a_solution_in_the_standard_notation_wins_with_its_unwritten_cards(source):
    history = history_in(source)

    assert history.opening.piles == FREECELL.deal(1941).piles
    assert (history.won, history.move_count) == (True, 81)
    assert sum(not entry.joined for entry in history.entries) == len(MOVES.split())


def in_standard_notation(move):
    keys = {"C1": "a", "C2": "b", "C3": "c", "C4": "d", "F": "h"}
    return keys.get(move.source, move.source) + keys.get(move.target, move.target)


def test_a_solution_may_write_every_card_as_freecell_solver_does():
    won = history_in(SOLUTION)
    words = [
        in_standard_notation(step.move) + (f"v{len(step.cards):x}" if step.cards[1:] else "")
        for step, _, _ in won.entries
    ]

    assert history_in("FreeCell #1941\n" + " ".join(words)).moves == won.moves


def test_a_later_move_shows_how_many_cards_went_to_an_empty_column():
    board = "Foundations: H-9 C-T D-T S-9\n: TS TH KS KH QS JH\n: KC JC QH\n: JD QC KD\n: JS QD\n"

    assert [str(move) for move in history_in(board + "15 16").moves[:2]] == ["1-5", "1-6"]
    assert [str(move) for move in history_in(board + "15 13").moves[:2]] == ["1-5x1", "1-3"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (MOVES, "these moves need a board above them, or a title"),
        (SOLUTION.replace("1941", "1942"), "line 2: move 2, 15, is not legal."),
        (SOLUTION.replace("7b", "7x"), 'line 3: move 13, "7x", is not a move; moves look like 3a'),
        (SOLUTION.replace("b8", "a8"), "line 3: move 11, a8, is not legal."),
    ],
)
def test_a_bad_solution_is_refused_at_its_written_move(source, message):
    assert refusal(source).startswith(message)


@pytest.mark.parametrize(("game", "drawn"), [("pyramid", PYRAMID), ("tripeaks", TRIPEAKS)])
def test_a_deal_drawn_in_rows_is_that_game(game, drawn):
    *rows, stock = drawn.splitlines()
    sources = [
        drawn,
        textwrap.dedent(re.sub(" +", " ", drawn)).upper().replace("T", "10").translate(SYMBOLS),
        "\n\n".join([f"{GAMES[game].title} Solitaire", "Ah", *rows, textwrap.fill(stock, 30)]),
        f"Stock: {stock}\n" + "\n".join(rows).replace("\n4h", "\nWaste: 4h"),
        f"{game}\n{' '.join(drawn.split())}",
    ]
    for source in sources:
        attempt = read_record(source).attempt

        assert (attempt.history.rules.name, attempt.practice) == (game, True), source
        assert attempt.history.opening.piles == GAMES[game]().deal(1).piles, source


def test_the_command_lines_own_picture_of_a_board_is_read():
    history = history_in(MID_GAME)

    assert history_in(position_text(history)).state == history.state


def test_any_card_may_be_the_top_of_a_pyramid():
    for card in ("Ah", "As", "Ad", "Th", "Ts"):
        swapped = PYRAMID.replace(card, "??").replace("Jd", card).replace("??", "Jd")

        assert describe(history_in(swapped))["columns"][0] == [card.upper()]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (PYRAMID.replace("5d", ""), "the pack lacks 5D"),
        (PYRAMID.replace("Jd", "Jc"), "the pack lacks JD, and has JC too often"),
        (PYRAMID.replace("  Qh\n", "\nQh "), "this deal needs rows of 1, 2, 3, 4, 5, 6, 7 cards"),
        (TRIPEAKS.replace("Qh", "--").replace("Ts", "--"), "this shows a game under way"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(source, message):
    assert refusal(source).startswith(message)
