"""How the table may look while a turn is held: played as far as that shows no card."""

from collections.abc import Sequence

from solonqt.core.moves import DRAW, Step
from solonqt.core.state import Pile, State


def preview(state: State, steps: Sequence[Step]) -> State:
    """A card that the steps would turn up stays face down, and nothing after it is played."""
    for step in steps:
        showing = {card for pile in state.piles for card in pile.face_up}
        turned = {}
        for index, pile in enumerate(step.state.piles):
            if new := [card for card in pile.face_up if card not in showing]:
                was_there = set(new) <= set(state.piles[index].cards)
                if not was_there or tuple(new) != pile.face_up[: len(new)]:
                    return state
                turned[index] = Pile(pile.cards, pile.face_down + len(new))
        if step.move == DRAW:  # After a redeal, even the backs would tell where cards went.
            return state
        state = step.state.with_piles(turned)
        if turned:
            break
    return state
