"""Which card a picture shows, by its file's name."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple

from solonqt.core.cards import KING, RANKS, Card

_NUMBER_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    word: rank
    for rank, name in enumerate(_NUMBER_WORDS.split(), 1)
    for word in (name, str(rank), f"{rank:02}", RANKS[rank - 1].lower())
} | {"0": 10, "14": 1, "deuce": 2, "knave": 11}
_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
SUIT = r"(?P<suit>(?:club|diamond|heart|spade)s?|[cdhs])"
_PLAIN_WORD = f"(?:cards|(?:{_NUMBER_WORDS.replace(' ', '|')})[cdhs])\\b"  # "aces" is no spade.
_FORMS = [
    # Looks ahead, to find those that overlap.
    re.compile(rf"(?=(?P<card>\b(?!{_PLAIN_WORD})(?:card)?{form}\b))")
    for form in (f"{_RANK} ?(?:of)? ?{SUIT}", f"{SUIT} ?{_RANK}")
]
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])|(?<=\d)(?=\D)|(?<=\D)(?=\d)")


class _Reading(NamedTuple):
    card: Card
    rest: str  # The name without the card. The files of one deck have it in common.


def cards_in(files: Iterable[PurePath]) -> dict[Card, PurePath]:
    """Where a card has several pictures, it takes the one that is named as most others are.

    The paths are relative to the deck's folder, and the first is preferred among equals.
    """
    readings = {file: found for file in files if (found := _readings(file))}
    shared = Counter(each.rest for found in readings.values() for each in set(found))
    best = {
        file: max(found, key=lambda each: shared[each.rest]) for file, found in readings.items()
    }

    def order(file: PurePath) -> tuple[bool, int, int, int]:
        count, words = shared[best[file].rest], len(best[file].rest.split())
        return count < KING, len(file.parts), -count, words

    cards: dict[Card, PurePath] = {}
    for file in sorted(best, key=order):
        cards.setdefault(best[file].card, file)
    return cards


def is_back(file: PurePath) -> bool:
    return bool(re.search(r"\b(?:card)?back(?:side)?s?\b", _words(file.stem)))


def is_part_of_a_deck(file: PurePath) -> bool:
    return bool(_readings(PurePath(*file.parts[-2:]))) or _is_extra(file)


def _is_extra(file: PurePath) -> bool:
    return is_back(file) or "joker" in file.stem.lower()


def _readings(file: PurePath) -> list[_Reading]:
    """The folder counts as a part of the name only if it is a suit's, as in Hearts/2.png."""
    folder, name = file.parent, file.stem
    if _is_extra(file):
        return []
    if re.fullmatch(SUIT, folder.name.lower()):
        folder, name = folder.parent, f"{folder.name} {name}"
    words = _words(name)
    return [
        _Reading(
            Card(_RANKS[found["rank"]], found["suit"][0].upper()),
            f"{folder}/{words[: found.start()]}*{words[found.end('card') :]}{file.suffix.lower()}",
        )
        for form in _FORMS
        for found in form.finditer(words)
    ]


def _words(name: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", name).lower().split())
