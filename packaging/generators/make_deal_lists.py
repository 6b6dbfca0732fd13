"""Makes the lists under resources/deals/ that are missing. See docs/deals.md.

    python packaging/generators/make_deal_lists.py [PART OF A PATH ...]

Delete a graded list to have it made again. The daily and mystery lists are frozen: which deals
are proved quickly depends on the solver, so a later run would give other lists.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from solonqt.challenges import deal_lists
from solonqt.challenges.deal_lists import CUTOFFS_LABEL, FIRST_DAY, Cutoffs, Grade
from solonqt.challenges.stored_wins import wins_file
from solonqt.coach.graders import GAMES_PLAYED, LEAST_CUTOFFS, WIN, end_of_game, grader_for
from solonqt.coach.grading import QUICK_PROOF, cutoffs_for, ease, is_proved
from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget
from solonqt.games import GAMES

YEARS = 10
FIRST_MYSTERY = "golf"
MYSTERY_GAMES = ("klondike", "canfield", "golf", "la-belle-lucie", "intelligence")
MYSTERY_RUN = Counter({Grade.EASY: 1, Grade.MEDIUM: 2, Grade.HARD: 2})
PER_GRADE = 30
PER_GRADE_BY_DEFAULT = 100
FEWER_BY_DEFAULT = {"la-belle-lucie": 60, "intelligence": 30, "spider": 60}
SAMPLE = 90  # Winnable deals from which the cutoffs are set.
MOST_FOR_MEDIUM = WIN * GAMES_PLAYED // 2  # A Hard deal is lost more often than it is won.
LONGEST_PROOF = 60_000 * MILLISECOND
# Uncompiled, the solver would keep a hint waiting on most of these deals.
EVERY_WIN_STORED = ("spider suits=2", "spider suits=4")

Rows = Sequence[tuple[str, Sequence[int] | Sequence[Move]]]


class Hunt(NamedTuple):
    """The cheapest way to come by winnable deals."""

    batch: int = 1  # The solver tries the most promising one of this many deals...
    work: int = 50 * MILLISECOND  # ...for this long.
    per_grade_if_rare: int = 25


# By game, draw and passes, where few deals are proved in the usual way.
HUNTS = {
    ("klondike", 3, 1): Hunt(batch=5),
    ("canfield", 3, 3): Hunt(batch=30),
    ("canfield", 1, 1): Hunt(work=8 * MILLISECOND),
    ("canfield", 3, 1): Hunt(batch=200, work=100 * MILLISECOND, per_grade_if_rare=3),
}


def hunt_for(rules: Rules) -> Hunt:
    if rules.play_key in EVERY_WIN_STORED:
        return Hunt(work=1000 * MILLISECOND)
    return HUNTS.get((rules.name, rules.draw, rules.pass_limit or 0), Hunt())


def random_deals(rules: Rules, purpose: str) -> Iterator[int]:
    chance = Random(f"{purpose} {rules.play_key}")
    tried = set()
    while True:
        deal = chance.randrange(1, 10**9)
        if deal not in tried:
            tried.add(deal)
            yield deal


def likely_deals(rules: Rules, purpose: str) -> Iterator[int]:
    """Random deals; where wins are scarce, the most promising of each batch."""
    deals = random_deals(rules, purpose)
    batch = hunt_for(rules).batch
    while batch > 1:
        yield min(islice(deals, batch), key=partial(cards_never_played, rules))
    yield from deals


def cards_never_played(rules: Rules, deal: int) -> int:
    """In one game of the simple player, which costs far less than a search that fails."""
    end = end_of_game(rules, rules.deal(deal), 0)
    played = sum(len(end.piles[index].face_up) for index in rules.columns) + rules.cards_up(end)
    return 52 * rules.packs - played


def is_proved_cheaply(rules: Rules, deal: int) -> bool:
    return is_proved(rules, deal, Budget(work=hunt_for(rules).work, any_win=True))


def winnable_deals(rules: Rules, purpose: str) -> Iterator[int]:
    return filter(partial(is_proved_cheaply, rules), likely_deals(rules, purpose))


def is_rarely_won(rules: Rules) -> bool:
    """One pass, where no menu offers it: the simple player all but never wins."""
    return rules.pass_limit == 1 and rules not in menu_rules(type(rules))


def graded_rows(rules: Rules) -> Rows:
    if is_rarely_won(rules):
        size = hunt_for(rules).per_grade_if_rare
        # Until it has a list of its own, a house rule is served by the plain rules' deals.
        listed = [deal for grade in Grade for deal in deal_lists.graded_deals(rules, grade)]
        eases = {deal: ease(rules, deal) for deal in listed} or sample_eases(rules, 3 * size)
        cutoffs = thirds(eases)
    else:
        by_default = rules == type(rules)()
        size = FEWER_BY_DEFAULT.get(rules.name, PER_GRADE_BY_DEFAULT) if by_default else PER_GRADE
        fixed = grader_for(rules).fixed_cutoffs
        eases = {} if fixed else sample_eases(rules, SAMPLE)
        cutoffs = fixed or in_whole_wins(thirds(eases))
    lists = fill_grades(rules, cutoffs, Counter(dict.fromkeys(Grade, size)), eases, "graded")
    return [(CUTOFFS_LABEL, list(cutoffs)), *((grade, sorted(lists[grade])) for grade in Grade)]


def sample_eases(rules: Rules, size: int) -> dict[int, int]:
    return {deal: ease(rules, deal) for deal in islice(winnable_deals(rules, "sample"), size)}


def thirds(eases: dict[int, int]) -> Cutoffs:
    ranked = sorted(eases.values())
    medium = max(ranked[len(ranked) // 3], ranked[0] + 1)
    return Cutoffs(medium, easy=max(ranked[2 * len(ranked) // 3], medium + 1))


def in_whole_wins(cutoffs: Cutoffs) -> Cutoffs:
    medium = min(max(cutoffs.medium // WIN * WIN, LEAST_CUTOFFS.medium), MOST_FOR_MEDIUM)
    easy = min(cutoffs.easy // WIN, GAMES_PLAYED) * WIN
    return Cutoffs(medium, easy=max(easy, LEAST_CUTOFFS.easy, medium + WIN))


def fill_grades(
    rules: Rules, cutoffs: Cutoffs, wanted: Counter[Grade], known: dict[int, int], purpose: str
) -> dict[Grade, dict[int, int]]:
    """The `wanted` number of deals of each grade with their eases, starting from `known` ones."""
    lists: dict[Grade, dict[int, int]] = {grade: {} for grade in Grade}

    def is_short(grade: Grade) -> bool:
        return len(lists[grade]) < wanted[grade]

    def offer(deal: int, value: int) -> None:
        if is_short(grade := cutoffs.grade(value)):
            lists[grade][deal] = value

    for deal, value in known.items():
        offer(deal, value)
    deals, grader = likely_deals(rules, purpose), grader_for(rules)
    while short := list(filter(is_short, Grade)):
        deal = next(deals)
        if grader.is_worth_grading(deal, short, cutoffs, Budget()) and is_proved_cheaply(
            rules, deal
        ):
            offer(deal, ease(rules, deal))
    return lists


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
    names = [FIRST_MYSTERY, *(name for name in MYSTERY_GAMES if name != FIRST_MYSTERY)]
    while len(names) < 12 * YEARS:
        batch = chance.sample(MYSTERY_GAMES, len(MYSTERY_GAMES))
        if batch[0] != names[-1] and batch[-1] != FIRST_MYSTERY:
            names += batch
    variants = {name: menu_rules(game) for name, game in GAMES.items()}
    return [
        variants[name][names[:month].count(name) % len(variants[name])]
        for month, name in enumerate(names)
    ]


def harder_runs(rules: Rules, count: int) -> list[list[int]]:
    """`count` runs, easiest deal first. The graded lists must be made first, for their cutoffs."""
    cutoffs = cutoffs_for(rules)
    wanted = Counter({grade: count * deals for grade, deals in MYSTERY_RUN.items()})
    lists = fill_grades(rules, cutoffs, wanted, {}, "mystery")
    ranked = [deal for eases in lists.values() for deal in sorted(eases, key=lambda d: -eases[d])]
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


def win_rows(rules: Rules) -> Rows:
    """The wins of the listed deals that the solver does not find at once."""
    rows = []
    for deal in deal_lists.listed_deals(rules):
        quick = Budget(work=QUICK_PROOF, any_win=True)
        if rules.play_key in EVERY_WIN_STORED or not is_proved(rules, deal, quick):
            moves = solve_within(rules, rules.deal(deal), Budget(work=LONGEST_PROOF)).moves
            if not moves:
                raise SystemExit(f"{rules.play_key} #{deal} is listed, but the solver finds no win")
            rows.append((str(deal), moves))
    return rows


def makers() -> Iterator[tuple[Path, Callable[[], Rows]]]:
    for game in GAMES.values():
        for rules in listed_rules(game):
            yield deal_lists.graded_file(rules), partial(graded_rows, rules)
    for rules in deal_lists.daily_rules():
        yield deal_lists.daily_file(rules), partial(daily_rows, rules)
    yield deal_lists.MYSTERY_FILE, mystery_rows
    for game in GAMES.values():
        for rules in listed_rules(game):
            yield wins_file(rules), partial(win_rows, rules)


def main(wanted: list[str]) -> None:
    for path, make in makers():
        name = path.relative_to(deal_lists.DEALS).as_posix()
        if path.exists() or (wanted and not any(part in name for part in wanted)):
            continue
        start = process_time()
        if lines := [f"{label}: {' '.join(map(str, values))}\n" for label, values in make()]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(lines), encoding="utf-8", newline="\n")
        print(f"{name}: {len(lines)} lines in {process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
