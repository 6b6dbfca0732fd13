"""The sounds."""
