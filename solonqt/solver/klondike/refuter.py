"""A thorough proof that a Klondike position is lost: a short search with the talon open."""

from solonqt.solver.klondike.columns import Columns, free_kinds
from solonqt.solver.klondike.open_talon import OpenNode, OpenTalonModel
from solonqt.solver.stock_games.bits import foundation_tops
from solonqt.solver.stock_games.model import NO_CARD, UP

_POSITIONS_EACH = 300
_MOST_VERDICTS = 170_000


class Refuter:
    """For the game without take-backs, where no line comes back to a position."""

    def __init__(self, columns: Columns, talon: int) -> None:
        self._model = OpenTalonModel(columns, talon, take_back=False)
        self._dealt_to_talon = talon
        self._lost: dict[int, bool] = {}
        self._allowance = 0

    def is_lost(self, talon: int, roots: int, built: int, up: int) -> bool:
        # A card is at least as useful back in the talon, and so many positions share one proof.
        while back := foundation_tops(up) & self._dealt_to_talon:
            up ^= back
            talon |= back
        while bare := free_kinds(roots | built, built) & built & self._dealt_to_talon:
            card = bare & -bare
            built ^= card
            talon |= card
        if len(self._lost) > _MOST_VERDICTS:
            self._lost.clear()
        self._allowance = _POSITIONS_EACH
        node = self._model.after((0, 1, talon, roots, built, up, 0), NO_CARD, UP)
        return bool(self._search(node))

    def _search(self, node: OpenNode) -> bool | None:
        """Whether it is lost; None if the allowance ran out first."""
        key, roots = node[0], node[3]
        if not roots:
            return False
        lost = self._lost.get(key)
        if lost is None and self._allowance:
            self._allowance -= 1
            lost = True
            for _, _, card, target in sorted(self._model.plays(node, 0)):
                lost = self._search(self._model.after(node, card, target))
                if not lost:
                    break
            if lost is not None:
                self._lost[key] = lost
        return lost
