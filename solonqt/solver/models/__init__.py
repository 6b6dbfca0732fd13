"""One fast model of each game, for the solver."""
