"""A game's options as a list of fields, from which the menu and the dialogs are both built."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from solonqt.core.options import AutoPlace, Option
from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import translated

translate = QCoreApplication.translate


class Switch(NamedTuple):
    """A radio button or a check box, and the options after a click on it."""

    name: str
    label: str
    tip: str
    checked: bool
    result: GameOptions
    enabled: bool = True


class Group(NamedTuple):
    """Switches of which one is checked."""

    label: str
    switches: list[Switch]


def groups(options: GameOptions) -> list[Group]:
    found = [_rule_group(options, option) for option in options.rules.options if option.choices]
    return found + [_auto_place(options)] * (len(options.rules.auto_place_modes) > 1)


def checks(options: GameOptions) -> list[Switch]:
    return scoring_checks(options) + house_rules(options)


def scoring_checks(options: GameOptions) -> list[Switch]:
    rules = options.rules
    found = []
    if _some_choice(options, lambda other: other.rules.scoring.can_be_timed):
        label = translate("Options", "&Timed Game")
        tip = translate("Options", "Time lowers the score, and a quick win earns a bonus")
        result = options._replace(timed=not options.timed)
        found.append(Switch("timed", label, tip, options.timed, result, rules.scoring.can_be_timed))
    if _some_choice(options, lambda other: other.rules.scoring.in_dollars):
        label = translate("Options", "Cu&mulative Vegas Score")
        tip = translate("Options", "Carry the Vegas total from game to game")
        on, applies = options.cumulative, rules.scoring.in_dollars
        found.append(
            Switch("cumulative", label, tip, on, options._replace(cumulative=not on), applies)
        )
    return found


def house_rules(options: GameOptions) -> list[Switch]:
    found = []
    for option in options.rules.options:
        if not option.choices:
            on = options.rules.chosen(option.key) == "yes"
            result = options.choosing(option.key, "no" if on else "yes")
            found.append(
                Switch(option.key, translated(option.label), translated(option.tip), on, result)
            )
    return found


def deal_grades(options: GameOptions) -> Group:
    proved = translate("Options", "Deal only games that have been proved winnable")
    words = {
        "": (
            translate("Options", "&Any Deal"),
            translate("Options", "Shuffle and deal, whether or not the game can be won"),
        ),
        "easy": (translate("Options", "Winnable: &Easy"), proved),
        "medium": (translate("Options", "Winnable: &Medium"), proved),
        "hard": (translate("Options", "Winnable: &Hard"), proved),
    }
    chosen = options.grade if options.grade in words else ""
    switches = [
        Switch(f"grade={grade}", label, tip, grade == chosen, options._replace(grade=grade))
        for grade, (label, tip) in words.items()
    ]
    return Group(translate("Options", "&Winnable Deals Only"), switches)


def _some_choice(options: GameOptions, holds: Callable[[GameOptions], bool]) -> bool:
    return any(holds(switch.result) for group in groups(options) for switch in group.switches)


def _rule_group(options: GameOptions, option: Option) -> Group:
    chosen = options.rules.chosen(option.key)
    switches = [
        Switch(
            f"{option.key}={value}",
            translated(label),
            translated(tip),
            value == chosen,
            options if value == chosen else options.choosing(option.key, value),
        )
        for value, label, tip in option.choices
    ]
    return Group(translated(option.label), switches)


def _auto_place(options: GameOptions) -> Group:
    words = {
        AutoPlace.OFF: (
            #: Of auto-place.
            translate("Options", "O&ff"),
            translate("Options", "Cards go to the foundations only when you send them"),
        ),
        AutoPlace.SAFE: (
            translate("Options", "Saf&e Cards"),
            translate("Options", "Cards go up by themselves when that cannot lose the game"),
        ),
        AutoPlace.ALL: (
            translate("Options", "All &Cards"),
            translate("Options", "Every card goes up as soon as it can"),
        ),
    }
    switches = [
        Switch(
            f"auto-place={mode}",
            *words[mode],
            mode is options.auto_place,
            options._replace(auto_place=mode),
        )
        for mode in options.rules.auto_place_modes
    ]
    #: A heading: which cards go to the foundations by themselves.
    return Group(translate("Options", "&Auto-place"), switches)
