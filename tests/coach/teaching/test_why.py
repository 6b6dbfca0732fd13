"""What a decision gave up is said truly, in cards that the player has seen."""

import re
from random import Random

import pytest

from solonqt.coach.decisions import open_decisions
from solonqt.coach.fair.planning import plans_for
from solonqt.coach.habits import Habit
from solonqt.coach.teaching.outcomes import say
from solonqt.coach.teaching.why import praise, why
from solonqt.core.cards import FACES, Card
from solonqt.core.moves import DRAW, Event, Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from solonqt.play.steps import legal_steps, steps_of, turns_of_the_stock
from solonqt.text.words import card_name
from tests.coach.games import (
    by_greed,
    cards_shown,
    case,
    mostly_long,
    partly_played,
    with_unseen_shuffled,
)
from tests.core.tables import position

TAUGHT_MOST = ("klondike", "canfield", "freecell", "spider")
FACE_NAMED = {str(card_name(Card(*face))): face for face in FACES}


def line(moves):
    return tuple(map(Move.parse, moves.split()))


def on_table(key, *columns, seen_stock="", **piles):
    rules, state = position(rules_from_key(key), *columns, waste=seen_stock, **piles)
    return Watcher(rules, state).seen


@pytest.mark.parametrize(
    ("seen", "played", "better", "words", "habit"),
    [
        (
            on_table("klondike", "3H", "9D 5C | 2S", up="2H"),
            "1-F",
            "2-1",
            "That gives up the three of hearts, the only place for the two of spades. "
            "The two of spades lies on a hidden card in column 2.",
            Habit.KEEP_BUILDERS,
        ),
        (
            on_table("klondike", "9S", "2C 3C | 8D", seen_stock="8H"),
            "S-1",
            "2-1",
            "The eight of hearts takes the only place for the eight of diamonds, in column 1. "
            "The eight of diamonds lies on a hidden card in column 2.",
            Habit.HIDDEN_CARDS_FIRST,
        ),
        (
            on_table("klondike", "9S", "2C 3C | KD", seen_stock="4C 5C 8H 6C 7C AD QC JC TC"),
            "S-S S-S S-1",
            "S-S S-S S-S S-F",
            "Taking the eight of hearts now makes the later draws skip the queen of clubs. "
            "Otherwise the queen of clubs could go to column 2.",
            Habit.STOCK_ORDER,
        ),
        (
            on_table("spider suits=4", "2C 3C | 8H", "4C 5C | 9S", "KD 7S"),
            "3-1",
            "1-2",
            "The seven of spades blocks the eight of hearts in column 1, as mixed suits cannot "
            "move together. The better way turns up a hidden card in column 1.",
            Habit.BUILD_IN_SUIT,
        ),
        (
            on_table("klondike", "7D", "2C | 5H", up="5C", seen_stock="6C"),
            "S-F",
            "S-1 2-1",
            "In a column, the six of clubs would be a place for the five of hearts. "
            "The five of hearts lies on a hidden card in column 2.",
            Habit.KEEP_BUILDERS,
        ),
        (
            on_table("spider suits=4", "2C 3C | 8S", "4C 5C | 7H", "9C | 7S"),
            "2-1",
            "3-1",
            "The seven of hearts takes the place in column 1 from the seven of spades. "
            "The seven of spades could join the eight of spades, of its own suit.",
            Habit.BUILD_IN_SUIT,
        ),
        (
            on_table("golf", "4H", "3D 4S", up="5C"),
            "1-F",
            "2-F 2-F 1-F",
            "The four of hearts uses up the five of clubs, which could take the four of spades. "
            "After that, no card can move.",
            None,
        ),
    ],
)
def test_it_says_what_was_given_up(seen, played, better, words, habit):
    found = why(seen, line(played), line(better))

    assert str(found.words).startswith(words)
    assert found.habit is habit


def test_praise_names_the_move_that_was_resisted_and_its_fault():
    seen = on_table("klondike", "3H", "9D 5C | 2S", up="2H")
    words = str(praise(seen, line("2-1"), line("1-F")).words)

    assert words.startswith("You passed up a tempting move: three of hearts to")
    assert "the only place for the two of spades" in words


def reason_in(history, played, better):
    return str(check_reason(history, line(played), line(better)).words)


