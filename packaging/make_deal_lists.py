"""Makes the lists under resources/deals/ that are missing. See docs/deals.md.

    python packaging/make_deal_lists.py [PART OF A FILE NAME ...]

Delete a graded list to have it made again. The daily and mystery lists are frozen: which deals
are proved in time depends on the machine, so a second run would give other lists.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from time import process_time

from solonqt.core.rules import Rules
from solonqt.games import GAMES
from solonqt.play import deal_lists
from solonqt.play.deal_lists import CUTOFFS_LABEL, FIRST_DAY, Cutoffs, Grade
from solonqt.solver.grading import ease
from solonqt.solver.search import solve
from solonqt.solver.solution import Verdict

YEARS = 10
MYSTERY_DEALS = 5
FIRST_MYSTERY = "golf"
PER_GRADE = 30
PER_GRADE_BY_DEFAULT = 100  # For each game's default rules.
PROOF_SECONDS = 0.1

Rows = list[tuple[str, list[int]]]


def winnable_deals(rules: Rules, purpose: str) -> Iterator[int]:
    chance = Random(f"{purpose} {rules.play_key}")
    tried = set()
    while True:
        deal = chance.randrange(1, 10**9)
        if deal not in tried:
            tried.add(deal)
            if solve(rules, rules.deal(deal), PROOF_SECONDS).verdict is Verdict.WINNABLE:
                yield deal


def graded_rows(rules: Rules) -> Rows:
    """The grades are the thirds of a sample of winnable deals."""
    size = PER_GRADE_BY_DEFAULT if rules == type(rules)() else PER_GRADE
    deals = winnable_deals(rules, "graded")
    eases = {deal: ease(rules, deal) for deal in islice(deals, 3 * size)}
    ranked = sorted(eases.values())
    cutoffs = Cutoffs(medium=ranked[size], easy=ranked[2 * size])
    if not ranked[0] < cutoffs.medium < cutoffs.easy:
        raise ValueError(f"the simple player cannot tell the deals of {rules.play_key} apart")
    lists = {grade: [d for d in eases if cutoffs.grade(eases[d]) is grade] for grade in Grade}
    # Ties at a cutoff leave the grade below it short.
    while min(map(len, lists.values())) < size:
        deal = next(deals)
        lists[cutoffs.grade(ease(rules, deal))].append(deal)
    return [(CUTOFFS_LABEL, list(cutoffs)), *((grade, lists[grade][:size]) for grade in Grade)]


def daily_rows(rules: Rules) -> Rows:
    deals = winnable_deals(rules, "daily")
    months: dict[str, list[int]] = {}
    for days in range((FIRST_DAY.replace(year=FIRST_DAY.year + YEARS) - FIRST_DAY).days):
        months.setdefault(f"{FIRST_DAY + timedelta(days):%Y-%m}", []).append(next(deals))
    return list(months.items())


def mystery_rows() -> Rows:
    months = mystery_rules()
    runs = {rules: harder_runs(rules, count) for rules, count in Counter(months).items()}
    return [(rules.play_key, runs[rules].pop()) for rules in months]


def mystery_rules() -> list[Rules]:
    """Every game once in each five months, never twice running, each with its rules in turn."""
    chance = Random("mystery")
    names = [FIRST_MYSTERY, *(name for name in GAMES if name != FIRST_MYSTERY)]
    while len(names) < 12 * YEARS:
        batch = chance.sample(list(GAMES), len(GAMES))
        if batch[0] != names[-1] and batch[-1] != FIRST_MYSTERY:
            names += batch
    variants = {name: menu_rules(game) for name, game in GAMES.items()}
    return [
        variants[name][names[:month].count(name) % len(variants[name])]
        for month, name in enumerate(names)
    ]


def harder_runs(rules: Rules, count: int) -> list[list[int]]:
    """`count` runs, each with one deal from every fifth of a sample, easiest first."""
    by_ease: dict[int, int] = {}
    deals = winnable_deals(rules, "mystery")
    while len(by_ease) < count * MYSTERY_DEALS:
        deal = next(deals)
        by_ease.setdefault(ease(rules, deal), deal)
    ranked = [by_ease[value] for value in sorted(by_ease, reverse=True)]
    return [ranked[first::count] for first in range(count)]


def menu_rules(game: type[Rules]) -> list[Rules]:
    """The ways to play that the menus offer, the default first."""
    found = [game()]
    for option in game.options:
        if option.affects_play:
            choices = [choice.value for choice in option.choices] or option.values
            found += [rules.choose(option.key, choice) for choice in choices for rules in found]
    return list(dict.fromkeys(found))


def listed_rules(game: type[Rules]) -> Iterator[Rules]:
    """All the ways to play, but for take-backs: the simple player makes none."""
    options = [option for option in game.options if option.affects_play]
    for values in product(*(option.values for option in options)):
        rules = game({option.key: value for option, value in zip(options, values, strict=True)})
        if not rules.take_back:
            yield rules


def makers() -> Iterator[tuple[Path, Callable[[], Rows]]]:
    for game in GAMES.values():
        for rules in listed_rules(game):
            yield deal_lists.graded_file(rules), partial(graded_rows, rules)
    for rules in deal_lists.daily_rules():
        yield deal_lists.daily_file(rules), partial(daily_rows, rules)
    yield deal_lists.MYSTERY_FILE, mystery_rows


def main(wanted: list[str]) -> None:
    for path, make in makers():
        if path.exists() or (wanted and not any(part in path.name for part in wanted)):
            continue
        start = process_time()
        lines = [f"{label}: {' '.join(map(str, numbers))}\n" for label, numbers in make()]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="utf-8", newline="\n")
        print(f"{path.name}: {process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
