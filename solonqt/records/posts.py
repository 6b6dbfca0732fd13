"""Reads what a stuck player posts: a deal's title or a board, and perhaps the moves made since."""

import re
from collections.abc import Iterator
from contextlib import suppress

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.records.board_lines import BoardText
from solonqt.records.boards import read_board
from solonqt.records.deal_numbers import NamedDeal, game_named, parse_deal, parse_named_deal
from solonqt.records.errors import TOO_MUCH_TEXT, Piece, RecordError
from solonqt.records.packs import cards_in
from solonqt.records.standard_notation import is_standard_move, play_standard_moves

_MOST_CHARACTERS, _MOST_LINES = 30_000, 1000
_DEAL_IN_TALK = (
    r"(?i)(?:(?:\bfree ?cell|\bgame|\bdeal|\bnumber|\bno\.)[ :]{0,3}#?|#) ?"
    r"((?:ms)?[0-9]+(?:,[0-9]{3})*)\b(?![a-dh])"
)
_DECORATION = str.maketrans(dict.fromkeys('>*`"\N{BULLET}', " "))
_BEFORE_MOVES = r"(?i)^\W*(?:(?:solution|moves)\b[^:]{0,20}:)?"


def read_post(text: str) -> History | None:
    """`text` is plain. None if it holds no game; raises RecordError if it holds a bad one."""
    if len(text) > _MOST_CHARACTERS or text.count("\n") > _MOST_LINES:
        raise RecordError(TOO_MUCH_TEXT)
    texts = text.translate(_DECORATION).split("\n")
    lines = [Piece(number, line) for number, line in enumerate(texts, 1) if line.strip()]
    title = next(filter(None, map(_title_in, lines[:20])), NamedDeal("", 0))
    bare = [Piece(n, re.sub(_DEAL_IN_TALK, "", line).partition("#")[0]) for n, line in lines]
    failures = []
    for start in _starts_of_solution(bare):
        try:
            history = read_board(BoardText(bare[:start]), title.game)
        except RecordError as error:
            failures.append(error)
            continue
        if history:
            _play_solution(history, bare[start:])
            return history
        if start < len(bare):
            history = _numbered_deal(title, lines[: start + 1])
            _play_solution(history, bare)
            return history
    if failures:
        raise failures[0]
    return History(GAMES[title.game](), title.number) if title.number and len(lines) == 1 else None


def _title_in(line: Piece) -> NamedDeal | None:
    """A game's name that stands alone on its line, or with a number."""
    text = line.text.strip(" #:")
    with suppress(RecordError):
        if (named := parse_named_deal(text)).game:
            return named
    game = game_named(re.sub(r"(?i) (?:solitaire|deal|board|layout|game)$", "", text))
    game = game or game_named(text)
    return NamedDeal(game, 0) if game else None


def _move_words(line: Piece) -> list[str]:
    """A line with a mistyped move still counts, so that the move is named. Talk does not."""
    words = re.sub(r"[,;]|\b[0-9]+[.)] ", " ", re.sub(_BEFORE_MOVES, "", line.text)).split()
    moves = sum(map(is_standard_move, words))
    is_mistyped = 2 * moves >= len(words) > 1 and all(len(word) <= 4 for word in words)
    return words if moves == len(words) or is_mistyped else []


def _starts_of_solution(lines: list[Piece]) -> Iterator[int]:
    """Where the moves may begin, the likeliest first. `3c` is both a move and a card."""
    for start, line in enumerate(lines):
        if any(is_standard_move(word) and not cards_in(word) for word in _move_words(line)):
            yield start
            for earlier in reversed(range(max(0, start - 3), start)):
                if _move_words(lines[earlier]):
                    yield earlier
            return
    yield len(lines)


def _numbered_deal(title: NamedDeal, lines: list[Piece]) -> History:
    """The last number that comes before the moves."""
    game = title.game or "freecell"
    numbers = [number for line in lines for number in re.findall(_DEAL_IN_TALK, line.text)]
    if not (title.number or numbers):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", 'these moves need a board above them, or a title such as "FreeCell #1"'
        )
        raise RecordError(Phrase(cause))
    return History(GAMES[game](), title.number or parse_deal(numbers[-1], game))


def _play_solution(history: History, lines: list[Piece]) -> None:
    if words := [Piece(line.line, word) for line in lines for word in _move_words(line)]:
        play_standard_moves(history, words)
