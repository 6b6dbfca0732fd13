import pytest

from solonqt.core.moves import Move, Refusal
from solonqt.games import rules_from_key
from solonqt.games.rules import columns, discards, foundations, stock
from tests.core.tables import position


def table(key, *columns, **piles):
    return position(rules_from_key(key), *columns, **piles)


WON = table("klondike take-back=yes", up="KC KD KH KS")
FULL = ["KC", "KD", "KH", "KS", "QC", "QD"]
REFUSED = [
    (Refusal.EMPTY_STOCK, "S-S", table("klondike", "5H")),
    (Refusal.EMPTY_STOCK, "S-S", table("golf", "5H", up="AH")),
    (Refusal.EMPTY_WASTE, "S-1", table("klondike", stock="KH")),
    (Refusal.EMPTY_COLUMN, "2-1", table("klondike", "5H")),
    (Refusal.EMPTY_FAN, "2-1", table("la-belle-lucie", "5H")),
    (Refusal.EMPTY_RESERVE, "R-1", table("canfield", "5H")),
    (Refusal.EMPTY_FOUNDATION, "FH-1", table("klondike take-back=yes", "2S")),
    (Refusal.NO_PASSES, "S-S", table("klondike passes=1", waste="5H")),
    (Refusal.NO_REDEALS, "S-S", table("intelligence", "5H", passes_used=2)),
    (Refusal.NOT_NEXT, "1-F", table("klondike", "3H", up="AH 2D")),
    (Refusal.NOT_NEIGHBOUR, "1-F", table("golf", "3H", up="AH")),
    (Refusal.ONLY_KINGS, "1-2", table("klondike", "QH JS")),
    (Refusal.SAME_COLOUR, "1-2", table("klondike", "5H", "6D")),
    (Refusal.SAME_COLOUR, "1-2", table("klondike", "5H 4S", "6D")),
    (Refusal.OTHER_SUIT, "1-2", table("la-belle-lucie", "5H", "6D")),
    (Refusal.OUT_OF_SEQUENCE, "1-2", table("klondike", "5H", "7S")),
    (Refusal.OUT_OF_SEQUENCE, "1-2", table("klondike", "KH", "AS")),
    (Refusal.OUT_OF_SEQUENCE, "1-2", table("klondike", "6H | 5S", "7S 7D")),
    (Refusal.OUT_OF_SEQUENCE, "1-2", table("intelligence", "KH", "AH")),
    (Refusal.STAYS_UNLESS_ALLOWED, "FH-1", table("klondike", "2S", up="AH")),
    (Refusal.FOUNDATION_STAYS, "FH-1", table("canfield", "2S", up="AH")),
    (Refusal.PART_OF_RUN, "1-2", table("canfield", "9S 8H 7C", "9C")),
    (Refusal.PART_OF_RUN, "1-2x2", table("canfield", "9S 8H 7C")),
    (Refusal.ONE_CARD, "1-2x2", table("la-belle-lucie", "5H 4H", "6H")),
    (Refusal.ONE_CARD, "S-1x2", table("klondike", "6S", waste="5H 4S")),
    (Refusal.ONE_CARD, "1-Fx2", table("klondike", "2S AH")),
    (Refusal.TOO_FEW_CARDS, "1-2x2", table("klondike", "5H | 4S", "6S")),
    (Refusal.STAYS_EMPTY, "1-2", table("la-belle-lucie", "KH")),
    (Refusal.NO_BUILDING, "1-2", table("golf", "5H", "6S", up="AH")),
    (Refusal.ONLY_DRAWS, "S-F", table("golf", "5H", stock="2S", up="AH")),
    (Refusal.NOT_A_TARGET, "1-S", table("klondike", "5H")),
    (Refusal.NOT_A_TARGET, "1-R", table("canfield", "5H")),
    (Refusal.SAME_PILE, "1-1", table("klondike", "5H")),
    (Refusal.NO_SUCH_PILE, "1-8", table("klondike", "5H")),
    (Refusal.NO_SUCH_PILE, "R-1", table("klondike", "5H")),
    (Refusal.NEEDS_SUIT, "F-1", table("klondike take-back=yes", "2S", up="AH")),
    (Refusal.GAME_WON, "FH-1", WON),
    (Refusal.NO_STOCK, "S-S", table("freecell", "5H")),
    (Refusal.NO_STOCK, "S-1", table("freecell", "5H")),
    (Refusal.EMPTY_CELL, "C1-1", table("freecell", "5H")),
    (Refusal.CELL_TAKEN, "1-C1", table("freecell", "5H", cells="9C")),
    (Refusal.NO_EMPTY_CELL, "1-C", table("freecell", "5H", cells="9C 9D 9H 9S")),
    (Refusal.CELL_TO_CELL, "C1-C2", table("freecell", "5H", cells="9C")),
    (Refusal.CELL_TO_CELL, "C1-C", table("freecell", "5H", cells="9C")),
    (Refusal.NEEDS_CELL, "C-1", table("freecell", "5H", cells="4C")),
    (Refusal.NO_SUCH_PILE, "1-C5", table("freecell", "5H")),
    (Refusal.NO_SUCH_PILE, "1-C", table("klondike", "5H")),
    (Refusal.ONE_CARD, "1-C1x2", table("freecell", "5H 4S")),
    (columns.NOT_A_RUN, "1-2x2", table("freecell", "5H 4D", "6S")),
    (columns.too_long(2), "1-2", table("freecell", "5H 4S 3H", "6S", *FULL, cells="9C 9D 9H")),
    (columns.MIXED_RUN, "1-2", table("spider suits=2", "5H 4S", "6S")),
    (foundations.LEAVES_BY_ITSELF, "1-F", table("spider", "AS")),
    (stock.COLUMN_IS_EMPTY, "S-S", table("spider", "KS " * 10, stock="AS " * 10)),
    (Refusal.COVERED, "1-F", table("pyramid", "KS", "5H")),
    (Refusal.COVERED, "1-2", table("pyramid", "8S", "5H")),
    (Refusal.COVERED, "1-F", table("tripeaks", "2S |", "", "", "5H", up="AH")),
    (Refusal.EMPTY_PLACE, "2-F", table("tripeaks", "2S", up="AH")),
    (Refusal.EMPTY_PLACE, "2-1", table("pyramid", "2S")),
    (Refusal.SAME_PILE, "1-1", table("pyramid", "2S")),
    (discards.NOT_THIRTEEN, "2-3", table("pyramid", "KS", "5H", "7H")),
    (discards.ONLY_A_KING, "2-F", table("pyramid", "KS", "5H")),
]


