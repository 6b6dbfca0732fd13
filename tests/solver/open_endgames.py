"""Seeded endgames of Golf and the fan games, and a search of them that prunes nothing."""

from random import Random

from solonqt.core.cards import ACE, KING, SUITS, Card
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State


class TooLarge(Exception):
    pass


def can_be_won(rules: Rules, state: State, limit: int = 10**6) -> bool:
    seen, stack = {state}, [state]
    while stack:
        state = stack.pop()
        if rules.is_won(state):
            return True
        if len(seen) > limit:
            raise TooLarge
        # Foundation moves are tried first, which finds a win sooner.
        for move in sorted(rules.legal_moves(state), key=lambda move: move.target == "F"):
            after = rules.play(state, move).state
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return False


def golf_endgame(rules: Rules, seed: int, most: int = 12) -> State:
    chance = Random(seed)
    # A few neighbouring ranks, which may span king and ace, make for many choices.
    low, span = chance.randrange(KING), chance.randint(5, KING)
    pack = [Card((low + step) % KING + 1, suit) for step in range(span) for suit in SUITS]
    chance.shuffle(pack)
    piles = [Pile()] * len(rules.places)
    for _ in range(chance.randint(1, most)):
        column = chance.choice([i for i in rules.columns if len(piles[i].cards) < 5])
        piles[column] = piles[column].plus((pack.pop(),))
    piles[rules.discard] = Pile((pack.pop(),))
    piles[rules.stock] = Pile.hidden(tuple(pack[: chance.randint(0, 7)]))
    return State(tuple(piles), seed)


def fan_endgame(rules: Rules, seed: int, redeals_left: int, most: int = 12) -> State:
    chance = Random(seed)
    piles = [Pile()] * len(rules.places)
    # Cards of few suits get in each other's way, so that many endgames are lost.
    suits = chance.sample(SUITS, chance.choice((1, 1, 2, 2, 3)))
    unfinished = [index for index in rules.foundations if rules.places[index].suit in suits]
    heights = dict.fromkeys(rules.foundations, KING)
    for _ in range(chance.randint(most // 2, most)):
        index = chance.choice(unfinished)
        heights[index] = max(0, heights[index] - 1)
    cards = []
    for order, (index, height) in enumerate(heights.items()):
        suit = [Card(r, rules.places[index].suit, order % rules.packs) for r in range(ACE, 14)]
        piles[index] = Pile(tuple(suit[:height]))
        cards += suit[height:]
    chance.shuffle(cards)
    if rules.packs == 2 and chance.random() < 0.5:
        kept = chance.randint(1, len(cards) // 2)
        piles[rules.stock], cards = Pile.hidden(tuple(cards[:kept])), cards[kept:]
    fans = chance.sample(rules.columns, chance.randint(2, max(2, len(cards) // 2)))
    for card in cards:
        fan = chance.choice(fans)
        piles[fan] = piles[fan].plus((card,))
    return State(tuple(piles), seed, rules.redeals - redeals_left)
