"""What every rule holds besides its check: its facts for the engine and its words for the help."""

from collections.abc import Iterator
from typing import NamedTuple

from solonqt.core.form import Form
from solonqt.core.moves import Move, Step
from solonqt.core.phrase import Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import State


class Played(NamedTuple):
    """A move, for a rule to say whether it was used."""

    before: State
    step: Step


class Sentence(NamedTuple):
    text: Phrase
    is_used: bool = False  # In the move that was asked about.


class Rule:
    def add_facts(self, game: Rules, form: Form) -> Form:
        """`form` with this rule's fields filled in."""
        return form

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        return iter(())


def sentence(template: str, is_used: object = False, **values: object) -> Sentence:
    return Sentence(Phrase(template, **values), bool(is_used))


def to_foundation(game: Rules, pile: int, count: int | None = None) -> Move:
    return Move(game.places[pile].key, "F", count)


def goes_to_a_column(game: Rules, played: Played | None, *, empty: bool) -> bool:
    """Whether the player put cards on a column that was empty, or on one that was not."""
    if not played or played.step.move.target == "S" or played.step.target not in game.columns:
        return False
    return empty != bool(played.before.piles[played.step.target].cards)
