"""Tells a screen reader what happens on the table."""

from collections.abc import Iterable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from solonqt.core.phrase import Phrase, plural
from solonqt.session.session import Cause, Change, Session
from solonqt.table.accessibility.speech import announce, describe_in_advance
from solonqt.table.input.typed_move import keys_for
from solonqt.table.layout.plan import Spot
from solonqt.text import table_words
from solonqt.text.translation import sentence, translated
from solonqt.text.words import card_name, move_name

_MOST_STEPS_TOLD = 6
_NEW_CARDS = (Cause.DEALT, Cause.LOADED)


class Narrator(QObject):
    def __init__(self, session: Session, table: QWidget) -> None:
        super().__init__(table)
        self._session, self._table = session, table
        self._move_count = session.history.move_count
        self._introducing = False

    def introduce(self) -> None:
        """Call before the window first shows."""
        keys = self.tr(
            "Type a move, or use the arrows and Space. "
            "W reads the whole table, L lists the legal moves, and F1 opens the help."
        )
        self._introducing = True
        describe_in_advance(self._table, f"{self._deal_words()}. {keys}")

    def follow(self, change: Change) -> None:
        history = self._session.history
        before, self._move_count = self._move_count, history.move_count
        if self._introducing and not self._table.hasFocus() and change.cause in _NEW_CARDS:
            self.introduce()  # Another game was opened before the first was heard.
            return
        if self._introducing:
            self._introducing = False
            describe_in_advance(self._table, "")
        if not QAccessible.isActive():
            return
        if change.steps:
            told = change.steps[:_MOST_STEPS_TOLD]
            first = history.state_at(history.move_count - len(change.steps))
            self._say(
                phrase
                for state, step in zip([first, *(each.state for each in told)], told, strict=False)
                for phrase in table_words.move_reading(history.rules, state, step)
            )
            self._count_more(len(change.steps) - len(told))
        elif change.cause is Cause.UNDONE and (
            undone := history.entries[history.move_count : before]
        ):
            move = translated(move_name(history.rules, undone[0].step))
            #: {move} is such as "five of clubs to column 3".
            announce(self._table, self.tr("Undone: {move}.").format(move=move))
            self._count_more(len(undone) - 1)
        elif change.cause in _NEW_CARDS:
            announce(self._table, self._deal_words(), afresh=True)
        elif change.cause is Cause.PAUSED and not self._session.paused:
            announce(self._table, self.tr("The game goes on."))

    def read_table(self) -> None:
        self._say(table_words.table_reading(self._session.rules, self._session.state))

    def legal_moves(self) -> list[str]:
        rules, state = self._session.rules, self._session.state
        moves = table_words.legal_moves_reading(rules, state, lambda move: keys_for(rules, move))
        return list(map(translated, moves))

    def read_cursor(self, spot: Spot) -> None:
        if QAccessible.isActive():
            self._say(table_words.cursor_reading(self._session.rules, self._session.state, *spot))

    def read_key(self, key: str) -> None:
        """The piles that a typed *from* entry stands for."""
        rules, state = self._session.rules, self._session.state
        if not QAccessible.isActive():
            return
        if key == "F":
            self._say(table_words.foundations_reading(rules, state))
            return
        piles = [index for index, place in enumerate(rules.places) if place.key == key]
        self._say(table_words.pile_reading(rules, state, index) for index in reversed(piles))

    def tell_picked_up(self, spot: Spot) -> None:
        card = translated(card_name(self._session.state.piles[spot.pile].cards[-spot.cards]))
        announce(self._table, self.tr("Picked up the {card}.").format(card=card))

    def tell_cancelled(self) -> None:
        #: Of a half-typed move, or of cards that were picked up and put back.
        announce(self._table, self.tr("Cancelled."))

    def _deal_words(self) -> str:
        history = self._session.history
        title = translated(history.rules.title)
        piles = map(sentence, table_words.table_reading(history.rules, history.state))
        return ". ".join([f"{title} {history.deal}" if history.deal else title, *piles])

    def _count_more(self, moves: int) -> None:
        if moves:
            announce(self._table, translated(plural("Narrator", "And %n more move(s).", "", moves)))

    def _say(self, phrases: Iterable[Phrase]) -> None:
        announce(self._table, ". ".join(map(sentence, phrases)))
