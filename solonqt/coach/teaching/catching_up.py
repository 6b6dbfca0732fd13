"""The better line, played after the weaker one. What can still be done was not given up."""

from typing import NamedTuple

from solonqt.coach.teaching.instructions import is_draw
from solonqt.coach.teaching.outcomes import Choice, open_plays, partner
from solonqt.coach.teaching.reasons import lands_on
from solonqt.core.form import Lift
from solonqt.core.moves import DRAW, Step
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State


class CaughtUp(NamedTuple):
    done: list[Step]  # The card moves of the better line that could still be made.
    state: State  # Where the played line and those moves lead.
    failed: Step | None  # The first that could not.


def catch_up(choice: Choice, steps: list[Step]) -> CaughtUp:
    """`steps` begin the better line. Draws are made as they are needed."""
    rules, state = choice.rules, choice.played.end
    done: list[Step] = []
    for wanted in steps:
        if wanted.move == DRAW:
            if is_draw(wanted) and rules.waste != NO_PILE:
                continue
            break
        # If the card went up instead, the loss shows when the plan comes to build on it.
        if not (_is_done(choice, wanted, state) or _went_up_instead(choice, wanted)):
            same = (s for s in open_plays(rules, state) if _is_same_play(choice, wanted, s))
            if not (step := next(same, None)):
                return CaughtUp(done, state, wanted)
            state = step.state
        done.append(wanted)
    return CaughtUp(done, state, None)


def is_off_suit(rules: Rules, step: Step) -> bool:
    """Whether the cards land on another suit, in a game where only one suit moves together."""
    other_suit = any(under.suit != step.cards[0].suit for under in lands_on(step))
    return rules.form.lift is Lift.RUN_OF_ONE_SUIT and step.target in rules.columns and other_suit


def _went_up_instead(choice: Choice, wanted: Step) -> bool:
    mine = choice.played.moving(wanted.cards[0])
    return bool(mine and choice.rules.places[mine.target].suit)


def _is_done(choice: Choice, wanted: Step, state: State) -> bool:
    rules, card = choice.rules, wanted.cards[0]
    pile = choice.pile_of(card, state)
    if any(
        choice.pile_of(other, state) != pile
        for other in partner(rules, wanted)
        if pile == rules.discard
    ):
        return False
    if wanted.target in rules.foundations or wanted.target in rules.cells:
        return rules.places[pile].kind is rules.places[wanted.target].kind
    cards = state.piles[pile].cards
    lies_alike = cards[: cards.index(card)][-1:] == lands_on(wanted)
    return pile in rules.columns and lies_alike and (not rules.form.grid or pile == wanted.target)


def _is_same_play(choice: Choice, wanted: Step, step: Step) -> bool:
    """The same card to as good a place."""
    rules, places = choice.rules, choice.rules.places
    return (
        (step.cards[0], partner(rules, step)) == (wanted.cards[0], partner(rules, wanted))
        and places[step.target].kind is places[wanted.target].kind
        and (step.target in rules.foundations or len(lands_on(step)) >= len(lands_on(wanted)))
        and choice.known.issuperset((*step.cards, *lands_on(step)))
        and is_off_suit(rules, step) <= is_off_suit(rules, wanted)
    )