@pytest.mark.parametrize(("refusal", "move", "before"), REFUSED)
def test_a_refusal_says_what_is_wrong(refusal, move, before):
    assert before.refusal(move) == refusal


def test_every_refusal_has_a_case_and_a_message_of_its_own():
    shared = [getattr(Refusal, name) for name in vars(Refusal) if name.isupper()]

    of_clicks = {Refusal.FACE_DOWN, Refusal.NOWHERE_TO_GO}
    assert {refusal for refusal, _, _ in REFUSED} > set(shared) - of_clicks
    assert len(set(shared)) == len(shared)


def test_a_face_down_card_cannot_be_lifted():
    rules, state = table("klondike", "5H | 4S")

    assert rules.check_lift(state, rules.columns[0], 2) is Refusal.FACE_DOWN


@pytest.mark.parametrize(
    ("before", "key", "refusal"),
    [
        (table("klondike", "5H"), "2", Refusal.EMPTY_COLUMN),
        (table("klondike", "5H"), "S", Refusal.EMPTY_STOCK),
        (table("klondike", stock="5H"), "S", None),
        (table("klondike passes=1", waste="5H"), "S", None),
        (table("la-belle-lucie", "5H"), "S", None),
        (table("la-belle-lucie", "5H", passes_used=2), "S", Refusal.NO_REDEALS),
        (WON, "FH", Refusal.GAME_WON),
    ],
)
def test_a_source_is_refused_only_if_nothing_can_start_from_it(before, key, refusal):
    assert before.rules.check_source(before.state, key) is refusal


@pytest.mark.parametrize("text", ["", "3", "3-", "3-5-7", "X-1", "3-FH", "3-5x", "100-1", "3 5"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        Move.parse(text)
