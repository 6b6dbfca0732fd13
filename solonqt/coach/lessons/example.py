"""A worked example: a position in a real deal, a tempting move, and the better way."""

from typing import NamedTuple

from solonqt.coach.teaching.explanation import explain
from solonqt.coach.teaching.outcomes import draws_from
from solonqt.coach.teaching.why import Why, why
from solonqt.core.moves import DRAW, Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.fair.player import Line
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_in
from solonqt.text.words import card_name, listed, move_name


class Worked(NamedTuple):
    history: History
    memory: tuple[Phrase, ...]  # What the player has seen, and the table does not show.
    tempting: Phrase  # The name of the move.
    why: Why
    better: list[tuple[Phrase, ...]]  # The sentences of each move, or row of draws.


class Example(NamedTuple):
    """Moves are as a record writes them."""

    game: str
    deal: int
    opening: str
    tempting: str
    better: str

    @property
    def move(self) -> Move:
        return Move.parse(self.tempting)

    @property
    def better_line(self) -> Line:
        return tuple(map(Move.parse, self.better.split()))

    def history(self) -> History:
        moves = map(Move.parse, self.opening.split())
        return History.replay(rules_from_key(self.game), self.deal, moves)

    def worked(self) -> Worked:
        history = self.history()
        seen = seen_in(history)
        rules, state, line = seen.rules, seen.example, seen.foresee(self.better_line)
        known, better = seen.known_in(state), []
        uses_the_waste = any(step.move != DRAW and step.source == rules.waste for step in line)
        while line:
            found = explain(rules, state, line, known)
            better.append(found.sentences)
            state, line = line[len(found.moves) - 1].state, line[len(found.moves) :]
        return Worked(
            history,
            _draws_to_come(seen) if uses_the_waste else (),
            move_name(rules, seen.foresee((self.move,))[0]),
            why(seen, (self.move,), self.better_line),
            better,
        )


def _draws_to_come(seen: Seen) -> tuple[Phrase, ...]:
    rules, known = seen.rules, seen.known_in(seen.example)
    states = list(draws_from(rules, seen.example))[1:]
    tops = dict.fromkeys(card for each in states for card in each.piles[rules.waste].cards[-1:])
    if not known.issuperset(tops):
        return ()
    #: {cards} is a list of cards.
    text = QT_TRANSLATE_NOOP(
        "Habits", "You know from an earlier pass what the draws will bring: {cards}."
    )
    return (Phrase(text, cards=listed([card_name(card) for card in tops])),)
