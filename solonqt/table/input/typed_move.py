"""Typed moves: the `Move from:` and `Move to:` entries."""

from PySide6.QtCore import QObject, Signal

from solonqt.core.cards import SUITS
from solonqt.core.moves import Move, Refusal
from solonqt.session.session import Session

_PILE_LETTERS = "SRF"


class TypedMove(QObject):
    changed = Signal()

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
        if self.wants_suit:
            self.entry = ""
            if key in SUITS:
                self._take("F" + key)
            else:
                self._session.refused.emit(Refusal.NEEDS_SUIT)
        elif not (key in "0123456789" or key in _PILE_LETTERS):
            return False
        elif self.entry + key in self._numbers():
            self._offer(self.entry + key)
        elif self.confirm():
            self._offer(key)
        self.changed.emit()
        return True

    def confirm(self) -> bool:
        """Take a pending number. False if it was refused."""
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

    def _numbers(self) -> list[str]:
        rules = self._session.rules
        return [rules.places[index].key for index in rules.columns]

    def _offer(self, entry: str) -> None:
        may_grow = any(number != entry and number.startswith(entry) for number in self._numbers())
        if may_grow or (entry == "F" and not self.source):
            self.entry = entry
        else:
            self.entry = ""
            self._take(entry)

    def _take(self, entry: str) -> bool:
        session = self._session
        if self.source:
            return session.request(Move(self.source, entry))
        if refusal := session.rules.check_source(session.state, entry):
            session.refused.emit(refusal)
            return False
        self.source = entry
        return True
