"""An introduction and three tips for each game whose page is put together from its rules.

A tip either follows from the rules, or is what the fair coach does in most of its games.
"""

from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP


class Notes(NamedTuple):
    introduction: str
    tips: tuple[str, ...]


def _notes(introduction: str, *tips: str) -> Notes:
    return Notes(introduction, tips)


_TURN_UP_BEFORE_A_ROW = QT_TRANSLATE_NOOP(
    "Game notes",
    "Turn up every face-down card that you can before you deal a row, since the row covers every "
    "column.",
)
_SEND_UP_BEFORE_A_ROW = QT_TRANSLATE_NOOP(
    "Game notes", "Send cards to the foundations before you deal a row, or the row will bury them."
)
_HIGH_CARDS_TO_SPACES = QT_TRANSLATE_NOOP(
    "Game notes",
    "Give an empty column to a high card, which leaves room to build a long run on it.",
)
_HOLD_CARDS_BACK = QT_TRANSLATE_NOOP(
    "Game notes",
    "You need not send a card up as soon as it fits. While it stays in its column, it can hold a "
    "lower card.",
)
_MOVE_UNTIDY_GROUPS = QT_TRANSLATE_NOOP(
    "Game notes",
    "Do not mind moving a group that is out of order. The cards in it stay free to move, and many "
    "good moves are of this kind.",
)
_SPACE_FOR_A_KING = QT_TRANSLATE_NOOP(
    "Game notes",
    "An empty column helps only a king. Before you clear one, find the king that will go there.",
)
_ONE_PARENT = QT_TRANSLATE_NOOP(
    "Game notes",
    "There is only one card that a card can be built on. To move a card, find that one, and work "
    "out how to uncover it.",
)
_BUILD_IN_SUIT = QT_TRANSLATE_NOOP(
    "Game notes",
    "When a card has two places to go, choose the one of its own suit. Only such a run can move "
    "again as one.",
)
_PARK_IN_SPACES = QT_TRANSLATE_NOOP(
    "Game notes",
    "Use an empty column to park a card while you sort those that were under it, and then empty "
    "it again.",
)
_STOCK_LAST = QT_TRANSLATE_NOOP(
    "Game notes",
    "Keep the three cards of the stock until you have turned up all that you can without them.",
)
_TAKE_FROM_THE_WASTE = QT_TRANSLATE_NOOP(
    "Game notes",
    "When the waste's card fits on a column, it is usually right to play it. The next draw would "
    "bury it.",
)
_SPACES_MOVE_RUNS = QT_TRANSLATE_NOOP(
    "Game notes",
    "Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.",
)
_DIG_IN_THE_WASTE = QT_TRANSLATE_NOOP(
    "Game notes",
    "Use an empty column to dig back into the waste: move its top card there, and play the one "
    "beneath.",
)
_WAY_OUT_OF_A_CELL = QT_TRANSLATE_NOOP(
    "Game notes",
    "Before you put a card in a cell, see how it will come out. Only one card in the pack can "
    "hold it.",
)
_SEND_UP_AT_ONCE = QT_TRANSLATE_NOOP(
    "Game notes",
    "Send each card up as soon as it fits. The only card that it could hold is on the foundation "
    "already.",
)
_KING_IN_A_CELL = QT_TRANSLATE_NOOP(
    "Game notes",
    "Think twice before you put a king in a cell. It stays there until a column is empty or its "
    "suit is finished.",
)
_USE_THE_CELLS = QT_TRANSLATE_NOOP(
    "Game notes",
    "Use the cells freely. In a game that goes well, more than half of them are often full.",
)

