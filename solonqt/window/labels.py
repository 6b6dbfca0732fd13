"""Games, times and scores as the window writes them."""

from PySide6.QtCore import QCoreApplication

from solonqt.core.rules import Rules
from solonqt.play.history import History
from solonqt.table.wording import say

translate = QCoreApplication.translate


def deal_name(history: History) -> str:
    name = translate("Labels", "{game} #{deal}")
    return name.format(game=say(history.rules.title), deal=history.deal)


def clock_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def score_text(rules: Rules, score: int) -> str:
    if not rules.scoring.in_dollars:
        return str(score)
    return f"{'-' if score < 0 else ''}${abs(score)}"


def without_mnemonic(label: str) -> str:
    return label.replace("&", "")


def rules_text(rules: Rules) -> str:
    """The options that shape the play, such as "Draw 3, Passes: Unlimited"."""
    parts = []
    for option in rules.options:
        label, chosen = without_mnemonic(say(option.label)), rules.chosen(option.key)
        if option.affects_play and option.choices:
            choice = next(without_mnemonic(say(c.label)) for c in option.choices if c[0] == chosen)
            parts.append(choice if label in choice else f"{label}: {choice}")
        elif option.affects_play and chosen != option.default:
            parts.append(label)
    return ", ".join(parts)
