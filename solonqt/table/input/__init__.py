"""The ways to make a move."""
