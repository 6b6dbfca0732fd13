"""What is worse about the position after the played line than about the better line's."""

from solonqt.coach.habits import Habit
from solonqt.coach.teaching.catching_up import catch_up, is_off_suit
from solonqt.coach.teaching.instructions import is_draw
from solonqt.coach.teaching.outcomes import Choice, Why, drawn_cards, is_link, links, say
from solonqt.coach.teaching.reasons import lands_on
from solonqt.coach.teaching.why_it_matters import consequence, gain, otherwise
from solonqt.coach.teaching.why_lost import (
    changed_draws,
    giving_up_a_place,
    hides_more,
    joining_its_suit,
    place_taken,
    why_it_must_move,
)
from solonqt.core.cards import KING, Card
from solonqt.core.form import Home, Lift, Space
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import Pile, State
from solonqt.play.seen import UNSEEN
from solonqt.play.steps import legal_steps

_SOON_WANTED = 1  # A card is wanted soon if its foundation needs at most this many before it.


def last_cell_filled(choice: Choice) -> Why | None:
    last = choice.played.last
    if last.move == DRAW or last.target not in choice.rules.cells or not choice.played.is_stuck:
        return None
    text = QT_TRANSLATE_NOOP("Why", "The {card} fills the last cell, and then no card can move.")
    return say(text, Habit.KEEP_CELLS_FREE, card=last.cards[0]).and_then(gain(choice))


def stock_too_soon(choice: Choice) -> Why | None:
    last, better = choice.played.last, choice.better
    if last.move != DRAW or not better.card_steps:
        return None
    card, habit = better.card_steps[-1].cards[0], None
    if choice.played.moving(card):
        return None
    if last.events[0] is Event.DEALT:
        text = QT_TRANSLATE_NOOP("Why", "That deals a row before the {card} has been moved.")
        habit = Habit.DEAL_LAST
    elif is_draw(last):
        text = QT_TRANSLATE_NOOP("Why", "That draws before the {card} has been played.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "That redeals before the {card} has been played.")
    return say(text, habit, card=card).and_then(why_it_must_move(choice, card))


def draws_spoilt(choice: Choice) -> Why | None:
    """Names the card that is wanted soonest, of those that the draws no longer bring up."""
    rules, played = choice.rules, choice.played
    mine = played.taking_from_the_waste()
    if not mine or rules.stock is None or rules.draw == 1 or choice.better.moving(mine.cards[0]):
        return None
    caught = catch_up(choice, choice.plan)
    theirs = caught.done[-1].state if caught.done else choice.start
    left = {card for pile in (rules.stock, rules.waste) for card in caught.state.piles[pile].cards}
    lost = (drawn_cards(rules, theirs) & choice.known & left) - drawn_cards(rules, caught.state)
    if not lost and caught.done:
        lost = (_drawn_soon(choice, theirs) & left) - _drawn_soon(choice, caught.state)
    if not lost:
        return None
    uses = {step.cards[0]: step for step in reversed(choice.better.plays_in(theirs))}

    def wait(card: Card) -> tuple[int, Card]:
        far = choice.distance_from_home(card, theirs)
        return -1 if card in uses else KING if far is None else far, card

    card = min(lost, key=wait)
    more = otherwise(choice, uses[card]) if card in uses else gain(choice)
    return changed_draws(choice, mine, card).and_then(more)


def _drawn_soon(choice: Choice, state: State) -> set[Card]:
    """The known cards that draws bring up, with at most one more card taken from the waste."""
    rules = choice.rules
    takings = (step for step in choice.better.plays_in(state) if step.source == rules.waste)
    states = (state, *(step.state for step in takings))
    return {card for each in states for card in drawn_cards(rules, each)} & choice.known


def sent_up_early(choice: Choice) -> Why | None:
    rules, played = choice.rules, choice.played
    for step in played.card_steps:
        card = step.cards[0]
        is_a_place = choice.pile_of(card, choice.better.end) in rules.columns
        if not (rules.places[step.target].suit and is_a_place):
            continue
        homeless = _needing_a_place(choice, card)
        if seen := [each for each in homeless if each in choice.known]:
            return giving_up_a_place(choice, step, seen[0]).and_then(
                why_it_must_move(choice, seen[0])
            )
        if homeless:
            text = QT_TRANSLATE_NOOP(
                "Why", "That gives up the {card} as a place for a card that has yet to show."
            )
            return say(text, Habit.KEEP_BUILDERS, card=card)
    return None


def emptied_for_nothing(choice: Choice) -> Why | None:
    rules, played, last = choice.rules, choice.played, choice.played.last
    if rules.form.space is not Space.HIGHEST_RANK or last.source not in played.empty(rules.columns):
        return None
    fillers = (step for step in played.plays if step.target == last.source)
    useful = any(step.state.piles[step.source].cards or rules.is_progress(step) for step in fillers)
    if useful or last.source in choice.better.empty(rules.columns) or rules.reserve != NO_PILE:
        return None
    if choice.start.base_rank != 1:
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "Moving the {card} empties {pile}, but no king is ready to use it."
    )
    found = say(text, card=last.cards[0], pile=choice.name(last.source))
    return found.and_then(_taken_from_the_unseen(choice) or consequence(choice))


