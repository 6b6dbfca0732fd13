"""Arrays for the classes that have many."""

from solonqt.solver.toolkit import arrays


def new_ints(owner: list[bytearray], count: int) -> memoryview:
    """Zeros, which last as long as `owner` does."""
    memory = bytearray(4 * count)
    owner.append(memory)
    return arrays.of_ints(memory)
