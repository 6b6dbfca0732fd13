"""Internal: the exact solver and what the coach builds on it. No Qt."""