def test_a_twin_in_the_same_column_is_said_to_lie_deeper():
    moves = """2-10 S-S 4-5 8-2 8-7 2-8 8-9 S-S 7-3 4-7 4-7 4-6 4-8 4-5 8-5 2-10 10-8 7-6 5-9 1-5
        6-7 S-S 7-6 4-2 7-2 2-6 2-10 8-4 6-8 10-8 7-1 1-4 6-1 5-3 4-8 8-4 10-8 10-7 8-3 10-8 3-7
        10-3 8-10 10-3 10-8 10-1 9-10 9-1 S-S S-S 3-1 9-10 1-10 9-3 6-3"""
    history = History.replay(rules_from_key("spider suits=1"), 3000928, line(moves))

    assert reason_in(history, "5-10", "10-9 10-9 10-7").startswith(
        "The nine of spades covers the ten of spades, which its twin deeper in column 10 needs."
    )


def test_a_twin_is_among_the_cards_that_matter():
    history = case("spider-106").up_to(39)
    found = check_reason(history, line("9-10"), line("5-10 8-5 8-4"))
    piles = [seen_in(history).state.piles[history.rules.columns[n]] for n in (8, 4)]

    assert "from its twin in column 5" in str(found.words)
    assert found.cards == (piles[0].cards[-1], piles[1].cards[-2])


def test_a_twin_in_a_later_sentence_is_the_other_one():
    seven, twin = Card(7, "H", 0), Card(7, "H", 1)
    moved = say("The {card} moves.", card=seven)
    waits, stays = (say(text, card=twin) for text in ("The {card} waits.", "The {card} stays."))

    assert str(moved.and_then(moved).words) == " ".join(["The seven of hearts moves."] * 2)
    assert str(moved.and_then(waits).words).endswith("moves. The other seven of hearts waits.")
    assert str(waits.and_then(stays).beside((seven,)).words) == (
        "The other seven of hearts waits. The other seven of hearts stays."
    )


def test_changed_draws_name_the_card_that_they_skip():
    history = case("klondike-101").up_to(32)
    words = reason_in(history, "S-3", "S-S S-S S-S S-S S-F S-S S-S S-S S-3 7-3")

    assert words == "Taking the king of hearts now makes the later draws skip the four of diamonds."


def test_a_card_that_one_more_play_would_bring_up_counts_as_skipped():
    better = "S-S " * 6 + "S-F " + "S-S " * 7 + "S-F 3-4 3-F 4-3 S-S S-S S-S S-4 7-4"
    words = reason_in(case("klondike-101").up_to(26), "S-1", better)

    assert words == "Taking the six of clubs now makes the later draws skip the four of hearts."


def test_what_can_still_be_done_is_not_called_a_gain_of_the_better_way():
    """The two of diamonds and the three of spades go up after either move."""
    history = case("freecell-107").up_to(31)
    words = reason_in(history, "6-3", "8-F 8-F 8-C2 6-8 7-8 C1-3 6-C1 6-F")

    assert words.endswith("The better way digs the four of spades out of column 6.")


def test_a_card_that_cannot_be_reached_is_no_rival_for_a_place():
    """The other seven of hearts lies under eight cards."""
    assert "twin" not in reason_in(case("spider-106").up_to(57), "9-5", "8-10 8-9 8-1")


def test_a_card_that_goes_straight_up_is_no_rival_for_a_place():
    seen = on_table("klondike", "4S", "KC 3H", "9C | 3D", up="2D")

    assert "place for" not in str(why(seen, line("2-1"), line("3-F")).words)


def sentences(words):
    if words.template == "{first} {second}":
        return [*sentences(words.values["first"]), *sentences(words.values["second"])]
    return [words]


