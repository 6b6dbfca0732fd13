"""A month's medal, in words."""

from calendar import monthrange

from solonqt.core.phrase import QT_TRANSLATE_NOOP, plural
from solonqt.results.daily import DailyStanding, Medal, Month
from solonqt.text.translation import translated

MEDAL_EARNED = {
    Medal.BRONZE: QT_TRANSLATE_NOOP("Medals", "The month's bronze medal is yours!"),
    Medal.SILVER: QT_TRANSLATE_NOOP("Medals", "The month's silver medal is yours!"),
    Medal.GOLD: QT_TRANSLATE_NOOP("Medals", "The month's gold medal is yours!"),
}
MEDAL_OF_MONTH = {
    #: {month} is such as "March 2027".
    Medal.BRONZE: QT_TRANSLATE_NOOP("Medals", "Bronze for {month}"),
    Medal.SILVER: QT_TRANSLATE_NOOP("Medals", "Silver for {month}"),
    Medal.GOLD: QT_TRANSLATE_NOOP("Medals", "Gold for {month}"),
}
TROPHY_EARNED = QT_TRANSLATE_NOOP("Medals", "Every day of the month: a trophy is yours!")


def month_sentences(standing: DailyStanding, month: Month) -> str:
    """The days won, and how many more the next prize needs."""
    won = standing.months[month]
    if month in standing.full_months:
        return translated(TROPHY_EARNED)
    if won < Medal.BRONZE:
        #: Follows "3 days won."
        more = plural("Medals", "Win %n more day(s) for bronze.", "", Medal.BRONZE - won)
    elif won < Medal.SILVER:
        more = plural("Medals", "Win %n more day(s) for silver.", "", Medal.SILVER - won)
    elif won < Medal.GOLD:
        more = plural("Medals", "Win %n more day(s) for gold.", "", Medal.GOLD - won)
    else:
        more = plural("Medals", "Win %n more day(s) for a trophy.", "", monthrange(*month)[1] - won)
    so_far = plural("Medals", "%n day(s) won.", "", won)
    return f"{translated(so_far)} {translated(more)}"
