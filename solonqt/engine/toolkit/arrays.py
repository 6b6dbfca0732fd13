"""Arrays of numbers in a `bytearray`: a checked view when interpreted, a C pointer when compiled.

A pointer does not keep its memory alive, so hold the `bytearray` in an attribute beside it.
"""


def of_words(memory: bytearray) -> memoryview:
    """`uint64_t*`, of 8 bytes each."""
    return memoryview(memory).cast("Q")


def of_ints(memory: bytearray) -> memoryview:
    """`int*`, of 4 bytes each."""
    return memoryview(memory).cast("i")


def of_bytes(memory: bytearray) -> memoryview:
    """`uint8_t*`."""
    return memoryview(memory)


def enlarged(memory: bytearray, size: int) -> bytearray:
    """A copy that is filled up with zeros to `size` bytes. Take a new view of it."""
    return memory.ljust(size, b"\0")


def new_ints(owner: list[bytearray], count: int) -> memoryview:
    """Zeros, which last as long as `owner` does. For the classes that have many arrays."""
    owner.append(bytearray(4 * count))
    return of_ints(owner[-1])


def new_words(owner: list[bytearray], count: int) -> memoryview:
    """Likewise, of 8 bytes each."""
    owner.append(bytearray(8 * count))
    return of_words(owner[-1])
