"""Positions written out in cards, and games played at random."""

import itertools
import json
from pathlib import Path
from typing import NamedTuple

from solonqt.core.cards import RANKS, Card
from solonqt.core.moves import Move, Refusal, Step
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games import GAMES
from solonqt.play.history import History

DATA = Path(__file__).parents[1] / "data"

EVERY_RULES = [
    game({option.key: value for option, value in zip(game.options, values, strict=True)})
    for game in GAMES.values()
    for values in itertools.product(*(option.values for option in game.options))
]


def reference_cases(name):
    """Those of the first nine games, then those of the others."""
    files = (DATA / name, DATA / "catalogue" / name)
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]


def spelled(cards):
    return " ".join(map(str, cards))


class Table(NamedTuple):
    rules: Rules
    state: State

    def step(self, move):
        return self.rules.play(self.state, Move.parse(move))

    def refusal(self, move):
        step = self.step(move)
        return step if isinstance(step, Refusal) else None

    def after(self, moves):
        table = self
        for move in moves.split():
            step = table.step(move)
            assert isinstance(step, Step), f"{move}: {step}"
            table = Table(self.rules, step.state)
        return table

    def pile(self, key):
        """Bottom to top, with a bar after any face-down cards."""
        pile = self.state.piles[self.rules.sources[str(key)]]
        hidden = spelled(pile.cards[: pile.face_down])
        return (f"{hidden} | " if hidden else "") + spelled(pile.face_up)

    @property
    def stock(self):
        return spelled(self.state.piles[self.rules.stock].cards[::-1])

    @property
    def legal(self):
        return sorted(map(str, self.rules.legal_moves(self.state)))

    def sent_up(self, mode):
        return spelled(step.cards[0] for step in self.rules.send_up(self.state, mode))


def position(
    rules, *columns, stock="", waste="", reserve="", cells="", up="", base="A", passes_used=0
):
    """`stock` has its next card first. `up` names each foundation's top card."""
    piles = [Pile()] * len(rules.places)
    if stock:
        piles[rules.stock] = Pile.hidden(_pile(stock).cards[::-1])
    for index, text in zip(rules.columns, columns, strict=False):
        piles[index] = _pile(text)
    for index, place in enumerate(rules.places):
        if place.kind in (Kind.WASTE, Kind.RESERVE):
            piles[index] = _pile(waste if place.kind is Kind.WASTE else reserve)
    for index, card in zip(rules.cells, _pile(cells).cards, strict=False):
        piles[index] = Pile((card,))
    first = RANKS.index(base)
    for top in _pile(up).cards:
        free = (i for i in rules.foundations if not piles[i].cards)
        index = next(i for i in free if rules.places[i].suit in (top.suit, ""))
        steps = range((top.rank - 1 - first) % 13 + 1)
        piles[index] = Pile(tuple(Card((first + n) % 13 + 1, top.suit) for n in steps))
    return Table(rules, State(tuple(piles), 1, passes_used, first + 1))


def _pile(text):
    hidden, _, shown = text.rpartition("|")
    return Pile(tuple(map(Card.parse, f"{hidden} {shown}".split())), len(hidden.split()))


def random_game(rules, chance, length):
    history = History(rules, chance.choice((chance.randrange(1, 32000), chance.randrange(10**20))))
    while history.move_count < length and (legal := rules.legal_moves(history.state)):
        history.play(chance.choice(legal))
    return history


def reachable(rules, start, allowed=lambda move: True):
    """Every position in reach, by the plain rules and with no pruning."""
    seen = {rules.canonical(start)}
    frontier = list(seen)
    while frontier:
        state = frontier.pop()
        yield state
        for move in filter(allowed, rules.legal_moves(state)):
            after = rules.canonical(rules.play(state, move).state)
            if after not in seen:
                seen.add(after)
                frontier.append(after)


def can_win(rules, start, allowed=lambda move: True):
    return any(map(rules.is_won, reachable(rules, start, allowed)))


def stock_endgame(rules, chance, cards, hidden=False):
    """Klondike or Canfield with `cards` left, in legal runs and in the stock and waste."""
    base = chance.randrange(13) if "R" in rules.sources else 0
    heights = dict.fromkeys("CDHS", 13)
    left = []
    while len(left) < cards:
        suit = chance.choice([suit for suit, height in heights.items() if height > 1])
        heights[suit] -= 1
        left.append(Card((base + heights[suit]) % 13 + 1, suit))
    chance.shuffle(left)
    columns = []
    for _ in range(chance.randrange(4)):
        under = [left.pop()] if hidden and not base and len(left) > 3 else []
        run = [left.pop()]
        for card in list(left):
            if len(left) > 2 and not rules.check_build(card, run[-1]):
                run.append(card)
                left.remove(card)
        columns.append(f"{spelled(under)} | {spelled(run)}")
        if len(left) < 3:
            break
    turned = chance.randrange(len(left) + 1)
    return position(
        rules,
        *columns,
        waste=spelled(left[:turned]),
        stock=spelled(left[turned:]),
        up=" ".join(RANKS[(base + height - 1) % 13] + suit for suit, height in heights.items()),
        base=RANKS[base],
        passes_used=chance.randrange(rules.pass_limit or 1),
    )
