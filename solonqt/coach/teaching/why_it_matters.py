"""The second sentence of a why: what the better line gains, or what can now never be done."""

from collections import deque

from solonqt.coach.decisions import outline
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.catching_up import catch_up
from solonqt.coach.teaching.outcomes import Choice, Why, links, say
from solonqt.coach.teaching.reasons import lands_on
from solonqt.core.cards import KING, Card
from solonqt.core.form import Lift, Space
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import NO_PILE
from solonqt.core.state import State
from solonqt.play.steps import legal_steps

_MOST_POSITIONS = 120  # Searched for a proof that a card is shut in.


def consequence(choice: Choice) -> Why | None:
    if choice.played.is_stuck:
        return say(QT_TRANSLATE_NOOP("Why", "After that, no card can move."))
    return _shut_in(choice) or gain(choice)


def gain(choice: Choice) -> Why | None:
    """The first thing that the better line wins, with a card that cannot simply be played later."""
    played, caught = choice.played, catch_up(choice, choice.whole_plan)
    still_open = {step.cards[0] for step in played.plays}
    lost = [step for step in choice.whole_plan if step.move != DRAW][len(caught.done) :]
    for step in lost:
        if played.moving(step.cards[0]) and played.shows_news:
            continue
        if step.cards[0] not in still_open and (found := _won_by(choice, step)):
            return found
    return _brought_up(choice, lost) or _joined_in_suit(choice, caught.state)


def _brought_up(choice: Choice, lost: list[Step]) -> Why | None:
    """A card that the better line can play from the waste, and that the draws now pass by."""
    rules, played = choice.rules, choice.played
    both_take = played.taking_from_the_waste() and choice.better.taking_from_the_waste()
    for step in (*lost, *(choice.better.plays if lost and both_take else ())):
        card = step.cards[0]
        if step.source == rules.waste and card not in played.drawn and not played.moving(card):
            return _reaching(choice, step)
    return None


def _joined_in_suit(choice: Choice, caught_up: State) -> Why | None:
    """Where suits are collected in the columns: a link that only the better line ends with."""
    rules, known = choice.rules, choice.known
    if rules.form.lift is not Lift.RUN_OF_ONE_SUIT:
        return None
    mine, theirs = (links(rules, s, known) for s in (caught_up, choice.whole_plan[-1].state))
    if len(theirs) <= len(mine):
        return None
    under, card = next(link for link in theirs if link not in mine)
    text = QT_TRANSLATE_NOOP("Why", "The better way joins the {card} to the {other}.")
    return say(text, card=card, other=under)


def what_waits_on(choice: Choice, card: Card) -> Why | None:
    """Why it matters that `card` can move, by where it lies."""
    rules, pile = choice.rules, choice.pile_of(card)
    lying, name = choice.start.piles[pile], choice.name(pile)
    if pile == rules.reserve and card == lying.top:
        text = QT_TRANSLATE_NOOP("Why", "The {card} is holding up the reserve.")
        return say(text, Habit.RESERVE_FIRST, card=card)
    if pile in rules.cells:
        text = QT_TRANSLATE_NOOP("Why", "Moving the {card} would free a cell.")
        return say(text, Habit.KEEP_CELLS_FREE, card=card)
    if pile not in rules.columns or rules.form.grid or any(rules.covers):
        return None
    if lying.face_down and card == lying.face_up[0]:
        text = QT_TRANSLATE_NOOP("Why", "The {card} lies on a hidden card in {pile}.")
        return say(text, Habit.HIDDEN_CARDS_FIRST, card=card, pile=name)
    if low := choice.wanted_under(card, choice.start):
        text = QT_TRANSLATE_NOOP(
            "Why", "The {card} lies over the {other}, which its foundation needs next."
        )
        return say(text, Habit.DIG_FOR_LOW_CARDS, card=card, other=low)
    if card != lying.cards[0]:
        return None
    if rules.reserve != NO_PILE and choice.start.piles[rules.reserve].cards:
        text = QT_TRANSLATE_NOOP("Why", "Moving the {card} would make room for a reserve card.")
        return say(text, Habit.RESERVE_FIRST, card=card)
    text = QT_TRANSLATE_NOOP("Why", "Moving the {card} would empty {pile}.")
    return say(text, card=card, pile=name)


