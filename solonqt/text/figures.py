"""Numbers, times, scores and rules in words."""

from collections.abc import Callable
from functools import reduce

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.text.translation import COMMA, translated, without_mnemonic

NO_FIGURE = "-"
NumberWriter = Callable[[float, int], str]  # A number, and how many decimals to give.
_writers: list[NumberWriter] = []


def use_number_writer(write: NumberWriter | None) -> None:
    """With none, numbers are written as the command line writes them."""
    _writers[:] = [write] if write else []


def number_text(number: float, decimals: int = 0) -> str:
    """For a quantity. A deal's number is a name, and is never grouped."""
    return _writers[0](number, decimals) if _writers else f"{number:.{decimals}f}"


def percent_text(percent: float, decimals: int = 0) -> str:
    #: A percentage. Put the sign, and any space, where your language has them.
    template = translated(QT_TRANSLATE_NOOP("Figures", "{number}%"))
    return template.format(number=number_text(percent, decimals))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    #: A sum in dollars. Put the sign, and any space, where your language has them.
    template = translated(QT_TRANSLATE_NOOP("Figures", "${number}"))
    return "-" * (amount < 0) + template.format(number=number_text(abs(amount)))


def score_text(rules: Rules, score: int | None) -> str:
    if score is None:
        return NO_FIGURE
    return dollars(score) if rules.scoring.in_dollars else number_text(score)


def rules_name(rules: Rules, translate: Callable[[str], str] = str) -> str:
    """The draw or the like, and whatever else is not usual."""
    parts = []
    for option in rules.options:
        value = rules.values[option.key]
        labels = {choice.value: choice.label for choice in option.choices}
        name = option.names[option.values.index(value)] if option.names else labels.get(value, "")
        if name:
            parts.append(without_mnemonic(translate(name)))
    if not parts:
        return translate(QT_TRANSLATE_NOOP("Options", "Usual rules"))
    return reduce(lambda first, rest: translate(COMMA).format(first=first, rest=rest), parts)
