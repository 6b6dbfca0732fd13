"""Puzzles: what one is, how it is set, and those of Training. See docs/training.md."""
