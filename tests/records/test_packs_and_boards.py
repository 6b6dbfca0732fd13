"""Games that are given by their cards, by a title, and the moves of every game."""

import quopri
import random
import re
import textwrap

import pytest

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.records import RecordError, read_record, read_values, salvage_record, write_record
from solonqt.records.deal_numbers import parse_deal, parse_named_deal
from tests.core.tables import random_game
from tests.records.test_record_reading import meaning, refusal, warnings, wrapped

# Microsoft's deal 617.
ROWS = """\
7D AD 5C 3S 5S 8C 2D AH
TD 7S QD AC 6D 8H AS KH
TH QC 3H 9D 6S 8D 3D TC
KD 5H 9S 3C 8S 7H 4D JS
4C QS 9C 9H 7C 6H 2C 2S
4S TS 2H 5D JC 6C JH QH
JD KS KC 4H
"""
PACK = " ".join(ROWS.split())
LINES = [" ".join(ROWS.split()[first::8]) for first in range(8)]
COLUMNS = "\n".join(LINES) + "\n"
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
PILES = GAMES["freecell"]().deal(617).piles


def labelled(form):
    return "".join(form.format(n=n, cards=cards) for n, cards in enumerate(LINES, 1))


BOARDS = {
    "columns": COLUMNS,
    "rows": ROWS,
    "tens": re.sub(r"\b(?=[^T]\w)", " ", ROWS).replace("T", "10"),
    "lower case": COLUMNS.lower(),
    "symbols": ROWS.replace("T", "10").translate(SYMBOLS),
    "symbols apart": re.sub("([♣♦♥♠])", r" \1", COLUMNS.translate(SYMBOLS)),
    "emoji": re.sub("([♣♦♥♠])", "\\1\ufe0f", COLUMNS.translate(SYMBOLS)),
    "white symbols": COLUMNS.translate(str.maketrans("CDHS", "♧♢♡♤")),
    "suit first": re.sub(r"(\w)(\w)", r"\2\1", ROWS).translate(SYMBOLS),
    "fc-solve": "Foundations: H-0 C-0 D-0 S-0\nFreecells:  -  -  -  -\n" + labelled(": {cards}\n"),
    "fc-solve on one line": labelled(": {cards} "),
    "empty headings": "Foundations:\nFreecells:\n" + COLUMNS,
    "numbered": labelled("{n}. {cards}\n"),
    "named": labelled("Column {n}: {cards}\n\n"),
    "a heading of numbers": "Game #617\n 1  2  3  4  5  6  7  8\n-----\n" + ROWS,
    "commas and tabs": COLUMNS.replace(" ", ",\t"),
    "a table": "".join(f"| {row.replace(' ', ' | ')} |\n" for row in ROWS.splitlines()),
    "a terminal": re.sub(r"(\w[DH])", "\x1b[31m\\1\x1b[0m", ROWS),
    "no spaces": ROWS.replace(" ", ""),
    "a forum post": f"Stuck as ever, is 7D or AH first?\n[code]{ROWS}[/code]\nAh\nThanks!",
    "a reply": textwrap.indent(COLUMNS, "> ").replace("\n", "\r\n").encode("utf-16"),
    "mail": quopri.encodestring(ROWS.translate(SYMBOLS).encode()),
}


