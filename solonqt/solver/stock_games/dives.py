"""Many short, greedy games with a little chance in them. They find wins, and prove nothing.

Where passes are limited, the wins that take cards as they come can lie behind more promising
positions than the best-first search can get through.
"""

from collections.abc import Generator
from random import Random

from solonqt.solver.stock_games.best_first import PAUSE_EVERY, Trail, line_of
from solonqt.solver.stock_games.model import NO_CARD, UP, Model, Node, Play

Dives = Generator[None, None, list[Play]]  # Pauses often, and goes on until it has a line.

_POSITIONS_A_DIVE = 150


def dive(model: Model[Node], whim: int) -> Dives:
    """Chance adds up to `whim` to the cost of each play."""
    chance = Random(0).random
    until_pause = PAUSE_EVERY
    while True:
        waiting: list[tuple[Node, int, int, Trail]] = [(model.start, NO_CARD, UP, None)]
        seen: set[tuple[int, int]] = set()
        while waiting and len(seen) < _POSITIONS_A_DIVE:
            parent, card, target, trail = waiting.pop()
            node = model.after(parent, card, target)
            if (node[0], node[1]) in seen:
                continue
            seen.add((node[0], node[1]))
            trail = (card, target, trail)
            offers = model.offers(node)
            if offers is None:
                return line_of(model, trail)
            offers.sort(key=lambda offer: offer[0] + whim * chance(), reverse=True)
            waiting += [(node, card, target, trail) for _, _, card, target in offers]
            until_pause -= 1
            if not until_pause:
                until_pause = PAUSE_EVERY
                yield
