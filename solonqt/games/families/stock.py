"""A stand-in, until nothing imports it."""

from solonqt.games.families import family

StockRules = family(lambda rules: "draw" in rules.values)
