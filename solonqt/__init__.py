"""SolonQt: desktop solitaire with an exact solver and a fair coach.

The names in `__all__` are public and need no Qt. Every module and subpackage is internal.
"""

from typing import TYPE_CHECKING

from solonqt import kernels as _kernels
from solonqt.version import __version__

if TYPE_CHECKING:
    from solonqt.api import (
        GAMES,
        Advice,
        Game,
        IllegalMoveError,
        RecordError,
        Review,
        Solution,
        advise,
        read_record,
        review,
        solve,
        write_record,
    )

__all__ = [
    "GAMES",
    "Advice",
    "Game",
    "IllegalMoveError",
    "RecordError",
    "Review",
    "Solution",
    "__version__",
    "advise",
    "read_record",
    "review",
    "solve",
    "write_record",
]

_kernels.install()


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the window does not pay for the solver at start-up.
    if name in __all__:
        from solonqt import api

        return getattr(api, name)
    raise AttributeError(f"module 'solonqt' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
