"""A stand-in, until nothing imports it."""

from solonqt.games.families import family

BuildingRules = family(lambda rules: not rules.plays_in_pairs and not rules.form.grid)
