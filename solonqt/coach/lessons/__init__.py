"""What teaches a game to a newcomer: its Try It lesson, its introduction and its tips."""
