"""The fair player of Golf and TriPeaks, where cards leave in streaks, a rank up or down."""
