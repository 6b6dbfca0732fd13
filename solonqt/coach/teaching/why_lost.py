"""Plays that the played line puts out of reach, and how it does so."""

from collections.abc import Iterator

from solonqt.coach.habits import Habit
from solonqt.coach.teaching.instructions import is_draw
from solonqt.coach.teaching.outcomes import Choice, Why, open_plays, partner, say
from solonqt.coach.teaching.reasons import lands_on
from solonqt.core.cards import Card
from solonqt.core.form import Lift
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State


def spoilt_plan(choice: Choice) -> Why | None:
    """Plays the better line after the played one, and explains the first move that fails."""
    rules, state = choice.rules, choice.played.end
    for at, wanted in enumerate(choice.plan):
        if wanted.move == DRAW:
            if is_draw(wanted) and rules.waste != NO_PILE:
                continue
            break
        if _is_done(choice, wanted, state):
            continue
        same = (step for step in open_plays(rules, state) if _is_same_play(choice, wanted, step))
        if not (step := next(same, None)):
            return _why_lost(choice, wanted, state, choice.plan[at:])
        state = step.state
    return None


def lost_play(choice: Choice) -> Why | None:
    """A play that gains something after the better line, and that the played one rules out."""
    rules, played = choice.rules, choice.played
    still_open = {step.cards[0] for step in played.plays}
    plays = [step for step in choice.better.plays if rules.is_progress(step)]
    for wanted in sorted(plays, key=lambda step: step.source == rules.waste):
        is_lost = wanted.cards[0] not in still_open and not played.moving(wanted.cards[0])
        if is_lost and (found := _why_lost(choice, wanted, played.end, [wanted])):
            return found
    return None


def otherwise(choice: Choice, wanted: Step) -> Why:
    """What the better line does, or allows."""
    rules, card = choice.rules, wanted.cards[0]
    if rules.places[wanted.target].suit:
        #: "Otherwise" is: without the weaker move, which the sentence before has described.
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could go to the foundation.")
    elif wanted.target in rules.foundations:
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could be played.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could go to {pile}.")
    return say(text, card=card, pile=choice.name(wanted.target))


def what_waits_on(choice: Choice, card: Card) -> Why | None:
    """Why it matters that `card` can move, by where it lies."""
    rules, pile = choice.rules, choice.pile_of(card)
    lying, name = choice.start.piles[pile], choice.name(pile)
    if pile == rules.reserve and card == lying.top:
        text = QT_TRANSLATE_NOOP("Why", "The {card} is holding up the reserve.")
        return say(text, Habit.RESERVE_FIRST, card=card)
    if pile in rules.cells:
        return say(QT_TRANSLATE_NOOP("Why", "The {card} is stuck in a cell."), card=card)
    if pile in (rules.stock, rules.waste):
        #: In the stock or the waste.
        text = QT_TRANSLATE_NOOP("Why", "The {card} is waiting among the stock's cards.")
        return say(text, card=card)
    if pile not in rules.columns or rules.form.grid or any(rules.covers):
        return None
    if lying.face_down and card == lying.face_up[0]:
        text = QT_TRANSLATE_NOOP("Why", "The {card} lies on a hidden card in {pile}.")
        return say(text, Habit.HIDDEN_CARDS_FIRST, card=card, pile=name)
    if low := choice.wanted_under(card, choice.start):
        text = QT_TRANSLATE_NOOP("Why", "The {card} is in the way of the {other}, which can go up.")
        return say(text, card=card, other=low)
    if card == lying.cards[0] and rules.reserve != NO_PILE and choice.start.piles[rules.reserve][0]:
        text = QT_TRANSLATE_NOOP("Why", "Moving the {card} would make room for a reserve card.")
        return say(text, Habit.RESERVE_FIRST, card=card)
    if card == lying.cards[0]:
        text = QT_TRANSLATE_NOOP("Why", "Moving the {card} would empty {pile}.")
        return say(text, card=card, pile=name)
    return None


