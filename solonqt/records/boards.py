"""Reads a board as people draw it: FreeCell at any point, or a Pyramid or TriPeaks deal."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise, zip_longest
from math import ceil

from solonqt.core.cards import KING, RANKS, Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.records.board_lines import CELLS, FOUNDATIONS, STOCK, BoardText, CardLine, slots_in
from solonqt.records.errors import Piece, RecordError, WrongCardsError, at_line, quoted
from solonqt.records.packs import check_pack, with_suit_letters
from solonqt.records.position_line import checked_position, suit_up_to, takes_positions

Columns = list[list[Card]]

_ROWS_OF_DEALS = {"pyramid": [1, 2, 3, 4, 5, 6, 7], "tripeaks": [3, 6, 9, 10]}
_FEWEST_CARDS = 16  # With fewer, and no foundations, the text is no attempt at a board.
_MOST_CARDS = 78  # With more, it is two boards, or a game with two packs.
# As in "H-4", "H4" or "hearts: 4".
_SUIT_THEN_RANK = r"(?i)\b([CDHS])(?:lubs|iamonds|earts|pades)? *[-:=]? *(1[0-3]|[0-9ATJQK])\b"


def read_board(text: BoardText, game: str) -> History | None:
    """`game` is the one that a title names, if any. Raises RecordError for a bad board."""
    count = text.count_cards()
    if count < (1 if FOUNDATIONS in text.headed else _FEWEST_CARDS):
        return None
    if count > _MOST_CARDS:
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "there are {count} cards here; give one board, of 52 cards"
        )
        raise RecordError(Phrase(cause, count=count))
    try:
        return _game_on(text, game)
    except WrongCardsError as error:
        if not (piece := text.talk_that_names(error.missing)):
            raise
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "{text} cannot be read as cards; leave only the cards on that line"
        )
        phrase = Phrase(cause, text=quoted(piece.text.strip()))
        raise RecordError(at_line(piece.line, phrase)) from None


def _game_on(text: BoardText, game: str) -> History:
    lines = text.card_lines()
    counts = [len(line.cards) for line in lines]
    if not game and CELLS not in text.headed and all(line.label != "" for line in lines):
        drawn = (name for name, rows in _ROWS_OF_DEALS.items() if _is_like(counts, rows))
        game = next(drawn, "")
    rules = GAMES[game or "freecell"]()
    if game in _ROWS_OF_DEALS:
        return _deal_in_rows(rules, text, lines)
    if STOCK in text.headed or not takes_positions(rules):
        cause = QT_TRANSLATE_NOOP(
            "Record errors",
            "only boards of FreeCell, Pyramid and TriPeaks can be read; "
            'for another game, give a record with a "pack:" line',
        )
        raise RecordError(Phrase(cause))
    state = _position(rules, text, lines)
    rows = zip_longest(*(state.piles[index].cards for index in rules.columns))
    dealt = [card for row in rows for card in row if card]
    if len(dealt) == len(rules.full_pack()) and rules.deal_cards(dealt) == state:
        return History(rules, 0, dealt)
    return History(rules, 0, start=state)


def _is_like(counts: list[int], rows: list[int]) -> bool:
    """One row may be wrong, so that a slip in it is named as one."""
    return len(counts) >= len(rows) and sum(map(int.__ne__, counts, rows)) <= 1


def _deal_in_rows(rules: Rules, text: BoardText, lines: list[CardLine]) -> History:
    """The rows from the top, then TriPeaks' first discard, then the stock from its next card."""
    rows = _ROWS_OF_DEALS[rules.name]
    counts = [len(line.cards) for line in lines]
    start = len(rows) if len(lines) > 1 else 1  # Under a title, one line may hold the whole pack.
    discard = [slot for piece in text.headed.get(FOUNDATIONS, []) for slot in slots_in(piece)]
    stock = [CardLine(piece.line, slots_in(piece), None) for piece in text.headed.get(STOCK, [])]
    rest = sorted([*stock, *lines[start:]], key=lambda line: line.number)
    drawn = [slot for line in lines[:start] for slot in line.slots]
    if len(discard) > 1 or not all(slot.card for slot in drawn):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "this shows a game under way; give the cards as they were dealt"
        )
        raise RecordError(Phrase(cause))
    cards = [slot.card for slot in (*drawn, *discard) if slot.card]
    cards += [card for line in rest for card in line.cards]
    check_pack(cards, rules)
    if len(lines) > 1 and counts[: len(rows)] != rows:
        cause = QT_TRANSLATE_NOOP(
            "Record errors",
            "this deal needs rows of {rows} cards, then the stock; it has lines of {counts}",
        )
        raise RecordError(Phrase(cause, rows=_listed(rows), counts=_listed(counts)))
    return History(rules, 0, cards)


def _position(rules: Rules, text: BoardText, lines: list[CardLine]) -> State:
    cells = [card for piece in text.headed.get(CELLS, []) for card in _cells_in(piece)]
    tops = [card for piece in text.headed.get(FOUNDATIONS, []) for card in _tops_in(piece)]
    try:
        return _first_possible(rules, _readings(rules, text, lines), cells, tops)
    except RecordError:
        if text.headed or len(lines) < 2 or lines[1].number == lines[0].number + 1:
            raise
        with suppress(RecordError):  # A first line that stands apart may be the table's top row.
            cells, tops = _top_row(lines)
            return _first_possible(rules, _readings(rules, text, lines[1:]), cells, tops)
        raise


