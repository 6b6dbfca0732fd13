"""Internal: the game in play, its clock and its coach."""
