"""Spider, and the other games in which whole suits are collected in the columns."""

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.moves import Event, Step
from solonqt.core.options import Choice, Option
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import STOCK, Shape
from solonqt.core.rules import Family
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.shuffle import shuffled_pack
from solonqt.core.state import State
from solonqt.games.rules.columns import (
    ANY_GROUP,
    ANY_SUIT,
    ANYTHING,
    IN_SUIT,
    KINGS_ONLY,
    RUN_OF_ONE_SUIT,
)
from solonqt.games.rules.dealing import Rows, span, staircase
from solonqt.games.rules.foundations import WHOLE_SUITS
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.stock import ROWS, ROWS_ON_FULL_COLUMNS

_SUITS_OF_A_PACK = {1: "SSSS", 2: "SSHH", 4: "CSHD"}


class _SpiderScore(Scoring):
    def opening(self, rules: ScoredRules, state: State) -> int:
        return 500

    def after(self, rules: ScoredRules, score: int, step: Step) -> int:
        return score - 1 + 100 * step.events.count(Event.REACHED_FOUNDATION)

    def shown(self, score: int) -> int:
        return max(0, score)


class _LikeSpider(Patience):
    family, shape, shades_stuck_cards = Family.SPIDER, Shape.SIDES, True
    build, lift, home = ANY_SUIT, RUN_OF_ONE_SUIT, WHOLE_SUITS


class Spider(_LikeSpider):
    name = "spider"
    title = QT_TRANSLATE_NOOP("Games", "Spider")
    summary = QT_TRANSLATE_NOOP("Games", "Two packs: build eight suits from king down to ace.")
    packs = 2
    places = (STOCK, *places.whole_suits(8), *places.columns(10))
    dealing = (Rows(4, face_down=True), Rows(1, (1, 4, 7, 10), face_down=True), Rows())
    turn = ROWS_ON_FULL_COLUMNS
    scoring = _SpiderScore()
    stock: int
    options = (
        Option(
            "suits",
            ("1", "2", "4"),
            QT_TRANSLATE_NOOP("Options", "&Suits"),
            choices=(
                Choice(
                    "1",
                    QT_TRANSLATE_NOOP("Options", "&1 Suit"),
                    QT_TRANSLATE_NOOP("Options", "Spades only: the easy game"),
                ),
                Choice(
                    "2",
                    QT_TRANSLATE_NOOP("Options", "&2 Suits"),
                    QT_TRANSLATE_NOOP("Options", "Spades and hearts: a fair fight"),
                ),
                Choice(
                    "4",
                    QT_TRANSLATE_NOOP("Options", "&4 Suits"),
                    QT_TRANSLATE_NOOP("Options", "All four suits: the hard game"),
                ),
            ),
        ),
    )

    @property
    def suits(self) -> int:
        return int(self.values["suits"])

    def shuffled(self, number: int) -> list[Card]:
        return shuffled_pack(number, self.packs, _SUITS_OF_A_PACK[self.suits])


class Spiderette(_LikeSpider):
    name = "spiderette"
    title = QT_TRANSLATE_NOOP("Games", "Spiderette")
    summary = QT_TRANSLATE_NOOP("Games", "Spider with one pack, on the seven columns of Klondike.")
    places = (STOCK, *places.whole_suits(4), *places.columns(7))
    dealing = (*staircase(7), Rows())
    turn = ROWS_ON_FULL_COLUMNS


class SimpleSimon(_LikeSpider):
    name = "simple-simon"
    title = QT_TRANSLATE_NOOP("Games", "Simple Simon")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Spider with every card in view and no stock. It is not simple."
    )
    places = (*places.whole_suits(4), *places.columns(10))
    dealing = (*(Rows(1, span(1, last)) for last in span(9, 3)), Rows())


class Scorpion(Patience):
    name = "scorpion"
    title = QT_TRANSLATE_NOOP("Games", "Scorpion")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Move any card with all that lies on it, and untangle four suits."
    )
    family, shape = Family.SPIDER, Shape.SIDES
    places = Spiderette.places
    dealing = (*(Rows(1, span(1, 4), face_down=True), Rows(1, span(5, 7))) * 3, Rows(4))
    build, lift, space, turn, home = IN_SUIT, ANY_GROUP, KINGS_ONLY, ROWS, WHOLE_SUITS


class Wasp(Scorpion):
    name = "wasp"
    title = QT_TRANSLATE_NOOP("Games", "Wasp")
    summary = QT_TRANSLATE_NOOP("Games", "A gentler Scorpion: an empty column takes anything.")
    space = ANYTHING
