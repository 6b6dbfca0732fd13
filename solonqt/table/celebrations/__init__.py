"""The shows that follow a win."""
