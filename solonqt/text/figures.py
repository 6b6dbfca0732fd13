"""Times, scores and rules in words."""

from collections.abc import Callable

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules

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
    """What sets these rules apart: the game's first choice, and any other that is not usual."""
    parts = []
    for order, option in enumerate(rules.options):
        value = rules.values[option.key]
        if value == option.default and (order or not option.choices):
            continue
        text = translated(option.label).replace("&", "")
        for choice in option.choices:
            if choice.value == rules.chosen(option.key):
                label = translated(choice.label).replace("&", "")
                text = label if text in label else f"{text}: {label}"
                text += "" if choice.value == value else f" ({value})"
        parts.append(text)
    return ", ".join(parts) or translated(QT_TRANSLATE_NOOP("Rules", "Usual rules"))