def giving_up_a_place(choice: Choice, gone: Step, card: Card) -> Why:
    """`gone` takes away the column's top card on which `card` could be built."""
    if choice.places_for(card, choice.played.before(gone)) == [gone.source]:
        #: "That" is the weaker move. {other} could be built on {card}.
        text = QT_TRANSLATE_NOOP("Why", "That gives up the {card}, the only place for the {other}.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "That gives up the {card} as a place for the {other}.")
    habit = Habit.KEEP_BUILDERS if gone.target in choice.rules.foundations else None
    return say(text, habit, card=gone.cards[-1], other=card)


def _why_lost(choice: Choice, wanted: Step, state: State, rest: list[Step]) -> Why | None:
    """`wanted` cannot be played in `state`, which follows the played line."""
    if choice.played.moving(wanted.cards[0]):
        return None
    return next(filter(None, _causes(choice, wanted, state, rest)), None)


def _causes(choice: Choice, wanted: Step, state: State, rest: list[Step]) -> Iterator[Why | None]:
    yield _dealt_over(choice, wanted)
    yield _no_longer_drawn(choice, wanted)
    yield _covered(choice, wanted)
    yield _partner_gone(choice, wanted)
    if wanted.target in choice.rules.columns:
        yield _place_gone(choice, wanted) if lands_on(wanted) else _space_gone(choice, wanted)
    yield _no_room(choice, wanted, state, rest)


def _dealt_over(choice: Choice, wanted: Step) -> Why | None:
    played, card = choice.played, wanted.cards[0]
    if played.last.move != DRAW or played.last.events[0] is not Event.DEALT:
        return None
    if choice.pile_of(card, played.end) not in {each.target for each in played.last.transfers}:
        return None
    text = QT_TRANSLATE_NOOP("Why", "The new row covers the {card}.")
    more = what_waits_on(choice, card) or otherwise(choice, wanted)
    return say(text, Habit.DEAL_LAST, card=card).and_then(more)


def _no_longer_drawn(choice: Choice, wanted: Step) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    if wanted.source != rules.waste or card in played.drawn:
        return None
    habit = Habit.STOCK_ORDER if rules.draw > 1 else None
    mine, better = played.taking_from_the_waste(), choice.better.taking_from_the_waste()
    if card in choice.drawn and mine and rules.draw > 1:
        #: With three cards to a draw, other cards now come to the top of the waste.
        text = QT_TRANSLATE_NOOP(
            "Why", "Taking the {card} changes the draws, so that the {other} no longer shows."
        )
        found = say(text, habit, card=mine.cards[0], other=card)
    elif card in choice.drawn:
        text = QT_TRANSLATE_NOOP("Why", "That draws past the {card}, and it does not show again.")
        found = say(text, habit, card=card)
    elif better and better.cards[0] != card and card in choice.better.drawn:
        text = QT_TRANSLATE_NOOP(
            "Why", "That leaves the {other} out of reach in the stock; taking the {card} frees it."
        )
        found = say(text, habit, card=better.cards[0], other=card)
    else:
        return None
    return found.and_then(otherwise(choice, wanted))


def _covered(choice: Choice, wanted: Step) -> Why | None:
    rules, top = choice.rules, wanted.cards[-1]
    cover = choice.played.covering(top)
    if not cover or cover.target not in rules.columns:
        return None
    card, column = wanted.cards[0], choice.played.end.piles[cover.target]
    if card in column.cards and wanted.target in rules.columns:
        count = len(column.cards) - column.cards.index(card)
        if not rules.check_lift(choice.played.end, cover.target, count):
            return None  # It can still move, with the cards that lie on it.
    text = QT_TRANSLATE_NOOP("Why", "The {card} blocks the {other}.")
    habit = Habit.BUILD_IN_SUIT if is_off_suit(rules, cover) else Habit.DO_NOT_BURY
    return say(text, habit, card=cover.cards[0], other=card).and_then(otherwise(choice, wanted))


def _partner_gone(choice: Choice, wanted: Step) -> Why | None:
    pair = (wanted.cards[0], *partner(choice.rules, wanted))
    if len(pair) == 2 and choice.played.moving(pair[1]):
        text = QT_TRANSLATE_NOOP("Why", "That uses up the {card}, a partner for the {other}.")
        return say(text, card=pair[1], other=pair[0])
    return None


def _place_gone(choice: Choice, wanted: Step) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    (under,) = lands_on(wanted)
    waiting, gone = what_waits_on(choice, card), played.moving(under)
    if gone and gone.target not in rules.columns and gone.source in rules.columns:
        return giving_up_a_place(choice, gone, card).and_then(waiting)
    if gone and gone.target in rules.foundations:
        text = QT_TRANSLATE_NOOP("Why", "In a column, the {card} would be a place for the {other}.")
        return say(text, Habit.KEEP_BUILDERS, card=under, other=card).and_then(waiting)
    if taker := played.covering(under):
        return _place_taken(choice, taker, card)
    return None


def _space_gone(choice: Choice, wanted: Step) -> Why | None:
    played, card = choice.played, wanted.cards[0]
    fillers = (step for step in played.card_steps if step.target in choice.rules.columns)
    for taker in (step for step in fillers if not lands_on(step)):
        could_have = taker.target in choice.places_for(card, played.before(taker))
        if could_have and played.moving(taker.cards[0]) is taker:
            return _place_taken(choice, taker, card)
    return None


def _place_taken(choice: Choice, taker: Step, card: Card) -> Why:
    rules, played, waiting = choice.rules, choice.played, what_waits_on(choice, card)
    spends_a_column = len(played.empty(rules.columns)) < len(choice.better.empty(rules.columns))
    if not lands_on(taker) and not rules.form.grid:
        text = QT_TRANSLATE_NOOP("Why", "The {card} fills {pile}, which the {other} could use.")
    elif choice.places_for(card, played.before(taker)) == [taker.target]:
        text = QT_TRANSLATE_NOOP("Why", "The {card} takes the only place for the {other}.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "The {card} takes the place in {pile} from the {other}.")
    habit = waiting and waiting.habit
    if played.turning_up or played.using_the_reserve:
        habit = None  # It gains as much as the other card would.
    elif spends_a_column and not lands_on(taker):
        habit = Habit.KEEP_A_COLUMN_EMPTY
    elif not habit and _could_wait(choice, taker, card):
        habit = Habit.SAVE_THE_PLACE
    found = say(text, card=taker.cards[0], other=card, pile=choice.name(taker.target))
    return found.and_then(waiting)._replace(habit=habit)


def _could_wait(choice: Choice, taker: Step, card: Card) -> bool:
    """Whether the card that takes a place needs it less than `card` does."""
    rules, before = choice.rules, choice.played.before(taker)
    if taker.source == rules.waste:
        return choice.pile_of(card) not in (rules.stock, rules.waste)
    empties = not taker.state.piles[taker.source].cards
    return not empties or len(choice.places_for(taker.cards[0], before)) > 1


def _no_room(choice: Choice, wanted: Step, state: State, rest: list[Step]) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    parked = next((s for s in reversed(played.card_steps) if s.target in rules.cells), None)
    fewer_cells = len(played.empty(rules.cells)) < len(choice.better.empty(rules.cells))
    habit = Habit.KEEP_CELLS_FREE if fewer_cells else None
    if parked and played.moving(parked.cards[0]) is parked and wanted.target in rules.cells:
        if any(not state.piles[cell].cards for cell in rules.cells):
            return None
        text = QT_TRANSLATE_NOOP("Why", "The {card} takes a cell that is needed for the {other}.")
        found = say(text, habit, card=parked.cards[0], other=card)
        return found.and_then(what_waits_on(choice, card) or _uncovering(choice, rest))
    is_a_run = len(wanted.cards) > 1 and wanted.target in choice.places_for(card, state)
    spends_room = _room(rules, played.end) < _room(rules, choice.start)
    if is_a_run and spends_room and rules.check_room(state, wanted.target, len(wanted.cards)):
        #: In FreeCell, a long run can move only through empty cells and columns.
        text = QT_TRANSLATE_NOOP(
            "Why", "That leaves too little room to move the run from the {card} to {pile}."
        )
        return say(text, habit, card=card, pile=choice.name(wanted.target))
    return None


def _uncovering(choice: Choice, rest: list[Step]) -> Why | None:
    """The card that the first of `rest` is moved to get at."""
    first = rest[0]
    for step in rest[1:]:
        lies_there = choice.pile_of(step.cards[0]) == choice.pile_of(first.cards[0]) == step.source
        if lies_there and step.source == first.source and step.target not in choice.rules.cells:
            text = QT_TRANSLATE_NOOP("Why", "The {card} is in the way of the {other}.")
            cards = choice.start.piles[step.source].cards
            if cards.index(step.cards[0]) < cards.index(first.cards[0]):
                return say(text, card=first.cards[0], other=step.cards[0])
    return None


def is_off_suit(rules: Rules, step: Step) -> bool:
    """Whether the cards land on another suit, in a game where only one suit moves together."""
    other_suit = any(under.suit != step.cards[0].suit for under in lands_on(step))
    return rules.form.lift is Lift.RUN_OF_ONE_SUIT and step.target in rules.columns and other_suit


def _room(rules: Rules, state: State) -> int:
    return sum(not state.piles[pile].cards for pile in (*rules.cells, *rules.columns))


def _is_done(choice: Choice, wanted: Step, state: State) -> bool:
    rules, card = choice.rules, wanted.cards[0]
    pile = choice.pile_of(card, state)
    if wanted.target in rules.foundations or wanted.target in rules.cells:
        return rules.places[pile].kind is rules.places[wanted.target].kind
    cards = state.piles[pile].cards
    lies_alike = cards[: cards.index(card)][-1:] == lands_on(wanted)
    return pile in rules.columns and lies_alike and (not rules.form.grid or pile == wanted.target)


def _is_same_play(choice: Choice, wanted: Step, step: Step) -> bool:
    """The same card to as good a place."""
    rules, places = choice.rules, choice.rules.places
    return (
        (step.cards[0], partner(rules, step)) == (wanted.cards[0], partner(rules, wanted))
        and places[step.target].kind is places[wanted.target].kind
        and (step.target in rules.foundations or len(lands_on(step)) >= len(lands_on(wanted)))
        and choice.known.issuperset(lands_on(step))
        and is_off_suit(rules, step) <= is_off_suit(rules, wanted)
    )