@pytest.mark.parametrize("source", BOARDS.values(), ids=BOARDS)
def test_a_freecell_board_reads_however_it_is_written(source):
    attempt, said = read_record(source)

    assert (attempt.history.rules.name, attempt.history.state.piles) == ("freecell", PILES)
    assert (attempt.practice, said) == (True, [])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (COLUMNS.replace(" 4H", ""), "the pack lacks 4H"),
        (ROWS.replace("4H", "4D"), "the pack lacks 4H, and has 4D too often"),
        (ROWS + "4H\n", "the pack has 4H too often"),
        (ROWS.replace("9S", "9X"), 'line 4: "9X" is not a card'),
        (ROWS.replace("JS", "JS stuck"), 'line 4: "stuck" is not a card'),
        (ROWS.replace("4H", "1H"), 'line 7: "1H" is not a card'),
        ("\n".join(LINES[:7]), "the pack lacks AH, 2S, TC, JS, QH, KH"),
        (COLUMNS.replace(" JD", "").replace("4H", "4H JD"), "in column 4, no deal or move can"),
        (PACK, "the cards do not lie in 8 columns"),
        (f"Klondike\n{ROWS}", "only boards of FreeCell, Pyramid and TriPeaks can be read"),
        (f"game: golf\npack: {PACK}", "line 1: a game record starts with"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(source, message):
    assert refusal(source).startswith(message)


def damaged(text):
    """What typing, mail and word processors do to any record."""
    yield from (text.lower(), text.upper(), text.replace(": ", "="), text.replace(":", ""))
    yield text.replace("-", "\N{EN DASH}")
    yield re.sub(r"(?<=[A-Z0-9])-(?=[A-Z0-9])", " -> ", text)
    yield re.sub(r"(?<=-\w) |(?<=-\w\w) ", "\n", text)
    yield textwrap.indent(text, "> ") + "\n-- \nSent from my phone"
    yield quopri.encodestring(text.replace("\n", " \n").encode())
    for width in (11, 20, 33, 72):
        yield wrapped(text, width)
        yield wrapped(text.replace("\n", " "), width)


@pytest.mark.parametrize("game", GAMES.values())
def test_every_game_survives_damage_by_number_and_by_pack(game):
    numbered = random_game(game(), random.Random(3), 30)
    packed = History(numbered.rules, 0, numbered.rules.shuffled(numbered.deal)[::-1])
    while packed.move_count < 8 and (moves := packed.rules.legal_moves(packed.state)):
        packed.play(moves[0])

    for history in (numbered, packed):
        text = write_record(Attempt(history))
        assert text.startswith("solonqt 1\n") and ("pack:" in text) != ("deal:" in text)
        assert salvage_record(text.encode()).history.state == history.state
        for source in damaged(text):
            read = read_record(source).attempt
            assert (read.history.state, read.practice) == (history.state, history is packed), source


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        ("Free Cell", "1-c\nc1 - 8\n2-C4", None),
        ("freecell", "1-c\n2 - C4\n3->c", "1-C1 2-C4 3-C2"),
        ("Tri-Peaks", "S-S", "S-S"),
    ],
)
def test_cells_and_names_may_be_typed_loosely(game, typed, written):
    source = f"solonqt 1\ngame: {game}\ndeal: 617\nmoves: {typed}"
    if written:
        assert (meaning(source)[2], warnings(source)) == (written, [])
    else:
        assert refusal(source).startswith("line 5: move 2, C1-8, is not legal")


def test_a_pair_reads_in_either_order():
    history = random_game(GAMES["pyramid"](), random.Random(3), 60)
    turned = [m if m.target == "F" else f"{m.target}-{m.source}" for m in history.moves]
    text = f"solonqt 1\ngame: pyramid\ndeal: {history.deal}\nmoves:\n" + "\n".join(map(str, turned))

    assert "T" in text and list(map(str, history.moves)) != turned
    assert read_record(text).attempt.history.moves == history.moves


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (f"game: golf\npack: {PACK[3:]}", "line 3: the pack lacks 7D"),
        (f"game: golf\npack: {PACK}\n7D", "line 3: the pack has 7D too often"),
        (f"game: intelligence\npack: {PACK}", "line 3: the pack lacks AC, AD, AH, AS, 2C, 2D, ..."),
        (f"game: golf\npack: {PACK} joker", 'line 3: "joker" is not a card'),
        (f"game: golf\ndeal: 1\npack: {PACK}", 'line 4: a record has "deal:" or "pack:", but not'),
        ("game: golf\npack:", "line 3: the pack lacks"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(lines, message):
    assert refusal(f"solonqt 1\n{lines}").startswith(message)


@pytest.mark.parametrize(
    "deal", ["ms906", "MS 906", "#ms906", "Golf #906", "golf 906", "Golf #906 - SolonQt", "No. 906"]
)
def test_a_deal_may_be_given_as_pysolfc_or_a_title_bar_shows_it(deal):
    assert parse_deal(deal) == parse_deal(deal.replace(" ", "\xa0"), "golf") == 906
    assert meaning(f"solonqt 1\ngame: golf\ndeal: {deal} # a good one\n")[1] == 906
    assert read_values({"game": "golf", "deal": deal}).attempt.history.deal == 906


@pytest.mark.parametrize(("name", "game"), GAMES.items())
def test_a_pasted_title_is_a_game(name, game):
    title = f"{game.title} #906 \N{EN DASH} SolonQt"

    assert parse_named_deal(title) == (name, 906)
    assert meaning(title + "\n") == meaning(f"solonqt 1\ndeal: {title}") == (game().key, 906, "")


def test_a_number_that_would_give_other_cards_is_refused():
    assert parse_deal("ms1000000", "freecell") == parse_deal("FreeCell #ms1000000") == 10**6
    for text, game in [("ms32000", "golf"), ("ms32000", ""), (f"ms{2**33}", "freecell")]:
        with pytest.raises(RecordError, match="cannot be dealt in this game"):
            parse_deal(text, game)
    with pytest.raises(RecordError, match="a deal of another game"):
        parse_deal("Golf #906", "klondike")
    with pytest.raises(RecordError, match="deal cannot be"):
        parse_deal("Poker #906")


def test_an_unknown_aid_is_kept_beside_the_others():
    attempt = read_record("solonqt 1\ngame: golf\ndeal: 1\naids: hint x-ray").attempt

    assert "aids: hint x-ray\n" in write_record(attempt)
