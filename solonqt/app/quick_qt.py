"""Imports Qt without two costs of PySide's that together take a fifth of start-up."""

import builtins
import enum
import sys
from typing import Any

_LAST_CHECKED_PYTHON = (3, 13)  # tests/app/test_quick_qt.py shows whether a later one fits.
_create_slowly = enum.EnumType._create_  # type: ignore[attr-defined]


def import_qt() -> None:
    if sys.version_info[:2] <= _LAST_CHECKED_PYTHON:
        enum.EnumType._create_ = create_enum  # type: ignore[attr-defined]
    plain_import = builtins.__import__
    import PySide6.QtWidgets  # noqa: F401

    # PySide's own reads the source of each module, in search of a `__feature__` that we never use.
    builtins.__import__ = plain_import


def create_enum(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    """Makes the enumerations that PySide asks for, with their thousands of members.

    Python makes the class and its first member. The others are copies of that one, which skips
    checks that take ten times as long and that plain names and numbers do not need.
    """
    if base not in (enum.Enum, enum.IntEnum) or options.get("type") or not _are_plain(names):
        return _create_slowly(base, class_name, names, **options)
    made = _create_slowly(base, class_name, names[:1], **options)
    model = vars(made[names[0][0]])
    by_value, in_order = made._value2member_map_, made._member_names_
    values = getattr(made, "_hashable_values_", [])  # From Python 3.13 on.
    for name, value in names[1:]:
        member = by_value.get(value)
        if member is None:
            member = int.__new__(made, value) if base is enum.IntEnum else object.__new__(made)
            vars(member).update(model, _name_=name, _value_=value, _sort_order_=len(in_order))
            by_value[value] = member
            in_order.append(name)
            values.append(value)
        type.__setattr__(made, name, member)
        made._member_map_[name] = member
    return made


def _are_plain(names: object) -> bool:
    """Pairs of a capitalised name, which cannot hide one of the class's own, and a number."""
    return (
        isinstance(names, list)
        and len(names) > 1
        and all(
            type(pair) is tuple and pair[0][:1].isupper() and type(pair[1]) is int for pair in names
        )
    )
