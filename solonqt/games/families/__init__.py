"""A stand-in, until nothing imports it."""

from collections.abc import Callable
from typing import Any

from solonqt.core.rules import Rules


def family(test: Callable[[Rules], bool]) -> Any:
    class Kind(type):
        def __instancecheck__(cls, rules: Any) -> bool:
            return test(rules)

    return Kind("Family", (), {"refill": None})
