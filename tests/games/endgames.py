"""Seeded endgames of every game, small enough to search with no pruning."""

from functools import cache

from solonqt.core.cards import KING
from solonqt.core.form import Home, Turn
from solonqt.core.places import Kind
from solonqt.core.state import Pile
from solonqt.games import GAMES
from tests.core.tables import reachable
from tests.games.wins import stored_win

BUILD_FOUNDATIONS = [name for name, game in GAMES.items() if game().form.home is Home.UP_IN_SUIT]
_win = cache(stored_win)


@cache
def narrowed(name, columns):
    """The game with few columns and at most one cell, so that a few cards can be hard to play."""
    game, kept = GAMES[name], {Kind.COLUMN: columns, Kind.CELL: 1}
    spare = {index for kind, count in kept.items() for index in game().piles_of(kind)[count:]}
    places = tuple(place for index, place in enumerate(game.places) if index not in spare)
    return type(game.__name__, (game,), {"places": places})({"draw": "1"})


def unbuilt(rules, chance, count):
    """A won position, with `count` cards taken off its foundations and strewn about.

    So that aces and twos are met too, the high cards are often left out of the pack. Such an
    endgame is won when `is_cleared`.
    """
    full, won = _win(rules.name).rules, _win(rules.name).state
    kept = int(bool(rules.form.last_ranks))  # A clock's first cards.
    height = KING if kept else chance.choice((3, 4, KING))
    built = [list(won.piles[index].cards[:height]) for index in full.foundations]
    suits = chance.choice(("CD", "HS", "CDH", "CDHS"))
    loose = []
    while len(loose) < count and (
        piles := [pile for pile in built if len(pile) > kept and pile[0].suit in suits]
    ):
        loose.append(chance.choice(piles).pop())
    chance.shuffle(loose)

    spots = list(rules.columns) * 2
    spots += {Turn.TO_WASTE: [rules.stock, rules.waste], Turn.ROW: [rules.stock] * 2}.get(
        rules.form.turn, []
    )
    cards = dict.fromkeys(range(len(rules.places)), ())
    cards |= zip(rules.foundations, map(tuple, built), strict=True)
    for card in loose:
        cards[chance.choice(spots)] += (card,)
    hides = any(full.opening_sample.piles[index].face_down for index in full.columns)

    def face_down(index):
        if index == rules.stock:
            return len(cards[index])
        hidden = hides and index in rules.columns and chance.random() < 0.5
        return chance.randrange(len(cards[index]) or 1) if hidden else 0

    piles = tuple(Pile(cards[index], face_down(index)) for index in cards)
    return won._replace(piles=piles, passes_used=chance.randrange(rules.pass_limit or 1))


def is_cleared(rules, state):
    return sum(len(pile.cards) for pile in state.piles) == rules.cards_up(state)


def can_clear(rules, state, allowed=lambda move: True):
    return any(is_cleared(rules, later) for later in reachable(rules, state, allowed))


def played_carelessly(rules, state, chance, moves):
    """The position after random moves, with a liking for progress."""
    for _ in range(moves):
        legal = rules.legal_moves(state)
        if not legal:
            break
        steps = [rules.play(state, move) for move in chance.sample(legal, min(3, len(legal)))]
        state = max(steps, key=rules.is_progress).state
    return state
