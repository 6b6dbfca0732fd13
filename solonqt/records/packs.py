"""Reads cards as people write them, and checks that they make a game's pack."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.records.errors import Piece, RecordError, WrongCardsError, at_line, quoted

_SUIT_LETTERS = str.maketrans(
    {
        **dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True)),
        **dict.fromkeys("\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"),
        **dict.fromkeys(",;|[]()", " "),
    }
)
_RANK_FIRST, _SUIT_FIRST = "(10|[2-9ATJQK])([CDHS])", "([CDHS])(10|[2-9ATJQK])"
_MOST_NAMED = 6


def with_suit_letters(text: str) -> str:
    """With letters for suit symbols, and a lone suit joined to its rank, at the same width."""
    return re.sub(r"(?i)\b(10|[2-9ATJQK]) ([CDHS])\b(?!-)", r"\1\2 ", text.translate(_SUIT_LETTERS))


def cards_in(word: str) -> list[Card]:
    """Several may have run together. None if the word is anything else."""
    text = word.upper().removesuffix(".")
    if re.fullmatch(f"(?:{_RANK_FIRST})+", text):
        pairs = re.findall(_RANK_FIRST, text)
    elif found := re.fullmatch(_SUIT_FIRST, text):
        pairs = [(found[2], found[1])]
    else:
        return []
    return [Card.parse(rank.replace("10", "T") + suit) for rank, suit in pairs]


def parse_cards(pieces: Iterable[Piece]) -> Iterator[Card]:
    for line, text in pieces:
        for word in with_suit_letters(text).split():
            if not (cards := cards_in(word)):
                cause = QT_TRANSLATE_NOOP(
                    "Record errors", "{text} is not a card; cards look like AS, 7H, TD or 10D"
                )
                raise RecordError(at_line(line, Phrase(cause, text=quoted(word))))
            yield from cards


def check_pack(cards: Iterable[Card], rules: Rules) -> None:
    """Raises RecordError, naming the cards that are missing or doubled."""
    given, wanted = Counter(map(str, cards)), Counter(map(str, rules.full_pack()))
    missing, extra = _listed(wanted - given), _listed(given - wanted)
    if missing and extra:
        #: The placeholders are lists of cards, such as "AS, 7H".
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "the pack lacks {missing}, and has {extra} too often"
        )
    elif missing:
        cause = QT_TRANSLATE_NOOP("Record errors", "the pack lacks {missing}")
    elif extra:
        cause = QT_TRANSLATE_NOOP("Record errors", "the pack has {extra} too often")
    else:
        return
    raise WrongCardsError(Phrase(cause, missing=missing, extra=extra), wanted - given)


def _listed(cards: Counter[str]) -> str:
    names = list(cards)
    return ", ".join(names[:_MOST_NAMED] + ["..."] * (len(names) > _MOST_NAMED))
