"""Seeded endgames."""

from solonqt.core.cards import SUITS, Card
from solonqt.core.state import Pile, State


def stock_endgame(rules, chance, cards, in_talon=None):
    """A position with `cards` off the foundations, in legal runs, hidden piles and the talon."""
    klondike = rules.name == "klondike"
    base = 0 if klondike else chance.randrange(13)
    up = {suit: [Card((base + n) % 13 + 1, suit) for n in range(13)] for suit in SUITS}
    weights = {suit: chance.random() + 0.1 for suit in SUITS}
    # Kings that can come back and take empty columns make a lost endgame too large to search.
    buried = [up[suit].pop() for suit in SUITS] if rules.take_back else []
    left = []
    while len(left) < cards:
        suits = [suit for suit in SUITS if up[suit]]
        left.append(up[chance.choices(suits, [weights[suit] for suit in suits])[0]].pop())
    chance.shuffle(left)

    def take(count):
        return tuple(left.pop() for _ in range(min(count, len(left))))

    piles = [Pile()] * len(rules.places)
    for index in rules.foundations:
        piles[index] = Pile(tuple(up[rules.places[index].suit]))
    talon = take(in_talon or chance.randrange(cards // (3 if klondike else 2)))
    for index in rules.columns[: chance.choice((2, 3, 4, 7, 7)) if klondike else None]:
        piles[index] = Pile(take(1))
    used = [index for index in rules.columns if piles[index].cards]
    for card in take(len(left)):
        parents = [index for index in used if not rules.check_build(card, piles[index].top)]
        if parents and chance.random() < 0.5:
            piles[parents[0]] = piles[parents[0]].plus((card,))
        else:
            left.append(card)
    if klondike:
        for card in (*take(len(left)), *buried):
            index = chance.choice(used)
            piles[index] = Pile((card, *piles[index].cards), piles[index].face_down + 1)
    elif left and chance.random() < 0.85:
        reserve = take(13)
        piles[rules.reserve] = Pile(reserve, len(reserve) - 1)
    talon += take(len(left))
    turned = chance.randrange(len(talon) + 1)
    piles[rules.waste], piles[rules.stock] = Pile(talon[:turned]), Pile.hidden(talon[turned:])
    return State(tuple(piles), 1, chance.randrange(rules.pass_limit or 1), base + 1)


def spider_endgame(rules, chance):
    """Three suits to go, and tops of one parity, which allow few moves."""
    suits = chance.sample([card.suit for card in rules.full_pack() if card.rank == 1], 3)
    cards = [Card(rank, suit, n) for n, suit in enumerate(suits) for rank in range(1, 14)]
    looseness = chance.uniform(1.2, 1.8)
    cards.sort(key=lambda card: card.rank % 2 + looseness * chance.random())
    stock = tuple(cards.pop() for _ in range(chance.choice((0, 0, 10))))
    tops, cards = cards[-10:], chance.sample(cards[:-10], len(cards) - 10)
    piles = {rules.stock: Pile.hidden(stock)}
    for order, (index, top) in enumerate(zip(rules.columns, tops, strict=True)):
        under = cards[order::10]
        piles[index] = Pile((*under, top), chance.randint(0, len(under)))
    finished = Pile(tuple(Card(rank, "S") for rank in range(13, 0, -1)))
    return rules.deal(1).with_piles(piles | dict.fromkeys(rules.foundations[:5], finished))
