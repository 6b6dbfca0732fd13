"""Why a move is worth making, read from the line that it begins.

A reason is given only if it is the real one. Either the move does it at once, or one of the next
few moves of the line does something that this move made possible. No unseen card is named.
"""

from collections.abc import Collection, Sequence

from solonqt.coach.teaching.instructions import first_turn, is_draw, on_top
from solonqt.core.cards import KING, Card
from solonqt.core.form import Grid, Home, Lift, Match
from solonqt.core.moves import DRAW, Event, Refusal, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.play.steps import legal_steps
from solonqt.text.words import card_name, pile_name

SOON = 6  # Moves, not counting draws. What comes later is no reason that a player could follow.


def reason(
    rules: Rules, state: State, line: Sequence[Step], known: Collection[Card]
) -> Phrase | None:
    """For the first turn of `line`, which is played from `state`. None if it has no plain one."""
    if rules.is_won(line[0].state):
        return Phrase(QT_TRANSLATE_NOOP("Hints", "That wins the game."))
    if line[0].move == DRAW:
        return _of_the_stock(rules, state, line, known)
    move = _Move(rules, state, line, known)
    return move.done_at_once() or move.made_possible() or move.plain_good()


def lands_on(step: Step) -> tuple[Card, ...]:
    """The card that the moved cards come to lie on, or none in an empty place."""
    return step.state.piles[step.target].cards[: -len(step.cards)][-1:]


def _of_the_stock(
    rules: Rules, state: State, line: Sequence[Step], known: Collection[Card]
) -> Phrase | None:
    if Event.REDEALT in line[0].events:
        return _of_a_redeal(rules, state, line, known)
    if not is_draw(line[0]):
        return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings new cards into play."))
    row = first_turn(line)
    shown = on_top(row[-1])
    for step in line[len(row) : len(row) + 1]:
        cards = [each.cards[0] for each in step.transfers if each.cards]
        if drawn := next((card for card in shown if card in cards), None):
            if drawn not in known:
                return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings up a card to play."))
            if rules.plays_in_pairs:
                text = QT_TRANSLATE_NOOP("Hints", "The {card} can then be removed.")
            elif step.target in rules.foundations:
                text = QT_TRANSLATE_NOOP("Hints", "The {card} can then go to the foundation.")
            else:
                text = QT_TRANSLATE_NOOP("Hints", "The {card} can then go to {pile}.")
            return Phrase(text, card=card_name(drawn), pile=pile_name(rules, step.target))
        if step.move != DRAW and step.target == row[-1].target and step.cards[0] in known:
            text = QT_TRANSLATE_NOOP("Hints", "The {card} can then be played.")
            return Phrase(text, card=card_name(step.cards[0]))
    if any(card not in known for card in shown):
        waiting = (step for step in legal_steps(rules, state) if step.source in rules.columns)
        if rules.form.match is not Match.NO_BUILDING and any(map(rules.is_progress, waiting)):
            text = QT_TRANSLATE_NOOP("Hints", "That shows more of the stock; the columns can wait.")
            return Phrase(text)
        return Phrase(QT_TRANSLATE_NOOP("Hints", "That shows more of the stock."))
    return None


def _of_a_redeal(
    rules: Rules, state: State, line: Sequence[Step], known: Collection[Card]
) -> Phrase:
    if rules.form.grid:
        text = QT_TRANSLATE_NOOP("Hints", "That opens a gap after the settled cards of each row.")
        return Phrase(text)
    for step in [] if rules.reshuffles else line[1:2]:
        playable = {each.cards[0] for each in legal_steps(rules, state) if each.move != DRAW}
        if step.move != DRAW and step.cards[0] in known and step.cards[0] not in playable:
            text = QT_TRANSLATE_NOOP("Hints", "The {card} can then be played.")
            return Phrase(text, card=card_name(step.cards[0]))
    return Phrase(QT_TRANSLATE_NOOP("Hints", "That gives the buried cards another chance."))


