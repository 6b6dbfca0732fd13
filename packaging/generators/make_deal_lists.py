"""Makes the lists of winnable deals that are missing. See docs/deals.md.

    python packaging/generators/make_deal_lists.py [--cutoffs] [--wins] [GAME ...]

No deal that is listed ever changes. The daily and mystery lists are never made again.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from pathlib import Path
from random import Random
from time import process_time
from typing import TypeVar

from solonqt.challenges import deal_lists
from solonqt.challenges.deal_lists import CUTOFFS_LABEL, Cutoffs, Grade
from solonqt.challenges.stored_wins import read_wins, wins_file
from solonqt.coach.grading import QUICK_PROOF, ease, is_proved
from solonqt.core.rules import Rules
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget
from solonqt.games import GAMES

_T = TypeVar("_T")
PER_GRADE = 25
SAMPLE_FOR_CUTOFFS = 10  # Of each grade of a list that exists.
FIRST_EXTRA_GAME = "double-klondike"  # The Monthly Mystery has only earlier ones.
EXTRA_ROUNDS = 5
HUNTING_WORK = 100 * MILLISECOND
LONGEST_PROOF = 60_000 * MILLISECOND


def winnable_deals(rules: Rules) -> Iterator[int]:
    chance = Random(f"graded {rules.play_key}")
    while True:
        deal = chance.randrange(1, 10**9)
        if is_proved(rules, deal, Budget(work=HUNTING_WORK, any_win=True)):
            yield deal


def thirds(eases: Iterable[int]) -> Cutoffs:
    """Where over a third share the top ease, they are the Easy ones, and the rest are halved."""
    ranked = sorted(eases)
    easy = ranked[2 * len(ranked) // 3]
    return Cutoffs(medium=ranked[ranked.index(easy) // 2], easy=easy)


def make_list(rules: Rules) -> None:
    deals = winnable_deals(rules)
    eases = {deal: ease(rules, deal) for deal in islice(deals, len(Grade) * PER_GRADE)}
    cutoffs = thirds(eases.values())
    while True:
        lists = {g: [d for d in eases if cutoffs.grade(eases[d]) is g][:PER_GRADE] for g in Grade}
        if all(len(found) == PER_GRADE for found in lists.values()):
            break
        deal = next(deals)  # Equal eases have left a grade short.
        eases[deal] = ease(rules, deal)
    write_list(rules, cutoffs, lists)


def set_cutoffs(rules: Rules) -> None:
    """So that fresh deals get the grades that the listed ones would, after a change to `ease`."""
    lists = {grade: deal_lists.graded_deals(rules, grade) for grade in Grade}
    eases = [[ease(rules, deal) for deal in deals[:SAMPLE_FOR_CUTOFFS]] for deals in lists.values()]
    print("mean ease of each grade:", *(sum(found) // len(found) for found in eases))
    write_list(rules, thirds(each for found in eases for each in found), lists)


def store_wins(rules: Rules) -> None:
    """Adds those of the listed deals that the solver does not find at once."""
    wins = dict(read_wins(wins_file(rules)))
    for deal in deal_lists.listed_deals(rules):
        if deal not in wins and not is_proved(rules, deal, Budget(work=QUICK_PROOF, any_win=True)):
            moves = solve_within(rules, rules.deal(deal), Budget(work=LONGEST_PROOF)).moves
            if not moves:
                raise SystemExit(f"{rules.play_key} #{deal} is listed, but the solver finds no win")
            wins[deal] = " ".join(map(str, moves))
    if wins:
        write(wins_file(rules), [(str(deal), [wins[deal]]) for deal in sorted(wins)])


def make_extra_mysteries() -> None:
    """Each round has every later game once, with a listed deal of each grade."""
    chance, names = Random("extra mysteries"), list(GAMES)
    games = [GAMES[name]() for name in names[names.index(FIRST_EXTRA_GAME) :]]
    runs = {
        rules: list(
            zip(*(shuffled(deal_lists.graded_deals(rules, g), chance) for g in Grade), strict=False)
        )
        for rules in games
    }
    months = [(rules, turn) for turn in range(EXTRA_ROUNDS) for rules in shuffled(games, chance)]
    write(deal_lists.EXTRA_MYSTERY_FILE, [(rules.play_key, runs[rules][n]) for rules, n in months])


def shuffled(items: Iterable[_T], chance: Random) -> list[_T]:
    return sorted(items, key=lambda _: chance.random())


def write_list(rules: Rules, cutoffs: Cutoffs, lists: Mapping[Grade, list[int]]) -> None:
    rows = [(grade.value, sorted(deals)) for grade, deals in lists.items()]
    write(deal_lists.graded_file(rules), [(CUTOFFS_LABEL, cutoffs), *rows])


def write(path: Path, rows: Iterable[tuple[str, Iterable[object]]]) -> None:
    lines = (f"{label}: {' '.join(map(str, values))}\n" for label, values in rows)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


def listed_rules(game: type[Rules]) -> Iterator[Rules]:
    """All the ways to play, but for take-backs: the simple player makes none."""
    options = [option for option in game.options if option.affects_play]
    for values in product(*(option.values for option in options)):
        rules = game({option.key: value for option, value in zip(options, values, strict=True)})
        if not rules.take_back:
            yield rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, every game")
    parser.add_argument("--cutoffs", action="store_true", help="set the lists' cutoffs again")
    parser.add_argument("--wins", action="store_true", help="store the wins that are slow to find")
    asked = parser.parse_args()
    for name in asked.games or GAMES:
        for rules in listed_rules(GAMES[name]):
            start = process_time()
            if not deal_lists.graded_file(rules).exists():
                make_list(rules)
            elif asked.cutoffs:
                set_cutoffs(rules)
            if asked.wins:
                store_wins(rules)
            print(f"{rules.play_key}: {process_time() - start:.0f} s", flush=True)
    if not deal_lists.EXTRA_MYSTERY_FILE.exists():
        make_extra_mysteries()


if __name__ == "__main__":
    main()
