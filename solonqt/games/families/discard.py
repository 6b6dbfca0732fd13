"""A stand-in, until nothing imports it."""

from solonqt.games.families import family

DiscardRules = family(lambda rules: rules.form.home.name == "NEIGHBOURS")
