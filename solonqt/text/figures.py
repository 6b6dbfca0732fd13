"""Times, scores and rules in words."""

from collections.abc import Callable

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.text.translation import without_mnemonic

NO_FIGURE = "-"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    return f"-${-amount}" if amount < 0 else f"${amount}"


def score_text(rules: Rules, score: int | None) -> str:
    if score is None:
        return NO_FIGURE
    return dollars(score) if rules.scoring.in_dollars else str(score)


def rules_name(rules: Rules, translated: Callable[[str], str] = str) -> str:
    """The draw or the like, and whatever else is not usual."""
    parts = []
    for option in rules.options:
        value = rules.values[option.key]
        labels = {choice.value: choice.label for choice in option.choices}
        name = option.names[option.values.index(value)] if option.names else labels.get(value, "")
        if name:
            parts.append(without_mnemonic(translated(name)))
    return ", ".join(parts) or translated(QT_TRANSLATE_NOOP("Rules", "Usual rules"))
