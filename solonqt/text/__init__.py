"""Internal: cards, piles, moves and figures in words."""