class Facts:
    """The real game, by which each kind of sentence is checked. Twins count as one card."""

    def __init__(self, history, played, better):
        self.rules, self.start = history.rules, history.state
        self.played, self.better = (steps_of(self.rules, self.start, m) for m in (played, better))
        self.end = self.played[-1].state
        self.states = [self.start, *(step.state for step in self.played)]

    def lies_over(self, state, card, other, piles=None):
        lying = ([c[:2] for c in state.piles[i].face_up] for i in piles or self.rules.columns)
        return any(other in cards and card in cards[cards.index(other) + 1 :] for cards in lying)

    def moves(self, steps, card, targets=None):
        return any(
            card in [each[:2] for each in transfer.cards]
            and transfer.target in (targets or [transfer.target])
            for step in steps
            for transfer in step.transfers
        )

    def places(self, state, card):
        return [i for i in self.rules.columns if card in self.rules.takes(state, i)]

    def stops_showing(self, card):
        """With two packs, its twin may show instead."""
        is_gone = self.rules.packs > 1 or not self.shows(self.end, card)
        return self.shows(self.start, card) and is_gone

    def shows(self, state, card):
        tops = (s.piles[self.rules.waste].cards[-1:] for s in turns_of_the_stock(self.rules, state))
        return any(top and top[0][:2] == card for top in tops)

    def shows_soon(self, state, card):
        """With at most one more card taken from the waste."""
        steps = (
            s
            for each in turns_of_the_stock(self.rules, state)
            for s in legal_steps(self.rules, each)
        )
        after = (s.state for s in steps if s.move != DRAW and s.source == self.rules.waste)
        return self.shows(state, card) or any(self.shows(each, card) for each in after)

    def hidden_under(self, card):
        piles = (self.start.piles[i] for i in self.rules.columns)
        return [p.face_down for p in piles if p.face_up and p.face_up[0][:2] == card]

    def claims(self, card, other, pile, source):
        """By words that tell a kind of sentence from the others."""
        rules, start, end, played, better = (
            self.rules,
            self.start,
            self.end,
            self.played,
            self.better,
        )

        def is_in(state, piles, face):
            return any(each[:2] == face for i in piles for each in state.piles[i].cards)

        def was_the_only_place():
            piles = ([s.piles[i] for i in self.places(s, other)] for s in self.states)
            return any(len(each) == 1 and each[0].top[:2] == card for each in piles)

        return {
            "blocks the|covers the {other} in": lambda: self.lies_over(end, card, other, [pile]),
            "buries the|covers the {other},|on it, the": lambda: self.lies_over(end, card, other),
            "lands on the": lambda: self.lies_over(end, card, other) and card[1] != other[1],
            "lies over the": lambda: self.lies_over(start, card, other),
            "leaves the {other} buried": lambda: is_in(end, rules.columns, other),
            "takes the only place": lambda: (
                is_in(end, [pile], card)
                and [pile] in [self.places(state, other) for state in self.states]
            ),
            "from its twin": lambda: (
                is_in(end, [pile], card) and is_in(end, [source], card) and source != pile
            ),
            "way joins": lambda: self.lies_over(better[-1].state, card, other),
            "can wait": lambda: any(
                step.cards[0][:2] == card and step.target == played[-1].target
                for step in legal_steps(rules, better[-1].state)
            ),
            "from the {other}\\.|which the {other} could use": lambda: (
                is_in(end, [pile], card)
                and any(pile in self.places(state, other) for state in self.states)
            ),
            "which could take any": lambda: end.piles[pile].cards[0][:2] == card,
            "the only place for the {other}\\.": was_the_only_place,
            "as a place for|would be a place": lambda: is_in(
                end, rules.foundations + rules.cells, card
            ),
            "lies on a hidden card": lambda: (
                start.piles[pile].face_down and start.piles[pile].face_up[0][:2] == card
            ),
            "on more hidden": lambda: max(self.hidden_under(card)) > min(self.hidden_under(other)),
            "would empty": lambda: start.piles[pile].cards[0][:2] == card,
            "room for a reserve": lambda: (
                card in [start.piles[i].cards[0][:2] for i in rules.columns]
            ),
            "the reserve\\.": lambda: start.piles[rules.reserve].top[:2] == card,
            "would free a cell": lambda: is_in(start, rules.cells, card),
            "takes a cell|ties up a cell|fills the last": lambda: is_in(end, rules.cells, card),
            "no card can move": lambda: not legal_steps(rules, end),
            "no longer shows": lambda: self.stops_showing(other),
            "later draws skip": lambda: (
                is_in(end, [rules.stock, rules.waste], other)
                and any(
                    self.shows_soon(s, other) for s in (start, *(each.state for each in better))
                )
            ),
            "could go on the": lambda: not rules.check_build(Card(*card), Card(*other)),
            "twin deeper": lambda: (
                self.lies_over(end, card, other, [pile])
                and self.lies_over(start, other, card, [pile])
            ),
            "draws past": lambda: self.stops_showing(card),
            "reaches the {card} in the stock": lambda: is_in(
                start, [rules.stock, rules.waste], card
            ),
            "way can draw the": lambda: any(
                (step.source, step.cards[0][:2]) == (rules.waste, card)
                and step.target in (rules.foundations if pile is None else [pile])
                for state in (start, *(each.state for each in better))
                for drawn in turns_of_the_stock(rules, state)
                for step in legal_steps(rules, drawn)
                if step.move != DRAW
            ),
            "digs the": lambda: (
                is_in(start, [pile], card) and self.moves(better, card, rules.foundations)
            ),
            "turns up a hidden card in": lambda: any(
                Event.TURNED_UP in step.events and step.source == pile for step in better
            ),
            "way empties": lambda: any(not step.state.piles[pile].cards for step in better),
            "no king is ready": lambda: not end.piles[pile].cards and self.moves(played, card),
            "hides fewer": lambda: (
                start.piles[pile].face_down < start.piles[played[-1].source].face_down
            ),
            "That plays the|Taking the|uses up|parts the": lambda: self.moves(played, card),
            "Otherwise|before the {card} has|new row covers": lambda: (
                is_in(end, set(range(len(end.piles))) - set(rules.foundations), card)
                or rules.take_back
            ),
            "can never": lambda: not is_in(end, rules.foundations, card),
            "could join": lambda: (
                other == (card[0] + 1, card[1])
                and any(
                    each.piles[i].top[:2] == other
                    for each in (*self.states, *(step.state for step in better))
                    for i in self.places(each, card)
                    if each.piles[i].cards
                )
            ),
            "but moving the|of more use|Playing the {card} would|final place|shorter run": lambda: (
                self.moves(better, card)
            ),
        }

    def check(self, sentence):
        names = {key: str(value).removeprefix("other ") for key, value in sentence.values.items()}
        card, other = (FACE_NAMED.get(names.get(key)) for key in ("card", "other"))
        piles = {str(place.name): index for index, place in enumerate(self.rules.places)}
        pile, source = (piles.get(names.get(key)) for key in ("pile", "source"))
        claims = self.claims(card, other, pile, source).items()
        checks = [holds for words, holds in claims if re.search(words, sentence.template)]
        assert checks or not names, f"Nothing checks this sentence: {sentence.template}"
        assert all(holds() for holds in checks), str(sentence)


