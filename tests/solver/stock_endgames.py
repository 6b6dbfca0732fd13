"""Seeded Klondike and Canfield endgames."""

from solonqt.core.cards import SUITS, Card
from solonqt.core.state import Pile, State
from solonqt.games.families.stock import StockRules
from solonqt.games.klondike import Klondike
from tests.core.tables import EVERY_RULES

STOCK_RULES = list(
    {rules.play_key: rules for rules in EVERY_RULES if isinstance(rules, StockRules)}.values()
)


def endgame(rules, chance, cards, in_talon=None):
    """A position with `cards` off the foundations, in legal runs, hidden piles and the talon."""
    klondike = isinstance(rules, Klondike)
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
        parents = [index for index in used if not rules.check_column(card, piles[index])]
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
