"""Solves games, and plays them without seeing the hidden cards."""
