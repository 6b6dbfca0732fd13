"""Plays that the played line puts out of reach, and how it does so."""

from collections.abc import Iterator
from itertools import permutations

from solonqt.coach.habits import Habit
from solonqt.coach.teaching.catching_up import catch_up, is_off_suit
from solonqt.coach.teaching.outcomes import Choice, Why, drawn_cards, partner, say
from solonqt.coach.teaching.reasons import lands_on
from solonqt.coach.teaching.why_it_matters import consequence, otherwise, what_waits_on
from solonqt.core.cards import Card
from solonqt.core.form import Home, Space
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import NO_PILE
from solonqt.core.state import State


def spoilt_plan(choice: Choice) -> Why | None:
    """Plays the better line after the played one, and explains the first move that fails."""
    caught = catch_up(choice, choice.plan)
    return _why_lost(choice, caught.failed, caught.state) if caught.failed else None


def lost_play(choice: Choice) -> Why | None:
    """A play that gains something after the better line, and that the played one rules out."""
    rules, played = choice.rules, choice.played
    state = catch_up(choice, choice.better.steps).state
    still_open = {step.cards[0] for step in (*played.plays, *played.plays_in(state))}
    plays = [step for step in choice.better.plays if rules.is_progress(step)]
    for wanted in sorted(plays, key=lambda step: step.source == rules.waste):
        card = wanted.cards[0]
        if wanted.target in rules.columns and choice.goes_straight_up(card):
            continue
        is_lost = card not in still_open and not played.moving(card)
        if is_lost and (found := _why_lost(choice, wanted, state)):
            return found
    return None


def why_it_must_move(choice: Choice, card: Card) -> Why | None:
    return what_waits_on(choice, card) or consequence(choice)


def giving_up_a_place(choice: Choice, gone: Step, card: Card) -> Why:
    """`gone` takes away a card on which `card` could be built."""
    if gone.source not in choice.rules.columns:
        text = QT_TRANSLATE_NOOP("Why", "In a column, the {card} would be a place for the {other}.")
    elif choice.places_for(card, choice.played.before(gone)) == [gone.source]:
        #: "That" is the weaker move. {other} could be built on {card}.
        text = QT_TRANSLATE_NOOP("Why", "That gives up the {card}, the only place for the {other}.")
    else:
        text = QT_TRANSLATE_NOOP("Why", "That gives up the {card} as a place for the {other}.")
    habit = Habit.KEEP_BUILDERS if gone.target in choice.rules.foundations else None
    return say(text, habit, card=gone.cards[-1], other=card)


def _why_lost(choice: Choice, wanted: Step, state: State) -> Why | None:
    """`wanted` cannot be played in `state`, which follows the played line."""
    if choice.played.moving(wanted.cards[0]) and not partner(choice.rules, wanted):
        return None
    return next(filter(None, _causes(choice, wanted, state)), None)


def _causes(choice: Choice, wanted: Step, state: State) -> Iterator[Why | None]:
    yield _partner_gone(choice, wanted)
    yield _dealt_over(choice, wanted)
    yield _no_longer_drawn(choice, wanted, state)
    yield _covered(choice, wanted)
    yield _turn_taken(choice, wanted)
    if wanted.target in choice.rules.columns:
        yield _place_gone(choice, wanted) if lands_on(wanted) else _space_gone(choice, wanted)
    yield _no_room(choice, wanted, state)


def _dealt_over(choice: Choice, wanted: Step) -> Why | None:
    played, card = choice.played, wanted.cards[0]
    if played.last.move != DRAW or played.last.events[0] is not Event.DEALT:
        return None
    if choice.pile_of(card, played.end) not in {each.target for each in played.last.transfers}:
        return None
    text = QT_TRANSLATE_NOOP("Why", "The new row covers the {card}.")
    more = why_it_must_move(choice, card) or otherwise(choice, wanted)
    return say(text, Habit.DEAL_LAST, card=card).and_then(more)


def _no_longer_drawn(choice: Choice, wanted: Step, state: State) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    if wanted.source != rules.waste or card in drawn_cards(rules, state) or played.moving(card):
        return None
    habit = Habit.STOCK_ORDER if rules.draw > 1 else None
    mine, more = played.taking_from_the_waste(), otherwise(choice, wanted)
    if mine and habit:
        return changed_draws(choice, mine, card).and_then(more)
    if played.last.move != DRAW or card not in choice.drawn or card in played.drawn:
        return None
    text = QT_TRANSLATE_NOOP(
        "Why", "That draws past the {card}, and more draws will not bring it back."
    )
    return say(text, habit, card=card).and_then(more)


