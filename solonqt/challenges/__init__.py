"""Internal: the Daily Deal, the goals, the mysteries and the lists of winnable deals."""
