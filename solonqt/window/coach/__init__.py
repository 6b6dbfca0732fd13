"""Internal: the coach as the player meets it."""
