"""A stand-in, until nothing imports it."""

from solonqt.games.families import family

PairRules = family(lambda rules: rules.plays_in_pairs)
