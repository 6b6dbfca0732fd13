"""The steps that a deal is made of. Columns are numbered from 1, as players know them."""

from collections.abc import Iterable, Iterator, Sequence

from solonqt.core.cards import ACE, KING, SUITS, Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase, plural
from solonqt.core.places import Shape
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import Pile, State


class Dealer:
    """Holds the pack, which is dealt from its end, and the table so far."""

    def __init__(self, game: Rules, state: State, pack: Iterable[Card]) -> None:
        self.game, self.state, self.pack = game, state, list(pack)
        self.piles = list(state.piles)

    def put(self, pile: int, card: Card, face_down: bool = False) -> None:
        cards, hidden = self.piles[pile]
        self.piles[pile] = Pile((*cards, card), hidden + face_down)

    def deal_to(self, pile: int, face_down: bool = False) -> None:
        """One card, if there is one left."""
        while self.game.form.dealt_aces_go_up and self.pack and self.pack[-1].rank == ACE:
            self.start_foundation(self.pack.pop())
        if self.pack:
            self.put(pile, self.pack.pop(), face_down)

    def start_foundation(self, card: Card) -> None:
        game = self.game
        empty = (index for index in game.foundations if not self.piles[index].cards)
        self.put(next(index for index in empty if game.places[index].suit in (card.suit, "")), card)

    def finish(self) -> State:
        """What is left is the stock."""
        if self.game.stock is not None:
            self.piles[self.game.stock] = Pile.hidden(tuple(self.pack))
        return self.state._replace(piles=tuple(self.piles))


class DealStep:
    sentence = ""  # For what the help cannot tell by counting the cards of the opening.

    def deal(self, dealer: Dealer) -> None:
        raise NotImplementedError


class Rows(DealStep):
    """One card to each of the columns `across`, or to all, `count` times and while cards last."""

    def __init__(self, count: int = 1, across: Sequence[int] = (), face_down: bool = False) -> None:
        self._count, self._across, self._face_down = count, across, face_down

    def pattern(self, game: Rules) -> list[tuple[int, bool]]:
        """Each card's column, from 0, and whether it is face down."""
        across = self._across or span(1, len(game.columns))
        return [(number - 1, self._face_down) for number in across] * self._count

    def deal(self, dealer: Dealer) -> None:
        for column, face_down in self.pattern(dealer.game):
            dealer.deal_to(dealer.game.columns[column], face_down)


def span(first: int, last: int) -> range:
    """The columns from `first` to `last`, in either direction."""
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def hidden_rows(*spans: tuple[int, int]) -> tuple[Rows, ...]:
    """A face-down row for each pair of a first and a last column."""
    return tuple(Rows(1, span(*ends), face_down=True) for ends in spans)


def staircase(width: int) -> tuple[Rows, ...]:
    """No face-down card in column 1, one in column 2, and so on."""
    return hidden_rows(*((first, width) for first in range(2, width + 1)))


class OneCardTo(DealStep):
    """To each of the piles that these keys name."""

    def __init__(self, *keys: str, sentence: str = "") -> None:
        self._keys, self.sentence = keys, sentence

    def deal(self, dealer: Dealer) -> None:
        for key in self._keys:
            dealer.deal_to(dealer.game.sources[key])


class Reserve(DealStep):
    def __init__(self, size: int) -> None:
        self._size = size

    def deal(self, dealer: Dealer) -> None:
        for left in reversed(range(self._size)):
            dealer.deal_to(dealer.game.reserve, face_down=left > 0)


class TakeOut(DealStep):
    """These cards leave the pack and start the foundations, in this order."""

    def __init__(self, cards: str, sentence: str) -> None:
        self._cards, self.sentence = cards, sentence

    def deal(self, dealer: Dealer) -> None:
        for face in (Card.parse(text)[:2] for text in self._cards.split()):
            for card in [card for card in dealer.pack if card[:2] == face]:
                dealer.pack.remove(card)
                dealer.start_foundation(card)


class _BaseCard(DealStep):
    sentence = QT_TRANSLATE_NOOP("Rules", "One card starts a foundation, and its rank is the base.")

    def deal(self, dealer: Dealer) -> None:
        dealer.state = dealer.state._replace(base_rank=dealer.pack[-1].rank)
        dealer.start_foundation(dealer.pack.pop())


