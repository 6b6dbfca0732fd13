"""The limits on a deck or a picture, and why one is refused."""

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase

MOST_MEGABYTES = 50  # Of one file, also when it is unpacked.
MOST_MEGAPIXELS = 100
MOST_SECONDS = 45  # For one card or picture, so that a slow computer still gets its deck.

GONE = QT_TRANSLATE_NOOP("Decks", "{file} is no longer there.")
UNREADABLE = QT_TRANSLATE_NOOP("Decks", "{file} cannot be read ({reason}).")
DAMAGED = QT_TRANSLATE_NOOP("Decks", "{file} is damaged, or is not a picture.")
TOO_MANY_BYTES = QT_TRANSLATE_NOOP("Decks", "{file} holds more than {limit} MB.")
TOO_MANY_PIXELS = QT_TRANSLATE_NOOP("Decks", "{file} has more than {limit} million pixels.")
TOO_SLOW = QT_TRANSLATE_NOOP("Decks", "{file} takes more than {limit} seconds to draw.")
#: The two file names stay as they are.
NO_CARDS = QT_TRANSLATE_NOOP(
    "Decks",
    "No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png "
    "or AS.png.",
)
NOT_FRENCH = QT_TRANSLATE_NOOP("Decks", "{file} is not a deck of the usual 52 cards.")
#: The cards are a list, such as "ace of spades, two of clubs".
MISSING = QT_TRANSLATE_NOOP("Decks", "Missing from this deck: {cards}.")
MANY_MISSING = QT_TRANSLATE_NOOP("Decks", "This deck has only {count} of the 52 cards.")
BADLY_DRAWN = QT_TRANSLATE_NOOP("Decks", "This deck does not draw properly: the {card} is broken.")
ALIKE = QT_TRANSLATE_NOOP("Decks", "In this deck the {card} and the {other} look the same.")
NOT_KEPT = QT_TRANSLATE_NOOP("Decks", "SolonQt cannot save in {file} ({reason}).")


class Refusal(Exception):
    def __init__(self, template: str, /, **values: object) -> None:
        self.cause = Phrase(template, **values)
        super().__init__(self.cause)
