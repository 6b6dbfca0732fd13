"""The compiled board, which plays any game from its `Form`."""
