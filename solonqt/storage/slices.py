"""Long work, written as a generator that pauses often, so that a window can do it in slices."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

_T = TypeVar("_T")
Work = Generator[None, None, _T]
_BATCH = 1000


def finish(work: Work[_T]) -> _T:
    """Do it all now."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            outcome: _T = end.value
            return outcome


def batches(items: Sequence[_T]) -> Iterator[Sequence[_T]]:
    """As many as may be dealt with between two pauses."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))