def otherwise(choice: Choice, wanted: Step) -> Why:
    """For a move of the better line that the played one has ruled out."""
    rules, card = choice.rules, wanted.cards[0]
    if rules.places[wanted.target].suit:
        #: "Otherwise" is: without the weaker move, which the sentence before has described.
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could go to the foundation.")
    elif wanted.target in rules.foundations:
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could be played.")
    elif (under := lands_on(wanted)) and under != choice.start.piles[wanted.target].cards[-1:]:
        #: {other} is the card on which it would be built.
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could go on the {other}.")
        return say(text, card=card, other=under[0])
    else:
        text = QT_TRANSLATE_NOOP("Why", "Otherwise the {card} could go to {pile}.")
        return say(text, card=card, pile=choice.name(wanted.target))
    return say(text, card=card)


def _reaching(choice: Choice, wanted: Step) -> Why:
    """For the better line's play of a card from the waste."""
    rules, card = choice.rules, wanted.cards[0]
    if rules.places[wanted.target].suit:
        text = QT_TRANSLATE_NOOP("Why", "The better way can draw the {card} for the foundation.")
    elif wanted.target in rules.columns:
        text = QT_TRANSLATE_NOOP("Why", "The better way can draw the {card} for {pile}.")
        return say(text, card=card, pile=choice.name(wanted.target))
    else:
        text = QT_TRANSLATE_NOOP("Why", "The better way reaches the {card} in the stock.")
    return say(text, card=card)


def _won_by(choice: Choice, step: Step) -> Why | None:
    rules, card, source = choice.rules, step.cards[0], step.source
    was = choice.start.piles[source]
    if any(len(each.cards) == KING for each in step.transfers[1:]):
        #: "The better way" is the line of play that the coach prefers.
        return say(QT_TRANSLATE_NOOP("Why", "The better way completes a suit."))
    if any(each.source == rules.reserve for each in step.transfers):
        text = QT_TRANSLATE_NOOP("Why", "The better way gets the {card} off the reserve.")
        top = choice.start.piles[rules.reserve].top
        return None if choice.played.using_the_reserve else say(text, card=top)
    if Event.TURNED_UP in step.events and not any(rules.covers):
        if choice.played.turning_up and choice.played.turning_up.source == source:
            return None
        text = QT_TRANSLATE_NOOP("Why", "The better way turns up a hidden card in {pile}.")
        return say(text, pile=choice.name(source))
    if rules.form.grid and rules.is_settled(step.state, step.target) and rules.is_progress(step):
        text = QT_TRANSLATE_NOOP("Why", "The better way brings the {card} to its final place.")
        return say(text, card=card)
    if source not in rules.columns or rules.form.grid:
        return None
    if step.target in rules.foundations and card in was.cards[:-1]:
        text = QT_TRANSLATE_NOOP("Why", "The better way digs the {card} out of {pile}.")
        return say(text, card=card, pile=choice.name(source))
    is_emptied = was.cards and lands_on(step) and not step.state.piles[source].cards
    if is_emptied and rules.form.space is Space.ANYTHING and choice.played.end.piles[source].cards:
        text = QT_TRANSLATE_NOOP("Why", "The better way empties {pile}.")
        return say(text, pile=choice.name(source))
    return None


def _shut_in(choice: Choice) -> Why | None:
    """With nothing hidden: a card that the better line sends up, and that no moves now can."""
    rules, start = choice.rules, choice.played.end
    if not choice.seen.is_open:
        return None
    steps = (s for s in choice.whole_plan if s.move != DRAW and s.target in rules.foundations)
    up = {card for index in rules.foundations for card in start.piles[index].cards}
    wanted = [step for step in steps if step.cards[0] not in up]
    met, waiting = {outline(rules, start)}, deque([start])
    while waiting and wanted:
        for step in legal_steps(rules, waiting.popleft()):
            up.update(
                c for each in step.transfers if each.target in rules.foundations for c in each.cards
            )
            if (position := outline(rules, step.state)) not in met:
                met.add(position)
                waiting.append(step.state)
        if len(met) > _MOST_POSITIONS:
            return None
    for step in (step for step in wanted if step.cards[0] not in up):
        if rules.places[step.target].suit:
            text = QT_TRANSLATE_NOOP(
                "Why", "After that, the {card} can never reach the foundation."
            )
        else:
            text = QT_TRANSLATE_NOOP("Why", "After that, the {card} can never be played.")
        return say(text, card=step.cards[0])
    return None
