from solonqt.core.cards import Card
from solonqt.games import rules_from_key
from solonqt.text.words import card_name, move_name, narration
from tests.core.tables import position


def played(game, move, *columns, **piles):
    table = position(rules_from_key(game), *columns, **piles)
    return table.rules, table.step(move)


def test_a_card_is_translated_word_by_word():
    french = {"{rank} of {suit}": "{rank} de {suit}", "queen": "dame", "hearts": "coeur"}
    name = card_name(Card.parse("QH"))

    assert (str(name), name.render(french.get)) == ("queen of hearts", "dame de coeur")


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
