"""Shows how many games each bad habit costs. Only a rule of thumb that pays is a `Habit`.

    python -m tests.benchmarks.habits
    python -m tests.benchmarks.habits keep-builders deal-last --count 500

The fair coach plays each deal twice with no undo: once as it likes, and once with one bad habit.
It then makes the habit's move whenever there is one, and otherwise plays as well as it can. The
error is the 95% interval of the difference, deal by deal.
"""

import argparse
from collections.abc import Callable
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from solonqt.coach.decisions import play_of
from solonqt.coach.fair.planning import plans_for
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.outcomes import drawn_cards
from solonqt.coach.teaching.reasons import lands_on
from solonqt.core.cards import KING
from solonqt.core.moves import DRAW, Event, Step
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.seen import UNSEEN, Watcher
from solonqt.play.steps import legal_steps, step_of

MOST_MOVES = 1500


class Table:
    """What a player sees, and the move that the coach would make."""

    def __init__(self, seen, state, advised):
        self.seen, self.rules, self.state, self.advised = seen, seen.rules, state, advised
        self.steps = legal_steps(self.rules, state)

    def builds(self, step):
        return step.move != DRAW and step.target in self.rules.columns and bool(lands_on(step))

    def rivals(self, step):
        """The other cards' moves to the same place."""
        others = (each for each in self.steps if each.move != DRAW and each.source != step.source)
        return [each for each in others if each.target == step.target]

    def is_wanted_next(self, card):
        return isinstance(self.rules.find_foundation(self.state, card), int)


def sends_up_at_once(table, step):
    """Sends up a column's card while another could still need it."""
    rules = table.rules
    goes_up = step.source in rules.columns and step.target in rules.foundations
    return goes_up and not rules.is_safe(table.state, step.source)


def empties_for_no_king(table, step):
    """Empties a column while no king that could use it has been seen."""
    rules, piles = table.rules, table.seen.state.piles
    waiting = [*piles[rules.stock].cards, *piles[rules.waste].cards]
    waiting += [piles[each].face_up[0] for each in rules.columns if piles[each].face_down]
    empties = step.source in rules.columns and not step.state.piles[step.source].cards
    return empties and table.builds(step) and all(card.rank != KING for card in waiting)


def spoils_the_threes(table, step):
    """Takes a waste card, though a seen card that can be played then no longer comes up."""
    rules = table.rules
    if step.move == DRAW or step.source != rules.waste:
        return False
    lost = drawn_cards(rules, table.state) - drawn_cards(rules, step.state) - set(step.cards)
    wanted = set().union(*(rules.takes(step.state, column) for column in rules.columns))
    known = lost & table.seen.known_in(table.state)
    return any(card[:2] in wanted or table.is_wanted_next(card) for card in known)


def passes_over_hidden_cards(table, step):
    """Gives a place to the card that lies on the fewest hidden ones."""

    def hidden(each):
        return table.state.piles[each.source].face_down * (Event.TURNED_UP in each.events)

    in_a_column = step.move != DRAW and step.target in table.rules.columns
    return in_a_column and any(hidden(each) > hidden(step) for each in table.rivals(step))


def passes_over_the_reserve(table, step):
    """Gives another card the place that the reserve's card could take."""
    return table.builds(step) and any(e.source == table.rules.reserve for e in table.rivals(step))


def builds_for_nothing(table, step):
    """Builds a waste card on a column, though no card could then move onto it."""
    rules = table.rules
    if not (table.builds(step) and step.source == rules.waste):
        return False
    return all(each.target != step.target for each in legal_steps(rules, step.state))


def plays_before_looking(table, step):
    """Plays in the columns before the whole stock has been seen."""
    rules = table.rules
    is_unseen = UNSEEN in table.seen.state.piles[rules.stock].cards
    looks = table.advised.move == DRAW and not table.state.passes_used
    return is_unseen and looks and step.source in rules.columns and rules.is_progress(step)


def parks_for_nothing(table, step):
    """Puts a card in a cell, though a column would take it."""
    to_a_column = (each for each in table.steps if table.builds(each))
    parks = step.target in table.rules.cells
    return parks and any(each.cards == step.cards for each in to_a_column)


def parks_a_stranded_card(table, step):
    """To get at a card that can move, puts one in a cell that has no place to come back to."""
    rules, state = table.rules, step.state

    def has_a_place(card):
        return any(card[:2] in rules.takes(state, column) for column in rules.columns)

    if step.target not in rules.cells or has_a_place(step.cards[0]):
        return False
    return any(map(has_a_place, state.piles[step.source].cards[-1:]))


def buries_a_low_card(table, step):
    """Builds on a column that holds a card which could go up."""
    if not table.builds(step):
        return False
    return any(map(table.is_wanted_next, table.state.piles[step.target].face_up[:-1]))


