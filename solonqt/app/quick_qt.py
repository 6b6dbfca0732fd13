"""Imports Qt without some costs of PySide's that together take a third of start-up."""

import builtins
import enum
import marshal
import os
import sys
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

_LAST_CHECKED_PYTHON = (3, 13)  # tests/app/test_quick_qt.py shows whether a later one fits.
_EMBEDDED = ("signature_bootstrap", "shibokensupport")
# PySide loads these for writing its .pyi files, and nothing else uses them.
_STUB_WRITERS = ("/lib/enum_sig.py", "/lib/pyi_generator.py")
BUNDLED_HELPERS = "qt_helpers"  # A bundle cannot write to its folder, so it brings them along.
_BYTE_CODE = Path(__file__).with_name(BUNDLED_HELPERS if hasattr(sys, "frozen") else "__pycache__")
_compile = builtins.compile
_create_slowly = enum.EnumType._create_  # type: ignore[attr-defined]


def import_qt(byte_code: Path = _BYTE_CODE) -> None:
    if sys.version_info[:2] <= _LAST_CHECKED_PYTHON:
        enum.EnumType._create_ = create_enum  # type: ignore[attr-defined]
    plain_import = builtins.__import__
    builtins.compile = partial(compile_once, byte_code)
    try:
        import PySide6.QtWidgets  # noqa: F401
    finally:
        builtins.compile = _compile
        # PySide's own reads each module's source, in search of a `__feature__` that we never use.
        builtins.__import__ = plain_import


def compile_once(folder: Path, source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
    """PySide compiles its embedded helpers at every start. This keeps them, as Python would."""
    if not (isinstance(source, bytes) and str(filename).startswith(_EMBEDDED)):
        return _compile(source, filename, *arguments, **options)
    if str(filename).endswith(_STUB_WRITERS):
        return _compile(b"", filename, *arguments, **options)
    name = f"pyside-{zlib.crc32(source):08x}-{len(source)}"
    kept = folder / f"{name}.{sys.implementation.cache_tag}.marshal"
    with suppress(OSError, ValueError, EOFError, TypeError):
        return marshal.loads(kept.read_bytes())
    code = _compile(source, filename, *arguments, **options)
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            draft = kept.with_suffix(f".{os.getpid()}")
            draft.write_bytes(marshal.dumps(code))
            draft.replace(kept)
    return code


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