def changed_draws(choice: Choice, taking: Step, card: Card) -> Why:
    if card in choice.drawn and card not in choice.played.drawn:
        #: With three cards to a draw, other cards now come to the top of the waste.
        text = QT_TRANSLATE_NOOP(
            "Why", "Taking the {card} changes the draws, so that the {other} no longer shows."
        )
    else:
        #: With three cards to a draw. The better line plays other cards first.
        text = QT_TRANSLATE_NOOP(
            "Why", "Taking the {card} now makes the later draws skip the {other}."
        )
    return say(text, Habit.STOCK_ORDER, card=taking.cards[0], other=card)


def _covered(choice: Choice, wanted: Step) -> Why | None:
    rules, top = choice.rules, wanted.cards[-1]
    cover = choice.played.covering(top)
    if not cover or cover.target not in rules.columns:
        return None
    card, column = wanted.cards[0], choice.played.end.piles[cover.target]
    if card not in column.cards:
        return None
    count, habit = len(column.cards) - column.cards.index(card), Habit.DO_NOT_BURY
    if wanted.target in rules.columns and not rules.check_lift(
        choice.played.end, cover.target, count
    ):
        if not rules.check_room(choice.played.end, wanted.target, count):
            return None  # It can still move, with the cards that lie on it.
        text = QT_TRANSLATE_NOOP(
            "Why", "With the {card} on it, the {other} heads a run that is too long to move."
        )
        return say(text, habit, card=cover.cards[0], other=card).and_then(consequence(choice))
    text = QT_TRANSLATE_NOOP("Why", "The {card} blocks the {other} in {pile}.")
    if is_off_suit(rules, cover):
        habit = Habit.BUILD_IN_SUIT
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} blocks the {other} in {pile}, as mixed suits cannot move together."
        )
    found = say(text, habit, card=cover.cards[0], other=card, pile=choice.name(cover.target))
    return found.and_then(consequence(choice) or otherwise(choice, wanted))


def _partner_gone(choice: Choice, wanted: Step) -> Why | None:
    for card, other in permutations((wanted.cards[0], *partner(choice.rules, wanted)), 2):
        if choice.played.moving(card) and not choice.played.moving(other):
            text = QT_TRANSLATE_NOOP("Why", "That uses up the {card}, a partner for the {other}.")
            return say(text, card=card, other=other).and_then(consequence(choice))
    return None


def _turn_taken(choice: Choice, wanted: Step) -> Why | None:
    """Where cards follow each other onto one pile."""
    if choice.rules.form.home is not Home.NEIGHBOURS or not lands_on(wanted):
        return None
    (under,), card = lands_on(wanted), wanted.cards[0]
    if not (taker := choice.played.covering(under)):
        return None
    text = QT_TRANSLATE_NOOP("Why", "The {card} uses up the {under}, which could take the {other}.")
    found = say(text, card=taker.cards[0], under=under, other=card)
    return found.and_then(consequence(choice) or _uncovered_by(choice, wanted))


def _uncovered_by(choice: Choice, step: Step) -> Why | None:
    if Event.TURNED_UP in step.events:
        text = QT_TRANSLATE_NOOP("Why", "Playing the {card} would turn up a hidden card.")
        return say(text, card=step.cards[0])
    for under in step.state.piles[step.source].face_up[-1:]:
        text = QT_TRANSLATE_NOOP("Why", "Playing the {card} would uncover the {other}.")
        return say(text, card=step.cards[0], other=under)
    return None


def _place_gone(choice: Choice, wanted: Step) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    (under,) = lands_on(wanted)
    waiting, gone = why_it_must_move(choice, card), played.moving(under)
    leaves_the_columns = gone and gone.source in rules.columns and gone.target not in rules.columns
    if gone and (leaves_the_columns or gone.target in rules.foundations):
        return giving_up_a_place(choice, gone, card).and_then(waiting)
    if taker := played.covering(under):
        return place_taken(choice, taker, card)
    return None


def _space_gone(choice: Choice, wanted: Step) -> Why | None:
    played, card = choice.played, wanted.cards[0]
    fillers = (step for step in played.card_steps if step.target in choice.rules.columns)
    for taker in (step for step in fillers if not lands_on(step)):
        could_have = taker.target in choice.places_for(card, played.before(taker))
        if could_have and played.moving(taker.cards[0]) is taker:
            return place_taken(choice, taker, card)
    return None


