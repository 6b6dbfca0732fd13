"""Names as the window writes them."""

from PySide6.QtCore import QCoreApplication

from solonqt.play.history import History
from solonqt.text.translation import translated

translate = QCoreApplication.translate


def deal_name(history: History) -> str:
    if history.pack:
        name = translate("Labels", "{game} (given cards)")
    else:
        name = translate("Labels", "{game} #{deal}")
    return name.format(game=translated(history.rules.title), deal=history.deal)


def without_mnemonic(label: str) -> str:
    return label.replace("&", "")
