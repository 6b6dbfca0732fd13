"""The manual's Try It: one module for each game, named after it."""

from solonqt.play.lessons import (
    canfield,
    freecell,
    golf,
    intelligence,
    klondike,
    la_belle_lucie,
    pyramid,
    spider,
    tripeaks,
)

_MODULES = (
    klondike,
    canfield,
    golf,
    la_belle_lucie,
    intelligence,
    freecell,
    spider,
    pyramid,
    tripeaks,
)
LESSONS = {module.LESSON.rules_key.partition(" ")[0]: module.LESSON for module in _MODULES}
