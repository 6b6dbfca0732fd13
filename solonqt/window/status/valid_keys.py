"""The keys that work right now, in words for the status bar."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from solonqt.core.cards import SUITS
from solonqt.core.form import Turn
from solonqt.core.moves import DRAW
from solonqt.core.rules import Rules
from solonqt.session.session import Session
from solonqt.table.table import Table

translate = QCoreApplication.translate


def valid_keys(session: Session, table: Table) -> list[str]:
    """The most useful first, since a narrow window leaves out the last."""
    typed, rules, state = table.typed, session.rules, session.state
    #: Each is a key, then what it does. Letters and F keys stay. Keep them short.
    cancel = translate("Keys", "Esc Cancel")
    if session.paused or table.input_blocks:
        return []  # The table or the message says what a key does then.
    if session.history.won:
        return [
            translate("Keys", "F2 New deal"),
            translate("Keys", "F5 New game"),
            translate("Keys", "F8 Review"),
            translate("Keys", "F1 Help"),
        ]
    if table.hand.held:
        return [translate("Keys", "Arrows Move"), translate("Keys", "Space Put down"), cancel]
    erase = [translate("Keys", "Backspace Erase"), cancel]
    if typed.wants_suit:
        return [translate("Keys", "{keys} Suit").format(keys=" ".join(SUITS)), *erase]
    if typed.entry:
        #: "or another digit" follows this.
        return [translate("Keys", "Enter Confirm"), translate("Keys", "or another digit"), *erase]
    can_draw = not rules.check_turn(state)
    if typed.source:
        draws = [DRAW.target] if can_draw and typed.source == DRAW.source else []
        targets = _summarised([*rules.target_keys, *draws])
        #: {keys} are the keys that a typed move can go to, such as "1-7 F".
        return [translate("Keys", "{keys} To").format(keys=targets), *erase]
    keys = dict.fromkeys([*rules.sources, DRAW.source])
    sources = _summarised(
        key for key in keys if key.isdigit() or not rules.check_source(state, key)
    )
    offered = (
        #: {keys} are the keys that a typed move can start from, such as "1-7 S".
        (translate("Keys", "{keys} From").format(keys=sources), True),
        (_draw_key(rules), can_draw),
        (translate("Keys", "U Undo"), session.can_undo),
        (translate("Keys", "P Peek"), rules.next_stock_card(state) is not None),
        (translate("Keys", "A Finish"), session.can_finish),
        (translate("Keys", "H Hint"), True),
        (translate("Keys", "Esc End"), True),
        (translate("Keys", "F1 Help"), True),
        (translate("Keys", "L List moves"), True),
    )
    return [text for text, valid in offered if valid]


def _draw_key(rules: Rules) -> str:
    if rules.form.turn is Turn.ROW:
        return translate("Keys", "D Deal a row")
    return translate("Keys", "D Redeal") if rules.redeals else translate("Keys", "D Draw")


def _summarised(keys: Iterable[str]) -> str:
    """The numbers as a range, then the first letter of each other key: `1-8 C F`."""
    distinct = list(dict.fromkeys(key if key.isdigit() else key[0] for key in keys))
    numbers = [int(key) for key in distinct if key.isdigit()]
    span = [f"{min(numbers)}-{max(numbers)}"] if numbers else []
    return " ".join([*span, *(key for key in distinct if not key.isdigit())])
