"""The awards. Each is earned by enough of one feat."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.results.daily import Medal
from solonqt.results.feats import Feat


class Field(Enum):
    """What an award is for. Each has its colour."""

    WINS = auto()
    VARIETY = auto()
    GAMES = auto()
    LEARNING = auto()
    CALENDAR = auto()


class Award(NamedTuple):
    title: str
    task: str
    feat: Feat
    needed: int
    field: Field
    metal: Medal
    emblem: str  # A drawing in resources/icons/emblems.

    @property
    def name(self) -> str:
        """As it is stored."""
        return f"{self.feat} {self.needed}"


class AwardProgress(NamedTuple):
    award: Award
    done: int  # At most what it needs.

    @property
    def is_earned(self) -> bool:
        return self.done == self.award.needed


def progress_of_awards(counts: Counter[str]) -> list[AwardProgress]:
    return [AwardProgress(award, min(counts[award.feat], award.needed)) for award in AWARDS]


AWARDS = (
    Award(
        #: The name of an award, and what earns it. A name may be translated freely.
        QT_TRANSLATE_NOOP("Awards", "First Win"),
        QT_TRANSLATE_NOOP("Awards", "Win a game."),
        *(Feat.WINS, 1, Field.WINS, Medal.BRONZE, "star"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Regular"),
        QT_TRANSLATE_NOOP("Awards", "Win 50 games."),
        *(Feat.WINS, 50, Field.WINS, Medal.SILVER, "star"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Veteran"),
        QT_TRANSLATE_NOOP("Awards", "Win 500 games."),
        *(Feat.WINS, 500, Field.WINS, Medal.GOLD, "crown"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Hat Trick"),
        QT_TRANSLATE_NOOP("Awards", "Win three deals of one game in a row."),
        *(Feat.BEST_STREAK, 3, Field.WINS, Medal.BRONZE, "flame"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Unstoppable"),
        QT_TRANSLATE_NOOP("Awards", "Win ten deals of one game in a row."),
        *(Feat.BEST_STREAK, 10, Field.WINS, Medal.GOLD, "flame"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "On Your Own"),
        QT_TRANSLATE_NOOP("Awards", "Win without Undo or the coach."),
        *(Feat.UNAIDED_WINS, 1, Field.WINS, Medal.BRONZE, "tick"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Second Wind"),
        QT_TRANSLATE_NOOP("Awards", "Win the deal that you have just lost."),
        *(Feat.COMEBACKS, 1, Field.WINS, Medal.BRONZE, "return"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Explorer"),
        QT_TRANSLATE_NOOP("Awards", "Win ten different games."),
        *(Feat.GAMES, 10, Field.VARIETY, Medal.BRONZE, "compass"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Family Album"),
        QT_TRANSLATE_NOOP("Awards", "Win a game of every family."),
        *(Feat.FAMILIES, 8, Field.VARIETY, Medal.SILVER, "cards"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Grand Tour"),
        QT_TRANSLATE_NOOP("Awards", "Win 34 different games."),
        *(Feat.GAMES, 34, Field.VARIETY, Medal.GOLD, "compass"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Prospector"),
        QT_TRANSLATE_NOOP("Awards", "Win Klondike with Draw 3 ten times."),
        *(Feat.DRAW_THREE_WINS, 10, Field.GAMES, Medal.SILVER, "diamond"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Gold Rush"),
        QT_TRANSLATE_NOOP("Awards", "Win Klondike in under three minutes."),
        *(Feat.QUICK_KLONDIKES, 1, Field.GAMES, Medal.SILVER, "clock"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Beat the House"),
        QT_TRANSLATE_NOOP("Awards", "End a Vegas deal with a profit."),
        *(Feat.VEGAS_PROFITS, 1, Field.GAMES, Medal.BRONZE, "chip"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Casino Regular"),
        QT_TRANSLATE_NOOP("Awards", "Win Canfield five times."),
        *(Feat.CANFIELD_WINS, 5, Field.GAMES, Medal.SILVER, "heart"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Clear Head"),
        QT_TRANSLATE_NOOP("Awards", "Win FreeCell ten times without Undo or the coach."),
        *(Feat.UNAIDED_FREECELLS, 10, Field.GAMES, Medal.SILVER, "club"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Web Spinner"),
        QT_TRANSLATE_NOOP("Awards", "Win Spider with two suits or more."),
        *(Feat.TWO_SUIT_SPIDERS, 1, Field.GAMES, Medal.SILVER, "web"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Black Widow"),
        QT_TRANSLATE_NOOP("Awards", "Win Spider with four suits."),
        *(Feat.FOUR_SUIT_SPIDERS, 1, Field.GAMES, Medal.GOLD, "web"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Eagle"),
        QT_TRANSLATE_NOOP("Awards", "Clear a hole of Golf with three cards to spare."),
        *(Feat.LOW_HOLES, 1, Field.GAMES, Medal.SILVER, "flag"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Open Sesame"),
        QT_TRANSLATE_NOOP("Awards", "Win Forty Thieves."),
        *(Feat.FORTY_THIEVES_WINS, 1, Field.GAMES, Medal.GOLD, "key"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Student"),
        QT_TRANSLATE_NOOP("Awards", "Review a finished game."),
        *(Feat.REVIEWS, 1, Field.LEARNING, Medal.BRONZE, "lens"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Flawless"),
        QT_TRANSLATE_NOOP("Awards", "Get a review with no mistake, and an accuracy of 80 or more."),
        *(Feat.FLAWLESS_REVIEWS, 1, Field.LEARNING, Medal.GOLD, "tick"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Puzzler"),
        QT_TRANSLATE_NOOP("Awards", "Solve the puzzles of ten days."),
        *(Feat.DAILY_PUZZLES, 10, Field.LEARNING, Medal.SILVER, "bulb"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Early Bird"),
        QT_TRANSLATE_NOOP("Awards", "Win a Daily Deal."),
        *(Feat.DAILY_DEALS, 1, Field.CALENDAR, Medal.BRONZE, "sun"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Clean Sweep"),
        QT_TRANSLATE_NOOP("Awards", "Win all six deals of a day."),
        *(Feat.DEALS_IN_A_DAY, 6, Field.CALENDAR, Medal.GOLD, "cards"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Triple Crown"),
        QT_TRANSLATE_NOOP("Awards", "Meet all three goals of a day."),
        *(Feat.GOALS_IN_A_DAY, 3, Field.CALENDAR, Medal.SILVER, "crown"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Goal Getter"),
        QT_TRANSLATE_NOOP("Awards", "Meet 25 goals."),
        *(Feat.GOALS, 25, Field.CALENDAR, Medal.SILVER, "target"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Full Week"),
        QT_TRANSLATE_NOOP("Awards", "Win seven days in a row."),
        *(Feat.DAYS_IN_A_ROW, 7, Field.CALENDAR, Medal.SILVER, "flame"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Golden Month"),
        QT_TRANSLATE_NOOP("Awards", "Earn a month's gold medal."),
        *(Feat.DAYS_IN_A_MONTH, Medal.GOLD.value, Field.CALENDAR, Medal.GOLD, "sun"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Detective"),
        QT_TRANSLATE_NOOP("Awards", "Solve a Monthly Mystery."),
        *(Feat.MYSTERIES, 1, Field.CALENDAR, Medal.SILVER, "envelope"),
    ),
    Award(
        QT_TRANSLATE_NOOP("Awards", "Second Envelope"),
        QT_TRANSLATE_NOOP("Awards", "Solve an Extra Mystery."),
        *(Feat.EXTRA_MYSTERIES, 1, Field.CALENDAR, Medal.GOLD, "envelope"),
    ),
)
