"""Internal: cards, positions, moves and what every game's rules have in common."""
