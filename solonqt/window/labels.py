"""Names as the window writes them."""

from PySide6.QtCore import QCoreApplication

from solonqt.play.history import History
from solonqt.table.wording import say

translate = QCoreApplication.translate


def deal_name(history: History) -> str:
    name = translate("Labels", "{game} #{deal}")
    return name.format(game=say(history.rules.title), deal=history.deal)


def without_mnemonic(label: str) -> str:
    return label.replace("&", "")
