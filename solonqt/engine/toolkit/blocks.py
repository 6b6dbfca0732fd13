"""Blocks of bytes inside a `bytearray`. Compiled kernels use the C forms in blocks.pxd."""


def part(memory: bytearray, start: int) -> memoryview:
    """`uint8_t*`: the bytes from `start` on."""
    return memoryview(memory)[start:]


def copy(target: memoryview, source: memoryview, size: int) -> None:
    target[:size] = source[:size]