def hidden_card_passed_over(choice: Choice) -> Why | None:
    mine, better = choice.played.turning_up, choice.better.turning_up
    if not better or mine or choice.played.last.move == DRAW:
        return None
    text = QT_TRANSLATE_NOOP("Why", "That turns up no card, but moving the {card} would.")
    return say(text, Habit.HIDDEN_CARDS_FIRST, card=better.cards[0])


def reserve_passed_over(choice: Choice) -> Why | None:
    better = choice.better.using_the_reserve
    if not better or choice.played.using_the_reserve:
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "That takes no card off the reserve, but moving the {card} would."
    )
    return say(text, Habit.RESERVE_FIRST, card=better.cards[0])


def wrong_column_opened(choice: Choice) -> Why | None:
    mine, better = choice.played.turning_up, choice.better.turning_up
    if not (mine and better):
        return None
    here, there = (choice.start.piles[step.source].face_down for step in (mine, better))
    if choice.rules.form.space is Space.ANYTHING and there < here:
        text = QT_TRANSLATE_NOOP(
            "Why", "That digs in {source}, but {pile} hides fewer cards and can be emptied sooner."
        )
        habit = Habit.KEEP_A_COLUMN_EMPTY
        return say(text, habit, source=choice.name(mine.source), pile=choice.name(better.source))
    return hides_more(choice, mine, better.source, better.cards[0])


def empty_column_lost(choice: Choice) -> Why | None:
    rules, played = choice.rules, choice.played
    mine, better = played.empty(rules.columns), choice.better.empty(rules.columns)
    if rules.form.space is not Space.ANYTHING or len(better) <= len(mine):
        return None
    column, habit = next(each for each in better if each not in mine), Habit.KEEP_A_COLUMN_EMPTY
    card = played.end.piles[column].cards[0]
    if card in choice.start.piles[column].cards:
        text = QT_TRANSLATE_NOOP("Why", "That misses an empty column.")
        emptying = QT_TRANSLATE_NOOP("Why", "Moving the {card} would empty {pile}.")
        if card in choice.known:
            return say(text, habit).and_then(say(emptying, card=card, pile=choice.name(column)))
    elif played.moving(card):
        text = QT_TRANSLATE_NOOP("Why", "The {card} fills {pile}, which could take any card.")
        return say(text, habit, card=card, pile=choice.name(column)).and_then(consequence(choice))
    return None


