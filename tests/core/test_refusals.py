import pytest

from solonqt.core.moves import Move, Refusal
from solonqt.games import rules_from_key
from tests.core.tables import position


def table(key, *columns, **piles):
    return position(rules_from_key(key), *columns, **piles)


WON = table("klondike take-back=yes", up="KC KD KH KS")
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
    (Refusal.FOUNDATION_STAYS, "FH-1", table("klondike", "2S", up="AH")),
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
]


@pytest.mark.parametrize(("refusal", "move", "before"), REFUSED)
def test_a_refusal_says_what_is_wrong(refusal, move, before):
    assert before.refusal(move) is refusal


def test_every_refusal_has_a_case_and_a_message_of_its_own():
    assert {refusal.name for refusal, _, _ in REFUSED} == set(Refusal.__members__)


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
