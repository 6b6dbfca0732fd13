"""Internal: the Daily Deal, the Monthly Mystery and the lists of winnable deals."""