def digs_elsewhere(table, step):
    """Where the coach digs for a card that could go up, uses the cell for another column."""
    advised, piles = table.advised, table.state.piles

    def digs(each):
        return any(map(table.is_wanted_next, piles[each.source].face_up))

    return step.target == advised.target in table.rules.cells and digs(advised) and not digs(step)


def fills_an_empty_column(table, step):
    """Fills an empty column at once, with cards that uncover no hidden one."""
    if step.move == DRAW or lands_on(step) or Event.TURNED_UP in step.events:
        return False
    left = step.state.piles[step.source].face_up[-1:]
    return bool(left and table.rules.check_build(step.cards[0], left[0]))


def builds_off_suit(table, step):
    """Where the coach builds in suit, gives that card or that place to another suit."""
    advised = table.advised

    def in_suit(each):
        return lands_on(each)[0].suit == each.cards[0].suit

    if not (table.builds(step) and table.builds(advised) and in_suit(advised)) or in_suit(step):
        return False
    return step.cards == advised.cards or step.target == advised.target


def deals_too_soon(table, step):
    """Deals as soon as no single move turns up a card."""
    return step.move == DRAW and all(Event.TURNED_UP not in each.events for each in table.steps)


class Trial(NamedTuple):
    name: str  # The value of its Habit, if it is one.
    game: str
    deals: int
    breaks: Callable[[Table, Step], bool]


TRIALS = (
    Trial("keep-builders", "klondike", 150, sends_up_at_once),
    Trial("keep-builders", "canfield", 150, sends_up_at_once),
    Trial("wait-for-a-king", "klondike", 150, empties_for_no_king),
    Trial("stock-order", "klondike", 150, spoils_the_threes),
    Trial("stock-order", "canfield", 150, spoils_the_threes),
    Trial("hidden-cards-first", "klondike", 150, passes_over_hidden_cards),
    Trial("reserve-first", "canfield", 150, passes_over_the_reserve),
    Trial("save-the-place", "klondike", 150, builds_for_nothing),
    Trial("look-first", "klondike", 150, plays_before_looking),
    Trial("keep-cells-free", "freecell", 150, parks_for_nothing),
    Trial("keep-cells-free", "freecell", 150, parks_a_stranded_card),
    Trial("do-not-bury", "freecell", 150, buries_a_low_card),
    Trial("dig-for-low-cards", "freecell", 150, digs_elsewhere),
    Trial("keep-a-column-empty", "spider suits=2", 80, fills_an_empty_column),
    Trial("build-in-suit", "spider suits=2", 80, builds_off_suit),
    Trial("deal-last", "spider suits=2", 80, deals_too_soon),
)


@cache
def play(game, deal, breaks=None):
    """Whether the game was won, and how often the habit overruled the coach."""
    rules = rules_from_key(game)
    state = rules.deal(deal)
    watcher, plan, indulged = Watcher(rules, state), (), set()
    for _ in range(MOST_MOVES):
        if not plan:
            if not (plans := plans_for(watcher.seen, Effort.QUICK, Budget())):
                break
            plan = plans[0].moves
        step, plan = step_of(rules, state, plan[0]), plan[1:]
        if breaks and not breaks(table := Table(watcher.seen, state, step), step):
            for other in table.steps:
                # Each only once, or the coach and the habit could undo each other for ever.
                key = play_of(rules, other), other.move == DRAW and state.piles[rules.stock]
                if key not in indulged and breaks(table, other):
                    indulged.add(key)
                    step, plan = other, ()
                    break
        state = step.state
        watcher.watch(step)
    return rules.is_won(state), len(indulged)


def report(trial, deals):
    usual = [play(trial.game, deal)[0] for deal in deals]
    won, slips = zip(*(play(trial.game, deal, trial.breaks) for deal in deals), strict=True)
    lost = [before - after for before, after in zip(usual, won, strict=True)]
    error = 1.96 * stdev(lost) / sqrt(len(lost))
    verdict = "costs games" if fmean(lost) > error else "not shown to cost"
    print(
        f"{trial.name:20} {trial.game:15} {len(deals):5} deals  {fmean(slips):4.1f} a game  "
        f"won {fmean(usual):.0%} -> {fmean(won):.0%}  lost {100 * fmean(lost):4.1f} "
        f"+-{100 * error:.1f}  {verdict}{'' if trial.name in list(Habit) else '; no Habit'}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("habits", nargs="*", help="by default, every one that was tried")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, help="the number of deals; each has its own default")
    asked = parser.parse_args()
    for trial in TRIALS:
        if not asked.habits or trial.name in asked.habits:
            report(trial, range(asked.first, asked.first + (asked.count or trial.deals)))


if __name__ == "__main__":
    main()