def built_off_suit(choice: Choice) -> Why | None:
    rules, mine, better = choice.rules, choice.played.last, choice.better.last
    if rules.form.lift is not Lift.RUN_OF_ONE_SUIT or mine.move == DRAW:
        return None
    ends = choice.played.end, choice.better.end
    own, theirs = (len(links(rules, end, choice.known)) for end in ends)
    if own >= theirs:
        return None
    card, habit = mine.cards[0], Habit.BUILD_IN_SUIT
    joins = better.move != DRAW and lands_on(better) and not is_off_suit(rules, better)
    joining = joining_its_suit(better.cards[0], *lands_on(better)) if joins else None
    left = choice.played.before(mine).piles[mine.source].face_up[: -len(mine.cards)][-1:]
    if left and is_link(left[0], card):
        text = QT_TRANSLATE_NOOP("Why", "That parts the {card} from the {other}, of its own suit.")
        return say(text, habit, card=card, other=left[0])
    if is_off_suit(rules, mine):
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} lands on the {other}, of another suit, so they cannot move together."
        )
        return say(text, habit, card=card, other=lands_on(mine)[0]).and_then(joining)
    text = QT_TRANSLATE_NOOP("Why", "That misses a longer run of one suit.")
    return joining and say(text, habit).and_then(joining)


def low_card_buried(choice: Choice) -> Why | None:
    rules, played = choice.rules, choice.played
    for step in reversed(played.card_steps):
        card = step.cards[0]
        if step.target not in rules.columns or played.moving(card) is not step:
            continue
        low = choice.wanted_under(card, played.end, _SOON_WANTED)
        if low and _depth(choice, low, played.end) > max(
            _depth(choice, low, choice.start), _depth(choice, low, choice.better.end)
        ):
            text = QT_TRANSLATE_NOOP(
                "Why", "The {card} buries the {other}, which its foundation needs soon."
            )
            return say(text, Habit.DO_NOT_BURY, card=card, other=low)
    return None


def cell_spent(choice: Choice) -> Why | None:
    rules, played = choice.rules, choice.played
    free = played.empty(rules.cells)
    parked = [step for step in played.card_steps if step.target in rules.cells]
    if len(free) >= len(choice.better.empty(rules.cells)) or not parked:
        return None
    if played.moving(parked[-1].cards[0]) is not parked[-1]:
        return None
    if free:
        text = QT_TRANSLATE_NOOP("Why", "The {card} ties up a cell.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "The {card} fills the last free cell.")
    return say(text, Habit.KEEP_CELLS_FREE, card=parked[-1].cards[0]).and_then(consequence(choice))


def low_card_left_buried(choice: Choice) -> Why | None:
    for step in reversed(choice.better.card_steps):
        card = step.cards[0]
        low = choice.wanted_under(card, choice.start, _SOON_WANTED)
        if low and _depth(choice, low, choice.better.end) < _depth(choice, low, choice.played.end):
            text = QT_TRANSLATE_NOOP(
                "Why", "That leaves the {other} buried, though its foundation needs it soon."
            )
            return say(text, Habit.DIG_FOR_LOW_CARDS, other=low).and_then(consequence(choice))
    return None


def shorter_streak(choice: Choice) -> Why | None:
    """Where cards follow each other onto one pile."""
    rules, better = choice.rules, choice.better
    if rules.form.home is not Home.NEIGHBOURS or better.last.move == DRAW:
        return None
    mine, theirs = (_streak(choice, each.end) for each in (choice.played, better))
    if len(theirs) <= len(mine):
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "That makes a shorter run than the {card}, which the {other} can follow."
    )
    return say(text, card=better.last.cards[0], other=theirs[0])


def stock_not_seen(choice: Choice) -> Why | None:
    rules, better = choice.rules, choice.better
    looks_free = rules.pass_limit is None and rules.waste != NO_PILE
    if not looks_free or better.card_steps or rules.stock is None:
        return None
    if UNSEEN not in choice.seen.state.piles[rules.stock].cards or not choice.played.card_steps:
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "That plays the {card} before you have seen the whole stock, though looking is free."
    )
    return say(text, card=choice.played.card_steps[-1].cards[0])


