"""Internal: the card table, which only views the model."""
