"""What a decision gave up, in cards that the player has seen."""

from typing import NamedTuple

from solonqt.coach.habits import Habit
from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.fair.player import Line
from solonqt.play.seen import Seen
from solonqt.text.words import move_name


class Why(NamedTuple):
    words: Phrase  # One or two whole sentences.
    cards: tuple[Card, ...] = ()  # Those that the words name, as they lie in `seen.state`.
    habit: Habit | None = None


def why(seen: Seen, played: Line, better: Line) -> Why:
    """Both lines start from `seen`. Each is read up to the first new card that it shows."""
    text = QT_TRANSLATE_NOOP("Why", "It passed over this: {move}.")
    return Why(Phrase(text, move=move_name(seen.rules, seen.foresee(better)[-1])))


def praise(seen: Seen, played: Line, tempting: Line) -> Why:
    """For a hard decision that was found. `tempting` is the weaker line that it resisted."""
    return why(seen, tempting, played)
