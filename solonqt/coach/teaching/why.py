"""What a decision gave up, in cards that the player has seen.

The surest cause is a move of the better line that the played one has made impossible. Failing
that, the two positions are compared, by the weightiest differences first. The words are in the
present tense and call the weaker move "that", so that they serve marks, hints and praise alike.
"""

from solonqt.coach.teaching import why_lost, why_worse
from solonqt.coach.teaching.outcomes import Choice, Why, partner, say
from solonqt.coach.teaching.reasons import lands_on
from solonqt.coach.teaching.why_it_matters import consequence, what_waits_on
from solonqt.core.moves import DRAW
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.engine.fair.player import Line
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps
from solonqt.text.words import exact_move_name

__all__ = ["Why", "clear_cause", "praise", "why"]

_CAUSES = (
    why_worse.last_cell_filled,
    why_lost.spoilt_plan,
    why_worse.stock_too_soon,
    why_worse.reserve_passed_over,
    why_lost.lost_play,
    why_worse.sent_up_early,
    why_worse.empty_column_lost,
    why_worse.emptied_for_nothing,
    why_worse.hidden_card_passed_over,
    why_worse.built_off_suit,
    why_worse.low_card_buried,
    why_worse.cell_spent,
    why_worse.wrong_column_opened,
    why_worse.low_card_left_buried,
    why_worse.draws_spoilt,
    why_worse.shorter_streak,
    why_worse.place_taken_from_a_rival,
    why_worse.place_taken_from_the_unseen,
)


def why(seen: Seen, played: Line, better: Line) -> Why:
    """Both lines start from `seen`. Each is read up to the first new card that it shows."""
    choice = Choice(seen, played, better)
    found, last = _clear_cause(choice) or _plain_difference(choice), choice.played.last
    return found if last.move == DRAW else found.beside(last.cards[:1])


def clear_cause(seen: Seen, played: Line, better: Line) -> Why | None:
    """Like `why`, but silent where it could only say how the lines differ."""
    return _clear_cause(Choice(seen, played, better))


def praise(seen: Seen, played: Line, tempting: Line) -> Why:
    """For a hard decision that was found. `tempting` is the weaker line that it resisted."""
    step = seen.foresee(tempting)[-1]
    #: Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.
    text = QT_TRANSLATE_NOOP("Why", "You passed up a tempting move: {move}.")
    resisted = say(text, move=exact_move_name(seen.rules, step))
    named = () if step.move == DRAW else step.cards[:1]
    return resisted._replace(cards=named).and_then(why(seen, tempting, played))


def _clear_cause(choice: Choice) -> Why | None:
    found = next(filter(None, (cause(choice) for cause in _CAUSES)), None)
    if too_soon := why_worse.stock_not_seen(choice):
        text = QT_TRANSLATE_NOOP("Why", "The rest of the stock can be seen first, at no cost.")
        return found.first_sentence.and_then(say(text)) if found else too_soon
    return found


def _plain_difference(choice: Choice) -> Why:
    rules, played, better = choice.rules, choice.played, choice.better
    more = consequence(choice)
    if _can_wait(choice):
        text = QT_TRANSLATE_NOOP("Why", "Playing the {card} can wait until more cards have shown.")
        return say(text, card=played.last.cards[0]).and_then(more)
    for step in reversed(played.card_steps):
        card, under = step.cards[0], lands_on(step)
        covers = step.target in rules.columns and under and played.covering(under[0]) is step
        if covers and not better.covering(under[0]):
            text = QT_TRANSLATE_NOOP("Why", "The {card} covers the {other} in {pile}.")
            found = say(text, card=card, other=under[0], pile=choice.name(step.target))
            waiting = what_waits_on(choice, under[0])
            return found.and_then(more or (waiting and waiting._replace(habit=None)))
    for step in reversed(better.card_steps):
        card, pile = step.cards[0], choice.name(step.target)
        if choice.pile_of(card, played.end) == step.target or better.moving(card) is not step:
            continue
        if played.moving(card) and step.target not in rules.foundations:
            text = QT_TRANSLATE_NOOP("Why", "The {card} is of more use in {pile}.")
            return say(text, card=card, pile=pile).and_then(more)
        if played.card_steps and not played.moving(card):
            text = QT_TRANSLATE_NOOP("Why", "That plays the {card} before the {other}.")
            found = say(text, card=played.card_steps[-1].cards[0], other=card)
            return found.and_then(more or what_waits_on(choice, card))
    if played.card_steps:
        text = QT_TRANSLATE_NOOP("Why", "That plays the {card} too soon.")
        return say(text, card=played.card_steps[-1].cards[0]).and_then(more)
    return say(QT_TRANSLATE_NOOP("Why", "That turns the stock at the wrong time.")).and_then(more)


def _can_wait(choice: Choice) -> bool:
    """Whether the better line shows a new card first, and leaves the played move open."""
    rules, mine, last = choice.rules, choice.played.last, choice.whole_plan[-1]
    if mine.move == DRAW or not choice.seen.learns_from(last):
        return False
    if any(step.move != DRAW and step.cards == mine.cards for step in choice.whole_plan):
        return False
    # The card that has just shown is made up, so the move must not rest on it.
    return any(
        (step.cards, step.target) == (mine.cards, mine.target)
        and choice.known.issuperset((*lands_on(step), *partner(rules, step)))
        for step in legal_steps(rules, last.state)
        if step.move != DRAW
    )
