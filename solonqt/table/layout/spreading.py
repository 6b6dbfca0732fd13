"""How far apart the cards of a pile lie. Lengths are in card widths.

A pile that outgrows its room closes up. Face-down cards give way first, and then the middle of a
run in one suit, which its ends make plain.
"""

from itertools import accumulate

from solonqt.core.state import Pile

_FACE_DOWN, _TIGHT_FACE_DOWN = 0.16, 0.035
_LEAST_READABLE, _SLIVER = 0.16, 0.07
_ROOMY = 1.22  # Times the strip that shows a card's rank and suit.
_TALL, _MOST_STRETCH = 5.3, 1.7  # With more room than that, the cards spread further.


def spread_out(pile: Pile, room: float, strip: float) -> list[float]:
    """How far each card lies from the bottom one, which is at most `room`."""
    if not pile.cards:
        return []
    down, covered = pile.face_down, len(pile.face_up) - 1
    stretch = max(1, min(_MOST_STRETCH, room / _TALL))
    spare = (room - covered * strip) / max(1, down)
    hidden = max(_TIGHT_FACE_DOWN, min(_FACE_DOWN * stretch, spare))
    hidden = min(hidden, room / max(1, down + covered))
    room -= down * hidden
    shown = min(strip * _ROOMY * stretch, room / max(1, covered))
    gaps = [shown] * covered if shown >= _LEAST_READABLE else _closed_up(pile, room)
    return list(accumulate([hidden] * down + gaps, initial=0.0))


def last_cards_spread(count: int, shown: int, gap: float) -> list[float]:
    return [gap * max(0, index - max(0, count - shown)) for index in range(count)]


def _closed_up(pile: Pile, room: float) -> list[float]:
    cards = pile.face_up
    is_inner = [
        index > 0
        and cards[index - 1].suit == card.suit == cards[index + 1].suit
        and cards[index - 1].rank - card.rank == card.rank - cards[index + 1].rank in (1, -1)
        for index, card in enumerate(cards[:-1])
    ]
    inner, outer = sum(is_inner), len(is_inner) - sum(is_inner)
    sliver = min(_SLIVER, room / max(1, len(is_inner)))
    wide = min(_LEAST_READABLE * _ROOMY, (room - inner * sliver) / max(1, outer))
    narrow = (room - outer * wide) / max(1, inner)
    return [narrow if each else wide for each in is_inner]
