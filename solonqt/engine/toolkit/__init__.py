"""What every search works with."""
