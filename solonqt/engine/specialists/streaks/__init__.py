"""Golf and TriPeaks, where cards leave in streaks: a solver for each, and one fair player."""
