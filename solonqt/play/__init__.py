"""Internal: a game in progress, its record and its results."""
