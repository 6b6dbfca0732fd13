"""Internal: results, statistics, secret words and the Hall of Fame."""