NOTES = {
    "double-klondike": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Klondike with twice the cards and two more columns. A game is long, and every card "
            "has a twin that gives you a second chance.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Go through the stock before you commit yourself. You may do so as often as you like, "
            "and it comes round in the same order.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "You need not play every waste card that fits. Take those that help to turn up a "
            "face-down card.",
        ),
        _HOLD_CARDS_BACK,
    ),
    "easthaven": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The columns are built as in Klondike, but there is no waste. The stock deals a card "
            "onto every column, right on top of your work.",
        ),
        _TURN_UP_BEFORE_A_ROW,
        _SEND_UP_BEFORE_A_ROW,
        _HIGH_CARDS_TO_SPACES,
    ),
    "gypsy": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "A long game with two packs. Ten rows are dealt over your columns, one after another, "
            "and you tidy up between them.",
        ),
        _TURN_UP_BEFORE_A_ROW,
        _HOLD_CARDS_BACK,
        _HIGH_CARDS_TO_SPACES,
    ),
    "yukon": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "It looks like Klondike with the whole pack on the table. There is no stock, but any "
            "face-up card can move, however deep it lies.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Turning up the face-down cards is what wins. Start from a card that lies on one, and "
            "work out how to uncover a place for it.",
        ),
        _MOVE_UNTIDY_GROUPS,
        _SPACE_FOR_A_KING,
    ),
    "russian": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so "
            "ask for a winnable one.",
        ),
        _ONE_PARENT,
        _MOVE_UNTIDY_GROUPS,
        _SPACE_FOR_A_KING,
    ),
    "grandfather": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Groups of cards move freely and are built in suit. When you are stuck, the cards are "
            "gathered and dealt again without a shuffle.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Expect to use both redeals. Even a well played game is seldom won before the last.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Send up what you can before a redeal, which turns many of the other cards face down "
            "again.",
        ),
        _MOVE_UNTIDY_GROUPS,
    ),
    "spiderette": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "A short Spider, with one pack and all four suits. Seven columns leave little room, "
            "so it is harder than it looks.",
        ),
        _BUILD_IN_SUIT,
        _TURN_UP_BEFORE_A_ROW,
        _PARK_IN_SPACES,
    ),
    "scorpion": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Nearly the whole pack lies in seven tangled columns. You pull cards out from any "
            "depth, until each suit runs from king to ace.",
        ),
        _ONE_PARENT,
        _STOCK_LAST,
        _SPACE_FOR_A_KING,
    ),
    "wasp": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Scorpion with one change: any card may go to an empty column. That loosens most of "
            "the knots.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Empty a column early. It takes any group, so it can uncover whichever card you need.",
        ),
        _STOCK_LAST,
        _MOVE_UNTIDY_GROUPS,
    ),
    "simple-simon": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Spider as a puzzle. Every card is face up and there is no stock, so nothing is left "
            "to luck once the cards are dealt.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes", "Begin by emptying a column. The short ones on the right are the easiest."
        ),
        _BUILD_IN_SUIT,
        _PARK_IN_SPACES,
    ),
    "forty-thieves": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Forty cards lie face up, and you have one pass through the other 64. It is a slow, "
            "hard game, and a win is something to be proud of.",
        ),
        _SPACES_MOVE_RUNS,
        _TAKE_FROM_THE_WASTE,
        _DIG_IN_THE_WASTE,
    ),
    "forty-and-eight": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Forty Thieves with two columns fewer and one pass more. What you cannot place the "
            "first time comes round again.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The second pass comes in the same order as the first, so notice where the low cards "
            "lie.",
        ),
        _SPACES_MOVE_RUNS,
        _DIG_IN_THE_WASTE,
    ),
    "josephine": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Forty Thieves, but a run moves as one. That small change makes it a good way into "
            "the family.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Build long runs. One empty column is enough to move a whole run off the cards "
            "beneath it.",
        ),
        _TAKE_FROM_THE_WASTE,
        _DIG_IN_THE_WASTE,
    ),
    "bakers-game": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "FreeCell's table, with the columns built in suit. Every card is in view, and there "
            "are far fewer moves to choose from.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Empty a column early. It takes any card, and doubles the length of the runs that you "
            "can move.",
        ),
        _WAY_OUT_OF_A_CELL,
        _SEND_UP_AT_ONCE,
    ),
    "eight-off": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "An open game with eight cells, half of them full at the start. With care, nearly "
            "every deal can be won.",
        ),
        _USE_THE_CELLS,
        _KING_IN_A_CELL,
        _SEND_UP_AT_ONCE,
    ),
    "seahaven-towers": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Ten short columns, with every card in view. Two of the four cells start full, so the "
            "first moves need the most thought.",
        ),
        _WAY_OUT_OF_A_CELL,
        _KING_IN_A_CELL,
        _SEND_UP_AT_ONCE,
    ),
    "penguin": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The first card dealt sets the rank at which the foundations start, and then lies "
            "buried under column 1. Seven cells help you to dig it out.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "One suit cannot start until column 1 is dug out. Plan for that, but get on with the "
            "other three meanwhile.",
        ),
        _USE_THE_CELLS,
        QT_TRANSLATE_NOOP(
            "Game notes", "Build long runs. They move as one even when every cell is full."
        ),
    ),
    "bakers-dozen": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Thirteen short columns, all face up, and no stock. Suits do not matter in the "
            "columns, but an empty one can never be used again.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Move the last card of a column only to its foundation. Anywhere else, you lose a "
            "place to build and uncover nothing.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Look for cards that lie over a lower card of their own suit. Each must move to "
            "another column before that suit can go on.",
        ),
        _HOLD_CARDS_BACK,
    ),
    "beleaguered-castle": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The aces stand in the middle, between two wings of open cards. There are no cells "
            "and no stock, so you must make your own room.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Empty a column as early as you can, and plan your first moves for that alone.",
        ),
        _PARK_IN_SPACES,
        _HOLD_CARDS_BACK,
    ),
    "cruel": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "You may redeal as often as you like, but the cards keep their order. The skill is in "
            "foreseeing which of them will come to the top.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Do not wait until you are stuck. A redeal is a move like any other, and is often "
            "best while other moves are left.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "A redeal changes nothing in the columns before the first one that does not hold "
            "exactly four cards.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Each card that you send up changes the next redeal. Sometimes it is better to redeal "
            "first.",
        ),
    ),
    "grandfathers-clock": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The twelve foundations form a clock face, and you build each one until it shows its "
            "hour. It is a gentle game, with every card in view.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Look round the clock first. Each foundation needs only three or four cards, so find "
            "where the next one lies.",
        ),
        _PARK_IN_SPACES,
        _HOLD_CARDS_BACK,
    ),
    "aces-up": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "A quick game on four columns, with one rule to learn. It takes a minute or two, and "
            "is seldom won.",
        ),
        QT_TRANSLATE_NOOP("Game notes", "Discard whenever you can, before you deal the next row."),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "When a column is empty, choose the move to it that uncovers another discard.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "An ace is never discarded, so the cards under it are trapped until it moves to an "
            "empty column.",
        ),
    ),
    "black-hole": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "One long chain, up and down in rank, must take every card. All are face up and there "
            "is no stock, so the whole game can be planned.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Keep going in one direction, round and round through the ranks. Turn back only when "
            "you must.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "A card can follow only its neighbours in rank. Do not use up the fives and the "
            "sevens while a six is still buried.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "When two cards would do, take the one that uncovers a card that you will soon need.",
        ),
    ),
    "mod3": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Three rows of eight places are built up in steps of three, until they show nothing "
            "but jacks, queens and kings.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Clear the wrong cards out of the top three rows. Each empty place there can start a "
            "new series.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Put cards where they belong before you deal, since a deal covers the whole bottom "
            "row.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "You cannot park a card in the bottom row while the stock lasts, because an emptied "
            "place fills at once.",
        ),
    ),
    "montana": _notes(
        QT_TRANSLATE_NOOP(
            "Game notes",
            "The whole pack lies in four rows, with gaps where the aces were. Each move fills one "
            "gap and opens another.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Avoid moving the card that follows a king. The gap that it leaves takes nothing.",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Follow each gap a few moves ahead before you start: which card fills it, and what "
            "will that card's place take?",
        ),
        QT_TRANSLATE_NOOP(
            "Game notes",
            "Settle every card that you can before a redeal. Only settled cards keep their places.",
        ),
    ),
}
