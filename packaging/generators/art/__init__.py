"""Generator of the cards, icons and sounds under resources/."""
