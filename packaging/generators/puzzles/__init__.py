"""The parts of `make_puzzles`: where to look, what makes a puzzle, and its labels."""
