"""Internal: the session, stored data, the solver process and sound."""
