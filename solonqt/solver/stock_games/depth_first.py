"""Depth-first search that restarts in a new order, and keeps what it has proved lost."""

from collections.abc import Iterator
from random import Random
from typing import Generic

from solonqt.solver.budget import Budget
from solonqt.solver.stock_games.model import Model, Node, Play, Table

_MOST_POSITIONS = 500_000


class Search(Generic[Table]):
    def __init__(self, model: Model[Table], budget: Budget) -> None:
        self.model = model
        self.budget = budget
        self.lost: dict[int, int] = {}
        self.random = Random(0).random
        self.nodes = 0

    def attempt(self, limit: int, noise: float) -> list[Play] | bool:
        """A line; or False if there is none; or True if `limit` positions were too few."""
        model, lost, random = self.model, self.lost, self.random
        if len(lost) > _MOST_POSITIONS:
            lost.clear()
        node = model.start
        plays: Iterator[Play] = iter(model.plays(node))
        stack: list[tuple[Node[Table], Iterator[Play], Play, int]] = []
        trail: list[tuple[int, int]] = []
        while limit:
            for play in plays:
                child = model.after(node, play)
                known = lost.get(child[0], 0)
                chances = known | child[2].chances
                if chances != known:
                    break
            else:
                if not stack:
                    return False
                stage = node[1]
                node, plays, _, mark = stack.pop()
                if node[1] != stage:
                    del trail[mark:]
                continue
            stack.append((node, plays, play, len(trail)))
            trail.append((child[0], known))
            lost[child[0]] = chances
            node = child
            options = model.plays(node)
            if len(options) > 1:
                if random() < noise:
                    options.insert(0, options.pop(int(random() * len(options))))
            elif not options and model.is_won(node):
                return [frame[2] for frame in stack]
            plays = iter(options)
            limit -= 1
            self.nodes += 1
            if not limit % 128:
                self.budget.check()
        lost.update(reversed(trail))
        return True


def find_line(model: Model[Table], budget: Budget) -> list[Play] | None:
    search = Search(model, budget)
    limit, noise = 512, 0.0
    while (found := search.attempt(limit, noise)) is True:
        limit, noise = min(limit + 32, 100_000), 0.3
    return None if found is False else found
