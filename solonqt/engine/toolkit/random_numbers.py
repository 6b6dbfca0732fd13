"""Random numbers that are the same on every machine, compiled or not."""

from solonqt.engine.toolkit import bits

_STEP = 0x9E3779B97F4A7C15


class RandomNumbers:
    """SplitMix64. The seed is a number from 0 to 2**64 - 1."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def word(self) -> int:
        self.state = bits.plus(self.state, _STEP)
        return bits.mix(self.state)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, uneven by at most `bound` parts in 2**32."""
        return ((self.word() >> 32) * bound) >> 32
