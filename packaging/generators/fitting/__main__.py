"""Fits a game's numbers in resources/engine again: first what steers its play, then its chances.

    PYTHONPATH=packaging python -m generators.fitting GAME [--only STEP] [--seconds S] [--write]

GAME may have options, as in "klondike draw=1". Without --write, no file is changed.
"""

import argparse
import json
from collections.abc import Callable

from solonqt.core.rules import Rules
from solonqt.engine.toolkit import fitted
from solonqt.games import rules_from_key

from . import chances, specialists, spider_weights, weights

# Each changes `fitted.tables(kind, game)` of its kind in about so many CPU seconds, and says what
# it measured. It does nothing for a game that has no such numbers.
STEPS: dict[str, tuple[str, Callable[[Rules, float], None]]] = {
    "costs": ("costs", specialists.fit_costs),
    "features": ("features", spider_weights.fit_features),
    "solver": ("weights", weights.fit_solver),
    "fair": ("weights", weights.fit_fair_player),
    "chances": ("chances", chances.fit_curve),
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="generators.fitting", description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="+", metavar="GAME", type=rules_from_key)
    parser.add_argument("--only", choices=STEPS, help="one kind of numbers")
    parser.add_argument("--seconds", type=float, default=300, help="of CPU, for each kind")
    parser.add_argument("--write", action="store_true", help="keep the new numbers")
    asked = parser.parse_args(arguments)
    for rules in asked.games:
        for kind, fit in [STEPS[asked.only]] if asked.only else STEPS.values():
            fit(rules, asked.seconds)
            if asked.write and (tables := fitted.tables(kind, rules.name)):
                path = fitted.path_of(kind, rules.name)
                path.parent.mkdir(exist_ok=True)
                path.write_text(json.dumps(tables, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
