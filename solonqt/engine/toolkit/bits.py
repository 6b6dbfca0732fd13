"""Sets and arithmetic in unsigned 64-bit words. Compiled kernels use the C forms in bits.pxd."""

_WORD = (1 << 64) - 1


def bit(index: int) -> int:
    """Use this for `1 << index`, which in C has only 32 bits. The index is 0 to 63."""
    return 1 << index


def below(index: int) -> int:
    """The bits under the one at `index`, which is 0 to 63."""
    return (1 << index) - 1


def count(word: int) -> int:
    return word.bit_count()


def lowest(word: int) -> int:
    """The index of the lowest bit. The word must not be 0."""
    return (word & -word).bit_length() - 1


def highest(word: int) -> int:
    """The index of the highest bit. The word must not be 0."""
    return word.bit_length() - 1


def shifted(word: int, places: int) -> int:
    """`word << places` in 64 bits, whatever the C type of `word`."""
    return (word << places) & _WORD


def plus(first: int, second: int) -> int:
    return (first + second) & _WORD


def times(first: int, second: int) -> int:
    return (first * second) & _WORD


def mix(word: int) -> int:
    """Scrambles a word, one to one. This is the last step of Steele, Lea and Flood's SplitMix64."""
    word = ((word ^ word >> 30) * 0xBF58476D1CE4E5B9) & _WORD
    word = ((word ^ word >> 27) * 0x94D049BB133111EB) & _WORD
    return word ^ word >> 31
