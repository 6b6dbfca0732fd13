"""A stand-in, until nothing imports it."""

from solonqt.games.families import family

FanRules = family(lambda rules: rules.form.turn.name == "RESHUFFLE_FANS")
FAN_COUNT, FAN_SIZE = 18, 3