class _BuriedBase(DealStep):
    sentence = QT_TRANSLATE_NOOP(
        "Rules",
        "The rank of the card at the bottom of column 1 is the base. The other three cards of "
        "that rank start foundations.",
    )

    def deal(self, dealer: Dealer) -> None:
        base = dealer.pack[-1].rank
        buried, *others = (card for card in dealer.pack if card.rank == base)
        dealer.pack = [*(card for card in dealer.pack if card.rank != base), buried]
        dealer.state = dealer.state._replace(base_rank=base)
        for card in others:
            dealer.start_foundation(card)


class _SinkKings(DealStep):
    sentence = QT_TRANSLATE_NOOP("Rules", "The kings are moved to the bottom of their columns.")

    def deal(self, dealer: Dealer) -> None:
        for index in dealer.game.columns:
            cards = list(dealer.piles[index].cards)
            kings = [at for at, card in enumerate(cards) if card.rank == KING]
            for depth, at in enumerate(kings):
                cards[depth], cards[at] = cards[at], cards[depth]
            dealer.piles[index] = Pile(tuple(cards))


class _RemoveAces(DealStep):
    sentence = QT_TRANSLATE_NOOP("Rules", "The aces are then taken away, and leave four gaps.")

    def deal(self, dealer: Dealer) -> None:
        for index in dealer.game.columns:
            if dealer.piles[index].top.rank == ACE:
                dealer.piles[index] = Pile()


ACES_START_FOUNDATIONS = TakeOut(
    " ".join("A" + suit for suit in SUITS),
    QT_TRANSLATE_NOOP("Rules", "The aces start the foundations."),
)
FIRST_DISCARD = OneCardTo(
    "F", sentence=QT_TRANSLATE_NOOP("Rules", "One card starts the discard pile.")
)
BASE_CARD = _BaseCard()
BURIED_BASE = _BuriedBase()
SINK_KINGS = _SinkKings()
REMOVE_ACES = _RemoveAces()


def deal_sentences(game: Rules, steps: Sequence[DealStep]) -> Iterator[Phrase]:
    """The numbers are counted in a real opening, so that they cannot be wrong."""
    piles = game.opening_sample.piles

    def cards_in(*indices: int) -> int:
        return sum(len(piles[index].cards) for index in indices if index != NO_PILE)

    yield Phrase(plural("Rules", "The game is played with %n pack(s) of 52 cards.", "", game.packs))
    yield _columns_sentence(game, [len(piles[index].cards) for index in game.columns])
    if hidden := sum(piles[index].face_down for index in game.columns):
        yield Phrase(plural("Rules", "%n of the cards (is/are) face down.", "", hidden))
    if in_cells := cards_in(*game.cells):
        yield Phrase(plural("Rules", "%n card(s) (is/are) dealt to the cells.", "", in_cells))
    if in_reserve := cards_in(game.reserve):
        yield Phrase(plural("Rules", "The reserve holds %n card(s).", "", in_reserve))
    yield from (Phrase(step.sentence) for step in steps if step.sentence)
    if game.stock is not None and (left := cards_in(game.stock, game.stock_top)):
        yield Phrase(plural("Rules", "The stock holds the other %n card(s).", "", left))


def _columns_sentence(game: Rules, sizes: list[int]) -> Phrase:
    if game.shape in (Shape.GRID, Shape.PEAKS):
        return Phrase(plural("Rules", "One card is dealt to each of %n place(s).", "", len(sizes)))
    if len(set(sizes)) == 1:
        fans = plural("Rules", "There are {piles} fans of %n card(s) each.", "", sizes[0])
        columns = plural("Rules", "There are {piles} columns of %n card(s) each.", "", sizes[0])
    else:
        fans = plural("Rules", "There are {piles} fans, with %n card(s) in all.", "", sum(sizes))
        columns = plural(
            "Rules", "There are {piles} columns, with %n card(s) in all.", "", sum(sizes)
        )
    return Phrase(fans if game.has_fans else columns, piles=len(sizes))