def _first_possible(
    rules: Rules, readings: list[Columns], cells: list[Card | None], tops: list[Card]
) -> State:
    held = [card for card in cells if card]
    if len(held) > len(rules.cells):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "the cells hold more cards than there are cells: {cards}"
        )
        raise RecordError(Phrase(cause, cards=_listed(held)))
    in_cells = zip(rules.cells, held if any(cells[len(rules.cells) :]) else cells, strict=False)
    piles = {index: [card] for index, card in in_cells if card}
    foundations = [suit_up_to(top) for top in tops]
    check_pack(chain(held, *foundations, *readings[0]), rules)
    failures = []
    for columns in readings:
        if len(columns) > len(rules.columns) or any(len(each) > 2 * KING for each in columns):
            continue
        try:
            filled = dict(zip(rules.columns, columns, strict=False))
            return checked_position(rules, piles | filled, foundations)
        except RecordError as error:
            failures.append(error)
    cause = QT_TRANSLATE_NOOP(
        "Record errors",
        "the cards do not lie in {columns} columns; "
        "give each column a line that starts with a colon",
    )
    raise failures[0] if failures else RecordError(Phrase(cause, columns=len(rules.columns)))


def _readings(rules: Rules, text: BoardText, lines: list[CardLine]) -> list[Columns]:
    """The lines as columns, and as rows if they can be that. The likelier comes first."""
    width = len(rules.columns)
    heading = max((piece.line for pieces in text.headed.values() for piece in pieces), default=0)
    as_columns = _lines_as_columns(lines, heading, width)
    as_rows = _lines_as_rows(lines, text.ruler, width)
    if not as_rows or any(line.label == "" or not line.slots for line in lines):
        return [as_columns]
    lengths = [len(column) for column in as_rows]
    if text.ruler or lengths != sorted(lengths, reverse=True) or len(lines[0].slots) == width:
        return [as_rows, as_columns]

    def cards_built(columns: Columns) -> int:
        pairs = (pair for column in columns for pair in pairwise(column))
        return sum(not rules.check_run(Pile(pair), 2) for pair in pairs)

    return sorted([as_columns, as_rows], key=cards_built, reverse=True)


def _lines_as_columns(lines: list[CardLine], heading: int, width: int) -> Columns:
    """An empty column may be a line with no card, a blank line or a number that is passed over."""
    keys = [line.number for line in lines]
    if all(line.label for line in lines):
        keys = [int(line.label or 0) for line in lines]
    elif 0 < heading < keys[0] and keys[-1] - heading <= width:  # PySolFC's may start with blanks.
        keys = [key - heading for key in keys]
    else:
        keys = [key - keys[0] + 1 for key in keys]
    if keys != sorted(set(keys)) or not set(keys) <= set(range(1, width + 1)):
        return [line.cards for line in lines]
    by_key = dict(zip(keys, lines, strict=True))
    return [by_key[key].cards if key in by_key else [] for key in range(1, width + 1)]


def _lines_as_rows(lines: list[CardLine], ruler: list[float], width: int) -> Columns | None:
    """None if a card would lie below an empty place."""
    columns: Columns = []
    for depth, row in enumerate(_rows(lines, ruler, width)):
        columns += [[] for _ in row[len(columns) :]]
        for column, card in zip(columns, row, strict=False):
            if card and len(column) < depth:
                return None
            column += [card] if card else []
    return columns


def _rows(lines: list[CardLine], ruler: list[float], width: int) -> Iterator[list[Card | None]]:
    """An empty place is a mark, or else a gap that is as wide as a column."""
    middles = [[slot.middle for slot in line.slots] for line in lines if line.slots]
    gaps = [right - left for row in (ruler, *middles) for left, right in pairwise(row)]
    if 0 in gaps or not middles or not all(slot.card for line in lines for slot in line.slots):
        yield from ([slot.card for slot in line.slots] for line in lines)
        return
    pitch = max(3, ceil(min(gaps, default=0)))
    left, right = min(row[0] for row in middles), max(row[-1] for row in middles)
    spare_columns = max(0, width - 1 - round((right - left) / pitch))
    left = ruler[0] if ruler else left - pitch * min(spare_columns, left // pitch)
    for line in lines:
        row: list[Card | None] = []
        before = left - pitch
        for card, middle in line.slots:
            row += [*[None] * (round((middle - before) / pitch) - 1), card]
            before = middle
        yield row


def _cells_in(piece: Piece) -> list[Card | None]:
    # Freecell Solver gives each cell four characters, and leaves an empty one blank.
    if re.fullmatch(r"(?:  \S\S| {4})+", text := piece.text.rstrip()):
        cells = (cell.strip() or "-" for cell in re.findall("....", text))
        piece = Piece(piece.line, " ".join(cells))
    return [slot.card for slot in slots_in(piece)]


def _tops_in(piece: Piece) -> list[Card]:
    """Each is given as `H-4` or `4H`, or as all its cards. `H-0` is an empty one."""

    def as_card(found: re.Match[str]) -> str:
        rank = found[2].upper()
        number = int(rank) if rank.isdigit() else RANKS.index(rank) + 1
        return f" {RANKS[number - 1]}{found[1]} " if number else " "

    text = re.sub(_SUIT_THEN_RANK, as_card, with_suit_letters(piece.text))
    cards = [slot.card for slot in slots_in(Piece(piece.line, text)) if slot.card]
    return [card for card in cards if Card(card.rank + 1, card.suit) not in cards]


def _top_row(lines: list[CardLine]) -> tuple[list[Card | None], list[Card]]:
    """The cells and the foundations' top cards. Nothing below a top card is in sight."""
    row, shown = lines[0].cards, {card for line in lines for card in line.cards}
    tops = [card for card in row if shown.isdisjoint(suit_up_to(card)[:-1])]
    return [slot.card for slot in lines[0].slots if slot.card not in tops], tops


def _listed(items: list[int] | list[Card]) -> str:
    return ", ".join([*map(str, items[:12]), *["..."] * (len(items) > 12)])
