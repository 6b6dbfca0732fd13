"""Rules by which cards leave the table for one discard pile."""

from collections.abc import Iterator
from itertools import combinations

from solonqt.core.cards import ACE, KING, Card
from solonqt.core.form import Form, Home
from solonqt.core.moves import Event, Move, Refusal, Step, Transfer
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.games.rules.foundations import HomeRule, goes_home
from solonqt.games.rules.rule import Played, Sentence, sentence, to_foundation

NOT_THIRTEEN = Refusal(QT_TRANSLATE_NOOP("Refusals", "Those two cards do not add up to 13."))
ONLY_A_KING = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "Only a king leaves alone. Pair this card with one that makes 13."
    )
)
NOT_OUTRANKED = Refusal(
    QT_TRANSLATE_NOOP("Refusals", "No other column shows a higher card of that suit.")
)


class _Clearing(HomeRule):
    """The columns must be cleared, whatever is left in the stock."""

    goal = QT_TRANSLATE_NOOP("Rules", "Clear away all the cards that were laid out.")

    def __init__(self, cards: int) -> None:
        self._cards = cards

    def progress(self, game: Rules, state: State) -> tuple[int, int]:
        left = sum([len(state.piles[index].cards) for index in game.columns])
        return self._cards - left, self._cards


class Neighbours(_Clearing):
    """With `wraps`, king and ace are neighbours too."""

    fact = Home.NEIGHBOURS
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A card goes on the discard pile if it is one rank above or below the card there, in any "
        "suit.",
    )
    plays_on_click = True

    def __init__(self, cards: int, *, wraps: bool) -> None:
        super().__init__(cards)
        self._wraps = wraps

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        gap = abs(card.rank - state.piles[game.discard].top.rank)
        fits = gap == 1 or (self._wraps and gap == KING - ACE)
        return game.discard if fits else Refusal.NOT_NEIGHBOUR

    def add_facts(self, game: Rules, form: Form) -> Form:
        return form._replace(home=self.fact, neighbours_wrap=self._wraps)

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        yield from super().sentences(game, played)
        if not self._wraps:
            yield sentence(QT_TRANSLATE_NOOP("Rules", "King and ace are not neighbours."))
            return
        tops = played.step.state.piles[game.discard].cards[-2:] if played else ()
        wrapped = goes_home(played) and {card.rank for card in tops} == {ACE, KING}
        yield sentence(QT_TRANSLATE_NOOP("Rules", "King and ace are neighbours."), wrapped)


class PairsOfThirteen(_Clearing):
    """A pair is written in the order of its places."""

    fact = Home.PAIRS_OF_THIRTEEN

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        return game.discard if card.rank == KING else ONLY_A_KING

    def click_move(self, game: Rules, state: State, pile: int) -> Move | None:
        is_king = not game.check_lift(state, pile, 1) and state.piles[pile].top.rank == KING
        return to_foundation(game, pile) if is_king else None

    def sentences(self, game: Rules, played: Played | None) -> Iterator[Sentence]:
        pair = QT_TRANSLATE_NOOP(
            "Rules",
            "Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.",
        )
        alone = played and played.step.move.target == "F"
        yield sentence(pair, goes_home(played) and not alone)
        yield sentence(QT_TRANSLATE_NOOP("Rules", "A king leaves alone."), alone)


def pair_moves(game: Rules, state: State, free: list[int]) -> list[Move]:
    """`free` are the piles whose top cards are in play."""
    return [
        Move(game.places[first].key, game.places[second].key)
        for first, second in combinations(free, 2)
        if state.piles[first].top.rank + state.piles[second].top.rank == KING
    ]


def play_pair(game: Rules, state: State, source: int, move: Move) -> Step | Refusal:
    partner = game.find_source(state, move.target) if move.target else Refusal.NOT_A_TARGET
    if isinstance(partner, Refusal):
        return partner
    if partner == source:
        return Refusal.SAME_PILE
    if move.cards not in (None, 1):
        return Refusal.ONE_CARD
    pair = sorted((source, partner))
    written = pair_moves(game, state, pair)
    if not written:
        return NOT_THIRTEEN
    cards = tuple(state.piles[pile].top for pile in pair)
    piles = {pile: state.piles[pile].minus(1) for pile in pair}
    after = state.with_piles({**piles, game.discard: state.piles[game.discard].plus(cards)})
    transfers = tuple(
        Transfer(pile, game.discard, (card,), Event.REACHED_FOUNDATION)
        for pile, card in zip(pair, cards, strict=True)
    )
    return Step(written[0], after, transfers)


class _Outranked(HomeRule):
    fact = Home.OUTRANKED
    goal = QT_TRANSLATE_NOOP(
        "Rules", "Discard every card but the aces, and leave one ace in each column."
    )
    text = QT_TRANSLATE_NOOP(
        "Rules",
        "A top card is discarded if another column shows a higher card of the same suit. Aces "
        "are the highest.",
    )
    plays_on_click = True

    def find(self, game: Rules, state: State, card: Card) -> int | Refusal:
        tops = (top for index in game.columns for top in state.piles[index].cards[-1:])
        outranked = card.rank != ACE and any(
            top.suit == card.suit and (top.rank == ACE or top.rank > card.rank) for top in tops
        )
        return game.discard if outranked else NOT_OUTRANKED

    def progress(self, game: Rules, state: State) -> tuple[int, int]:
        return game.cards_up(state), 48 * game.packs

    def is_won(self, game: Rules, state: State) -> bool:
        return super().is_won(game, state) and all(state.piles[i].cards for i in game.columns)

    def click_move(self, game: Rules, state: State, pile: int) -> Move | None:
        """A card that cannot be discarded goes to an empty column, unless there is a choice."""
        if pile not in game.columns or not state.piles[pile].cards:
            return None
        steps = game.steps_from(state, pile, 1)
        if not steps or steps[0].move.target == "F":
            return to_foundation(game, pile)
        uncovers_a_card = len(state.piles[pile].cards) > 1
        return steps[0].move if uncovers_a_card and len(steps) == 1 else None


OUTRANKED = _Outranked()
