"""What the coach says: hints, the Coach pane, the review and its puzzles, as plain values."""
