"""Internal: the help window and the manual that it shows."""
