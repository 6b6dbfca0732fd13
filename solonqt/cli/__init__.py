"""Internal: the command line. No Qt."""
