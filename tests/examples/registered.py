"""A pytest plug-in that adds the game of docs/adding-a-game.md, from the page's own code."""

import re
from pathlib import Path

from solonqt.games import register

_PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
exec(re.search(r"(?s)```python\n(.*?)```", _PAGE)[1])
register(globals()["Somerset"])