def check_reason(history, played, better):
    found = why(seen_in(history), played, better)
    named = {face for words, face in FACE_NAMED.items() if words in str(found.words)}

    assert named == {card[:2] for card in found.cards}, found.words
    assert named <= {card[:2] for card in cards_shown(history)}
    for sentence in sentences(found.words):
        Facts(history, played, better).check(sentence)
    return found


def choices(name, deals):
    """Pairs of decisions, from the simple player's games."""
    for deal in deals:
        game, chance = partly_played(GAMES[name](), deal, 60), Random(deal)
        for length in range(0, game.move_count, 7):
            history = game.up_to(length)
            lines = open_decisions(seen_in(history), 5)
            for _ in range(len(lines) - 1):
                yield history, *chance.sample(lines, 2)


@pytest.mark.parametrize("name", mostly_long(GAMES, *TAUGHT_MOST))
def test_every_card_that_is_named_has_been_seen_and_is_where_it_is_said_to_be(name):
    count = 0
    for history, played, better in choices(name, (1, 2) if name in TAUGHT_MOST else (1,)):
        check_reason(history, played, better)
        count += 1
    assert count


@pytest.mark.parametrize("key", ["klondike", "canfield", "freecell", "spider suits=2"])
def test_a_reason_that_rests_on_the_whole_plan_of_the_coach_is_true_and_names_a_card(key):
    game, count = by_greed(rules_from_key(key), 4), 0
    for length in range(0, min(game.move_count, 45), 3):
        history = game.up_to(length)
        seen = seen_in(history)
        for plan in plans_for(seen, Effort.QUICK, Budget())[:1]:
            for played in open_decisions(seen, 4):
                if plan.moves[: len(played)] != played and played[-1] != DRAW:
                    assert check_reason(history, played, plan.moves).cards
                    count += 1
    assert count >= 10


@pytest.mark.parametrize(("name", "deal"), [("klondike", 3), ("tripeaks", 1)])
def test_the_unseen_cards_change_no_word(name, deal):
    for history, played, better in choices(name, [deal]):
        twin = with_unseen_shuffled(history, Random(1))
        assert why(seen_in(twin), played, better) == why(seen_in(history), played, better)
