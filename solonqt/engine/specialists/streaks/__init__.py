"""Golf and TriPeaks, where cards leave in streaks. The general solver decides their deals."""
