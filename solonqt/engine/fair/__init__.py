"""Play that goes only by the cards that have been seen."""