class _Move:
    def __init__(
        self, rules: Rules, before: State, line: Sequence[Step], known: Collection[Card]
    ) -> None:
        self._rules, self._before, self._known = rules, before, known
        self._step, self._after = line[0], line[0].state
        self._later: list[Step] = []
        for step in line[1:]:
            if len(self._later) == SOON or (step.move == DRAW and not is_draw(step)):
                break
            if step.move != DRAW:
                self._later.append(step)
        self._next = line[1] if len(line) > 1 else None
        # What the player's own cards left: two piles, for a pair.
        self._sources = [each.source for each in self._step.transfers if self._is_own(each.cards)]

    def done_at_once(self) -> Phrase | None:
        rules, step = self._rules, self._step
        kinds = [place.kind for place in rules.places]
        refills = [kinds[each.source] for each in step.transfers if each.event is Event.REFILLED]
        if any(len(each.cards) == KING for each in step.transfers[1:]):
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That completes a suit."))
        if rules.is_settled(self._after, step.target) and rules.is_progress(step):
            return self._settling()
        if Kind.RESERVE in refills:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings out a reserve card."))
        if refills and rules.form.grid:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings in a card from the stock."))
        if refills:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings in new cards from the stock."))
        if step.events.count(Event.TURNED_UP) > 1:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That turns up more than one hidden card."))
        if kinds[step.source] is Kind.RESERVE:
            if self._after.piles[step.source].cards:
                return Phrase(QT_TRANSLATE_NOOP("Hints", "That shows the next reserve card."))
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That clears the reserve."))
        if Event.TURNED_UP in step.events:
            return self._turning_up()
        return None

    def made_possible(self) -> Phrase | None:
        """By the first later move that needs this one."""
        if run := self._run_on_the_discard():
            return run
        for order, later in enumerate(self._later):
            if found := self._needed_by(later, self._later[order + 1 :]):
                return found
            if set(self._step.cards) & set(later.cards):
                break  # From here on, it is that move which counts.
        return None

    def plain_good(self) -> Phrase | None:
        rules, step = self._rules, self._step
        if step.target in rules.foundations and rules.places[step.target].suit:
            if rules.is_safe(self._before, step.source):
                #: On the foundation: no card will need to be built on it.
                return Phrase(QT_TRANSLATE_NOOP("Hints", "It is safe there: no card needs it."))
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That builds up its suit."))
        if step.target in rules.foundations:
            if any(source in rules.columns for source in self._sources):
                return Phrase(QT_TRANSLATE_NOOP("Hints", "That leaves less to clear."))
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That thins out the stock."))
        if step.source in rules.cells:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That frees a cell."))
        if step.source in rules.columns and step.target in rules.columns:
            if not self._after.piles[step.source].cards and self._before.piles[step.target].cards:
                text = QT_TRANSLATE_NOOP("Hints", "That empties {pile}.")
                return Phrase(text, pile=pile_name(rules, step.source))
            run = rules.liftable(self._after, step.target)
            was = max(len(step.cards), rules.liftable(self._before, step.source))
            if run > was and rules.form.lift is not Lift.ANY_GROUP:
                #: A run is cards in sequence that can move together.
                return Phrase(QT_TRANSLATE_NOOP("Hints", "That makes a longer run."))
            left, onto = self._after.piles[step.source].face_up[-1:], lands_on(step)
            if rules.form.grid:
                joins = rules.form.grid is Grid.GAPS and rules.places[step.target].x > 0
            else:
                joins = bool(left and onto and rules.check_build(step.cards[0], left[0]))
            if joins:
                #: The card comes to lie by the one that it follows.
                return Phrase(QT_TRANSLATE_NOOP("Hints", "That puts it in sequence."))
            if left and rules.form.home is Home.OUTRANKED:
                return self._naming(QT_TRANSLATE_NOOP("Hints", "That uncovers the {card}."), *left)
        if Event.JOINED_COLUMNS in step.events:
            return Phrase(QT_TRANSLATE_NOOP("Hints", "That brings one more card into play."))
        return None

    def _settling(self) -> Phrase:
        rules, target = self._rules, self._step.target
        if target in rules.foundations:
            text = QT_TRANSLATE_NOOP("Hints", "That completes the {pile}.")
        elif rules.form.grid is Grid.GAPS:
            #: A settled card is in its final place in its row.
            text = QT_TRANSLATE_NOOP("Hints", "That settles it in its row.")
        elif self._before.piles[target].cards:
            #: A series is 4, 7, 10, king, or the like.
            text = QT_TRANSLATE_NOOP("Hints", "That builds up a series.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "That starts a series.")
        return Phrase(text, pile=pile_name(rules, target))

    def _turning_up(self) -> Phrase:
        """With what sets it apart from other moves that do so."""
        rules, step = self._rules, self._step
        collects_suits = rules.form.lift is Lift.RUN_OF_ONE_SUIT and self._has_several_suits()
        if collects_suits and rules.liftable(self._after, step.target) > len(step.cards):
            text = QT_TRANSLATE_NOOP("Hints", "That turns up a hidden card, and keeps to one suit.")
        elif self._before.piles[step.source].face_down == 1 and not any(rules.covers):
            text = QT_TRANSLATE_NOOP("Hints", "That turns up the last hidden card in {pile}.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "That turns up a hidden card.")
        return Phrase(text, pile=pile_name(rules, step.source))

    def _has_several_suits(self) -> bool:
        return len({card.suit for card in self._rules.full_pack()}) > 1

    def _is_own(self, cards: tuple[Card, ...]) -> bool:
        return cards == self._step.cards or (self._rules.plays_in_pairs and self._lands(cards))

    def _lands(self, cards: tuple[Card, ...]) -> bool:
        return cards[0] in self._after.piles[self._step.target].cards

    def _run_on_the_discard(self) -> Phrase | None:
        rules, step, following = self._rules, self._step, self._next
        if rules.form.home is Home.NEIGHBOURS and following and following.move != DRAW:
            #: Onto the same foundation or discard pile.
            text = QT_TRANSLATE_NOOP("Hints", "The {card} can then follow it.")
            return (
                self._naming(text, following.cards[0]) if following.target == step.target else None
            )
        return None

    def _needed_by(self, later: Step, rest: list[Step]) -> Phrase | None:
        rules, step, card = self._rules, self._step, later.cards[0]
        for transfer in later.transfers[: 2 if rules.plays_in_pairs else 1]:
            if self._was_in_the_way(transfer.source, transfer.cards, later):
                return self._dug_for(transfer.source, transfer.cards, later, rest)
        if rules.form.grid is Grid.GAPS:
            return self._gap_for(later)
        if rules.form.home is Home.OUTRANKED and self._uncovers_a_higher_card(later):
            #: {card} is on top of another column, and lower than the card that is uncovered.
            text = QT_TRANSLATE_NOOP("Hints", "That uncovers a card that outranks the {card}.")
            return self._naming(text, card)
        under = lands_on(later)
        # Where any group moves, the card could as well have been built on before this move.
        gives_a_place = under == step.cards[-1:] and not (self._discards() or self._moves_groups())
        if later.target == step.target and (gives_a_place or self._follows_up(later)):
            if step.target in rules.foundations:
                return self._naming(
                    QT_TRANSLATE_NOOP("Hints", "The {card} can then follow it."), card
                )
            if Event.TURNED_UP in later.events:
                text = QT_TRANSLATE_NOOP(
                    "Hints", "The {card} can then move there, which turns up a hidden card."
                )
                return self._naming(text, card)
            #: {card} can be built on the card that has just moved.
            return self._naming(QT_TRANSLATE_NOOP("Hints", "That gives the {card} a place."), card)
        left = self._after.piles[step.source].cards[-1:]
        if later.target == step.source and under == left and later.cards != step.cards:
            if left:
                #: {card} can be built on the card that has just been uncovered.
                text = QT_TRANSLATE_NOOP("Hints", "That makes room for the {card}.")
            else:
                text = QT_TRANSLATE_NOOP("Hints", "That empties {pile} for the {card}.")
            return self._naming(text, card, pile=pile_name(rules, step.source))
        shifts_the_draws = self._is_waste(step.source) and rules.draw > 1
        if (
            shifts_the_draws
            and later is self._first_from_the_waste()
            and not self._draws_would_show(card)
        ):
            #: With three cards to a draw, other cards now come to the top.
            text = QT_TRANSLATE_NOOP("Hints", "That changes the draws, so that the {card} shows.")
            return self._naming(text, card)
        return None

    def _follows_up(self, later: Step) -> bool:
        return bool(self._rules.places[later.target].suit) and lands_on(later) == self._step.cards

    def _gap_for(self, later: Step) -> Phrase | None:
        step, card = self._step, later.cards[0]
        if later.target == step.source and later.cards != step.cards:
            return self._naming(
                QT_TRANSLATE_NOOP("Hints", "That opens a gap for the {card}."), card
            )
        if later.target == step.target + 1 and card[:2] == (
            step.cards[0].rank + 1,
            step.cards[0].suit,
        ):
            return self._naming(QT_TRANSLATE_NOOP("Hints", "The {card} can then follow it."), card)
        return None

    def _uncovers_a_higher_card(self, later: Step) -> bool:
        rules, card = self._rules, later.cards[0]
        on_top_already = self._before.piles[later.source].cards[-1:] == (card,)
        return (
            on_top_already
            and later.target == rules.discard
            and rules.find_foundation(self._before, card) != rules.discard
            and rules.find_foundation(self._after, card) == rules.discard
        )

    def _was_in_the_way(self, pile: int, cards: tuple[Card, ...], later: Step) -> bool:
        """Whether this move took a card off `cards`, which lie in `pile`."""
        rules, lying = self._rules, self._after.piles[pile].cards
        if set(rules.covers[pile]) & set(self._sources):
            return True
        if pile not in self._sources or not lying or lying[-1] not in cards:
            return False
        if self._moves_groups() and later.target in rules.columns:
            return False  # They could have moved with this move's cards on them.
        # A waste card that was played only after more draws might have shown anyway.
        return not self._is_waste(pile) or (self._next is not None and self._next.move != DRAW)

    def _dug_for(
        self, pile: int, cards: tuple[Card, ...], later: Step, rest: list[Step]
    ) -> Phrase | None:
        """Follows the digging in one pile to the first move that gains something."""
        rules = self._rules
        if rules.is_covered(self._after, pile):
            return self._naming(
                QT_TRANSLATE_NOOP("Hints", "That helps to free the {card}."), cards[0]
            )
        if pile in rules.columns and not rules.is_progress(later):
            for step in rest:
                if step.target == pile:
                    break
                if step.source == pile and step.target in rules.foundations:
                    text = QT_TRANSLATE_NOOP("Hints", "That begins to dig out the {card}.")
                    return self._naming(text, step.cards[0])
                if step.source == pile and Event.TURNED_UP in step.events:
                    text = QT_TRANSLATE_NOOP("Hints", "That begins to dig for a hidden card.")
                    return Phrase(text)
        if later.target in rules.cells:
            return None  # It is only moved out of the way in its turn.
        if rules.places[later.target].suit:
            text = QT_TRANSLATE_NOOP("Hints", "That frees the {card} for the foundation.")
        else:
            text = QT_TRANSLATE_NOOP("Hints", "That frees the {card}.")
        return self._naming(text, cards[0])

    def _naming(self, text: str, card: Card, **values: object) -> Phrase | None:
        return Phrase(text, card=card_name(card), **values) if card in self._known else None

    def _moves_groups(self) -> bool:
        return self._rules.form.lift is Lift.ANY_GROUP

    def _discards(self) -> bool:
        target = self._step.target
        return target in self._rules.foundations and not self._rules.places[target].suit

    def _is_waste(self, pile: int) -> bool:
        return self._rules.places[pile].kind in (Kind.WASTE, Kind.STOCK)

    def _first_from_the_waste(self) -> Step | None:
        return next((step for step in self._later if self._is_waste(step.source)), None)

    def _draws_would_show(self, card: Card) -> bool:
        """Without this move."""
        rules, state, met = self._rules, self._before, set[Pile]()
        while not isinstance(step := rules.turn_stock(state), Refusal):
            state = step.state
            if card in on_top(step):
                return True
            if (waste := state.piles[self._step.source]) in met:
                break
            met.add(waste)
        return False
