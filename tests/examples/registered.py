"""A pytest plug-in that adds the example games before any test is collected."""

from solonqt.games import register
from tests.examples.from_the_page import BakersDozen
from tests.examples.small_games import ManyCells, Twins

register(BakersDozen, ManyCells, Twins)
