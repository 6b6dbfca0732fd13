"""Internal: everything that is stored in a player's profile."""