def place_taken_from_a_rival(choice: Choice) -> Why | None:
    """Where the better line leaves that place open, and another known card is without one."""
    rules, last = choice.rules, choice.played.last
    if last.move == DRAW or last.target not in rules.columns or not lands_on(last):
        return None
    (under,) = lands_on(last)
    if rules.form.grid or choice.better.moving(last.cards[0]):
        return None
    before, end = choice.played.before(last), choice.played.end
    plan = [step for step in choice.plan if step.move != DRAW]
    user = next((step.cards[0] for step in plan if lands_on(step) == (under,)), None)
    for card in _needing_a_place(choice, under):
        fitted = card in choice.known and last.target in choice.places_for(card, before)
        is_left_out = card not in last.cards and not choice.places_for(card, end)
        could_have_it = card == user if user else _is_at_hand(choice, card)
        if fitted and is_left_out and could_have_it and not choice.goes_straight_up(card):
            return place_taken(choice, last, card)
    return None


def place_taken_from_the_unseen(choice: Choice) -> Why | None:
    last = choice.played.last
    found = _taken_from_the_unseen(choice)
    if found and last.source == choice.rules.waste:
        return found._replace(habit=Habit.SAVE_THE_PLACE)
    return found


def _taken_from_the_unseen(choice: Choice) -> Why | None:
    rules, last = choice.rules, choice.played.last
    if last.move == DRAW or last.target not in rules.columns or not lands_on(last):
        return None
    (under,) = lands_on(last)
    rivals = (card for card in choice.seen.unseen if not rules.check_build(card, under))
    if rules.form.grid or not any(rivals) or _depth(choice, under, choice.better.end):
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "The {card} covers the {other}, a place for a card that has yet to show."
    )
    return say(text, card=last.cards[0], other=under)


def _needing_a_place(choice: Choice, under: Card) -> list[Card]:
    """The cards that fit on `under` and lie on no such card, those in the columns first."""
    rules, end, found = choice.rules, choice.played.end, []
    for index in sorted(range(len(end.piles)), key=lambda index: index not in rules.columns):
        pile = end.piles[index]
        for at, card in enumerate(() if index in rules.foundations else pile.cards):
            is_built = index in rules.columns and at > pile.face_down and _is_built(rules, pile, at)
            is_built = is_built and card in choice.known
            goes_up = choice.distance_from_home(card, end) == 0
            if not (rules.check_build(card, under) or is_built or goes_up):
                found.append(card)
    return found


def _is_at_hand(choice: Choice, card: Card) -> bool:
    """Whether it lies outside the columns, or can be lifted from its own."""
    depth = _depth(choice, card, choice.start)
    return depth < 0 or not choice.rules.check_lift(choice.start, choice.pile_of(card), depth + 1)


def _is_built(rules: Rules, pile: Pile, at: int) -> bool:
    return not rules.check_build(pile.cards[at], pile.cards[at - 1])


def _depth(choice: Choice, card: Card, state: State) -> int:
    """How many cards lie on `card` in a column. Elsewhere it is less than none."""
    pile = choice.pile_of(card, state)
    return state.piles[pile].cards[::-1].index(card) if pile in choice.rules.columns else -1


def _streak(choice: Choice, state: State, most: int = 6) -> list[Card]:
    """The longest row of known cards that can be played one after another."""
    if not most or not choice.known.issuperset(state.piles[choice.rules.discard].cards[-1:]):
        return []
    steps = (step for step in legal_steps(choice.rules, state) if _is_known_play(choice, step))
    rows = ([step.cards[0], *_streak(choice, step.state, most - 1)] for step in steps)
    return max(rows, key=len, default=[])


def _is_known_play(choice: Choice, step: Step) -> bool:
    return step.move != DRAW and step.cards[0] in choice.known
