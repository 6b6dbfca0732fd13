"""Cyclic best-first search.

Plain best-first search drowns in the first promising dead end, and depth-first search in its first
mistake. This one sorts positions into layers by how far the game has gone, and takes the best
position of each layer in turn. Its first round is a greedy game, and each later round tries the
next best idea at every stage of the game. It leaves nothing out, so running dry is a proof.
"""

from collections.abc import Generator
from heapq import heappop, heappush

from solonqt.solver.stock_games.model import LAYERS, NO_CARD, UP, Model, Node, Play

Search = Generator[None, None, list[Play] | None]  # Pauses often; returns a line, or None if lost.

Trail = tuple[int, int, "Trail"] | None  # The last play, and the trail before it.
PAUSE_EVERY = 32  # Positions.
# These two keep the memory of a long search under 200 MB.
_MOST_SEEN = 690_000
_MOST_WAITING = 120_000


def explore(model: Model[Node]) -> Search:
    after, offers_of = model.after, model.offers
    layers: list[list[tuple[int, int, Node, int, int, Trail]]] = [[] for _ in range(LAYERS)]
    layers[0].append((0, 0, model.start, NO_CARD, UP, None))
    seen: dict[int, int] = {}
    order = 0  # Counts down, so that the newest of equal offers goes first.
    until_pause = PAUSE_EVERY
    while waiting := sum(map(len, layers)):
        if len(seen) > _MOST_SEEN:
            seen.clear()  # That only repeats work: whatever is still to try waits in the layers.
        # Keeping to the last layers uses up more offers than it makes.
        first = max(n for n in range(LAYERS) if layers[n]) if waiting > _MOST_WAITING else 0
        for layer in filter(None, layers[first:]):
            while layer:
                _, _, parent, card, target, trail = heappop(layer)
                node = after(parent, card, target)
                known = seen.get(node[0], 0)
                chances = known | node[1]
                if chances == known:
                    continue
                seen[node[0]] = chances
                trail = (card, target, trail)
                offers = offers_of(node)
                if offers is None:
                    return line_of(model, trail)
                until_pause -= 1
                if not until_pause:
                    until_pause = PAUSE_EVERY
                    yield
                for cost, number, card, target in offers:
                    order -= 1
                    heappush(layers[number], (cost, order, node, card, target, trail))
                if offers:
                    break
    return None


def line_of(model: Model[Node], trail: Trail) -> list[Play]:
    chosen = []
    while trail:
        card, target, trail = trail
        chosen.append((card, target))
    node = model.start
    log: list[Play] = []
    for card, target in reversed(chosen):
        node = model.after(node, card, target, log)
    return [play for play in log if play[0] != NO_CARD]
