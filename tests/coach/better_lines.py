"""Checks a mark's better line on the real game, without the coach's own idea of a decision."""

from solonqt.core.moves import DRAW
from solonqt.play.steps import legal_steps, steps_of
from tests.coach.games import cards_shown


def fault_in(history, number, better):
    """What is wrong with `better` in place of move `number`, or None."""
    rules, start = history.rules, history.state_at(number - 1)
    steps = steps_of(rules, start, better)
    states = [start, *(step.state for step in steps)]
    played, *later = (entry.step for entry in history.entries[number - 1 : history.move_count])
    last, better_play = steps[-1], _play(states[-2], steps[-1])
    if better[0] == played.move or (last.move != DRAW and better_play == _play(start, played)):
        return "the move played"
    is_next = later and better_play == _play(played.state, later[0])
    if is_next and (last.move != DRAW or len(better) == 1):
        return "the move played next"
    if len({_picture(rules, state) for state in states}) < len(states):
        return "a move to no purpose"
    face_up = {card for pile in last.state.piles for card in pile.face_up}
    ways_back = (_picture(rules, step.state) for step in legal_steps(rules, last.state))
    if (
        face_up <= cards_shown(history.up_to(number - 1))
        and _picture(rules, states[-2]) in ways_back
    ):
        return "a move that can be taken back"
    return None


def _play(before, step):
    if step.move == DRAW:
        return DRAW
    under = before.piles[step.target].cards[-1:]
    return step.cards[0], under, step.move.target.rstrip("0123456789")


def _picture(rules, state):
    """Whichever column or cell holds what."""
    piles = list(state.piles)
    for group in rules.alike_piles(state):
        for index, pile in zip(group, sorted(piles[index] for index in group), strict=True):
            piles[index] = pile
    return tuple(piles)
