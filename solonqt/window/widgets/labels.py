"""Names as the window writes them."""

from PySide6.QtCore import QCoreApplication

from solonqt.play.history import History
from solonqt.text.translation import DEAL_TITLE, translated

translate = QCoreApplication.translate
LEADING_GAMES = 2  # The first of `GAMES`, Klondike and Canfield, head every list of games.


def deal_name(history: History) -> str:
    name = translated(DEAL_TITLE)
    if not history.deal:
        #: The title of a game that was given card by card, and so has no deal number.
        name = translate("Labels", "{game} (given cards)")
    return name.format(game=translated(history.rules.title), deal=history.deal)
