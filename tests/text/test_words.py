import pickle

from solonqt.core.cards import Card
from solonqt.core.phrase import Phrase, plural
from solonqt.games import rules_from_key
from solonqt.text.words import card_name, move_name, narration
from tests.core.tables import position


def played(game, move, *columns, **piles):
    table = position(rules_from_key(game), *columns, **piles)
    return table.rules, table.step(move)


def test_a_card_is_named_from_its_rank_and_suit():
    french = {"{rank} of {suit}": "{rank} de {suit}", "queen": "dame", "hearts": "coeur"}
    name = card_name(Card.parse("QH"))

    assert (str(name), name.render(french.get)) == ("queen of hearts", "dame de coeur")


def test_a_sentence_picks_the_form_of_a_name_that_it_needs():
    russian = {
        "Take the {card}.": "Take {card:acc} and {card:none}.",
        "{rank} of {suit}": "{rank} {suit}|acc={rank:acc} {suit}",
        "queen": "dama|acc=damu",
        "hearts": "chervei",
    }
    advice = Phrase("Take the {card}.", card=card_name(Card.parse("QH")))

    assert advice.render(russian.get) == "Take damu chervei and dama chervei."


def test_english_has_plurals_with_no_catalogue_and_they_cross_to_the_solver_and_back():
    one, two = (plural("Test", "%n card(s) (is/are) left", "", number) for number in (1, 2))

    assert (one, two) == ("1 card is left", "2 cards are left")
    assert vars(pickle.loads(pickle.dumps(two))) == vars(two)


def test_each_game_has_its_own_words_for_its_piles():
    assert (
        str(move_name(*played("golf", "1-F", "2S", up="AH"))) == "two of spades to the discard pile"
    )
    assert str(move_name(*played("intelligence", "1-2", "2S", "3S"))) == "two of spades to fan 2"


def test_advice_does_not_give_away_the_card_that_turns_up():
    assert str(move_name(*played("klondike", "S-S", stock="2S"))) == "draw from the stock"


def test_narration_tells_what_a_move_brought_to_light():
    assert list(map(str, narration(*played("klondike", "1-F", "9C | AH")))) == [
        "ace of hearts to the foundation",
        "column 1 now shows nine of clubs",
    ]
