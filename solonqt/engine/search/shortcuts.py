"""What the search may leave out and still prove a loss. docs/solver.md gives each argument."""

from solonqt.core.form import Home, Lift, Turn
from solonqt.engine.board import moves, stock
from solonqt.engine.board.board import Board
from solonqt.engine.board.facts import Facts
from solonqt.engine.toolkit import bits

_UP_IN_SUIT = int(Home.UP_IN_SUIT)
_PAIRS = int(Home.PAIRS_OF_THIRTEEN)
_OUTRANKED = int(Home.OUTRANKED)
_ACES = int(Home.ACES)
_ONE_CARD = int(Lift.ONE_CARD)
_ANY_GROUP = int(Lift.ANY_GROUP)
_ROW = int(Turn.ROW)
_ALL_ACES = 0x0002000200020002


def look_at_goals(board: Board) -> None:
    """Sets the board's `ready`, `soon` and `safe`."""
    facts = board.facts
    board.ready = board.soon = board.safe = 0
    if facts.home == _PAIRS:
        board.safe = _ALL_ACES << 12  # The kings.
    if facts.home != _UP_IN_SUIT and facts.home != _ACES:
        return
    out = later = 0  # The faces with a card that is not home, and with one that cannot go yet.
    piles = facts.foundations | facts.series
    while piles:
        pile = bits.lowest(piles)
        piles &= piles - 1
        faces = moves.takes(board, pile)
        board.ready |= faces
        if faces:
            board.soon |= facts.next_home[bits.lowest(faces)]
        if facts.home == _UP_IN_SUIT:
            out |= facts.to_come[16 * (pile - facts.discard) + (board.top_face(pile) & 15)]
            later |= (
                facts.to_come[16 * (pile - facts.discard) + (board.top_face(pile) & 15)] & ~faces
            )
    if facts.home == _ACES:
        board.safe = _ALL_ACES
        return
    # A card sent up changes a redeal, and can come back down or carry a row's card along.
    redeals = (stock.shuffles(facts) or stock.gathers(facts)) and stock.can_turn(board)
    if redeals or facts.take_back or (facts.lift == _ANY_GROUP and facts.turn == _ROW):
        return
    while True:
        # A card is needed only to carry a child, and a safe child can go home instead.
        safe = board.safe
        faces = board.ready & ~later & ~safe
        while faces:
            if not facts.children[bits.lowest(faces)] & out & ~safe:
                board.safe |= bits.bit(bits.lowest(faces))
            faces &= faces - 1
        if board.safe == safe or facts.lift == _ANY_GROUP:  # There a child may carry others.
            return


def safe_move(board: Board, sources: int) -> int:
    """A move home that no win needs to put off, or -1."""
    facts = board.facts
    sources &= board.filled if board.safe else 0
    while sources:
        source = bits.lowest(sources)
        sources &= sources - 1
        face = board.face[board.top[source]]
        if not board.safe >> face & 1 or facts.covers[source] & board.filled:
            continue
        if source == facts.waste and facts.draw > 1:
            continue
        if board.height[source] == 1 and facts.columns >> source & 1 and _refills(board):
            continue
        piles = facts.foundations
        while facts.home != _PAIRS and not moves.takes(board, bits.lowest(piles)) >> face & 1:
            piles &= piles - 1
        return moves.code(source, bits.lowest(piles), 1)
    return -1


def giver(facts: Facts) -> int:
    """The pile that refills an empty column, in a game where one does."""
    return facts.reserve if facts.reserve >= 0 else facts.stock


def _refills(board: Board) -> bool:
    return board.facts.refill != 0 and board.height[giver(board.facts)] > 0


def shuffle_key(board: Board) -> int:
    """What a shuffled redeal depends on: its number, and the cards that stay where they are."""
    facts = board.facts
    key = bits.mix(board.passes + 8192)
    for row in range(4 if facts.has_gaps else 0):
        first = facts.first_column + 13 * row
        settled = stock.settled_in_row(board, first)
        key = bits.mix(key ^ (board.top_face(first) + 64 * settled if settled else 0))
    for index in range(bits.count(facts.foundations)):
        key = bits.plus(key, bits.mix(board.top_face(facts.discard + index) + 4096))
    return key


def order_matters(board: Board) -> bool:
    """Whether two columns could not change places without changing the game."""
    facts = board.facts
    if facts.has_covers or facts.has_gaps:
        return True
    if facts.turn == _ROW:
        return board.height[facts.stock] > 0
    return stock.gathers(facts) and stock.can_turn(board)


def useful_targets(board: Board) -> int:
    """One empty cell is as good as another, and so is one empty column."""
    facts = board.facts
    spaces = 0 if order_matters(board) else facts.columns & ~board.filled
    cells = facts.cells & ~board.filled
    everywhere = facts.columns | facts.series | facts.cells | facts.foundations
    return everywhere & ~(spaces & (spaces - 1)) & ~(cells & (cells - 1))


def is_pointless(board: Board, move: int) -> bool:
    """A lone card hides nothing, so it gains nothing by leaving a space that takes nothing."""
    facts = board.facts
    source = move & 63
    return (
        board.height[source] == 1
        and facts.lift == _ONE_CARD
        and not facts.when_empty[source]
        and facts.builds
        and facts.columns >> source & facts.columns >> (move >> 6 & 63) & 1 == 1
        and not _refills(board)
        and not order_matters(board)
    )


def is_forced(board: Board, move: int) -> bool:
    """Whether a card goes on its only parent, which can go nowhere but home, and only after it."""
    facts = board.facts
    target = move >> 6 & 63
    if not facts.builds_once or not facts.columns >> target & 1 or order_matters(board):
        return False
    if is_pointless(board, move):
        return False
    parents = facts.parents[board.top_face(target)]
    card = board.under[board.top[target]]
    while card and not parents >> board.face[card] & 1:
        card = board.under[card]
    return card != 0 or not parents or board.height[target] == 1


def last_row_blocks(board: Board) -> bool:
    """Whether the stock's last row will cover every column with cards that cannot move."""
    facts = board.facts
    if facts.home != _OUTRANKED or facts.builds or not board.height[facts.stock]:
        return False
    row = outranked = 0
    card = board.top[facts.stock]
    for depth in range(board.height[facts.stock], 0, -1):
        if depth <= bits.count(facts.columns):
            row |= bits.bit(board.face[card])
            outranked |= facts.forerunners[board.face[card]]
        card = board.under[card]
    return (
        not row & (outranked | 1)
        and row != _ALL_ACES
        and bits.count(row) == bits.count(facts.columns)
    )
