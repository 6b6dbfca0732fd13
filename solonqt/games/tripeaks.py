"""A stand-in, until nothing imports it."""

from solonqt.games.golf import TriPeaks

__all__ = ["TriPeaks"]
