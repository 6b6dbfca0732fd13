"""The keys that work right now, in words for the status bar."""

from PySide6.QtCore import QCoreApplication

from solonqt.core.cards import SUITS
from solonqt.core.moves import DRAW, Refusal
from solonqt.table.table import Table
from solonqt.window.menus.commands import Commands

translate = QCoreApplication.translate


def valid_keys(table: Table, commands: Commands) -> list[str]:
    session, typed = table.session, table.typed
    rules, state = session.rules, session.state
    cancel = translate("Keys", "Esc Cancel")
    if table.input_blocks:
        return [translate("Keys", "Press any key to go on")]
    if session.history.won:
        return [
            translate("Keys", "F2 Deal"),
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
        return [translate("Keys", "Enter Confirm"), translate("Keys", "or another digit"), *erase]
    numbers = f"1-{len(rules.columns)}"
    can_draw = not isinstance(rules.turn_stock(state), Refusal)
    if typed.source:
        builds = not rules.plays_on_click
        draws = can_draw and typed.source == DRAW.source
        targets = [key for key, valid in ((numbers, builds), ("F", True), ("S", draws)) if valid]
        return [translate("Keys", "{keys} To").format(keys=" ".join(targets)), *erase]
    letters = [key for key in "SR" if not rules.check_source(state, key)]
    if rules.take_back and rules.cards_up(state):
        letters.append("F")
    offered = (
        (translate("Keys", "{keys} From").format(keys=" ".join([numbers, *letters])), True),
        (translate("Keys", "D Redeal") if rules.redeals else translate("Keys", "D Draw"), can_draw),
        (translate("Keys", "U Undo"), commands.undo.isEnabled()),
        (translate("Keys", "P Peek"), commands.peek.isEnabled()),
        (translate("Keys", "A Finish"), commands.finish.isEnabled()),
        (translate("Keys", "H Hint"), True),
        (translate("Keys", "Esc End"), True),
        (translate("Keys", "F1 Help"), True),
    )
    return [text for text, valid in offered if valid]
