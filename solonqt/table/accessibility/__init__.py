"""The table for a player who cannot see it."""

from solonqt.table.accessibility.speech import announce

__all__ = ["announce"]
