"""Typed moves: the `Move from:` and `Move to:` entries."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QObject, Signal

from solonqt.core.cards import SUITS
from solonqt.core.moves import DRAW, Move
from solonqt.core.rules import Rules
from solonqt.session.session import Session

_COMMON_LETTERS = "SRF"  # Taken in every game, if only to say that it has no such pile.


def keys_for(rules: Rules, move: Move) -> str:
    """What to type, with Enter after an entry that could be the start of a longer one."""
    if move == DRAW:
        return "D"
    #: The name of the key.
    enter = QCoreApplication.translate("Keys", "Enter")

    def typed(entry: str, keys: Iterable[str], then_a_digit: bool) -> str:
        return f"{entry} {enter}" if _may_grow(entry, keys) and then_a_digit else entry

    first = typed(move.source, rules.sources, move.target.isdigit())
    return f"{first} {typed(move.target, rules.target_keys, True)}"


def _may_grow(entry: str, keys: Iterable[str]) -> bool:
    return any(key != entry and key.startswith(entry) for key in keys)


class TypedMove(QObject):
    changed = Signal()
    keyed = Signal()  # A key was taken as part of a move.
    began = Signal(str)  # A *from* entry names a pile, whether or not a move can start there.
    waits = Signal(str)  # An entry could still grow.

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.source = ""  # The *from* entry, once it is taken.
        self.entry = ""  # What is typed and not yet taken.
        self._session = session

    @property
    def wants_suit(self) -> bool:
        return self.entry == "F"

    def type(self, key: str) -> bool:
        """Take one upper-case character. False if it is no part of a move."""
        if not (self.wants_suit or self._starts_a_key(key)):
            return False
        self.keyed.emit()
        if self.wants_suit:
            self.entry = ""
            self._take("F" + key if key in SUITS else "F")
        elif self.entry and self.entry + key in self._keys():
            self._offer(self.entry + key)
        elif self.confirm():
            self._offer(key)
        self.changed.emit()
        return True

    def confirm(self) -> bool:
        """Take a pending entry. False if it was refused."""
        if not self.entry or self.wants_suit:
            return True
        entry, self.entry = self.entry, ""
        taken = self._take(entry)
        self.changed.emit()
        return taken

    def erase(self) -> None:
        if self.entry:
            self.entry = ""
        else:
            self.source = ""
        self.changed.emit()

    def clear(self) -> bool:
        if not (self.source or self.entry):
            return False
        self.source = self.entry = ""
        self.changed.emit()
        return True

    def _keys(self) -> Iterable[str]:
        """What this entry can be."""
        rules = self._session.rules
        return rules.target_keys if self.source else rules.sources

    def _starts_a_key(self, character: str) -> bool:
        keys = (*_COMMON_LETTERS, *self._session.rules.sources)
        return character.isdigit() or any(key.startswith(character) for key in keys)

    def _offer(self, entry: str) -> None:
        if _may_grow(entry, self._keys()) or (entry == "F" and not self.source):
            self.entry = entry
            (self.began if entry == "F" else self.waits).emit(entry)
        else:
            self.entry = ""
            self._take(entry)

    def _is_empty(self, key: str) -> bool:
        """Or there is no such pile, or it is a foundation, which has been read already."""
        rules = self._session.rules
        pile = rules.sources.get(key)
        return (
            pile is None or pile in rules.foundations or not self._session.state.piles[pile].cards
        )

    def _take(self, entry: str) -> bool:
        if self.source:
            return self._session.request(Move(self.source, entry), typed=True)
        if not self._session.check_source(entry):
            if not self._is_empty(entry):
                self.began.emit(entry)
            return False
        self.source = entry
        self.began.emit(entry)
        return True
