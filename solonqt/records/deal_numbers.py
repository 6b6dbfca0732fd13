"""Reads a deal number as people write it: `24`, `1,234,567`, `ms24` or `Golf #906`."""

import re
from functools import cache
from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.shuffle import LAST_DEAL, microsoft_pack
from solonqt.games import GAMES
from solonqt.records.cleaning import plain_characters
from solonqt.records.errors import RecordError, quoted
from solonqt.text.translation import DEAL_TITLE, translated

_GROUPED_DIGITS = r"[0-9]{1,3}([,.' _])[0-9]{3}(?:\1[0-9]{3})*"
_SPELLING = (
    r"(?i)(?P<title>[a-z][a-z '\"-]{0,30}?(?:(?<=[a-z]{3})[0-9](?=[ #]))?)?? ?"
    r"(?:(?:deal|game) ?)?(?:#|no\.? ?)? ?(?P<ms>ms ?)?"
    r"(?P<digits>[0-9][0-9,.' _]*?)(?: ?- ?solonqt)?"
)
# PySolFC's `ms` asks for Microsoft's shuffle. Below this, every game has it anyway.
_FIRST_OWN_SHUFFLE = 32000
_END_OF_MICROSOFTS = 2**33


class NamedDeal(NamedTuple):
    game: str  # Empty unless the text names one.
    number: int


def game_named(text: str) -> str:
    """The name of the game, however it is spaced, or nothing."""
    return _games_by_letters(tuple(GAMES)).get(_letters(text), "")


def parse_named_deal(text: str, game: str = "") -> NamedDeal:
    """A title may name any game. Without one, the number is meant for `game`."""
    plain = " ".join(plain_characters(text[:200]).split()).strip(",;'\" ").removesuffix(".")
    found = re.fullmatch(_SPELLING, _in_english(plain)) if len(text) <= 200 else None
    title = found["title"] or "" if found else ""
    named = game_named(title) or game_named(f"{title} game")  # As in "Baker's Game #1".
    digits = found["digits"] if found and (named or not title) else ""
    if re.fullmatch(_GROUPED_DIGITS, digits):
        digits = re.sub("[^0-9]", "", digits)
    digits = digits.lstrip("0")
    if not (found and digits.isdigit() and len(digits) <= len(str(LAST_DEAL))):
        cause = QT_TRANSLATE_NOOP(
            "Record errors",
            "deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits",
        )
        raise RecordError(Phrase(cause, value=quoted(text)))
    if found["ms"] and not _is_microsofts(int(digits), named or game):
        cause = QT_TRANSLATE_NOOP(
            "Record errors",
            'deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here',
        )
        raise RecordError(Phrase(cause, value=quoted(text)))
    return NamedDeal(named, int(digits))


def parse_deal(text: str, game: str = "") -> int:
    """With a `game`, the title of another is refused: its number would give other cards."""
    named, number = parse_named_deal(text, game)
    if game and named not in ("", game):
        cause = QT_TRANSLATE_NOOP("Record errors", "{value} is a deal of another game")
        raise RecordError(Phrase(cause, value=quoted(text)))
    return number


def _in_english(text: str) -> str:
    """A title as the window writes it in another language, with the game's English name."""
    template = translated(DEAL_TITLE)
    for name, game in GAMES.items():
        title = translated(game.title)
        if (template, title) == (DEAL_TITLE, game.title):
            continue
        for pattern in (template, "{game} {deal}", "{game} #{deal}"):
            parts = plain_characters(pattern.format(game=title, deal="\0")).split("\0")
            before, after = (" ?".join(map(re.escape, part.split())) for part in parts)
            spelling = rf"(?i){before} ?([0-9][0-9,.' _]*?) ?{after}(?: ?- ?solonqt)?"
            if found := re.fullmatch(spelling, text):
                return f"{name} #{found[1]}"
    return text


def has_microsofts_numbers(game: str) -> bool:
    """Whether the game is dealt as Microsoft's FreeCell is, and not as in PySolFC."""
    number = _FIRST_OWN_SHUFFLE
    return game in GAMES and GAMES[game]().shuffled(number) == microsoft_pack(number)


def _is_microsofts(number: int, game: str) -> bool:
    return number < (_END_OF_MICROSOFTS if has_microsofts_numbers(game) else _FIRST_OWN_SHUFFLE)


@cache
def _games_by_letters(games: tuple[str, ...]) -> dict[str, str]:
    return {_letters(text): game for game in games for text in (game, GAMES[game].title)}


def _letters(text: str) -> str:
    return re.sub("[-_ '\"]", "", text.lower())