def place_taken(choice: Choice, taker: Step, card: Card) -> Why:
    rules, played, waiting = choice.rules, choice.played, why_it_must_move(choice, card)
    fills = not lands_on(taker) and not rules.form.grid
    names: dict[str, Card | Phrase] = {"card": taker.cards[0], "other": card}
    is_a_twin, source = taker.cards[0][:2] == card[:2], choice.pile_of(card)
    if is_a_twin and source == taker.target and lands_on(taker):
        #: Its twin is the same card of another pack, and could be built on {other}.
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} covers the {other}, which its twin deeper in {pile} needs."
        )
        names = {"card": taker.cards[0], "other": lands_on(taker)[0]}
    elif is_a_twin and source != taker.target and source in rules.columns:
        #: Its twin is the same card of another pack. {source} is another column.
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} takes the place in {pile} from its twin in {source}."
        )
        names = {"card": taker.cards[0], "source": choice.name(source)}
    elif fills:
        text = QT_TRANSLATE_NOOP("Why", "The {card} fills {pile}, which the {other} could use.")
    elif choice.places_for(card, played.before(taker)) == [taker.target]:
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} takes the only place for the {other}, in {pile}."
        )
    else:
        text = QT_TRANSLATE_NOOP("Why", "The {card} takes the place in {pile} from the {other}.")
    found = say(text, None, **names, pile=choice.name(taker.target))
    found = found._replace(cards=tuple(dict.fromkeys((*found.cards, card))))  # "Its twin" too.
    if is_off_suit(rules, taker) and lands_on(taker)[0].suit == card.suit:
        return found.and_then(joining_its_suit(card, *lands_on(taker)))
    if deeper := hides_more(choice, taker, source, card):
        return found.and_then(deeper)
    habit = waiting and waiting.habit
    if fills and rules.form.space is Space.ANYTHING and rules.reserve == NO_PILE:
        habit = Habit.KEEP_A_COLUMN_EMPTY
    elif not habit or played.turning_up or played.using_the_reserve:
        habit = Habit.SAVE_THE_PLACE
    return found.and_then(waiting)._replace(habit=habit)


def joining_its_suit(card: Card, under: Card) -> Why:
    text = QT_TRANSLATE_NOOP("Why", "The {card} could join the {other}, of its own suit.")
    return say(text, Habit.BUILD_IN_SUIT, card=card, other=under)


def hides_more(choice: Choice, mine: Step, column: int, card: Card) -> Why | None:
    """Where `mine` turns up a card, and so would `card`, in a `column` that has more to show."""
    rules, there = choice.rules, choice.start.piles[column]
    if column not in rules.columns or rules.form.space is Space.ANYTHING or any(rules.covers):
        return None
    if Event.TURNED_UP not in mine.events or there.face_up[:1] != (card,):
        return None
    if there.face_down <= choice.start.piles[mine.source].face_down:
        return None
    text = QT_TRANSLATE_NOOP("Why", "The {card} lies on more hidden cards than the {other}.")
    return say(text, Habit.HIDDEN_CARDS_FIRST, card=card, other=mine.cards[0])


def _no_room(choice: Choice, wanted: Step, state: State) -> Why | None:
    rules, played, card = choice.rules, choice.played, wanted.cards[0]
    parked = next((s for s in reversed(played.card_steps) if s.target in rules.cells), None)
    if not parked or played.moving(parked.cards[0]) is not parked:
        return None
    cards, habit = {"card": parked.cards[0], "other": card}, Habit.KEEP_CELLS_FREE
    if wanted.target in rules.cells and all(state.piles[cell].cards for cell in rules.cells):
        text = QT_TRANSLATE_NOOP("Why", "The {card} takes a cell that is needed for the {other}.")
        found = say(text, habit, **cards)
        if choice.wanted_under(card, choice.start):
            return found.and_then(what_waits_on(choice, card))._replace(
                habit=Habit.DIG_FOR_LOW_CARDS
            )
        return found.and_then(consequence(choice))
    is_a_run = len(wanted.cards) > 1 and wanted.target in choice.places_for(card, state)
    if is_a_run and rules.check_room(state, wanted.target, len(wanted.cards)):
        #: In FreeCell, a run can move only through empty cells and columns.
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} takes a cell that is needed to move the {other} with its run."
        )
        return say(text, habit, **cards).and_then(consequence(choice))
    return None
