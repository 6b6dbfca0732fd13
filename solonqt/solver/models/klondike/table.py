"""Klondike's columns as sets of cards."""

from solonqt.core.cards import ACE
from solonqt.core.state import State
from solonqt.games.klondike import Klondike
from solonqt.solver.stock_games.bits import (
    BOTH,
    HIGHEST,
    KINDS,
    PACK,
    PREVIOUS,
    RING,
    bit_of,
    each,
    ready_for,
    set_of,
)
from solonqt.solver.stock_games.model import COLUMN, UP, Node, Play
from solonqt.solver.stock_games.talon import Talon

KlondikeTable = tuple[int, int, int]  # Roots, built cards, cards on the foundations.


class KlondikeModel:
    def __init__(self, rules: Klondike, state: State, take_back: bool) -> None:
        self.take_back = take_back
        self.under: dict[int, int] = {}
        self.depth: dict[int, int] = {}
        self.bottoms = roots = built = 0
        self.safe: dict[int, tuple[int, int]] = {}
        for index in rules.columns:
            pile = state.piles[index]
            cards = [bit_of(card, ACE) for card in pile.cards]
            for depth, card in enumerate(cards[: pile.face_down + 1]):
                self.under[card] = cards[depth - 1] if depth else 0
                self.depth[card] = depth
            if cards:
                self.bottoms |= cards[0]
                roots |= cards[pile.face_down]
                built |= sum(cards[pile.face_down + 1 :])
        self.settled = self.bottoms & HIGHEST
        built |= roots & self.settled
        roots &= ~self.settled
        up = sum(set_of(state.piles[index].cards, ACE) for index in rules.foundations)
        self.start = self._node(Talon.of(rules, state), roots, built, up)

    @staticmethod
    def _node(talon: Talon, roots: int, built: int, up: int) -> Node[KlondikeTable]:
        stage = roots | talon.cards
        return stage << 52 | up, stage, talon, (roots, built, up)

    def is_won(self, node: Node[KlondikeTable]) -> bool:
        return node[3][2] == PACK

    def _safe(self, up: int) -> tuple[int, int]:
        ready = ready_for(up)
        safe = 0
        for card in each(ready):
            kind = (card.bit_length() - 1) % RING
            kids = (1 << kind >> 1) * BOTH if kind % 13 else 0
            grand = kids >> 1 if kind % 13 > 1 else 0
            if not (kids | grand) & ~(up | ready) or not (self.take_back or kids & ~up):
                safe |= card
        self.safe[up] = ready, safe
        return ready, safe

    def plays(self, node: Node[KlondikeTable]) -> list[Play]:
        talon = node[2]
        roots, built, up = node[3]
        ready, safe = self.safe.get(up) or self._safe(up)
        face_up = roots | built
        a, b = face_up & KINDS, face_up >> RING
        lying = (built & ~HIGHEST) << 1
        c, d = lying & KINDS, lying >> RING
        free = ((a | b) & ~(c | d) | a & b & ~(c & d)) * BOTH
        rising = ready & free & face_up
        forced = safe & (rising | talon.spare())
        if forced:
            return [(forced & -forced, UP)]
        fits = free >> 1 & ~HIGHEST
        reach = talon.reach
        back = sum(PREVIOUS.get(card, 0) for card in each(ready)) | up & HIGHEST
        back = back if self.take_back and up != PACK else 0
        clearing = 0
        if (roots | built & HIGHEST).bit_count() < 7:
            fits |= HIGHEST
        elif (roots | reach | back) & HIGHEST:
            clearing = roots & fits & self.bottoms
        plays = [(card, COLUMN) for card in each(roots & fits & ~self.bottoms)]
        plays += [(card, UP) for card in each(rising & roots)]
        plays.sort(key=lambda play: -self.depth[play[0]])
        plays += [(card, COLUMN) for card in each(clearing)]
        plays += [(card, UP) for card in each(rising & built)]
        plays += [(card, COLUMN) for card in sorted(each(reach & fits), key=talon.draws_to)]
        plays += [(card, UP) for card in sorted(each(reach & ready), key=talon.draws_to)]
        plays += [(card, COLUMN) for card in each(back & fits)]
        return plays

    def after(self, node: Node[KlondikeTable], play: Play) -> Node[KlondikeTable]:
        card, target = play
        talon = node[2]
        roots, built, up = node[3]
        if card & roots:
            roots ^= card
            under = self.under[card]
            if under & self.settled:
                built |= under
            else:
                roots |= under
        elif card & built:
            built ^= card
        elif card & up:
            up ^= card
        else:
            talon = talon.without(card)
        if target == UP:
            up |= card
        else:
            built |= card
        return self._node(talon, roots, built, up)
