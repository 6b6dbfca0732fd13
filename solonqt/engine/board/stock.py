"""Every way to turn the stock: draws, rows and redeals."""

from solonqt.core.form import Turn
from solonqt.engine.board.board import Board
from solonqt.engine.board.facts import Facts
from solonqt.engine.toolkit import bits

_NOTHING = int(Turn.NOTHING)
_TO_WASTE = int(Turn.TO_WASTE)
_TO_DISCARD = int(Turn.TO_DISCARD)
_ROW = int(Turn.ROW)
_RESHUFFLE_FANS = int(Turn.RESHUFFLE_FANS)
_RESTACK = int(Turn.RESTACK_IN_FOURS)
_IN_PATTERN = int(Turn.REDEAL_IN_PATTERN)
_RESHUFFLE_UNSETTLED = int(Turn.RESHUFFLE_UNSETTLED)
_FAN_SIZE = 3


def can_turn(board: Board) -> bool:
    facts = board.facts
    if facts.turn == _NOTHING:
        return False
    has_pass = not facts.passes or board.passes + 1 < facts.passes
    if facts.turn == _TO_WASTE:
        if board.height[facts.stock] or (facts.stock_top >= 0 and board.height[facts.stock_top]):
            return True
        return has_pass and board.height[facts.waste] > 0
    if facts.turn != _ROW and facts.turn != _TO_DISCARD:
        return has_pass
    if facts.row_needs_full_columns and facts.columns & ~board.filled:
        count = 0
        piles = facts.columns
        while piles:
            count += board.height[bits.lowest(piles)]
            piles &= piles - 1
        if count >= bits.count(facts.columns):
            return False
    return board.height[facts.stock] > 0


def shuffles(facts: Facts) -> bool:
    return facts.turn == _RESHUFFLE_FANS or facts.turn == _RESHUFFLE_UNSETTLED


def gathers(facts: Facts) -> bool:
    """Whether a redeal's outcome depends on how the cards lie."""
    return facts.turn == _RESTACK or facts.turn == _IN_PATTERN


def turn(board: Board) -> None:
    facts = board.facts
    if facts.turn == _TO_WASTE:
        _draw(board)
        return
    if facts.turn == _TO_DISCARD:
        board.put(board.take(facts.stock), facts.discard, False)
        return
    piles = facts.columns
    if facts.turn == _ROW:
        while piles and board.height[facts.stock]:
            board.put(board.take(facts.stock), bits.lowest(piles), False)
            piles &= piles - 1
    elif facts.turn == _RESHUFFLE_FANS:
        _pick_up(board, piles)
        _shuffle(board)
        while piles:
            deal_fan(board, bits.lowest(piles))
            piles &= piles - 1
    elif facts.turn == _RESHUFFLE_UNSETTLED:
        _reshuffle_unsettled(board)
    else:
        _deal_as_picked_up(board)
    if facts.passes and facts.turn != _ROW:
        board.passes += 1
    board.touched |= facts.columns


def show_next(board: Board) -> None:
    """Turns up the stock's top card, in a game that plays it."""
    facts = board.facts
    if facts.stock_top >= 0 and board.height[facts.stock] and not board.height[facts.stock_top]:
        board.put(board.take(facts.stock), facts.stock_top, False)


def deal_fan(board: Board, fan: int) -> None:
    facts = board.facts
    dealt = 0
    while dealt < _FAN_SIZE and board.height[facts.stock]:
        card = board.take(facts.stock)
        if facts.dealt_aces_go_up and board.face[card] & 15 == 1:
            piles = facts.foundations & ~board.filled
            while not facts.when_empty[bits.lowest(piles)] >> board.face[card] & 1:
                piles &= piles - 1
            board.put(card, bits.lowest(piles), False)
        else:
            board.put(card, fan, False)
            dealt += 1


def settled_in_row(board: Board, first: int) -> int:
    """In a grid of gaps, how many cards lie in order from a two in place `first`."""
    two = board.top_face(first)
    count = 0
    while two & 15 == 2 and count < 12 and board.top_face(first + count) == two + count:
        count += 1
    return count


def _draw(board: Board) -> None:
    facts = board.facts
    if facts.stock_top >= 0 and board.height[facts.stock_top]:
        board.put(board.take(facts.stock_top), facts.waste, False)
    elif board.height[facts.stock]:
        for _ in range(min(facts.draw, board.height[facts.stock])):
            board.put(board.take(facts.stock), facts.waste, False)
    else:
        _pick_up(board, bits.bit(facts.waste))
        if facts.passes:
            board.passes += 1
    show_next(board)


def _pick_up(board: Board, piles: int) -> None:
    """Puts each pile on the stock, from its top card down."""
    while piles:
        pile = bits.lowest(piles)
        piles &= piles - 1
        while board.height[pile]:
            board.put(board.take(pile), board.facts.stock, True)


def _shuffle(board: Board) -> None:
    """Sorts the stock by insertion, and shuffles it as `core.shuffle.reshuffled` does."""
    stock = board.facts.stock
    cards = [0] * 104
    count = board.height[stock]
    for index in range(count):
        card = board.take(stock)
        other = index
        while other and board.face[cards[other - 1]] > board.face[card]:
            cards[other] = cards[other - 1]
            other -= 1
        cards[other] = card
    for index in range(count - 1, 0, -1):
        other = int(board.pack.fractions[104 * board.passes + count - 1 - index] * (index + 1))
        cards[index], cards[other] = cards[other], cards[index]
    for index in range(count):
        board.put(cards[index], stock, True)


def _deal_as_picked_up(board: Board) -> None:
    facts = board.facts
    _pick_up(board, facts.columns)
    cards = [0] * 104  # The first that was picked up comes first.
    count = board.height[facts.stock]
    for index in range(count - 1, -1, -1):
        cards[index] = board.take(facts.stock)
    if facts.turn == _RESTACK:
        for start in range(0, count, 4):
            end = min(count, start + 4)
            for index in range(end - 1, start - 1, -1):
                board.put(cards[index], facts.first_column + (start >> 2), False)
        return
    for index in range(min(count, facts.pattern_size)):
        board.put(cards[index], facts.pattern[index] >> 1, facts.pattern[index] & 1 == 1)
    for index in range(bits.count(facts.columns)):
        board.turn_up(facts.first_column + index)


def _reshuffle_unsettled(board: Board) -> None:
    facts = board.facts
    gaps = 0
    for row in range(4):
        first = facts.first_column + 13 * row
        place = first + settled_in_row(board, first)
        gaps |= bits.bit(place)
        _pick_up(board, bits.below(first + 13) & ~bits.below(place))
    _shuffle(board)
    for place in range(facts.first_column, facts.first_column + 52):
        if not (board.filled | gaps) >> place & 1:
            board.put(board.take(facts.stock), place, False)
